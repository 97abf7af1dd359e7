"""A battlefield measured in advance. A table has a byte for each hex, at its `Survey.place`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from rules.battlefield import Battlefield, Hex, Reach, cover, distance, steps_to

FAR = 250  # out of sight, or out of reach


def picker(places: list[int]) -> Callable[[bytes], Sequence[int]]:
    """What a table has at each of these places."""
    first = places[0]
    return itemgetter(*places) if places[1:] else itemgetter(slice(first, first + 1))


class View(NamedTuple):
    """Tables about one hex."""

    away: bytes  # the distance to it
    in_sight: bytes  # the same, but FAR from where it is not seen
    its_cover: bytes  # of a fighter on it, against a shot from each hex
    their_cover: bytes  # of a fighter on each hex, against a shot from it


class Survey:
    def __init__(self, battlefield: Battlefield) -> None:
        self.battlefield = battlefield
        self.hexes = list(battlefield.hexes)
        self.place = {hex_: place for place, hex_ in enumerate(self.hexes)}
        self._views: dict[Hex, View] = {}
        self._walks: dict[tuple[Hex, bool], bytes] = {}
        self._goal_walks: dict[tuple[tuple[Hex, ...], bool], bytes] = {}
        self._near: dict[tuple[tuple[Hex, ...], int], set[int]] = {}

    def view(self, hex_: Hex) -> View:
        if hex_ not in self._views:
            self._views[hex_] = self._look_from(hex_)
        return self._views[hex_]

    def walk(self, goal: Hex, heavy: bool) -> bytes:
        """About how many steps lie between each hex and the goal, with nobody in the way."""
        if (goal, heavy) not in self._walks:
            steps = Reach(self.battlefield, goal, FAR - 1, heavy=heavy).moves() | {goal: 0}
            self._walks[goal, heavy] = bytes([steps.get(hex_, FAR) for hex_ in self.hexes])
        return self._walks[goal, heavy]

    def walk_to(self, goal: tuple[Hex, ...], heavy: bool) -> bytes:
        """The same, exactly, to the nearest hex of an objective's goal."""
        if (goal, heavy) not in self._goal_walks:
            steps = steps_to(self.battlefield, goal, heavy)
            table = [min(steps.get(hex_, FAR), FAR) for hex_ in self.hexes]
            self._goal_walks[goal, heavy] = bytes(table)
        return self._goal_walks[goal, heavy]

    def within(self, goal: tuple[Hex, ...], steps: int) -> set[int]:
        """The places that are at most so far from any of these hexes."""
        if (goal, steps) not in self._near:
            grid = self.battlefield.grid
            near = grid.pack(goal)
            for _ in range(steps):
                near |= grid.beside(near)
            self._near[goal, steps] = {self.place[hex_] for hex_ in grid.unpack(near)}
        return self._near[goal, steps]

    def _look_from(self, here: Hex) -> View:
        field = self.battlefield
        away = bytes([distance(here, there) for there in self.hexes])
        theirs = [cover(field, here, there) for there in self.hexes]
        seen = list(zip(self.hexes, away, theirs, strict=True))
        return View(
            away,
            bytes([FAR if level is None else steps for _, steps, level in seen]),
            bytes(
                [(level is not None and cover(field, there, here)) or 0 for there, _, level in seen]
            ),
            bytes([level or 0 for level in theirs]),
        )


survey_of = lru_cache(maxsize=12)(Survey)
