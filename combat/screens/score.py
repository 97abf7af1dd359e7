"""The mission, the score and how near each side is to rout."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from combat.lineup import Lineup
from rules.battle import SIDES, BattleState
from rules.scenarios.wording import what_scores
from web.wording import local


class SideStanding(NamedTuple):
    name: str
    points: int
    losses_before_rout: int | None
    hunted: str  # the name of the fighter whom it must not lose


def standings(lineup: Lineup, state: BattleState) -> tuple[SideStanding, ...]:
    return tuple(
        SideStanding(
            lineup.side_names[side], state.points[side], state.losses_before_rout(side), ""
        )
        for side in SIDES
    )


def render_score(lineup: Lineup, state: BattleState) -> SafeString:
    """Nothing for players who keep their own scenario and no rout."""
    goal = " · ".join(map(local, what_scores(state, state.active, lineup.names)))
    context = {"scenario": state.scenario, "goal": goal, "sides": standings(lineup, state)}
    return render_to_string("combat/page/score.html", context)
