from datetime import timedelta

from django.db import migrations, models
from django.utils import timezone


def count_silent_days(apps, schema_editor):
    """A battle that was under way between two people can be claimed like a new one."""
    battles = apps.get_model("combat", "Battle").objects.filter(
        status="playing", shared_by=None, is_sealed=False, consent_request__isnull=True
    )
    battles.exclude(awaited=None).exclude(seats__computer__gt="").update(
        on_clock=models.F("awaited"), deadline=timezone.now() + timedelta(days=14)
    )


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0012_challenges"),
    ]

    operations = [
        migrations.AddField(
            model_name="battle",
            name="deadline",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="battle",
            name="is_clock_started",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="battle",
            name="last_moves",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="battle",
            name="on_clock",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="battle",
            name="pace",
            field=models.CharField(default="live", max_length=4),
        ),
        migrations.AddField(
            model_name="battle",
            name="time_left",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AlterField(
            model_name="step",
            name="kind",
            field=models.CharField(
                choices=[
                    ("start", "Start"),
                    ("action", "Action"),
                    ("undo", "Undo"),
                    ("redo", "Redo"),
                    ("note", "Note"),
                    ("restart", "Restart"),
                    ("one_device", "One Device"),
                    ("two_devices", "Two Devices"),
                    ("refusal", "Refusal"),
                    ("late", "Late"),
                ],
                default="action",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="standing_orders",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.RunPython(count_silent_days, migrations.RunPython.noop),
    ]
