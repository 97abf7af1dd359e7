from hashlib import sha256
from itertools import product

from django.db import migrations, models

MISSIONS = ("skirmish", "hold", "breakthrough", "headhunt", "own")
# By the digest of their text. Any other battlefield was a random one.
STANDARD_BATTLEFIELDS = {
    "7993c806": ("ruined-street", "Ruined street", "Разрушенная улица"),
    "48cf9a72": ("fords", "The fords", "Броды"),
    "f9a1f02b": ("old-works", "Old works", "Старый завод"),
    "1922be09": ("ash-flats", "Ash flats", "Пепельная пустошь"),
}


def copy_the_terms(apps, schema_editor):
    """As version 1 of a stored scenario, which is upgraded as it is read."""
    battles = apps.get_model("combat", "Battle").objects.using(schema_editor.connection.alias)
    for mission, rout in product(MISSIONS, (False, True)):
        scenario = {"version": 1, "mission": mission, "rout": rout}
        battles.filter(mission=mission, rout=rout).update(scenario=scenario)
    for text in battles.values_list("battlefield", flat=True).distinct():
        if standard := STANDARD_BATTLEFIELDS.get(sha256(text.encode()).hexdigest()[:8]):
            slug, en, ru = standard
            origin = {"version": 1, "slug": slug, "name": {"en": en, "ru": ru}}
            battles.filter(battlefield=text).update(origin=origin)
    # Postgres alters no table whose deferred checks are still waiting.
    schema_editor.connection.check_constraints(["combat_battle"])


class Migration(migrations.Migration):
    dependencies = [("combat", "0009_replays_end_with_their_warbands")]

    operations = [
        migrations.AddField("battle", "scenario", models.JSONField(default=dict), False),
        migrations.AddField("battle", "origin", models.JSONField(null=True, blank=True)),
        migrations.RunPython(copy_the_terms),
        migrations.RemoveField("battle", "mission"),
        migrations.RemoveField("battle", "rout"),
    ]
