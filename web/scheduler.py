"""The one way to run something when it is due: at intervals, or at a time stored in a row.

A process has one scheduler thread, which only starts what is due. Each run has a thread of its
own, and each schedule its own limit on them, so no schedule ever waits for another.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from datetime import timedelta
from math import inf
from time import monotonic
from typing import Any

from django.db import OperationalError, close_old_connections, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

LEASE = timedelta(seconds=10)
POLL_SECONDS = 5  # For rows that another process has made due, or left behind when it died.
RETRY_SECONDS = 10
LOCKED_SECONDS = 0.05

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Every:
    """Calls `call` at intervals, in each process that starts it, one run at a time."""

    seconds: float
    call: Callable[[], object]
    next_run: float = 0  # By the monotonic clock.
    running: set[int] = field(default_factory=set)

    def claim(self) -> tuple[list[int], float]:
        """What to run now, and the seconds until it should be asked again."""
        if self.running:
            return [], inf
        if monotonic() < self.next_run:
            return [], self.next_run - monotonic()
        self.next_run = monotonic() + self.seconds
        return [0], self.seconds

    def run(self, key: int) -> None:
        try:
            self.call()
        except Exception:
            self.next_run = max(self.next_run, monotonic() + RETRY_SECONDS)
            raise


@dataclass(eq=False)
class DueRows:
    """Calls `run` with the id of each row whose time in `column` has come, in any one process.

    A claim puts that time off by a lease, and `run` must set or clear it. So if `run` fails, or
    its process dies, the row is run again. It must bear a second run once its lease has expired.
    """

    rows: QuerySet[Any]
    column: str
    run: Callable[[int], object]
    at_once: int = 8
    running: set[int] = field(default_factory=set)

    def claim(self) -> tuple[list[int], float]:
        """What to run now, and the seconds until it should be asked again."""
        now, running = timezone.now(), self.running.copy()
        waiting = self.rows.filter(**{f"{self.column}__isnull": False}).exclude(pk__in=running)
        soonest = waiting.order_by(self.column).values_list("pk", self.column)
        times = dict(soonest[: self.at_once - len(running)])
        wait = min(((at - now).total_seconds() for at in times.values() if at > now), default=inf)
        if not (due := [pk for pk, at in times.items() if at <= now]):
            return [], wait
        still_due = waiting.filter(pk__in=due, **{f"{self.column}__lte": now})
        with transaction.atomic():
            ids = list(still_due.select_for_update(skip_locked=True).values_list("pk", flat=True))
            self.rows.filter(pk__in=ids).update(**{self.column: now + LEASE})
        return ids, wait if len(ids) == len(due) else LOCKED_SECONDS


Schedule = Every | DueRows


class Scheduler:
    def __init__(self) -> None:
        self._schedules: list[Schedule] = []
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._loop, name="scheduler", daemon=True)

    def start(self, *schedules: Schedule) -> None:
        self._schedules += schedules
        if not self._thread.is_alive():
            self._thread.start()
        self.wake()

    def stop(self) -> None:
        """Start nothing more. What is running goes on."""
        self._schedules = []
        self.wake()
        self._thread.join()

    def wake(self) -> None:
        """Call it once a row's new time is committed, or the row waits for the next poll."""
        self._woken.set()

    def _loop(self) -> None:
        with closing(connection):
            while schedules := self._schedules:
                self._woken.wait(min(POLL_SECONDS, *map(self._start_due, schedules)))
                self._woken.clear()

    def _start_due(self, schedule: Schedule) -> float:
        try:
            keys, wait = schedule.claim()
            for key in keys:
                schedule.running.add(key)
                threading.Thread(target=self._run, args=[schedule, key], daemon=True).start()
        except Exception as error:
            _log_failure(error)
            return POLL_SECONDS
        finally:
            close_old_connections()
        return wait

    def _run(self, schedule: Schedule, key: int) -> None:
        try:
            with closing(connection):
                schedule.run(key)
        except Exception as error:
            _log_failure(error)
        finally:
            schedule.running.remove(key)
            self.wake()


def _log_failure(error: Exception) -> None:
    if isinstance(error, OperationalError):  # The database is away, which is no bug.
        log.warning("Background work is held up, and will be tried again: %s", error)
    else:
        log.error("Background work failed, and will be tried again.", exc_info=error)


scheduler = Scheduler()
