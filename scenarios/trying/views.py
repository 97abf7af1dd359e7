from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.throttle import throttled
from arsenal.access import editor_of, use_ruleset
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from rules.scenarios.offers import other_battlefields, own_battlefields
from scenarios.models import ScenarioTrial
from scenarios.showing import scenario_or_404
from scenarios.trying.forms import TryingForm
from scenarios.trying.report import TrialReport
from scenarios.trying.services import start_trial
from trials.models import MOST_MINUTES
from trials.services import TRIALS_KEPT
from web.forms import form_page, posted, refusals_in
from web.htmx import render_page_or_partial
from web.jobs.job import PENDING


@form_page
@login_required
@throttled("trials")
def try_scenario(request: HttpRequest, slug: str, scenario: str) -> HttpResponse:
    """For anybody who can read the ruleset."""
    ruleset = get_object_or_404(Ruleset, slug=slug)
    tables = newest_tables(ruleset)
    use_ruleset(ruleset)
    row = scenario_or_404(tables, scenario)
    suited = own_battlefields(row, tables)
    battlefields = suited + other_battlefields(row, tables)
    form = TryingForm(posted(request), battlefields, request.GET.get("battlefield", ""))
    if form.is_valid():
        with refusals_in(form):
            return redirect(start_trial(editor_of(request), ruleset, scenario, **form.cleaned_data))
    earlier = _own(request).filter(revision__ruleset=ruleset, scenario_slug=scenario)
    context = {
        "ruleset": ruleset,
        "scenario": row,
        "form": form,
        "battlefields": battlefields,
        "suited": suited,
        "under_way": _own(request).filter(status__in=PENDING).first(),
        "reports": [TrialReport(trial) for trial in earlier.order_by("-asked_at")[:TRIALS_KEPT]],
    }
    status = 422 if form.is_bound else 200
    return render(request, "scenarios/trying/start.html", context, status=status)


@require_safe
@login_required
def trial_page(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
    trial = get_object_or_404(_own(request), revision__ruleset__slug=slug, key=key)
    ruleset = trial.revision.ruleset
    context = {
        "ruleset": ruleset,
        "may_edit": ruleset.may_be_edited_by(request.user),
        "trial": trial,
        "report": TrialReport(trial),
        "most_minutes": MOST_MINUTES,
    }
    return render_page_or_partial(request, "scenarios/trying/trial.html", "trial", context)


@require_POST
@login_required
def stop(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
    trial = get_object_or_404(_own(request), revision__ruleset__slug=slug, key=key)
    trial.cancel()
    return redirect(trial)


def _own(request: HttpRequest) -> QuerySet[ScenarioTrial]:
    trials = editor_of(request).scenario_trials.select_related("revision__ruleset")
    return trials.defer("revision__document")
