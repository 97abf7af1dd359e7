"""What the objectives ask for, as tables. It knows no kind of objective."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from computer.master.network import Array
from computer.stakes import point_values
from computer.survey import FAR, THERE, survey_of
from rules.battle import BattleState
from rules.battlefield import Battlefield, Hex
from rules.scenarios import Goal, Moment, Scorer

MOST_GOALS = 8
_LONGEST = 6  # activations of one side that it looks ahead


class Aims(NamedTuple):
    """Points are shares of all that a side could score. The active side comes first."""

    steps: NDArray[np.uint8]  # heavy and place, goal: to arrive there
    once: Array  # fighter, goal: for arriving, and doing what is to be done
    is_for_one: Array  # goal
    stakes: Array  # for a side now, for each later, and once; then the same for the other; goal


def activations_left(battle: BattleState, side: int) -> int:
    """After the present one."""
    return min(_LONGEST, battle.activations_left(side) - (side == battle.active))


def aims_of(battle: BattleState, minded: list[int]) -> Aims:
    goals: dict[tuple[tuple[Hex, ...], int], int] = {}
    once = np.zeros((len(minded), MOST_GOALS), np.float32)
    is_for_one = np.zeros(MOST_GOALS, np.float32)
    stakes = np.zeros((2, 3, MOST_GOALS), np.float32)
    for scorer, value in point_values(battle).items():
        sides, counted = scorer.sides(battle), set()
        for number, fighter in enumerate(battle.fighters[id_] for id_ in minded):
            side = fighter.side
            for goal in scorer.goals(battle, fighter) if side in sides else ():
                column = goals.setdefault((goal.hexes, goal.within), len(goals))
                if column >= MOST_GOALS:
                    continue
                if goal.recurs_from is None:
                    once[number, column] += value * goal.points
                if goal.is_for_one and (side, column) not in counted:
                    counted.add((side, column))
                    is_for_one[column] = 1
                    points = value * scorer.objective.points
                    chances = _chances(battle, scorer, goal, side)
                    stakes[int(side != battle.active), :, column] += [points * n for n in chances]
    steps = np.full((2 * battle.ground.grid.size, MOST_GOALS), FAR, np.uint8)
    for column, (hexes, within) in enumerate(list(goals)[:MOST_GOALS]):
        steps[:, column] = _steps_to(battle.ground, hexes, within)
    return Aims(steps, once, is_for_one, stakes.reshape(6, MOST_GOALS))


def bounties_of(battle: BattleState) -> Counter[int]:
    """What each fighter's fall costs, wherever he stands."""
    bounties: Counter[int] = Counter()
    for scorer, value in point_values(battle).items():
        if not (scorer.needs_markers or scorer.all_deeds):
            bounties.update({id_: value * n for id_, n in scorer.bounties(battle).items()})
    return bounties


def earned_by_falls(battle: BattleState) -> list[float]:
    """The part of each side's score that those bounties have become."""
    earned = [0.0, 0.0]
    for scorer, value in point_values(battle).items():
        if (
            not (scorer.needs_markers or scorer.all_deeds)
            and scorer.moment(battle) is Moment.ALWAYS
        ):
            for side in scorer.sides(battle):
                earned[side] += value * scorer.objective.points * scorer.count(battle, side)
    return earned


def _chances(battle: BattleState, scorer: Scorer, goal: Goal, side: int) -> tuple[int, int, int]:
    """How often it can score for the side: as this activation ends, later, and once."""
    if goal.recurs_from is None:
        return 0, 0, 1
    is_second = battle.active != battle.first
    if scorer.moment(battle) is Moment.TURN:
        now, later_this_turn = is_second, not is_second
    else:
        now = side == battle.active
        later_this_turn = not (now or is_second)
    has_begun = battle.turn >= goal.recurs_from
    last = min(battle.turn + _LONGEST, battle.turn_limit or battle.turn + _LONGEST)
    later = max(0, last - max(battle.turn, goal.recurs_from - 1))
    return now and has_begun, later + (later_this_turn and has_begun), 0


@lru_cache(maxsize=256)
def _steps_to(battlefield: Battlefield, hexes: tuple[Hex, ...], within: int) -> NDArray[np.uint8]:
    survey = survey_of(battlefield)
    walks = np.array([list(survey.walk_to(hexes, heavy, within)) for heavy in (False, True)])
    return np.where(walks == THERE, 0, np.maximum(1, walks - within)).astype(np.uint8).ravel()
