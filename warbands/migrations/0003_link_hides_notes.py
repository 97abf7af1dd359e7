from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('warbands', '0002_no_request_key'),
    ]

    operations = [
        migrations.AddField(
            model_name='warband',
            name='link_hides_notes',
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
