"""Where an absorbing Markov chain ends, when it can go round only in small circles."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from heapq import heapify, heappop, heappush
from typing import TypeVar

State = TypeVar("State")
Depth = tuple[int, ...]


def absorb(
    start: Mapping[State, float],
    step: Callable[[State], dict[State, float]],
    depth: Callable[[State], Depth],
) -> dict[State, float]:
    """The chance of ending in each state.

    `step` gives the chances of the next state. It never leads to a smaller `depth`, so chance
    flows down level by level, and only the few states of one level need solving together.
    A state that nothing leads out of is an end.
    """
    mass = dict(start)
    depths = {state: depth(state) for state in mass}
    levels: defaultdict[Depth, list[State]] = defaultdict(list)
    for state, level in depths.items():
        levels[level].append(state)
    queue = list(levels)
    heapify(queue)

    while queue:
        rows = {}
        for state in levels[heappop(queue)]:  # the list grows as its own level is discovered
            rows[state] = step(state)
            for found in rows[state].keys() - depths.keys():
                level = depths[found] = depth(found)
                mass[found] = 0.0
                if level not in levels:
                    heappush(queue, level)
                levels[level].append(found)
        _drain(rows, mass)
    return {state: chance for state, chance in mass.items() if chance}


def _drain(rows: dict[State, dict[State, float]], mass: dict[State, float]) -> None:
    """Eliminate the states of one level in turn, passing on their chance and their ways in."""
    while rows:
        state, row = rows.popitem()
        row.pop(state, None)  # staying put only delays what comes next
        if not row:
            continue
        leaving = sum(row.values())
        for holder in (mass, *rows.values()):
            share = holder.pop(state, 0.0) / leaving
            if share:
                for successor, chance in row.items():
                    holder[successor] = holder.get(successor, 0.0) + share * chance
