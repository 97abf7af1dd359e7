"""Doing the queued runs, one after another."""

import logging
from time import monotonic

from arsenal.revisions import tables_at
from odds.lab import queue
from odds.lab.measuring import Trials, Unmeasurable
from odds.models import Failure, LabRun, Status

MAX_ITEMS = 120
MAX_MINUTES = 10  # Others may be waiting.
REPORT_SECONDS = 0.5

log = logging.getLogger(__name__)


class TakenOver(Exception):
    """The run is another process's now, or its ruleset is gone."""


class OutOfTime(Exception):
    pass


class Progress:
    def __init__(self, run: LabRun) -> None:
        self._run = run
        self._started = self._reported = monotonic()

    def __call__(self, done: int, total: int) -> None:
        now = monotonic()
        if now - self._started > MAX_MINUTES * 60:
            raise OutOfTime
        if now - self._reported >= REPORT_SECONDS:
            self._reported = now
            if not queue.record(self._run, percent_done=100 * done // total):
                raise TakenOver


def work_through_queue() -> None:
    while run := queue.claim():
        if failure := _attempt(run):
            queue.record(run, status=Status.FAILED, failure=failure)


def _attempt(run: LabRun) -> Failure | None:
    try:
        trials = Trials(tables_at(run.revision_id), Progress(run))
        if len(trials.items) > MAX_ITEMS:
            return Failure.TOO_MANY_ITEMS
        findings = trials.run().model_dump()
        queue.record(run, status=Status.DONE, percent_done=100, findings=findings)
    except TakenOver:
        pass
    except Unmeasurable:
        return Failure.UNMEASURABLE
    except OutOfTime:
        return Failure.TOO_SLOW
    except Exception:
        log.exception("The price lab failed on revision %s.", run.revision_id)
        return Failure.BROKEN
    return None
