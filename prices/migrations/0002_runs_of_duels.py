from django.db import migrations


def keep_runs(apps, schema_editor):
    """As runs of no games. One that was unfinished is over, since its method is gone."""
    runs = apps.get_model("prices", "PriceRun")
    for old in apps.get_model("odds", "LabRun").objects.order_by("asked_at"):
        runs.objects.create(
            revision_id=old.revision_id,
            asked_at=old.asked_at,
            status="done" if old.status == "done" else "cancelled",
            games=0,
            findings=old.findings,
        )
    tasks = apps.get_model("django_tasks_database", "DBTaskResult")
    tasks.objects.filter(args_kwargs__args__0="odds.LabRun").delete()


class Migration(migrations.Migration):

    dependencies = [
        ("prices", "0001_initial"),
        ("odds", "0002_lab_runs_as_jobs"),
        ("django_tasks_database", "0021_conditional_partial_index_ordering"),
    ]

    run_before = [("odds", "0003_delete_labrun")]

    operations = [migrations.RunPython(keep_runs, migrations.RunPython.noop)]
