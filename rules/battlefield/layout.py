"""9.1: a battlefield with its terrain, zones and markers, as text and as values."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from rules.battlefield.bits import Grid, grid_of
from rules.battlefield.hexes import Hex
from rules.battlefield.terrain import OPEN, TERRAINS, WALL, Terrain
from rules.hashing import hash_once

LONGEST_SIDE = 60
ZONE_SIGNS = "ab"
MARKER_SIGN = "*"
TERRAIN_BY_SIGN = {kind.sign: kind for kind in TERRAINS} | dict.fromkeys(
    ZONE_SIGNS + MARKER_SIGN, OPEN
)


class CoverSets(NamedTuple):
    """The hexes that matter to a line of sight, each as a set of the grid."""

    see_through: int
    light_inside: int
    light_beyond: int
    heavy_behind: int


@hash_once
@dataclass(frozen=True)
class Battlefield:
    """`rows` has a sign for each hex. Get one from `read_battlefield`, which shares its caches.

    Any cache that is keyed by a battle keeps its battlefield alive, so nothing large may hang here.
    """

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def hexes(self) -> dict[Hex, Terrain]:
        return {hex_: TERRAIN_BY_SIGN[self.rows[hex_.row][hex_.column]] for hex_ in self.grid.bit}

    def terrain(self, hex_: Hex) -> Terrain:
        """9.1: beyond the edge everything counts as wall."""
        return self.hexes.get(hex_, WALL)

    def zone(self, side: int) -> tuple[Hex, ...]:
        """9.13: where the side deploys."""
        return self._zones[side]

    @cached_property
    def markers(self) -> tuple[Hex, ...]:
        return self._signed(MARKER_SIGN)

    def half_turned(self, hex_: Hex) -> Hex:
        """The same hex as the other side sees it, if the number of rows is even."""
        return Hex(self.width - 1 - hex_.column, self.height - 1 - hex_.row)

    def with_zones_swapped(self) -> "Battlefield":
        return read_battlefield(self.text.translate(str.maketrans(ZONE_SIGNS, ZONE_SIGNS[::-1])))

    @cached_property
    def text(self) -> str:
        return "".join(" " * (i % 2) + " ".join(row) + "\n" for i, row in enumerate(self.rows))

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @cached_property
    def by_terrain(self) -> dict[Terrain, list[Hex]]:
        """Only the terrain that it has."""
        found: dict[Terrain, list[Hex]] = {}
        for hex_, kind in self.hexes.items():
            found.setdefault(kind, []).append(hex_)
        return found

    @cached_property
    def costs(self) -> dict[bool, list[tuple[int, int]]]:
        """For a heavy fighter and for any other: each cost in steps, with its set of hexes."""
        costs = sorted({kind.steps for kind in self.by_terrain if kind.steps})

        def costing(steps: int, heavy: bool) -> int:
            return self._where(lambda kind: kind.steps == steps and kind.admits(heavy))

        return {heavy: [(n, costing(n, heavy)) for n in costs] for heavy in (False, True)}

    @cached_property
    def cover_sets(self) -> CoverSets:
        return CoverSets(
            self._where(lambda kind: not kind.blocks_sight),
            self._where(lambda kind: kind.light_cover_inside),
            self._where(lambda kind: kind.light_cover_beyond),
            self._where(lambda kind: kind.heavy_cover_behind),
        )

    @cached_property
    def _zones(self) -> list[tuple[Hex, ...]]:
        return [self._signed(sign) for sign in ZONE_SIGNS]

    def _where(self, suits: Callable[[Terrain], bool]) -> int:
        return sum(self.grid.pack(hexes) for kind, hexes in self.by_terrain.items() if suits(kind))

    def _signed(self, sign: str) -> tuple[Hex, ...]:
        return tuple(hex_ for hex_ in self.hexes if self.rows[hex_.row][hex_.column] == sign)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets only the text, and uses its own caches."""
        return read_battlefield, (self.text,)


@lru_cache(maxsize=32)
def read_battlefield(text: str) -> Battlefield:
    """A line for each row, and a sign for each hex with spaces between. Raises ValueError."""
    rows = tuple("".join(line.split()) for line in text.strip().splitlines())
    if not rows or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("a battlefield needs rows of one length")
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise ValueError(f"a battlefield is at most {LONGEST_SIDE} hexes each way")
    if unknown := set("".join(rows)) - TERRAIN_BY_SIGN.keys():
        raise ValueError(f"not a terrain: {min(unknown)}")
    return Battlefield(rows)


def with_far_half(near_half: str) -> Battlefield:
    """The battlefield that is the same for both sides, from the rows of side 0's half."""
    far_half = near_half.strip()[::-1].replace(*ZONE_SIGNS)
    return read_battlefield(read_battlefield(f"{near_half.strip()}\n{far_half}").text)
