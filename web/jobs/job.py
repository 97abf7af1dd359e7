"""A long job: a row that shows its progress, and a task that does its work.

The task backend never learns that a worker has died. So a running job renews a lease, and
`requeue_expired` queues one again whose lease has expired.
"""

from contextlib import suppress
from datetime import timedelta
from time import monotonic
from typing import Self

from django.apps import apps
from django.db import models, transaction
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from web.stream import announce

LEASE = timedelta(seconds=30)
MAX_ATTEMPTS = 3
REPORT_SECONDS = 0.5
BROKEN = "broken"  # The failure of a job that raised, or that kept killing its worker.


class Status(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


PENDING = (Status.WAITING, Status.RUNNING)


class Stopped(Exception):
    """The job has been cancelled, deleted, or taken over by another worker."""


class Failed(Exception):
    """Raised by a job's work, with the short name of the cause."""


class Job(models.Model):
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    failure = models.CharField(max_length=20, blank=True)
    asked_at = models.DateTimeField(default=timezone.now)
    task_id = models.UUIDField(null=True)
    # A worker holds the lease while it renews `seen_at`, and until another raises `attempt`.
    attempt = models.PositiveSmallIntegerField(default=0)
    seen_at = models.DateTimeField(null=True)
    percent_done = models.PositiveSmallIntegerField(default=0)

    _reported = 0.0

    class Meta:
        abstract = True

    def work(self) -> dict[str, object]:
        """Do it all, calling `report` every few seconds, and return the fields to save."""
        raise NotImplementedError

    @transaction.atomic
    def enqueue(self) -> None:
        self._row.update(task_id=run_job.enqueue(self._meta.label, self.pk).id)

    def cancel(self) -> None:
        self._row.filter(status__in=PENDING).update(status=Status.CANCELLED)
        announce(type(self))

    def report(self, done: int, total: int, **so_far: object) -> None:
        """Save the progress and these fields, at most twice a second. Raises Stopped."""
        if monotonic() - self._reported >= REPORT_SECONDS:
            self._reported = monotonic()
            self._record(percent_done=100 * done // total, **so_far)

    def claim(self) -> bool:
        """Make it this worker's own, unless another was quicker."""
        unchanged = self._row.filter(status=Status.WAITING, attempt=self.attempt)
        self.status, self.attempt = Status.RUNNING, self.attempt + 1
        return bool(
            unchanged.update(status=self.status, attempt=self.attempt, seen_at=timezone.now())
        )

    def run(self) -> None:
        announce(self)
        with suppress(Stopped):
            try:
                self._record(status=Status.DONE, percent_done=100, **self.work())
            except Failed as cause:
                self._record(status=Status.FAILED, failure=str(cause))
            except Exception:
                self._record(status=Status.FAILED, failure=BROKEN)  # Stopped again, if it was.
                raise

    @classmethod
    def requeue_expired(cls) -> None:
        """Queue again each job whose lease has expired, or that has no task in the queue."""
        orphans = (
            cls._default_manager.filter(status__in=PENDING)
            .exclude(status=Status.RUNNING, seen_at__gte=timezone.now() - LEASE)
            .exclude(task_id__in=DBTaskResult.objects.ready().values("pk"))
        )
        for job in orphans.order_by("asked_at"):
            with transaction.atomic():
                unchanged = orphans.filter(pk=job.pk, attempt=job.attempt, task_id=job.task_id)
                if job.attempt >= MAX_ATTEMPTS:
                    unchanged.update(status=Status.FAILED, failure=BROKEN)
                elif unchanged.update(status=Status.WAITING, percent_done=0):
                    job.enqueue()
                announce(cls)

    @property
    def _row(self) -> models.QuerySet[Self]:
        return type(self)._default_manager.filter(pk=self.pk)

    def _record(self, **changes: object) -> None:
        own = self._row.filter(status=Status.RUNNING, attempt=self.attempt)
        if not own.update(seen_at=timezone.now(), **changes):
            raise Stopped
        announce(type(self) if "status" in changes else self)  # Its end moves the whole queue up.


@task()
def run_job(model: str, pk: int) -> None:
    job: Job | None = apps.get_model(model).objects.filter(pk=pk).first()
    if job and job.claim():
        job.run()
