from itertools import product

from django.db import migrations, models

MISSIONS = ("skirmish", "hold", "breakthrough", "headhunt", "own")


def copy_the_terms(apps, schema_editor):
    """As version 1 of a stored scenario, which is upgraded as it is read."""
    battles = apps.get_model("combat", "Battle").objects.using(schema_editor.connection.alias)
    for mission, rout in product(MISSIONS, (False, True)):
        scenario = {"version": 1, "mission": mission, "rout": rout}
        battles.filter(mission=mission, rout=rout).update(scenario=scenario)


class Migration(migrations.Migration):
    dependencies = [("combat", "0009_replays_end_with_their_warbands")]

    operations = [
        migrations.AddField("battle", "scenario", models.JSONField(default=dict), False),
        migrations.RunPython(copy_the_terms),
        migrations.RemoveField("battle", "mission"),
        migrations.RemoveField("battle", "rout"),
    ]
