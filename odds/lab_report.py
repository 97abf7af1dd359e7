"""A run's findings, laid out for the page."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from arsenal.revisions import tables_at
from odds.charts import Chart, axis
from odds.lab.findings import Findings, ShotCell
from odds.lab.pricing import Appraisal, PriceGroup, appraise
from odds.models import LabRun
from odds.page.address import Address, fields_of
from odds.reference import equipped, kit_name
from rules.odds import Kind
from rules.tables import Item, Profile
from rules.text import Text
from web.wording import steps

SHADES = 10
_TITLES = {
    PriceGroup.HANDS: gettext_lazy("Melee weapons and shields"),
    PriceGroup.RANGED: gettext_lazy("Ranged weapons"),
    PriceGroup.ARMOUR: gettext_lazy("Suits of armour"),
}
# The room that a label needs on a scatter chart, in shares of its width and height.
_LABEL_WIDTH, _LABEL_HEIGHT = 0.4, 0.075


class Opponent(NamedTuple):
    profile: Profile
    kit: Text


class HeatCell(NamedTuple):
    value: float
    shade: int
    out: float = 0


class HeatRow(NamedTuple):
    name: Text
    price: int
    cells: list[HeatCell | None]
    mean: HeatCell | None
    query: str  # of the odds page


class Point(NamedTuple):
    appraisal: Appraisal
    x: float
    y: float
    is_named: bool


class Shelf(NamedTuple):
    title: StrOrPromise
    appraisals: list[Appraisal]
    chart: Chart
    points: list[Point]


class LabReport:
    def __init__(self, run: LabRun, ruleset_slug: str) -> None:
        self.run, self._slug = run, ruleset_slug
        self._tables = tables = tables_at(run.revision_id)
        self._findings = findings = Findings.model_validate(run.findings)
        self.bearers = [tables.profile(slug) for slug in findings.bearers]
        self.armours = [tables.item(slug) if slug else None for slug in findings.armours]
        self.panel = [
            Opponent(tables.profile(profile), kit_name(self._items(kit), tables, ", "))
            for profile, *kit in findings.panel
        ]

    @cached_property
    def shelves(self) -> list[Shelf]:
        groups = appraise(self._tables, self._findings.worth).items()
        return [Shelf(_TITLES[group], found, *_scatter(found)) for group, found in groups if found]

    @property
    def outliers(self) -> list[Appraisal]:
        found = (one for shelf in self.shelves for one in shelf.appraisals if one.is_outlier)
        return sorted(
            found, key=lambda one: (bool(one.doubts), -abs(one.suggested - one.item.price))
        )

    @property
    def melee(self) -> list[HeatRow]:
        rows = []
        for row in self._findings.melee:
            cells = [None if wins is None else HeatCell(wins, _shade(wins)) for wins in row.wins]
            rows.append(self._row(Kind.DUEL, self._items(row.kit), cells, 1))
        return _best_first(rows)

    @property
    def ranged(self) -> list[HeatRow]:
        found = self._findings.ranged
        most = max((shot.damage for row in found for shot in row.shots if shot), default=0) or 1

        def cell(shot: ShotCell | None) -> HeatCell | None:
            return HeatCell(shot.damage, _shade(shot.damage / most), shot.out) if shot else None

        return _best_first(
            [
                self._row(Kind.SHOT, self._items([row.weapon]), list(map(cell, row.shots)), most)
                for row in found
            ]
        )

    def _items(self, slugs: Sequence[str]) -> tuple[Item, ...]:
        return tuple(map(self._tables.item, slugs))

    def _row(
        self, kind: Kind, kit: tuple[Item, ...], cells: list[HeatCell | None], most: float
    ) -> HeatRow:
        known = [cell.value for cell in cells if cell]
        mean = HeatCell(fmean(known), _shade(fmean(known) / most)) if all(cells) else None
        bearer = fields_of(equipped(self.bearers[0], *kit))
        query = Address({"ruleset": self._slug, "kind": kind}, (bearer,)).query
        return HeatRow(
            kit_name(kit, self._tables), sum(item.price for item in kit), cells, mean, query
        )


def _shade(share: float) -> int:
    return min(SHADES - 1, int(share * SHADES))


def _best_first(rows: list[HeatRow]) -> list[HeatRow]:
    return sorted(rows, key=lambda row: -row.mean.value if row.mean else 1)


def _scatter(appraisals: list[Appraisal]) -> tuple[Chart, list[Point]]:
    """Price across and worth up, on one scale. Names go where there is room, outliers first."""
    measured = [(one, one.worth) for one in appraisals if one.worth is not None]
    highest = max((max(worth, one.item.price) for one, worth in measured), default=1)
    chart = Chart(axis(highest, steps), axis(highest, steps, upward=True), [])
    points: list[Point] = []
    for one, worth in sorted(measured, key=lambda pair: (not pair[0].is_outlier, -pair[1])):
        x, y = chart.x.place(one.item.price), chart.y.place(worth)
        is_crowded = any(
            other.is_named and abs(other.x - x) < _LABEL_WIDTH and abs(other.y - y) < _LABEL_HEIGHT
            for other in points
        )
        points.append(Point(one, x, y, not is_crowded))
    return chart, points
