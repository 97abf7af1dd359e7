"""Which function words which event."""

import re
from collections.abc import Iterable
from dataclasses import replace

from combat.lineup import Lineup
from combat.log.gear import word_gear
from combat.log.hits import word_hit
from combat.log.lines import Line, Names
from combat.log.melee import word_melee
from combat.log.scenarios import word_scenario
from combat.log.shooting import word_shooting
from combat.log.turn import word_turn
from rules.events import Event

_BRACES = re.compile(r"\{(\w+)\}")


def describe(events: Iterable[Event], lineup: Lineup) -> list[Line]:
    names = Names(lineup)
    return [describe_event(event, names) for event in events]


def describe_event(event: Event, names: Names) -> Line:
    for word in (word_hit, word_melee, word_shooting, word_turn, word_scenario, word_gear):
        if line := word(event, names):
            lacking = (key for key in _BRACES.findall(line.pattern) if key not in line.values)
            values = {key: names.in_braces(key, event) for key in lacking} | dict(line.values)
            # The dice are added here for all, so that no wording can leave one out.
            return replace(line, values=values, rolls=event.rolls, rule=event.rule)
    raise TypeError(f"no wording for {event!r}")
