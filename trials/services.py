"""Asking for a trial, within the limits."""

from collections.abc import Sequence
from datetime import timedelta
from importlib.metadata import version
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from combat.lineup import SideRoster, write_lineup
from combat.models import Battle
from combat.starting.setup import side_roster, why_unfit
from computer import Level
from rules.battle import write_scenario
from rules.scenario_tables import Scenario
from rules.scenarios.offers import fits, own_battlefields, scenarios_for_a_series
from rules.shipped_scenarios import DEFAULT_SCENARIO
from trials.findings import Findings
from trials.models import Trial
from trials.rivals import ALL_READY_MADE, picked, rivals_of
from warbands.models import Warband
from web.jobs.job import PENDING
from web.refusals import Refused, refusing_the_forbidden

DAY = timedelta(days=1)
GAMES_A_DAY = 10_000  # for each user
MOST_IN_LINE = 30  # on the whole site
TRIALS_KEPT = 20  # of each warband


@transaction.atomic
def start_trial(
    warband: Warband,
    games: int,
    against: str = ALL_READY_MADE,
    level: Level = Level.NORMAL,
    mission: str = DEFAULT_SCENARIO,
) -> Trial:
    """Copy the warband and its rivals as they would take the field now, and queue the games."""
    if reason := why_unfit(warband):
        raise Refused(reason)
    own, rivals = side_roster(warband), picked(rivals_of(warband), against)
    if not rivals:
        raise Refused(gettext("That rival can no longer play. Choose another."))
    offered = scenarios_for_a_series(own.roster.tables)
    if (scenario := next((one for one in offered if one.slug == mission), None)) is None:
        raise Refused(gettext("Choose one of this ruleset’s scenarios."))
    _check_limits(User.objects.select_for_update().get(warbands=warband), games)
    trial = Trial.objects.create(
        warband=warband,
        number=warband.trials.aggregate(last=Max("number", default=0))["last"] + 1,
        version=warband.version,
        revision_id=warband.ruleset.newest_revision_id,
        release=version("osechka"),
        level=level,
        mission=mission,
        stored_scenario=write_scenario(scenario),
        battlefields=_battlefields(scenario, [own, *rivals]),
        against=against,
        games=games,
        rosters=write_lineup([own, *rivals]),
        sums=Findings.blank(len(rivals), len(own.roster.fighters)).as_json(),
    )
    _check_room(trial)
    # Today's stay, since they count against the limit.
    old = warband.trials.filter(asked_at__lt=timezone.now() - DAY)
    old = old.filter(number__lte=trial.number - TRIALS_KEPT)
    Battle.objects.filter(trial_replay__trial__in=old).delete()
    old.delete()
    trial.enqueue()
    return trial


def _in_line() -> QuerySet[Trial]:
    return Trial.objects.filter(status__in=PENDING, warband__deleted_at=None)


def _check_limits(owner: User, games: int) -> None:
    if busy := _in_line().filter(warband__owner=owner).first():
        message = gettext("“%(warband)s” is still being tested. Wait for that trial, or stop it.")
        raise Refused(message % {"warband": busy.warband.name})
    check_allowance(games, Trial.objects.filter(warband__owner=owner), _in_line())


def check_allowance(
    games: int, own: QuerySet[Any], in_line: QuerySet[Any], most: int | None = None
) -> None:
    """For one kind of job: `own` are the user's, and `in_line` everybody's that are pending."""
    today = own.filter(asked_at__gte=timezone.now() - DAY)
    most = most or GAMES_A_DAY
    left = most - today.aggregate(asked=Sum("games", default=0))["asked"]
    if games > left:
        message = gettext("That is too many games for one day. Left for now: %(left)d of %(most)d.")
        raise Refused(message % {"left": max(0, left), "most": most})
    if in_line.count() >= MOST_IN_LINE:
        raise Refused(gettext("Many trials are waiting already. Try again in a few minutes."))


def _battlefields(scenario: Scenario, sides: Sequence[SideRoster]) -> list[str]:
    """Of the scenario's own, those with room for all at both ends. With none, they all refuse."""
    largest = max(len(side.roster.fighters) for side in sides)
    own = own_battlefields(scenario, sides[0].roster.tables)
    roomy = [named for named in own if fits(scenario, named.battlefield, (largest, largest))]
    return [named.slug for named in roomy or own]


def _check_room(trial: Trial) -> None:
    with refusing_the_forbidden():
        for match in trial.matches:
            for game in range(2 * len(match.fields)):
                match.opening(game)
