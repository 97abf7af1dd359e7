"""The terms on which the battles of version 1.1.0 began, in today's vocabulary."""

from dataclasses import replace

from rules.scenario_tables import EarlyEnd, Objective, Scenario, TieBreak
from rules.text import Text

# A side that was wiped out lost whatever the points.
_WIPE_OUT = Objective("losses", 0, sudden=True, parts=1)
_PRICE_OF_THE_FALLEN = Objective("losses")
_MISSIONS: dict[str, tuple[Text, int | None, tuple[Objective, ...]]] = {
    "skirmish": (Text("Skirmish", "Стычка"), 10, (_PRICE_OF_THE_FALLEN,)),
    "hold": (Text("Hold", "Удержание"), 6, (Objective("hold", from_turn=2, at_turn_end=True),)),
    "breakthrough": (Text("Breakthrough", "Прорыв"), 10, (Objective("get_through", stays=True),)),
    "headhunt": (
        Text("Headhunt", "Охота за головой"),
        8,
        (Objective("leader", 0, sudden=True), _PRICE_OF_THE_FALLEN),
    ),
    "own": (Text("Our own scenario", "Свой сценарий"), None, (Objective("by_hand"),)),
}


def as_a_scenario(mission: str, rout: bool) -> Scenario:
    name, turns, objectives = _MISSIONS[mission]
    scenario = Scenario(slug=mission, name=name, turns=turns, objectives=(*objectives, _WIPE_OUT))
    early_end = EarlyEnd.ROUT if rout else EarlyEnd.NONE
    return replace(scenario, early_end=early_end, tie_break=TieBreak.NONE)
