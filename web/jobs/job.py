"""A long job: a row that shows its progress, and a task for each turn of its work.

A job works for a few seconds, saves what it has, and goes to the back of the queue. The task
backend never learns that a worker has died. So a running job has a lease, and `requeue_expired`
queues one again whose lease has expired.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from math import inf
from time import monotonic
from typing import ClassVar, Self, TypeVar

from django.apps import apps
from django.db import OperationalError, models, transaction
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from web.jobs.queue import Place, place_of, turn_seconds
from web.stream import announce
from web.wording import standard_names

LEASE = timedelta(seconds=30)
MAX_ATTEMPTS = 3
REPORT_SECONDS = 0.5
BROKEN = "broken"  # The failure of a job that raised, or that kept killing its worker.

T = TypeVar("T")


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

    in_hand: ClassVar["Job | None"] = None  # what this process is running
    _reported, _turn_ends, _is_unfinished = 0.0, inf, False

    class Meta:
        abstract = True

    def work(self) -> dict[str, object]:
        """Do it all, or what `for_one_turn` allows, and return the fields to save."""
        raise NotImplementedError

    @property
    def asker(self) -> int | None:
        """The user whose share of the workers it takes. Jobs that are nobody's have one share."""
        return None

    @property
    def is_short(self) -> bool:
        """Work of a second or so goes to the front of the queue."""
        return False

    @property
    def place(self) -> Place:
        return place_of(self.task_id, self.asker, timezone.now() - LEASE)

    @transaction.atomic
    def enqueue(self) -> None:
        self._leave_queue()
        turn = run_job.using(priority=int(self.is_short))
        self._row.update(task_id=turn.enqueue(self._meta.label, self.pk, asker=self.asker).id)

    def cancel(self) -> None:
        self._row.filter(status__in=PENDING).update(status=Status.CANCELLED)
        self._leave_queue()
        announce(type(self))

    def for_one_turn(self, parts: Iterable[T]) -> Iterator[T]:
        """At least one. If any are left, `work` is called again later, and must go on from here."""
        for number, part in enumerate(parts):
            if number and monotonic() > self._turn_ends:
                self._is_unfinished = True
                return
            yield part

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

    def run(self, seconds: float = inf) -> None:
        """One turn."""
        Job.in_hand, self._turn_ends = self, monotonic() + seconds
        announce(self)
        with suppress(Stopped):
            try:
                fields = self.work()
                (self._pause if self._is_unfinished else self.finish)(fields)
            except Failed as cause:
                self._record(status=Status.FAILED, failure=str(cause))
            except OperationalError:  # The database was away. The lease will lapse, for a retry.
                raise
            except Exception:
                self._record(status=Status.FAILED, failure=BROKEN)  # Stopped again, if it was.
                raise
            finally:
                Job.in_hand = None

    def finish(self, fields: dict[str, object]) -> None:
        self._record(status=Status.DONE, percent_done=100, **fields)

    def renew_lease(self) -> None:
        self._own_row.update(seen_at=timezone.now())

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
                elif unchanged.update(status=Status.WAITING):
                    job.enqueue()
                announce(cls)

    @property
    def _row(self) -> models.QuerySet[Self]:
        return type(self)._default_manager.filter(pk=self.pk)

    @property
    def _own_row(self) -> models.QuerySet[Self]:
        return self._row.filter(status=Status.RUNNING, attempt=self.attempt)

    def _leave_queue(self) -> None:
        DBTaskResult.objects.ready().filter(pk__in=self._row.values("task_id")).delete()

    @transaction.atomic
    def _pause(self, fields: dict[str, object]) -> None:
        self._record(status=Status.WAITING, attempt=self.attempt - 1, **fields)  # It did not fail.
        self.enqueue()

    def _record(self, **changes: object) -> None:
        if not self._own_row.update(seen_at=timezone.now(), **changes):
            raise Stopped
        announce(type(self) if "status" in changes else self)  # The whole queue moves up.


@task()
def run_job(model: str, pk: int, asker: int | None = None) -> None:
    job: Job | None = apps.get_model(model).objects.filter(pk=pk).first()
    if job and job.claim():
        with standard_names():
            job.run(turn_seconds(asker))
