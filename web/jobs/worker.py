"""A worker: it watches the queue, and starts a process of low priority when there are tasks."""

import logging
import os
import subprocess
import sys
import time

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django_tasks_db.models import DBTaskResult

from web.jobs.job import Job
from web.scheduler import Every, scheduler

# A job in rounds leaves the queue empty between them, and a new process would have cold caches.
IDLE_SECONDS = 15
POLL_SECONDS = 0.1
LEASE_SECONDS = 5


def run_queued_jobs() -> None:
    if has_tasks():
        connection.close()
        # -P keeps the current folder, which may hold anything, off the child's path.
        command = [sys.executable, "-P", "-m", "web.jobs", str(os.getpid())]
        subprocess.run(command, stdin=subprocess.DEVNULL, check=True)


def has_tasks() -> bool:
    """Counting those of workers that have died."""
    _keep_leases()
    return DBTaskResult.objects.ready().exists()


def work_until_idle() -> None:
    """In the worker's own process."""
    logging.disable(logging.INFO)  # The library would log every turn.
    scheduler.start(Every(LEASE_SECONDS, _keep_leases))
    idle_since = time.monotonic()
    while time.monotonic() - idle_since < IDLE_SECONDS:
        if DBTaskResult.objects.ready().exists():
            call_command("db_worker", "--batch", "--no-reload", "--no-startup-delay")
            idle_since = time.monotonic()
        time.sleep(POLL_SECONDS)


def _keep_leases() -> None:
    """Renew this process's own, and free those that have expired."""
    if job := Job.in_hand:
        job.renew_lease()
    for model in apps.get_models():
        if issubclass(model, Job):
            model.requeue_expired()


JOBS = Every(1, run_queued_jobs)
