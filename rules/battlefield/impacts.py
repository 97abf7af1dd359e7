"""9.9–9.12: what a template covers, who stands behind, and where a thrown fighter lands."""

from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rules.battlefield.hexes import Hex, distance, line, neighbours, toward
from rules.battlefield.layout import Battlefield
from rules.battlefield.sight import sees
from rules.options import STANDARD

BEHIND_DEPTH = 3


class Flight(NamedTuple):
    """`met` is the hex that stopped him: another fighter's, or else an obstacle's."""

    lands: Hex
    met: Hex | None = None


@lru_cache(maxsize=256)
def blast(battlefield: Battlefield, centre: Hex, radius: int = STANDARD.blast_radius) -> list[Hex]:
    """9.9"""
    hexes = {centre, *neighbours(centre)}
    for _ in range(radius - 1):
        hexes.update(*map(neighbours, tuple(hexes)))
    return _seen_from(battlefield, centre, hexes)


def scatter(battlefield: Battlefield, aimed_at: Hex, hour: int, steps: int) -> Hex:
    """9.9: it stops short of a wall."""
    way = _up_to_a_wall(battlefield, line(aimed_at, toward(aimed_at, hour), steps))
    return way[-1] if way else aimed_at


def overshoot(battlefield: Battlefield, shooter: Hex, aimed_at: Hex, steps: int) -> Hex:
    """4.8: where a blast lands that is moved forward. It too stops short of a wall."""
    way = _up_to_a_wall(battlefield, _beyond(shooter, aimed_at, steps))
    return way[-1] if way else aimed_at


def teardrop(
    battlefield: Battlefield,
    shooter: Hex,
    target: Hex,
    shift: int = 0,
    length: int = STANDARD.teardrop_length,
) -> list[Hex]:
    """9.10: it is three hexes wide at the two before its last."""
    spine = line(shooter, target, length + shift)[shift:]
    hexes = {*spine, *(beside for hex_ in spine[-3:-1] for beside in neighbours(hex_))}
    return _seen_from(battlefield, shooter, hexes)


def _seen_from(battlefield: Battlefield, origin: Hex, hexes: set[Hex]) -> list[Hex]:
    open_ = (hex_ for hex_ in hexes if not battlefield.terrain(hex_).is_solid)
    return sorted(hex_ for hex_ in open_ if hex_ == origin or sees(battlefield, origin, hex_))


def behind(
    battlefield: Battlefield, shooter: Hex, target: Hex, others: Collection[Hex]
) -> Hex | None:
    """9.11"""
    way = _up_to_a_wall(battlefield, _beyond(shooter, target, BEHIND_DEPTH))
    return next((hex_ for hex_ in way if hex_ in others), None)


def knock_back(
    battlefield: Battlefield, source: Hex, target: Hex, steps: int, others: Collection[Hex]
) -> Flight:
    """9.12: away from `source`, and short of whatever he meets."""
    lands = target
    for hex_ in _beyond(source, target, steps):
        if hex_ in others or battlefield.terrain(hex_).is_obstacle:
            return Flight(lands, hex_)
        lands = hex_
    return Flight(lands)


def _beyond(start: Hex, through: Hex, steps: int) -> list[Hex]:
    near = distance(start, through)
    return line(start, through, near + steps)[near:]


def _up_to_a_wall(battlefield: Battlefield, hexes: list[Hex]) -> list[Hex]:
    return list(takewhile(lambda hex_: not battlefield.terrain(hex_).is_solid, hexes))
