"""Where the victory points came from: by objective and by turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from combat.aftermath.moments import Moment
from rules.battle import SIDES
from rules.events import ActivationBegan, FieldHeld, PointsSet, Scored
from rules.scenario_tables import Scenario
from rules.scenarios import scorers
from rules.scenarios.wording import objective_names
from web.wording import local

Pair = list[int]  # a figure for each side


class Gain(NamedTuple):
    turn: int | None  # None for the turns that were left to a side that held the field
    number: int | None  # of the objective; None if it was entered by hand
    side: int
    points: int


class Row(NamedTuple):
    turn: int | None
    cells: list[Pair | None]  # None where nothing changed
    so_far: Pair


class PointsTable(NamedTuple):
    headings: list[str]
    rows: list[Row]
    totals: list[Pair]


def points_table(scenario: Scenario, moments: Sequence[Moment]) -> PointsTable | None:
    """A column for each objective and a row for each turn in which the score changed."""
    by_turn: defaultdict[int | None, defaultdict[int | None, Pair]]
    by_turn = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    for gain in (gain for moment in moments for gain in _gains(scenario, moment)):
        by_turn[gain.turn][gain.number][gain.side] += gain.points
    turns = {turn: cells for turn, cells in by_turn.items() if any(map(any, cells.values()))}
    if not turns:
        return None
    names = objective_names(scenario)
    headings: dict[int | None, str] = {
        number: local(names[number])
        for number, scorer in enumerate(scorers(scenario))
        if scorer.keeps_score
    }
    if any(None in cells for cells in turns.values()):
        headings[None] = gettext("Entered by hand")
    rows, so_far = [], [0, 0]
    for turn, cells in turns.items():
        so_far = _sum([so_far, *cells.values()])
        rows.append(
            Row(turn, [cells[one] if any(cells[one]) else None for one in headings], so_far)
        )
    totals = [_sum([cells[one] for cells in turns.values()]) for one in headings]
    return PointsTable(list(headings.values()), rows, [*totals, so_far])


def _gains(scenario: Scenario, moment: Moment) -> Iterator[Gain]:
    """They add up to the change in the score, even in a step of 1.1.0, which has few `Scored`."""
    turn: int | None = max(1, moment.before.turn)
    rest = [moment.after.points[side] - moment.before.points[side] for side in SIDES]
    number = next((n for n, scorer in enumerate(scorers(scenario)) if scorer.keeps_score), None)
    for event in moment.events:
        match event:
            case ActivationBegan():
                turn = event.turn
            case FieldHeld():
                turn = None
            case PointsSet():
                number = None
            case Scored(side, objective, points=points):
                rest[side] -= points
                yield Gain(turn, objective, side, points)
    yield from (Gain(turn, number, side, rest[side]) for side in SIDES if rest[side])


def _sum(pairs: Sequence[Pair]) -> Pair:
    return [sum(pair[side] for pair in pairs) for side in SIDES]
