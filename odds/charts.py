"""Geometry for the charts, in shares of the plot's width and height (0 is left, and top).

The templates turn shares into percentages, so a chart fills any width and its text keeps its size.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from math import ceil
from typing import NamedTuple

MOST_LABELS = 12  # As many as fit across a phone.

Point = tuple[float, float]


class Tick(NamedTuple):
    at: float
    label: str


class Axis(NamedTuple):
    top: float
    ticks: list[Tick]
    upward: bool

    def place(self, value: float) -> float:
        return 1 - value / self.top if self.upward else value / self.top


def axis(
    highest: float,
    label: Callable[[float], str],
    *,
    unit: float = 1,
    most: int = 5,
    upward: bool = False,
) -> Axis:
    """From zero to a round number, in at most `most` round steps of whole units."""
    sizes = (unit * size * 10**power for power in count() for size in (1, 2, 4, 5))
    step = next(size for size in sizes if highest / size <= most)
    marks = max(1, ceil(highest / step - 1e-9))
    bare = Axis(marks * step, [], upward)
    ticks = [Tick(bare.place(mark * step), label(mark * step)) for mark in range(marks + 1)]
    return bare._replace(ticks=ticks)


class Bar(NamedTuple):
    value: int
    chance: float
    x: float
    y: float
    width: float
    height: float
    middle: float
    is_labelled: bool
    is_last: bool


def histogram(chances: Mapping[int, float], last: int, tallest: float) -> list[Bar]:
    """A bar for each value from 0 to `last`. Histograms with one `tallest` can be compared."""
    slot, every = 1 / (last + 1), ceil((last + 1) / MOST_LABELS)
    bars = []
    for value in range(last + 1):
        chance = chances.get(value, 0.0)
        height = chance / tallest
        x, middle = (value + 0.1) * slot, (value + 0.5) * slot
        is_labelled = (last - value) % every == 0
        box = x, 1 - height, 0.8 * slot, height
        bars.append(Bar(value, chance, *box, middle, is_labelled, value == last))
    return bars


class Curve(NamedTuple):
    series: int
    points: str  # In a box of 100 by 100.
    dots: list[Point]

    @property
    def foot(self) -> str:
        """The point on the baseline under the last one."""
        return self.points.split()[-1].split(",")[0] + ",100"


class Chart(NamedTuple):
    x: Axis
    y: Axis
    lines: list[Curve]
    marker: float | None = None

    def draw(self, series: int, points: Iterable[Point], dots: Iterable[Point]) -> None:
        across, up = self.x.place, self.y.place
        path = " ".join(f"{100 * across(x):.2f},{100 * up(y):.2f}" for x, y in points)
        self.lines.append(Curve(series, path, [(across(x), up(y)) for x, y in dots]))
