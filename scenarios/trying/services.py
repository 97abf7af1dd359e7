"""Asking for a scenario's trial, within the limits."""

from importlib.metadata import version

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from arsenal.models import Ruleset
from computer import Level
from scenarios.models import ScenarioTrial
from scenarios.trying.findings import Findings
from trials.services import DAY, TRIALS_KEPT, check_allowance
from web.jobs.job import PENDING
from web.refusals import Refused
from web.wording import local


@transaction.atomic
def start_trial(
    author: User, ruleset: Ruleset, scenario: str, battlefield: str, games: int, level: Level
) -> ScenarioTrial:
    """With no `battlefield`, on all that suit the scenario."""
    own = User.objects.select_for_update().get(pk=author.pk).scenario_trials.all()
    if busy := own.filter(status__in=PENDING).first():
        message = gettext("“%(scenario)s” is still being tried. Wait for that trial, or stop it.")
        raise Refused(message % {"scenario": local(busy.scenario.name)})
    check_allowance(games, own, ScenarioTrial.objects.filter(status__in=PENDING))
    trial = ScenarioTrial.objects.create(
        author=author,
        revision_id=ruleset.newest_revision_id,
        release=version("osechka"),
        scenario_slug=scenario,
        battlefield_slug=battlefield,
        level=level,
        games=games,
        sums=Findings().as_json(),
    )
    _ = trial.pairings  # If nobody can play it, it is refused now and not in the worker.
    # Today's stay, since they count against the limit. The clean-up removes their replays.
    kept = list(own.order_by("-asked_at").values_list("pk", flat=True)[:TRIALS_KEPT])
    own.filter(asked_at__lt=timezone.now() - DAY).exclude(pk__in=kept).delete()
    trial.enqueue()
    return trial
