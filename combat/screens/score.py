"""The scenario on the page: its briefing, and the strip that says what scores and what ends it."""

from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from arsenal.lessons import Lesson
from combat.lineup import Lineup
from combat.screens.parts import part
from rules.battle import SIDES, BattleState
from rules.scenario_tables import EarlyEnd
from rules.scenarios.shares import is_broken, share_lost
from rules.scenarios.wording import (
    has_anything_to_say,
    rules_in_words,
    what_scores,
    what_would_end_it,
)
from web.wording import local


class SideStanding(NamedTuple):
    name: str
    points: int
    lines: list[str]


def standings(lineup: Lineup, state: BattleState) -> list[SideStanding]:
    def lines(side: int) -> list[str]:
        texts = (*what_scores(state, side, lineup.names), *what_would_end_it(state, side))
        return list(map(local, texts))

    return [SideStanding(lineup.side_names[one], state.points[one], lines(one)) for one in SIDES]


def render_briefing(
    lineup: Lineup, turn_limit: int | None, reader: int | None, lesson: Lesson | None
) -> SafeString:
    scenario = lineup.scenario
    attacker, defender = (
        lineup.side_names[side] for side in (scenario.attacker, 1 - scenario.attacker)
    )
    context = {
        "scenario": scenario,
        "lesson": lesson,
        "rules": rules_in_words(scenario, turn_limit),
        "role": None if reader is None else scenario.role_of(reader),
        "attacker": attacker,
        "defender": defender,
    }
    return render_to_string("combat/page/briefing.html", context)


def render_score(lineup: Lineup, state: BattleState, reader: int | None) -> SafeString:
    """For one who plays both sides or neither, it follows the side that is acting."""
    if not has_anything_to_say(state.scenario):
        return SafeString()
    goals = what_scores(state, state.active if reader is None else reader, lineup.names)
    ending, losses = _how_near_the_end(lineup, state)
    return part(
        "page/score.html",
        lineup=lineup,
        points=tuple(zip(lineup.side_names, map(str, state.points), strict=True)),
        goal="" if state.result else " · ".join(map(local, goals)),
        ending=ending,
        losses=tuple(zip(lineup.side_names, losses, strict=False)),
    )


def _how_near_the_end(lineup: Lineup, state: BattleState) -> tuple[str, list[str]]:
    """Some words, and perhaps a figure for each side."""
    if state.result:
        return "", []
    if state.scenario.early_end is EarlyEnd.ROUT:
        to_go = [
            str(state.losses_before_rout(side) or pgettext("rout", "testing")) for side in SIDES
        ]
        return gettext("Losses until a rout test:"), to_go
    if state.turn == state.turn_limit:
        return gettext("This turn is the last"), []
    if state.scenario.early_end is EarlyEnd.BREAK:
        if broken := [lineup.side_names[side] for side in SIDES if is_broken(state, side)]:
            words = gettext("This turn is the last. Broken: %(sides)s")
            return words % {"sides": ", ".join(broken)}, []
        words = gettext("Broken at %(limit)d%% lost:")
        lost = [f"{int(100 * share_lost(state, side))}%" for side in SIDES]
        return words % {"limit": ceil(100 * state.scenario.breaks_at)}, lost
    if state.turn_limit:
        return gettext("Ends after turn %(turn)d") % {"turn": state.turn_limit}, []
    return gettext("Ends when a side has nobody left"), []
