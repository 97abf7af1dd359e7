import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('arsenal', '0006_book_as_a_source'),
        ('combat', '0013_clocks_and_standing_orders'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='PriceRun',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.UUIDField(default=uuid.uuid4, unique=True)),
                ('asked_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('language', models.CharField(max_length=10)),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed'), ('cancelled', 'Cancelled')], default='running', max_length=10)),
                ('games', models.PositiveIntegerField()),
                ('seed', models.PositiveIntegerField(default=0)),
                ('rounds_planned', models.PositiveSmallIntegerField(default=0)),
                ('played', models.PositiveIntegerField(default=0)),
                ('pins', models.JSONField(default=dict)),
                ('findings', models.JSONField(null=True)),
                ('focus', models.TextField(blank=True)),
                ('draft_row', models.TextField(blank=True)),
                ('draft_tables', models.TextField(blank=True)),
                ('asker', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='price_runs', to=settings.AUTH_USER_MODEL)),
                ('revision', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='arsenal.revision')),
            ],
        ),
        migrations.CreateModel(
            name='Replay',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField()),
                ('battle', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='price_replay', to='combat.battle')),
                ('price_run', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='replays', to='prices.pricerun')),
            ],
        ),
        migrations.CreateModel(
            name='Slice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed'), ('cancelled', 'Cancelled')], default='waiting', max_length=10)),
                ('failure', models.CharField(blank=True, max_length=20)),
                ('asked_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('task_id', models.UUIDField(null=True)),
                ('attempt', models.PositiveSmallIntegerField(default=0)),
                ('seen_at', models.DateTimeField(null=True)),
                ('percent_done', models.PositiveSmallIntegerField(default=0)),
                ('kind', models.CharField(choices=[('plan', 'Plan'), ('play', 'Play'), ('fit', 'Fit')], max_length=4)),
                ('fixtures', models.JSONField(default=list)),
                ('played', models.JSONField(default=list)),
                ('price_run', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='slices', to='prices.pricerun')),
            ],
            options={
                'indexes': [models.Index(fields=['status'], name='slices_by_status')],
            },
        ),
    ]
