"""The lab's queue, kept in the database so that every worker of a site sees the same one.

A constraint lets only one run be running. Its process renews a lease as it goes; if the process
dies the lease lapses, and the next look at the lab starts another, which takes the run over.
"""

import subprocess
import sys
import threading
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from arsenal.models import Ruleset
from odds.lab.findings import FORMAT_VERSION
from odds.models import Failure, LabRun, Status

LEASE = timedelta(seconds=30)
MAX_ATTEMPTS = 3
PENDING = (Status.WAITING, Status.RUNNING)

_has_child = threading.Lock()


def runs_of(ruleset: Ruleset) -> QuerySet[LabRun]:
    """Newest first. What an older method found is as good as absent."""
    runs = LabRun.objects.filter(revision__ruleset=ruleset, format_version=FORMAT_VERSION)
    return runs.select_related("revision").defer("revision__document").order_by("-revision__number")


@transaction.atomic
def ask_for_run(ruleset: Ruleset) -> None:
    """Queue the newest revision, unless it is queued or done. A ruleset has one place in line."""
    of_ruleset, newest = (
        LabRun.objects.filter(revision__ruleset=ruleset),
        ruleset.newest_revision_id,
    )
    of_ruleset.filter(status=Status.WAITING).exclude(revision=newest).delete()
    of_ruleset.filter(revision=newest, status=Status.FAILED).delete()
    of_ruleset.exclude(format_version=FORMAT_VERSION).delete()
    LabRun.objects.get_or_create(revision_id=newest, defaults={"format_version": FORMAT_VERSION})


def runs_ahead_of(run: LabRun) -> int:
    return LabRun.objects.filter(status__in=PENDING, asked_at__lt=run.asked_at).count()


def claim() -> LabRun | None:
    """The next run, now this process's own. None if there is none, or another is at work."""
    now = timezone.now()
    lapsed = LabRun.objects.filter(status=Status.RUNNING, seen_at__lt=now - LEASE)
    lapsed.filter(attempt__gte=MAX_ATTEMPTS).update(status=Status.FAILED, failure=Failure.BROKEN)
    lapsed.update(status=Status.WAITING, percent_done=0)
    waiting = LabRun.objects.filter(status=Status.WAITING)
    if run := waiting.order_by("asked_at").first():
        with suppress(IntegrityError), transaction.atomic():
            unchanged = waiting.filter(pk=run.pk, attempt=run.attempt)
            if unchanged.update(status=Status.RUNNING, seen_at=now, attempt=F("attempt") + 1):
                run.attempt += 1
                return run
    return None


def record(run: LabRun, **changes: object) -> bool:
    """Renew the lease and save these fields. False if the run is no longer this process's."""
    own = LabRun.objects.filter(pk=run.pk, status=Status.RUNNING, attempt=run.attempt)
    return bool(own.update(seen_at=timezone.now(), **changes))


def wake_worker() -> None:
    """Start the background process, if there is work that nobody is doing."""
    pending = LabRun.objects.filter(status__in=PENDING)
    attended = pending.filter(status=Status.RUNNING, seen_at__gte=timezone.now() - LEASE)
    if pending.exists() and not attended.exists():
        start_process()


def start_process() -> None:
    if _has_child.acquire(blocking=False):
        threading.Thread(target=_see_process_out, name="price lab", daemon=True).start()


def _see_process_out() -> None:
    try:
        # -P keeps the current folder, which may hold anything, off the child's path.
        subprocess.run([sys.executable, "-P", "-m", "odds.lab"], stdin=subprocess.DEVNULL)
    finally:
        _has_child.release()
