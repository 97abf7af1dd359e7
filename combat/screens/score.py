"""The mission, the score and how near each side is to rout."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from combat.lineup import Lineup
from rules.battle import SIDES, BattleState, Mission, scoring


class SideStanding(NamedTuple):
    name: str
    points: int
    losses_before_rout: int | None
    hunted: str  # the name of the fighter whom it must not lose


def standings(lineup: Lineup, state: BattleState) -> tuple[SideStanding, ...]:
    is_hunt = state.mission is Mission.HEADHUNT
    return tuple(
        SideStanding(
            lineup.side_names[side],
            state.points[side],
            scoring.losses_before_rout(state, side),
            lineup.names[scoring.dearest(state, side).id] if is_hunt else "",
        )
        for side in SIDES
    )


def render_score(lineup: Lineup, state: BattleState) -> SafeString:
    """Nothing for players who keep their own scenario and no rout."""
    if state.mission is Mission.OWN and not state.rout:
        return SafeString()
    return _score(state.mission, state.turn_limit, standings(lineup, state), get_language())


@lru_cache(maxsize=2048)
def _score(
    mission: Mission, turn_limit: int | None, sides: tuple[SideStanding, ...], language: str
) -> SafeString:
    goal = {
        Mission.SKIRMISH: gettext("Fallen enemies score their price."),
        Mission.HOLD: gettext("A marker held scores 1 a turn."),
        Mission.BREAKTHROUGH: gettext("End the battle in the enemy’s zone."),
        Mission.HEADHUNT: gettext("First to fall loses: {0} or {1}."),
        Mission.OWN: gettext("More points win.") if turn_limit else gettext("Fight to the last."),
    }[mission].format(*(side.hunted for side in sides))
    context = {"mission": mission, "goal": goal, "sides": sides}
    return render_to_string("combat/page/score.html", context)
