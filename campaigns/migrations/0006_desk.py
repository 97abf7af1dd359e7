import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_scenarios"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="deadlines",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="campaign",
            name="description",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="draft",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="timer_minutes",
            field=models.PositiveSmallIntegerField(default=90),
        ),
        migrations.AddField(
            model_name="game",
            name="table",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="victory_points",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="player",
            name="awards",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="player",
            name="entered_as",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="player",
            name="has_warband",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="player",
            name="is_unclaimed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="place_key",
            field=models.SlugField(blank=True, editable=False, null=True, unique=True),
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="announcements",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
