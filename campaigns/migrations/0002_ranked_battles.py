from django.db import migrations


def rank_battles(apps, schema_editor):
    """Those of each campaign in which anybody but its founder has a warband."""
    database = schema_editor.connection.alias
    battles = apps.get_model("combat", "Battle").objects.using(database)
    for campaign in apps.get_model("campaigns", "Campaign").objects.using(database):
        if campaign.players.filter(computer="").exclude(user=campaign.founder_id).exists():
            battles.filter(pk__in=campaign.games.values("battle")).update(is_ranked=True)


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("combat", "0008_ranked_battles_and_lunges"),
    ]

    operations = [migrations.RunPython(rank_battles, migrations.RunPython.noop)]
