"""A comparison as the page draws it: a card for each loadout, and charts of them all."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from odds.charts import MOST_LABELS, Axis, Bar, Chart, axis, histogram
from odds.page.comparison import Comparison, Loadout
from rules.odds import DuelOdds, Fate, Odds, RoundOdds
from rules.text import percent
from web.wording import steps

Rows = list[tuple[str, list[float | None]]]  # each a label, and a chance for each loadout


class Split(NamedTuple):
    """A bar shared between a's wins, from the left, and b's, from the right."""

    a: float
    b: float

    @property
    def neither(self) -> float:
        return max(0.0, 1 - self.a - self.b)

    @property
    def b_starts(self) -> float:
        return 1 - self.b


class LoadoutCard(NamedTuple):
    loadout: Loadout
    headline: float | None = None
    is_best: bool = False
    bars: Sequence[Bar] = ()
    split: Split | None = None


class Figure(NamedTuple):
    """A chart, and the same numbers as a table."""

    chart: Chart
    loadouts: list[Loadout]
    rows: Rows


def of(comparison: Comparison) -> dict[str, object]:
    loadouts, situation = comparison.loadouts, comparison.situation
    distance = situation.cleaned_data.get("distance") or 0
    is_answered = not situation.is_shot or situation.cleaned_data.get("preempt")
    return {
        "cards": cards(loadouts),
        "damage_rows": damage_rows(loadouts),
        "by_distance": by_distance(loadouts, distance),
        "dealt": at_least(loadouts),
        "taken": at_least(loadouts, taken=True) if is_answered else None,
    }


def cards(loadouts: list[Loadout]) -> list[LoadoutCard]:
    answers = [one.odds for one in loadouts if one.odds]
    headlines = [_headline(odds) for odds in answers]
    tallest = max((max(odds.b.wounds.values()) for odds in answers), default=1)

    def card(loadout: Loadout, odds: Odds) -> LoadoutCard:
        is_best = _headline(odds) > max(headlines) - 1e-9 > min(headlines)
        bars = histogram(odds.b.damage, odds.b.start, tallest)
        split = Split(odds.a_wins, odds.b_wins) if isinstance(odds, RoundOdds | DuelOdds) else None
        return LoadoutCard(loadout, _headline(odds), is_best, bars, split)

    return [card(one, one.odds) if one.odds else LoadoutCard(one) for one in loadouts]


def _headline(odds: Odds) -> float:
    return odds.a_wins if isinstance(odds, DuelOdds) else odds.b.out


def by_distance(loadouts: list[Loadout], distance: float) -> Figure | None:
    shown = [one for one in loadouts if one.result.bands]
    if not shown:
        return None
    bands = [band for one in shown for band in one.result.bands]
    x = axis(max(band.up_to for band in bands), steps, most=9)
    chart = _chart_of_chances(x, max(band.out for band in bands))
    for one in shown:
        corners = [
            (edge, band.out) for band in one.result.bands for edge in (band.over, band.up_to)
        ]
        here = [(distance, one.odds.b.out)] if one.odds else []
        chart.draw(one.number, [*corners, (corners[-1][0], 0)], here)
    rows = [
        (
            f"{steps(over)}–{steps(up_to)}",
            [next((b.out for b in one.result.bands if up_to <= b.up_to), None) for one in shown],
        )
        for over, up_to in pairwise(sorted({0, *(band.up_to for band in bands)}))
    ]
    marker = x.place(distance) if distance <= x.top else None
    return Figure(chart._replace(marker=marker), shown, rows)


def at_least(loadouts: list[Loadout], *, taken: bool = False) -> Figure | None:
    """The chance of each amount of damage or more: dealt by the loadouts, or taken by them."""
    fates = [(one, one.odds.a if taken else one.odds.b) for one in loadouts if one.odds]
    if not fates:
        return None
    most = max(fate.start for _, fate in fates)
    curves = {one.number: [_at_least(fate, n) for n in range(most + 1)] for one, fate in fates}
    chart = _chart_of_chances(axis(most, steps, most=MOST_LABELS), 1)
    for one, fate in fates:
        points = list(enumerate(curves[one.number][: fate.start + 1]))
        chart.draw(one.number, points, points[1:] if most <= MOST_LABELS else [])
    rows: Rows = [
        (f"{lost}+", [curve[lost] for curve in curves.values()]) for lost in range(1, most + 1)
    ]
    return Figure(chart, [one for one, _ in fates], rows)


def damage_rows(loadouts: list[Loadout]) -> Rows:
    """The histograms as a table."""
    fates = [one.odds.b for one in loadouts if one.odds]
    amounts = range(fates[0].start + 1) if fates else ()
    return [(str(lost), [fate.damage.get(lost, 0.0) for fate in fates]) for lost in amounts]


def _at_least(fate: Fate, lost: int) -> float:
    return sum(chance for damage, chance in fate.damage.items() if damage >= lost)


def _chart_of_chances(x: Axis, highest: float) -> Chart:
    return Chart(x, axis(highest, percent, unit=0.01, upward=True), [])
