"""A run's findings, as its page shows them."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from computer.balance import Appraisal, Deal, Muster, Priced
from computer.balance.findings import BREAKS_AT, Unjudged
from computer.matches import Score
from odds.charts import Chart, axis
from prices.findings import FORMAT, appraisal_in, muster_in, row_at, score_in
from prices.models import PriceRun
from prices.rosters import name_of, squads_of
from rules.formats import Document
from rules.sheet import Sheet
from rules.tables import Item, Profile
from rules.text import Text
from trials.report import EstimateBar, bar_of
from web.figures import item_figure, profile_figure
from web.wording import local, steps

_LABEL_WIDTH, _LABEL_HEIGHT = 0.45, 0.07  # as shares of a chart


class Finalist(NamedTuple):
    name: str
    muster: Muster
    faction: Text | None
    squads: list[tuple[int, Sheet, str]]
    price: int
    score: Score
    breaks_prices: bool
    replay: str | None  # its battle's key, once the run has ended

    @property
    def bar(self) -> EstimateBar:
        return bar_of(self.score)


class Line(NamedTuple):
    key: str
    appraisal: Appraisal
    deal: Deal
    is_unwanted: bool
    pin: int | None

    @property
    def row(self) -> Priced:
        return self.appraisal.row

    @property
    def is_change(self) -> bool:
        return self.appraisal.suggested != self.row.price

    @property
    def figure(self) -> str | None:
        if isinstance(self.row, Item):
            return item_figure(self.row)
        return profile_figure(self.row) if isinstance(self.row, Profile) else None


class Point(NamedTuple):
    line: Line
    x: float
    y: float
    low: float
    high: float
    is_named: bool


class Shelf(NamedTuple):
    title: str
    lines: list[Line]
    chart: Chart
    points: list[Point]


class Report:
    def __init__(self, run: PriceRun) -> None:
        self._run, self._tables = run, run.study.tables
        self._found = FORMAT.read(run.findings)
        self.games = self._found["games"]

    @cached_property
    def finalists(self) -> list[Finalist]:
        """The strongest warbands, best first."""
        replays = dict(self._run.replays.values_list("place", "battle__watch_key"))
        found = enumerate(self._found["warbands"])
        return [self._finalist(warband, replays.get(place)) for place, warband in found]

    @property
    def breaking(self) -> int:
        return sum(one.breaks_prices for one in self.finalists)

    @property
    def is_unproved(self) -> bool:
        """The best may well break the prices, but played too few games to show it."""
        return any(one.score.share > BREAKS_AT for one in self.finalists)

    @cached_property
    def lines(self) -> list[Line]:
        return [
            Line(
                one["row"],
                appraisal_in(one, self._tables),
                Deal(one["verdict"]),
                one["unwanted"],
                self._run.pins.get(one["row"]),
            )
            for one in self._found["prices"]
        ]

    @property
    def unwanted(self) -> list[Line]:
        return [line for line in self.lines if line.is_unwanted]

    @property
    def shelves(self) -> list[Shelf]:
        shelves = defaultdict(list)
        for line in self.lines:
            shelves[_shelf_of(line.row)].append(line)
        return [Shelf(title, lines, *_scatter(lines)) for title, lines in shelves.items()]

    @property
    def unjudged(self) -> list[tuple[str, Text]]:
        """For each reason, the names of what it holds for."""
        names = defaultdict(list)
        for one in self._found["unjudged"]:
            names[Unjudged(one["reason"])].append(local(row_at(one["row"], self._tables).name))
        return [(", ".join(each), why.phrase) for why, each in names.items()]

    def _finalist(self, warband: Document, replay: str | None) -> Finalist:
        muster, tables = muster_in(warband), self._tables
        return Finalist(
            name_of(muster, tables),
            muster,
            tables.factions_by_slug[muster.faction].name if muster.faction else None,
            squads_of(muster, tables),
            warband["price"],
            score_in(warband),
            warband["breaks_prices"],
            replay,
        )


def _shelf_of(row: Priced) -> str:
    if not isinstance(row, Item):
        return pgettext("prices", "Fighters") if isinstance(row, Profile) else gettext("Skills")
    if row.is_melee or row.is_ranged:
        return gettext("Ranged weapons") if row.is_ranged else gettext("Melee weapons")
    return gettext("Armour and gear")


def _scatter(lines: list[Line]) -> tuple[Chart, list[Point]]:
    """Price across and worth up, on one scale. Names go where there is room, wrong prices first."""
    highest = max(max(line.appraisal.worth, line.row.price) for line in lines)
    chart = Chart(axis(highest, steps), axis(highest, steps, upward=True), [])
    points: list[Point] = []
    for line in sorted(lines, key=lambda one: -abs(one.appraisal.worth - one.row.price)):
        _, *worths, _ = line.appraisal
        x, (y, low, high) = chart.x.place(line.row.price), map(chart.y.place, worths)
        is_crowded = any(
            other.is_named and abs(other.x - x) < _LABEL_WIDTH and abs(other.y - y) < _LABEL_HEIGHT
            for other in points
        )
        points.append(Point(line, x, y, low, max(0, high), not is_crowded))
    return chart, points
