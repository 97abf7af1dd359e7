"""A battlefield as a flat plan: in hexes for a screen, and in squares of one step for a table."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from combat.log.hexes import column_name
from combat.screens.battlefield import plane
from rules.battlefield import Battlefield, Hex, distance
from rules.battlefield.terrain import OPEN

SQUARE = 10  # a step, in the units of the measured plan


class Label(NamedTuple):
    text: str
    at: str


class Plan(NamedTuple):
    view_box: str
    areas: dict[str, str]  # the `d` of a path, by class
    markers: list[str]
    zones: list[Label]
    rulers: list[Label]


@lru_cache(maxsize=128)
def hex_plan(battlefield: Battlefield) -> Plan:
    columns = [
        Label(column_name(n), plane.xy(plane.centre(Hex(n, 0)) - 43j))
        for n in range(battlefield.width)
    ]
    rows = [
        Label(str(n + 1), plane.xy(complex(-13, plane.centre(Hex(0, n)).imag)))
        for n in range(battlefield.height)
    ]
    view_box = plane.view_box(battlefield)
    return _plan(battlefield, view_box, plane.outline, hex_point, [*columns, *rows])


@lru_cache(maxsize=32)
def measured_plan(battlefield: Battlefield) -> Plan:
    """A row is a step, as a column is, so that both ways take as long to walk as on screen."""
    width, height = battlefield.width, battlefield.height
    every = 1 if max(width, height) <= 32 else 2
    across = (Hex(n, -1) for n in range(every - 1, width, every))
    down = (Hex(-1, n) for n in range(every - 1, height, every))
    rulers = [Label(str(max(at) + 1), square_point(at)) for at in (*across, *down)]
    view_box = f"{-SQUARE} {-SQUARE} {SQUARE * (width + 1) + 1} {SQUARE * (height + 1) + 1}"
    return _plan(battlefield, view_box, _squares, square_point, rulers)


def grid_lines(battlefield: Battlefield, every: int) -> str:
    """Over the measured plan, so many steps apart."""
    width, height, gap = SQUARE * battlefield.width, SQUARE * battlefield.height, SQUARE * every
    upright = (f"M{x} 0v{height}" for x in range(gap, width, gap))
    level = (f"M0 {y}h{width}" for y in range(gap, height, gap))
    return "".join([*upright, *level])


def hex_point(hex_: Hex) -> str:
    return plane.xy(plane.centre(hex_))


def square_point(hex_: Hex) -> str:
    return " ".join(str(SQUARE * n + SQUARE // 2) for n in hex_)


def middle_of(hexes: Collection[Hex]) -> Hex:
    return nearest(hexes, sum(map(plane.centre, hexes)) / len(hexes))


def nearest(hexes: Collection[Hex], point: plane.Point) -> Hex:
    return min(hexes, key=lambda hex_: abs(plane.centre(hex_) - point))


@lru_cache(maxsize=32)
def steps_between_zones(battlefield: Battlefield) -> int:
    return min(distance(one, other) for one in battlefield.zone(0) for other in battlefield.zone(1))


def _plan(
    battlefield: Battlefield,
    view_box: str,
    draw: Callable[[Collection[Hex]], str],
    point: Callable[[Hex], str],
    rulers: list[Label],
) -> Plan:
    zones = {"a": battlefield.zone(0), "b": battlefield.zone(1)}
    areas: dict[str, Collection[Hex]] = {"land": battlefield.hexes}
    areas |= {f"zone-{letter}": zone for letter, zone in zones.items()}
    areas |= {kind.key: hexes for kind, hexes in battlefield.by_terrain.items() if kind is not OPEN}
    return Plan(
        view_box,
        {name: draw(hexes) for name, hexes in areas.items()},
        [point(marker) for marker in battlefield.markers],
        [Label(letter.upper(), point(middle_of(zone))) for letter, zone in zones.items() if zone],
        rulers,
    )


def _squares(hexes: Collection[Hex]) -> str:
    """A rectangle for each unbroken run along a row."""
    in_order = enumerate(sorted(hexes, key=lambda hex_: (hex_.row, hex_.column)))
    runs = groupby(in_order, key=lambda pair: (pair[1].row, pair[1].column - pair[0]))
    paths = []
    for _, run in runs:
        first, *rest = (hex_ for _, hex_ in run)
        length = SQUARE * (1 + len(rest))
        paths.append(f"M{SQUARE * first.column} {SQUARE * first.row}h{length}v{SQUARE}h-{length}z")
    return "".join(paths)
