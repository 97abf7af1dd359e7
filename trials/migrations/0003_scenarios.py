from django.db import migrations, models

STANDARD_BATTLEFIELDS = ["ruined-street", "fords", "old-works", "ash-flats"]


def copy_the_terms(apps, schema_editor):
    """Every trial was played with the rout test. Version 1 of a scenario is upgraded as it is read."""
    trials = apps.get_model("trials", "Trial").objects.using(schema_editor.connection.alias)
    for mission in set(trials.values_list("mission", flat=True)):
        scenario = {"version": 1, "mission": mission, "rout": True}
        trials.filter(mission=mission).update(
            stored_scenario=scenario, battlefields=STANDARD_BATTLEFIELDS
        )
    # Postgres alters no table whose deferred checks are still waiting.
    schema_editor.connection.check_constraints(["trials_trial"])


class Migration(migrations.Migration):
    dependencies = [("trials", "0002_replays_end_with_their_warbands")]

    operations = [
        migrations.AlterField("trial", "mission", models.CharField(max_length=60)),
        migrations.AddField("trial", "stored_scenario", models.JSONField(default=dict), False),
        migrations.AddField("trial", "battlefields", models.JSONField(default=list), False),
        migrations.RunPython(copy_the_terms),
    ]
