from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('combat', '0006_quicker_habits'),
    ]

    operations = [
        migrations.RenameField(model_name='battle', old_name='hurried', new_name='skips_pauses'),
        migrations.RenameField(model_name='battle', old_name='way_back', new_name='return_url'),
    ]
