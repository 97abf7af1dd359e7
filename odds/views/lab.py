from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.throttle import throttled
from arsenal.access import editable_ruleset, editor_of
from arsenal.models import Ruleset, Source
from arsenal.revisions import newest_tables, tables_at
from arsenal.revisions.proposals import propose
from odds import runs
from odds.lab import measuring
from odds.lab.findings import Findings
from odds.lab.pricing import with_suggestions
from odds.lab_report import LabReport
from odds.models import MAX_ITEMS, MAX_MINUTES, LabRun
from web.htmx import go_to
from web.jobs.job import PENDING, Status
from web.wording import use_names


@require_safe
def price_lab(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    use_names(newest_tables(ruleset))
    latest = runs.runs_of(ruleset).filter(status=Status.DONE).first()
    context = {
        **_state(ruleset),
        "may_edit": ruleset.may_be_edited_by(request.user),
        "is_open_to_all": _is_open_to_all(ruleset),
        "report": LabReport(latest, slug) if latest else None,
        "approach": measuring.APPROACH,
        "max_items": MAX_ITEMS,
        "max_minutes": MAX_MINUTES,
    }
    return render(request, "odds/lab.html", context)


@require_POST
@throttled("odds")
def start(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if ruleset.may_be_edited_by(request.user) or _is_open_to_all(ruleset):
        runs.ask_for_run(ruleset)
    elif not _newest_run(ruleset):  # With one, another visitor was merely quicker.
        raise PermissionDenied
    return go_to(request, reverse("odds:lab", args=[slug]))


@require_safe
@never_cache
def progress(request: HttpRequest, slug: str) -> HttpResponse:
    state = _state(get_object_or_404(Ruleset, slug=slug))
    if not state["pending"]:
        return HttpResponseClientRefresh()
    return render(request, "odds/lab.html#progress", state)


@require_POST
@login_required
def take_suggestions(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    run = get_object_or_404(runs.runs_of(ruleset), status=Status.DONE, revision__number=number)
    tables, worth = tables_at(run.revision_id), Findings.model_validate(run.findings).worth
    repriced = with_suggestions(tables, worth, set(request.POST.getlist("item")))
    if repriced == tables:
        messages.warning(request, gettext("Tick the prices that you want to take."))
        return redirect(reverse("odds:lab", args=[slug]) + "#prices")
    author = editor_of(request)
    return redirect(
        propose(ruleset, repriced, base=run.revision_id, author=author, source=Source.LAB)
    )


def _newest_run(ruleset: Ruleset) -> LabRun | None:
    return runs.runs_of(ruleset).filter(revision=ruleset.newest_revision_id).first()


def _is_open_to_all(ruleset: Ruleset) -> bool:
    """Nobody should find the site's own lab empty, so its first run needs no editor."""
    return ruleset.is_default and not runs.runs_of(ruleset).exists()


def _state(ruleset: Ruleset) -> dict[str, object]:
    pending = runs.runs_of(ruleset).filter(status__in=PENDING).first()
    return {
        "ruleset": ruleset,
        "run": _newest_run(ruleset),
        "pending": pending,
        "ahead": runs.runs_ahead_of(pending) if pending else 0,
    }
