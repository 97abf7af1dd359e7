"""Where hexes lie in the picture, and the `d` of SVG paths. A point is a complex number, x + yj."""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import radians

from rules.battlefield import Battlefield, Hex

Point = complex

# A hex of these sizes is regular to within 0.2%, and keeps its corners on whole numbers.
HEX_WIDTH, ROW_HEIGHT = 52, 45
MARGIN = 26
# Clockwise from the top.
_CORNERS = (-30j, 26 - 15j, 26 + 15j, 30j, -26 + 15j, -26 - 15j)
_EDGES = tuple(pairwise((*_CORNERS, _CORNERS[0])))


def centre(hex_: Hex) -> Point:
    return complex(HEX_WIDTH * hex_.column + 26 * (1 + hex_.row % 2), ROW_HEIGHT * hex_.row + 30)


def size(battlefield: Battlefield) -> Point:
    return complex(HEX_WIDTH * battlefield.width + 26, ROW_HEIGHT * battlefield.height + 15)


def view_box(battlefield: Battlefield) -> str:
    return f"{-MARGIN} {-MARGIN} {xy(size(battlefield) + 2 * complex(MARGIN, MARGIN))}"


def heading(degrees: float, length: float = 1) -> Point:
    return rect(length, radians(degrees))


def xy(point: Point) -> str:
    return f"{round(point.real)} {round(point.imag)}"


_STEPS = {end - start: xy(end - start) for start, end in _EDGES}


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(xy, points))


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "z"


def blob(points: Sequence[Point]) -> str:
    """The polygon with every corner rounded away."""
    following = (*points[1:], points[0])
    curves = (
        f"{xy(one)} {xy((one + two) / 2)}" for one, two in zip(points, following, strict=True)
    )
    return f"M{xy((points[-1] + points[0]) / 2)}Q{' '.join(curves)}z"


def borders(hexes: Iterable[Hex]) -> Iterator[list[Point]]:
    """The corners of each loop that parts these hexes from the rest."""
    middles = dict.fromkeys(map(centre, hexes))
    onward = {
        middle + start: middle + end
        for middle in middles
        for start, end in _EDGES
        if middle + start + end not in middles  # Two corners add up to the neighbour between them.
    }
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            loop.append(corner := onward.pop(corner))
        yield loop


def outline(hexes: Iterable[Hex]) -> str:
    """In steps from corner to corner. There are only six, so a long one compresses well."""
    return "".join(
        f"M{xy(loop[0])}l{' '.join(_STEPS[end - start] for start, end in pairwise(loop))}z"
        for loop in borders(hexes)
    )


def track(hexes: Iterable[Hex]) -> str:
    return polyline(map(centre, hexes))
