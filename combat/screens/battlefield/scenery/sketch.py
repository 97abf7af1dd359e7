"""What the parts of the scenery share: props, stones, and how hexes of one terrain join up."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from combat.screens.battlefield.plane import Point, centre, heading, polygon, xy
from rules.battlefield import Battlefield, Hex, Terrain, neighbours

TONES = 4  # of stone, in the stylesheet


class Prop(NamedTuple):
    """A drawing from the scenery's `defs`, and where it stands."""

    name: str
    at: Point
    turn: float = 0
    scale: float = 1

    @property
    def transform(self) -> str:
        turn = f"rotate({self.turn:.0f})" if self.turn else ""
        scale = f"scale({self.scale:.2g})" if self.scale != 1 else ""
        return f"translate({xy(self.at)}){turn}{scale}"


class Stones:
    """Many stones as one path for each tone, which a phone draws far quicker than a path each."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._by_tone: defaultdict[int, str] = defaultdict(str)

    def lay(self, at: Point, along: Point, length: float, width: float, tone: int) -> None:
        half = complex(length, width) / 2
        corners = (half, -half.conjugate(), -half, half.conjugate())
        self._by_tone[tone] += polygon(at + c * along + near(self._chance, 1.3) for c in corners)

    def drop(self, at: Point, length: float) -> None:
        along, tone = heading(self._chance.uniform(0, 180)), self._chance.randrange(TONES)
        self.lay(at, along, length, length * self._chance.uniform(0.55, 0.85), tone)

    @property
    def paths(self) -> list[tuple[int, str]]:
        return sorted(self._by_tone.items())


def near(chance: Random, radius: float) -> Point:
    return heading(chance.uniform(0, 360), radius * chance.random() ** 0.5)


def hexes_of(battlefield: Battlefield, terrain: Terrain) -> list[Hex]:
    return battlefield.by_terrain.get(terrain, [])


def clumps(hexes: list[Hex]) -> list[list[Hex]]:
    """Hexes that touch, together."""
    left, found = dict.fromkeys(hexes), []
    while left:
        clump = [left.popitem()[0]]
        for hex_ in clump:
            touching = [other for other in neighbours(hex_) if other in left]
            clump += touching
            for other in touching:
                del left[other]
        found.append(clump)
    return found


def spans(clump: list[Hex], overhang: float) -> list[tuple[Point, Point]]:
    """The middle lines of a wall or a fence through these hexes, its free ends overhanging."""
    members = set(clump)
    joined = {hex_: [other for other in neighbours(hex_) if other in members] for hex_ in clump}

    def post(hex_: Hex, toward: Hex) -> Point:
        middle, others = centre(hex_), joined[hex_]
        if len(others) == 1:
            away = middle - centre(toward)
            return middle + away / abs(away) * overhang
        # Leaning toward its neighbours takes the zigzag out of a run down the rows.
        return middle + sum(centre(other) - middle for other in others) / len(others) * 0.25

    def is_drawn(one: Hex, other: Hex) -> bool:
        """Inside a solid block only its rows are, or a large one would weigh megabytes."""
        return one < other and (one.row == other.row or len(joined[one] + joined[other]) < 12)

    pairs = [(one, other) for one in clump for other in joined[one] if is_drawn(one, other)]
    alone = (centre(clump[0]) - overhang, centre(clump[0]) + overhang)
    return [(post(one, other), post(other, one)) for one, other in pairs] or [alone]
