"""What each hex is worth to one fighter for the sake of the objectives."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import pow
from typing import NamedTuple

from computer.outlook import Outlook
from computer.survey import FAR, THERE, picker
from rules.battle import Fighter
from rules.battlefield import Hex
from rules.scenarios import Deed, Goal

Scores = list[float]
Picker = Callable[[Sequence[int]], Sequence[int]]


class Pull(NamedTuple):
    """How one objective draws a fighter. A hex is worth what the best of its goals makes it."""

    worth: float
    ways: list[tuple[bytes, Sequence[float]]]  # the steps to a goal, and the part left at each
    is_by_standing: bool  # A melee there does not spoil it. Otherwise he must go on later.
    deed: Deed | None
    deed_worth: float

    def scores(self, at_places: Picker) -> Scores:
        worth, ((way, parts), *others) = self.worth, self.ways
        scores = [worth * parts[steps] for steps in at_places(way)]
        for way, parts in others:
            scores = [
                score if (score := worth * parts[steps]) > so_far else so_far
                for steps, so_far in zip(at_places(way), scores, strict=True)
            ]
        return scores


def pulls_on(outlook: Outlook, fighter: Fighter, friends: list[Fighter]) -> list[Pull]:
    pulls = [_pull(outlook, fighter, friends, *one) for one in outlook.stakes.goals(fighter)]
    return [pull for pull in pulls if pull.ways]


def _pull(
    outlook: Outlook, fighter: Fighter, friends: list[Fighter], goals: Sequence[Goal], worth: float
) -> Pull:
    weights, survey, goal, is_heavy = outlook.weights, outlook.survey, goals[0], fighter.is_heavy
    later = outlook.battle.activations_left(fighter.side) - 1
    prize = weights.prize * (1 if later else weights.last_chance) * worth
    ways = [(one.hexes, survey.walk_to(one.hexes, is_heavy, goal.within)) for one in goals]
    if goal.recurs_from is None:
        worth, pull, short, haste = prize, weights.prize_pull, 1.0, weights.haste
        on_arrival = pull * bool(later) if goal.deed else 1
    else:
        if held := [survey.place[one.place] for one in friends if one.body.is_standing]:
            at_friends = picker(held)
            ways = [(hexes, way) for hexes, way in ways if THERE not in at_friends(way)]
        worth, pull = weights.marker * worth, weights.marker_pull
        # Standing by it now is worth a turn's point more than being a step short.
        short = weights.step_short if outlook.battle.turn >= goal.recurs_from else 1
        on_arrival, haste = 1, 0
    short = pull if goal.deed else short
    parts = _by_steps(goal.within, fighter.move, later, pull, haste, short, on_arrival)
    if goal.is_for_one and weights.crowding != 1:
        slopes = [
            (way, _crowded(parts, _rival(outlook, friends, hexes, is_heavy), weights.crowding))
            for hexes, way in ways
        ]
    elif goal.deed:
        slopes = [(way, parts) for _, way in ways]
    else:  # The nearest is the best, so one table serves for all.
        slopes = [(_to_the_nearest(*[way for _, way in ways]), parts)] if ways else []
    return Pull(worth, slopes, goal.recurs_from is not None, goal.deed, prize)


@lru_cache(maxsize=512)
def _to_the_nearest(first: bytes, *others: bytes) -> bytes:
    return bytes(map(min, first, *others)) if others else first


def _rival(outlook: Outlook, friends: list[Fighter], goal: tuple[Hex, ...], heavy: bool) -> int:
    """How far from it the nearest friend is who has no more to do."""
    walk, place = outlook.survey.walk_to(goal, heavy), outlook.survey.place
    settled = [
        walk[place[one.place]]
        for one in friends
        if (one.acted or one.id in outlook.engaged) and not one.carries
    ]
    return min(settled, default=FAR)


@lru_cache(maxsize=512)
def _by_steps(
    within: int, move: int, later: int, pull: float, haste: float, short: float, on_arrival: float
) -> Sequence[float]:
    """The part of a goal's worth that is left at each distance: less for each move."""
    parts = [on_arrival] + [0.0] * FAR
    for steps in range(THERE + 1, FAR):
        if (moves := max(1, steps - within) / move) > later:
            break
        parts[steps] = short * (1 - pow(haste, 1 + later - moves)) * pow(pull, moves)
    return parts


def _crowded(parts: Sequence[float], rival: int, crowding: float) -> Sequence[float]:
    """Less again where a friend is nearer to it."""
    start, end = max(rival, THERE + 1), parts.index(0, THERE + 1)
    if start >= end:
        return parts
    return [*parts[:start], *[crowding * part for part in parts[start:end]], *parts[end:]]
