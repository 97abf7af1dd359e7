"""The price lab's runs: finding them, and asking for one."""

from django.db import transaction
from django.db.models import QuerySet

from arsenal.models import Ruleset
from odds.lab.findings import FORMAT
from odds.models import LabRun
from web.jobs.job import PENDING, Status


def runs_of(ruleset: Ruleset) -> QuerySet[LabRun]:
    """Newest first. What an older method found is as good as absent."""
    runs = LabRun.objects.filter(revision__ruleset=ruleset, format_version=FORMAT.version)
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
    of_ruleset.exclude(format_version=FORMAT.version).delete()
    run, is_new = LabRun.objects.get_or_create(revision_id=newest, format_version=FORMAT.version)
    if is_new:
        run.enqueue()


def runs_ahead_of(run: LabRun) -> int:
    return LabRun.objects.filter(status__in=PENDING, asked_at__lt=run.asked_at).count()
