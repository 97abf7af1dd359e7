from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import OuterRef


def tie_replays_to_warbands(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    replays = apps.get_model("trials", "Replay").objects
    battles = apps.get_model("combat", "Battle").objects.filter(pk__in=replays.values("battle"))
    battles.update(tested_warband=replays.filter(battle=OuterRef("pk")).values("trial__warband"))
    # A restore migrates in one transaction, and Postgres alters no table whose checks are pending.
    editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("combat", "0009_replays_end_with_their_warbands"), ("trials", "0001_initial")]

    operations = [migrations.RunPython(tie_replays_to_warbands, migrations.RunPython.noop)]
