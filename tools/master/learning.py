"""Fits the network to recorded games, by temporal differences (TD(λ)) and Adam."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from computer.master.aims import MOST_GOALS
from computer.master.arrays import MOST_MINDED
from computer.master.network import Array, Inputs, Layers, Network, from_arrays, summed

UNITS = 40, 24, 32  # hidden, for a fighter, a goal and the whole
TRACE = 0.9  # λ: how far later estimates in a game stand in for the next one
DECAY = 0.02
BATCH = 512


class SideRecord(NamedTuple):
    """One side's positions in one game, in order."""

    inputs: Inputs
    outcome: float  # from 0 for the worst loss to 1
    handicap: float  # 1 for a master against Hard, -1 for the reverse


class Course:
    """Records, shuffled into batches."""

    def __init__(self, records: Sequence[SideRecord], source: np.random.Generator) -> None:
        lengths = [record.inputs.battle.shape[-1] for record in records]
        self._last = np.cumsum(lengths) - 1
        self._lengths = np.array(lengths)
        self._outcomes = np.array([record.outcome for record in records], np.float32)
        self.handicaps = np.repeat([one.handicap for one in records], lengths).astype(np.float32)
        whole = [_joined(part) for part in zip(*(one.inputs for one in records), strict=True)]
        order = source.permutation(sum(lengths))
        self.batches = [
            (rows, Inputs(*(_rows_last(part[rows]) for part in whole)))
            for rows in np.array_split(order, max(1, len(order) // BATCH))
        ]
        self.estimates = np.repeat(self._outcomes, lengths)  # as of each one's last visit

    def targets(self) -> Array:
        targets = np.empty_like(self.estimates)
        targets[self._last] = self._outcomes
        for back in range(1, self._lengths.max()):
            rows = self._last[self._lengths > back] - back
            targets[rows] = TRACE * targets[rows + 1] + (1 - TRACE) * self.estimates[rows + 1]
        return targets


class Learner:
    def __init__(self, sample: Inputs, source: np.random.Generator) -> None:
        outputs = len(sample.fighter_stakes), len(sample.goal_stakes), 1
        inputs = len(sample.fighters), len(sample.goals), 2 * outputs[0] + outputs[1]
        inputs = (*inputs[:2], inputs[2] + len(sample.battle))
        arrays = []
        for many_in, units, many_out in zip(inputs, UNITS, outputs, strict=True):
            arrays += [
                source.normal(0, 1 / np.sqrt(many_in), (units, many_in)),
                source.normal(0, 0.3 / np.sqrt(units), (many_out, units)),
                source.normal(0, 0.05, (many_out, many_in)),
            ]
        # The last is what a master is worth against Hard, which is not the position's doing.
        self.arrays = [array.astype(np.float32) for array in (*arrays, np.zeros(1))]
        self._means = [np.zeros_like(array) for array in self.arrays]
        self._squares = [np.zeros_like(array) for array in self.arrays]
        self._steps = 0
        self._source = source

    @property
    def network(self) -> Network:
        return from_arrays(self.arrays[:-1])

    def study(self, courses: Sequence[Course], rate: float) -> float:
        """One pass, at a rate that falls to nothing. It returns the mean squared error."""
        targets = [course.targets() for course in courses]
        batches = [(n, *batch) for n, course in enumerate(courses) for batch in course.batches]
        errors = []
        for done, number in enumerate(self._source.permutation(len(batches))):
            which, rows, inputs = batches[number]
            course, wanted = courses[which], targets[which][rows]
            wins, slopes = self._slopes(inputs, course.handicaps[rows], wanted)
            course.estimates[rows] = wins
            errors.append(np.mean(np.square(wins - wanted)))
            self._descend(slopes, rate * (1 - done / len(batches)))
        return float(np.mean(errors))

    def _slopes(self, inputs: Inputs, handicaps: Array, wanted: Array) -> tuple[Array, list[Array]]:
        fighter, goal, whole = self.network
        fighter_units, goal_units = fighter.units(inputs.fighters), goal.units(inputs.goals)
        sums = summed(
            inputs,
            fighter.outputs(inputs.fighters, fighter_units),
            goal.outputs(inputs.goals, goal_units),
        )
        units = whole.units(sums)
        odds = whole.outputs(sums, units)[0] + self.arrays[-1] * handicaps
        wins = 1 / (1 + np.exp(-odds.clip(-20, 20)))
        error = ((wins - wanted) / len(wins))[None]
        *of_whole, by_unit = _back(whole, sums, units, error)
        by_sum = whole.hidden.T @ by_unit + whole.direct.T @ error
        sides, goals = 2 * len(inputs.fighter_stakes), len(inputs.goal_stakes)
        by_fighter = by_sum[:sides].reshape(-1, 2, 1, len(wins)) * inputs.fighter_stakes
        by_goal = by_sum[sides : sides + goals, None] * inputs.goal_stakes
        return wins, [
            *_back(fighter, inputs.fighters, fighter_units, by_fighter)[:3],
            *_back(goal, inputs.goals, goal_units, by_goal)[:3],
            *of_whole,
            error @ handicaps,
        ]

    def _descend(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        unbiased = np.sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for array, mean, square, slope in zip(
            self.arrays, self._means, self._squares, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= rate * (float(unbiased) * mean / (np.sqrt(square) + 1e-7) + DECAY * array)


def _back(layers: Layers, inputs: Array, units: Array, errors: Array) -> list[Array]:
    """The slopes of its three arrays, and of its units."""
    inputs, errors = inputs.reshape(len(inputs), -1), errors.reshape(len(errors), -1)
    by_unit = (layers.output.T @ errors) * (units > 0)
    return [by_unit @ inputs.T, errors @ units.T, errors @ inputs.T, by_unit]


def _joined(parts: Sequence[Array]) -> Array:
    """Positions first. Fighters and goals are filled up with ones that have no stakes."""
    shape = parts[0].shape[:-1]
    if len(shape) > 1:
        shape = (*shape[:-1], max(part.shape[-2] for part in parts))
        assert shape[-1] <= max(MOST_MINDED, MOST_GOALS)
    joined = np.zeros((sum(part.shape[-1] for part in parts), *shape), np.float32)
    start = 0
    for part in parts:
        rows = joined[start : (start := start + part.shape[-1])]
        rows[..., : part.shape[-2]] = np.moveaxis(part, -1, 0)
    return joined


def _rows_last(rows: Array) -> Array:
    return np.ascontiguousarray(np.moveaxis(rows, 0, -1))
