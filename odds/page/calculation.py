"""One loadout's share of the odds page, as the pool calculates it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from odds.reference import answered
from rules.odds import Kind, Odds, OddsScenario, TooLarge, answer, objections
from rules.text import Text


@dataclass(frozen=True)
class DistanceBand:
    """Distances over which nothing changes: beyond `over`, and up to and including `up_to`."""

    over: float
    up_to: float
    out: float


class Result(NamedTuple):
    odds: Odds | None = None
    remark: Text | None = None  # why there are no odds, or how they differ from what was asked
    bands: tuple[DistanceBand, ...] = ()
    too_large: Text | None = None
    can_be_answered: bool = False  # by pre-emptive fire that was not asked for
    if_answered: Odds | None = None


def calculate_at(distance: float, scenario: OddsScenario) -> Result:
    try:
        if scenario.kind is not Kind.SHOT:
            return Result(answer(scenario))
        shot = replace(scenario, distance=distance)
        result = Result(*_within_range(shot), _bands(scenario))
    except TooLarge as error:
        return Result(too_large=error.reason)
    if not shot.preempt and (exchange := answered(shot)):
        result = result._replace(can_be_answered=True)
        with suppress(TooLarge):
            return result._replace(if_answered=answer(exchange))
    return result


def _within_range(scenario: OddsScenario) -> tuple[Odds | None, Text | None]:
    """A target whose own weapon falls short does not answer."""
    refusals = dict(objections(scenario))
    if refusal := refusals.get("distance"):
        return None, refusal.text
    if refusal := refusals.get("preempt"):
        return answer(replace(scenario, preempt=False)), refusal.text
    return answer(scenario), None


def _bands(scenario: OddsScenario) -> tuple[DistanceBand, ...]:
    shooters = (scenario.a, scenario.b) if scenario.preempt else (scenario.a,)
    reaches = [one.sheet.range_of(one.ranged) for one in shooters if one.ranged]
    edges = sorted({0, *(edge for r in reaches for edge in (r / 2, r) if edge <= reaches[0])})
    bands: list[DistanceBand] = []
    for over, up_to in pairwise(edges):
        odds, _ = _within_range(replace(scenario, distance=up_to))
        assert odds is not None
        if bands and abs(bands[-1].out - odds.b.out) < 1e-12:
            over = bands.pop().over
        bands.append(DistanceBand(over, up_to, odds.b.out))
    return tuple(bands)
