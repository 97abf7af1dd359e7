"""A battlefield measured in advance. A table has a byte for each hex, at its `Survey.place`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

from rules.battlefield import UNSEEN, Battlefield, Hex, Reach, cover_table, distance, steps_to
from rules.battlefield.bits import Grid

FAR = 250  # out of sight, or out of reach
THERE = 0  # within a goal

T = TypeVar("T")


def picker(places: Sequence[int]) -> Callable[[Sequence[T]], Sequence[T]]:
    """What a table has at each of these places."""
    first = places[0]
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(first, first + 1))


class View(NamedTuple):
    """Tables about one hex."""

    away: bytes  # the distance to it
    in_sight: bytes  # the same, but FAR from where it is not seen
    its_cover: bytes  # of a fighter on it, against a shot from each hex
    their_cover: bytes  # of a fighter on each hex, against a shot from it


class Survey:
    def __init__(self, battlefield: Battlefield) -> None:
        self.battlefield, self._grid = battlefield, battlefield.grid
        self.place, self.hexes = self._grid.place, self._grid.hexes
        self._views: dict[Hex, View] = {}
        self._walks: dict[object, bytes] = {}

    def view(self, hex_: Hex) -> View:
        if (view := self._views.get(hex_)) is None:
            view = self._views[hex_] = self._look_from(hex_)
        return view

    def walk(self, goal: Hex, heavy: bool) -> bytes:
        """About how many steps lie between each hex and the goal, with nobody in the way."""
        if (goal, heavy) not in self._walks:
            reach = Reach(self.battlefield, goal, FAR - 1, heavy=heavy)
            self._walks[goal, heavy] = bytes(reach.table_of_steps(FAR))
        return self._walks[goal, heavy]

    def walk_to(self, goal: tuple[Hex, ...], heavy: bool, within: int | None = None) -> bytes:
        """The same, exactly, to a goal's nearest hex. It is THERE if that is `within` so many."""
        key = goal, heavy, within
        if (walk := self._walks.get(key)) is None:
            steps = {h: n for h, n in steps_to(self.battlefield, goal, heavy).items() if n < FAR}
            if within is not None:
                near = self._grid.pack(goal)
                for _ in range(within):
                    near |= self._grid.beside(near)
                steps |= dict.fromkeys(self._grid.unpack(near), THERE)
            walk = self._walks[key] = _table(self._grid, steps)
        return walk

    @cached_property
    def _cover(self) -> bytes:
        return cover_table(self.battlefield)

    def _look_from(self, here: Hex) -> View:
        place, size, away = self.place[here], self._grid.size, _distances(self._grid, here)
        its, theirs = self._cover[place::size], self._cover[place * size : (place + 1) * size]
        # All bytes at once, as the digits of one number.
        seen = int.from_bytes(away) & int.from_bytes(theirs.translate(_KEPT_IF_SEEN))
        in_sight = (seen | int.from_bytes(theirs.translate(_FAR_IF_UNSEEN))).to_bytes(size)
        return View(away, in_sight, its.translate(_SEEN_ONLY), theirs.translate(_SEEN_ONLY))


_KEPT_IF_SEEN = bytes(0 if level == UNSEEN else 255 for level in range(256))
_FAR_IF_UNSEEN = bytes(FAR if level == UNSEEN else 0 for level in range(256))
_SEEN_ONLY = bytes.maketrans(bytes([UNSEEN]), bytes(1))


@lru_cache(maxsize=4096)
def _distances(grid: Grid, here: Hex) -> bytes:
    return _table(grid, {there: distance(here, there) for there in grid.place})


def _table(grid: Grid, steps: Mapping[Hex, int]) -> bytes:
    table = bytearray([FAR]) * grid.size
    for hex_, number in steps.items():
        table[grid.place[hex_]] = number
    return bytes(table)


survey_of = lru_cache(maxsize=12)(Survey)
