from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('odds', '0002_lab_runs_as_jobs'),
    ]

    operations = [
        migrations.DeleteModel(
            name='LabRun',
        ),
    ]
