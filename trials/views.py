from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.throttle import throttled
from arsenal.revisions import newest_tables
from combat.starting.setup import side_roster, why_unfit
from trials.comparison import Comparison, baseline
from trials.forms import TrialForm
from trials.models import MOST_MINUTES, Trial
from trials.report import TrialReport
from trials.rivals import rivals_of
from trials.services import TRIALS_KEPT, start_trial
from warbands.access import owned_or_404
from warbands.models import Warband
from web.forms import form_page, posted, refusals_in
from web.htmx import render_page_or_partial


@form_page
@throttled("trials")
def of_warband(request: HttpRequest, key: str) -> HttpResponse:
    warband = owned_or_404(request, key)
    data = posted(request)
    # The last trial's terms, so that the next can be compared with it.
    last = warband.trials.order_by("number").values(*TrialForm.base_fields).last()
    form = TrialForm(data, rivals_of(warband), newest_tables(warband.ruleset), initial=last)
    if form.is_valid():
        with refusals_in(form):
            return redirect(start_trial(warband, **form.cleaned_data))
    context = {
        "warband": warband,
        "side_roster": side_roster(warband),
        "why_unfit": why_unfit(warband),
        "form": form,
        "reports": [TrialReport(trial) for trial in _latest(warband)],
    }
    return render(request, "trials/start.html", context, status=200 if data is None else 422)


@require_safe
def trial_page(request: HttpRequest, key: str, number: int) -> HttpResponse:
    warband = owned_or_404(request, key)
    trial = get_object_or_404(warband.trials, number=number)
    others = [one for one in _latest(warband) if one != trial and one.findings.overall.games]
    wanted = (one for one in others if str(one.number) == request.GET.get("with"))
    other = next(wanted, None) or baseline(trial, others)
    context = {
        "warband": warband,
        "trial": trial,
        "report": TrialReport(trial),
        "others": [TrialReport(one) for one in others],
        "most_minutes": MOST_MINUTES,
    }
    if other:
        in_order = sorted([trial, other], key=lambda one: one.number)
        context["comparison"] = Comparison(*map(TrialReport, in_order))
    return render_page_or_partial(request, "trials/trial.html", "trial", context)


@require_POST
def stop(request: HttpRequest, key: str, number: int) -> HttpResponse:
    trial = get_object_or_404(owned_or_404(request, key).trials, number=number)
    trial.cancel()
    return redirect(trial)


def _latest(warband: Warband) -> list[Trial]:
    return list(warband.trials.order_by("-number")[:TRIALS_KEPT])
