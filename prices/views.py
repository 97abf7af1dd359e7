from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import user_for_write
from accounts.throttle import throttled
from arsenal.access import editable_ruleset, editor_of, readable_ruleset
from arsenal.models import Ruleset
from computer.balance.findings import BREAKS_AT
from prices import services
from prices.findings import row_at
from prices.forms import SIZES, PinsForm, RunForm
from prices.models import PriceRun
from prices.report import Report
from rules.tables_format import bounds
from web.htmx import render_page_or_partial
from web.jobs.job import Status
from web.refusals import Refused


@require_safe
def lab(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    return _lab_page(request, ruleset, services.runs_of(ruleset).first())


@require_safe
def run_page(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    run = _run_or_404(request, ruleset, key)
    if not run.focus:
        return _lab_page(request, ruleset, run)
    context = _context(request, ruleset, run) | {"row": row_at(run.focus, run.study.tables)}
    return render_page_or_partial(request, "prices/suggestion.html", "run", context)


@require_POST
@throttled("trials")
def start(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset, form = readable_ruleset(slug), RunForm(request.POST)
    is_editor = ruleset.may_be_edited_by(request.user)
    if not (is_editor or ruleset.is_default):
        raise PermissionDenied
    if not form.is_valid():
        raise BadRequest
    with _warning_if_refused(request):
        if not (is_editor or services.is_open_to_all(ruleset)):  # Another visitor was quicker.
            raise Refused(gettext("An editor of this ruleset can start a run."))
        asker = editor_of(request) if is_editor else None
        services.start_run(ruleset, asker, form.cleaned_data["games"])
    return redirect("prices:lab", slug)


@require_POST
@login_required
@throttled("trials")
def suggest(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset, row = editable_ruleset(request, slug), request.POST.get("row", "")
    with _warning_if_refused(request):
        return redirect(services.start_suggestion(ruleset, editor_of(request), row))
    return redirect("arsenal:edit", slug)


@require_POST
@login_required
def stop(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
    run = _run_or_404(request, editable_ruleset(request, slug), key)
    services.stop(run)
    return redirect(run)


@require_POST
@login_required
@throttled("trials")
def take(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
    """New pins come first, since they change every suggestion."""
    run, editor = _run_or_404(request, editable_ruleset(request, slug), key), editor_of(request)
    if not (report := _report_of(run)) or not report.lines:
        raise Http404
    form = PinsForm(request.POST, report.lines)
    with _warning_if_refused(request):
        if run.focus:
            services.take_into_draft(run, editor, report.lines[0].appraisal.suggested)
            return redirect("arsenal:edit", slug)
        if not form.is_valid():
            raise Refused(form.complaint)
        if form.pins != {line.key: line.pin for line in report.lines if line.pin is not None}:
            services.pin(run, form.pins)
            messages.success(request, gettext("The pins are saved. Look at the new suggestions."))
        elif "preview" in request.POST and not run.next_slice:
            return redirect(services.propose_prices(run, editor, request.POST.getlist("take")))
    return redirect(run.get_absolute_url() + "#prices")


@require_POST
def copy(request: HttpRequest, slug: str, key: UUID, place: int) -> HttpResponse:
    run = _run_or_404(request, readable_ruleset(slug), key)
    get_object_or_404(run.replays, place=place)  # Until it has one, the places may change.
    muster = Report(run).finalists[place].muster
    with _warning_if_refused(request):
        return redirect(services.copy_warband(run, muster, user_for_write(request)))
    return redirect(run)


def _lab_page(request: HttpRequest, ruleset: Ruleset, run: PriceRun | None) -> HttpResponse:
    context = _context(request, ruleset, run)
    others = services.runs_of(ruleset).filter(played__gt=0).exclude(pk=run.pk if run else 0)
    context |= {
        "may_start": context["may_edit"] or services.is_open_to_all(ruleset),
        "may_change": context["may_edit"] and run and run.status != Status.RUNNING,
        "sizes": SIZES.items(),
        "others": others.values("key", "played", "revision__number")[: services.RUNS_KEPT],
        "breaks_at": BREAKS_AT,
        "highest_price": bounds.PRICE[1],
    }
    return render_page_or_partial(request, "prices/lab.html", "run", context)


def _context(request: HttpRequest, ruleset: Ruleset, run: PriceRun | None) -> dict[str, object]:
    may_edit = ruleset.may_be_edited_by(request.user)
    return {"ruleset": ruleset, "run": run, "report": _report_of(run), "may_edit": may_edit}


def _report_of(run: PriceRun | None) -> Report | None:
    return Report(run) if run and run.played and run.findings else None


def _run_or_404(request: HttpRequest, ruleset: Ruleset, key: UUID) -> PriceRun:
    """A suggestion shows an editor's draft, so it is his alone."""
    is_visible = Q(focus="") | Q(asker=request.user.pk or 0)
    runs = PriceRun.objects.filter(is_visible, revision__ruleset=ruleset).defer("draft_tables")
    return get_object_or_404(runs, key=key)


@contextmanager
def _warning_if_refused(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        messages.warning(request, str(refusal))
