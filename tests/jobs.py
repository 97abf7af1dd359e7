from django_tasks_db.models import DBTaskResult

from web.jobs.worker import has_tasks


def take_turn():
    """What a worker does with the next task, in this process and its transaction."""
    stored = DBTaskResult.objects.ready().first()
    task = stored.task_result
    stored.delete()
    task.task.call(*task.args, **task.kwargs)


def run_jobs():
    """Returns the number of turns."""
    turns = 0
    while has_tasks():
        take_turn()
        turns += 1
    return turns
