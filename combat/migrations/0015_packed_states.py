from django.db import migrations

import combat.fields


class Migration(migrations.Migration):
    dependencies = [("combat", "0014_lessons")]

    operations = [
        # The column stays as it is, and SQLite would copy every step.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("step", "state", combat.fields.PackedStateField()),
            ]
        ),
    ]
