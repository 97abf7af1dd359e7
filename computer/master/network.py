"""The estimate itself: three small networks, for a fighter, for a goal and for the whole."""

from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]  # of 32 bits
ARRAYS = 9  # in a network


class Inputs(NamedTuple):
    """Of many positions. The last axis is the position's, and the first that of the measures."""

    fighters: Array  # measure, side, fighter
    fighter_stakes: Array  # what each output of his network counts for
    goals: Array  # measure, goal
    goal_stakes: Array
    battle: Array


class Layers(NamedTuple):
    hidden: Array
    output: Array
    direct: Array  # from the inputs straight to the outputs

    def units(self, inputs: Array) -> Array:
        found: Array = np.maximum(self.hidden @ inputs.reshape(len(inputs), -1), 0)
        return found

    def outputs(self, inputs: Array, units: Array) -> Array:
        flat: Array = self.output @ units + self.direct @ inputs.reshape(len(inputs), -1)
        return flat.reshape(-1, *inputs.shape[1:])

    def __call__(self, inputs: Array) -> Array:
        return self.outputs(inputs, self.units(inputs))


class Network(NamedTuple):
    """Fighters and goals are summed, each by its stakes, so there may be any number of them."""

    fighter: Layers
    goal: Layers
    whole: Layers

    def __call__(self, inputs: Inputs) -> Array:
        """The log-odds that the active side wins, in each position."""
        found: Array = self.whole(
            summed(inputs, self.fighter(inputs.fighters), self.goal(inputs.goals))
        )[0]
        return found


def summed(inputs: Inputs, by_fighter: Array, by_goal: Array) -> Array:
    """The inputs of the whole."""
    sides = (by_fighter * inputs.fighter_stakes).sum(axis=2)
    goals = (by_goal * inputs.goal_stakes).sum(axis=1)
    return np.concatenate([sides.reshape(-1, sides.shape[-1]), goals, inputs.battle])


def from_arrays(arrays: list[Array]) -> Network:
    return Network(Layers(*arrays[:3]), Layers(*arrays[3:6]), Layers(*arrays[6:]))


@cache
def learned() -> tuple[Network, ...]:
    """`python -m tools.master` makes the file. Each learnt from games of its own."""
    with files(__package__).joinpath("learned.npz").open("rb") as file:
        arrays = list(np.load(file).values())
    return tuple(from_arrays(arrays[at : at + ARRAYS]) for at in range(0, len(arrays), ARRAYS))
