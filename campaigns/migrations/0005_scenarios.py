from django.db import migrations, models

STANDARD_BATTLEFIELDS = ("ruined-street", "fords", "old-works", "ash-flats")


def fill_in(apps, schema_editor):
    """A revision that is older than scenarios has the shipped ones."""
    campaigns = apps.get_model("campaigns", "Campaign").objects.using(schema_editor.connection.alias)
    campaigns.update(scenario_revision=models.F("revision"))
    for campaign in campaigns.filter(round__gt=0):
        campaign.games.update(scenario_revision=campaign.revision_id)
        # Today's breakthrough is not made for these, so it gets the first of its own.
        games = campaign.games.filter(round=campaign.round).exclude(mission="breakthrough")
        games.update(battlefield=STANDARD_BATTLEFIELDS[(campaign.round - 1) % 4])
    # Postgres alters no table whose deferred checks are still waiting.
    schema_editor.connection.check_constraints(["campaigns_campaign", "campaigns_game"])


def revision(**options):
    return models.ForeignKey("arsenal.revision", models.PROTECT, related_name="+", **options)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_earlier_campaigns")]

    operations = [
        migrations.AddField("campaign", "battlefields", models.JSONField(default=list)),
        migrations.AddField("campaign", "scenario_revision", revision(null=True)),
        migrations.AddField("game", "scenario_revision", revision(null=True)),
        migrations.AddField("game", "battlefield", models.CharField(blank=True, max_length=60)),
        migrations.AddField("game", "attacker", models.PositiveSmallIntegerField(null=True)),
        migrations.AlterField("game", "mission", models.CharField(max_length=60)),
        migrations.RunPython(fill_in),
        migrations.AlterField("campaign", "scenario_revision", revision()),
        migrations.AlterField("game", "scenario_revision", revision()),
    ]
