"""A worker: it watches the queue, and starts a process of low priority when there are tasks."""

import os
import subprocess
import sys

from django.apps import apps
from django.db import connection
from django_tasks_db.models import DBTaskResult

from web.jobs.job import Job
from web.scheduler import Every


def run_queued_jobs() -> None:
    if has_tasks():
        connection.close()
        # -P keeps the current folder, which may hold anything, off the child's path.
        command = [sys.executable, "-P", "-m", "web.jobs", str(os.getpid())]
        subprocess.run(command, stdin=subprocess.DEVNULL, check=True)


def has_tasks() -> bool:
    """Counting those of workers that have died."""
    for model in apps.get_models():
        if issubclass(model, Job):
            model.requeue_expired()
    return DBTaskResult.objects.ready().exists()


JOBS = Every(1, run_queued_jobs)
