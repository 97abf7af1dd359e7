from django.db import migrations, models


def move_lunges(apps, schema_editor):
    """The only request that a battle against the computer could hold was a declared lunge."""
    battles = apps.get_model("combat", "Battle").objects.using(schema_editor.connection.alias)
    waiting = battles.filter(consent_request__isnull=False, seats__computer__gt="")
    for pk, request in list(waiting.values_list("pk", "consent_request")):
        lunges = [
            [lunger, fight["fighter"] + fight["opponent"] - lunger]
            for fight in (request or {}).get("actions", [])
            for lunger in fight.get("lunging", [])
        ]
        battles.filter(pk=pk).update(lunges=lunges, consent_request=None)


class Migration(migrations.Migration):
    dependencies = [("combat", "0007_plain_field_names")]

    operations = [
        migrations.AddField(
            model_name="battle",
            name="is_ranked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="battle",
            name="lunges",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.RunPython(move_lunges, migrations.RunPython.noop),
    ]
