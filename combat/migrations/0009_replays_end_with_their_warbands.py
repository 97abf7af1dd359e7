import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('combat', '0008_ranked_battles_and_lunges'),
        ('warbands', '0003_link_hides_notes'),
    ]

    operations = [
        migrations.AddField(
            model_name='battle',
            name='tested_warband',
            field=models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='warbands.warband'),
        ),
    ]
