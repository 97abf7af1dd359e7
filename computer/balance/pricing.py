"""From strengths to prices: the list by which the best warbands are worth what they cost.

Strength is regressed on what each warband bought. One that is stronger than its price counts far
more than one that is weaker, so a row is priced by its good uses and not by its average one.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from computer.balance.features import Array
from computer.balance.market import Priced
from computer.balance.sense import outclassed
from computer.balance.strength import Strength
from computer.matches import Z_95
from rules.tables_format import bounds
from rules.text import Phrased

_WEAKER_COUNTS = 0.03  # against a warband that is stronger than its price
_ALONE_COUNTS = 0.05  # a row's own weight, which decides where warbands cannot tell two rows apart
_NEAR_ENOUGH = 0.15  # of a price


class Deal(Phrased):
    CHEAP = "cheap", "too cheap", "слишком дёшево"
    FAIR = "fair", "about right", "цена верна"
    DEAR = "dear", "too dear", "слишком дорого"
    UNCLEAR = "unclear", "too few games to tell", "мало партий, чтобы судить"


class Appraisal(NamedTuple):
    """`low` to `high` is the 95% interval of `worth`, in points."""

    row: Priced
    worth: float
    low: float
    high: float
    suggested: int

    @property
    def deal(self) -> Deal:
        price = self.row.price
        slack = max(1, _NEAR_ENOUGH * price)
        if self.low > price and self.worth > price + slack:
            return Deal.CHEAP
        if self.high < price and self.worth < price - slack:
            return Deal.DEAR
        return Deal.FAIR if self.high - self.low <= 2 * max(4, 0.4 * price) else Deal.UNCLEAR

    @property
    def is_unwanted(self) -> bool:
        """Even at best it is worth under three quarters of its price."""
        return self.deal is Deal.DEAR and self.high < 0.75 * self.row.price


class PriceFit:
    """Its points are such that the warbands which were tried cost as much as before, on average."""

    def __init__(self, strength: Strength) -> None:
        self._strength, self._rows = strength, strength.market.rows
        self._counts, self._design = strength.design(strength.musters, strength.mix())
        prices, usual = strength.features.prices, self._counts.mean(axis=0)
        self._alone = np.eye(len(prices), len(strength.weights), 1)
        self._alone[:, 0] = prices
        fit = self._fit()
        raw = fit @ strength.weights
        budget = strength.market.tables.limits.budget
        total = float(usual @ prices) if usual @ prices > budget / 4 else budget
        # A few games may show no gain from anything.
        self.per_point = max(float(usual @ raw) / total, strength.per_point / 10)
        self.worths = raw / self.per_point
        slopes = (fit - np.outer(self.worths, usual @ fit) / total) / self.per_point
        self.errors = np.sqrt(np.sum(slopes @ strength.covariance * slopes, axis=1))

    def appraisals(self, pins: Mapping[Priced, int], kept: Collection[Priced]) -> list[Appraisal]:
        """Of the rows that were tried. `pins` set the scale too, and `kept` prices only stay."""
        pinned = {self._rows.index(row): price for row, price in pins.items()}
        scale = self._scale(pinned)
        per_point = self.per_point / scale
        fixed = {place: price * per_point for place, price in pinned.items()}
        fitted = self._solved(fixed)[0] / per_point
        margins = Z_95 * scale * self.errors
        wanted = {
            row: row.price if row in kept or abs(fit - row.price) <= margin else fit
            for row, fit, margin in zip(self._rows, fitted.tolist(), margins, strict=True)
        }
        prices = _in_order(wanted | dict(pins), {*pins, *kept})
        ranges = np.maximum(0, scale * self.worths[:, None] + np.outer(margins, (0, -1, 1)))
        return [
            Appraisal(row, worth, low, high, prices[row])
            for row, (worth, low, high), tried in zip(
                self._rows, ranges.tolist(), np.count_nonzero(self._counts, axis=0), strict=True
            )
            if tried
        ]

    def _scale(self, pinned: Mapping[int, int]) -> float:
        """What the pins say of a point's size, each as far as its worth is known."""
        places = list(pinned)
        worths, prices = np.maximum(0, self.worths[places]), np.array([*pinned.values()])
        trust = worths**2 / (self.errors[places] ** 2 + (_NEAR_ENOUGH * worths) ** 2)
        ratios = prices / np.maximum(worths, 1e-9)
        before = 1 / 0.3**2
        return float((before + trust @ ratios) / (before + trust.sum()))

    def _fit(self) -> Array:
        """The matrix that turns the weights of features into the strength of each row."""
        emphasis = self._solved({})[1]
        bought = self._centred(emphasis)
        gram = (bought.T * emphasis) @ bought + _ALONE_COUNTS * np.eye(len(self._rows))
        moments = (bought.T * emphasis) @ self._design + _ALONE_COUNTS * self._alone
        return np.asarray(np.linalg.solve(gram, moments))

    def _solved(self, fixed: Mapping[int, float]) -> tuple[Array, Array]:
        """Each row's strength, and how much each warband counts. It is expectile regression."""
        weights = self._strength.weights
        strengths, alone = self._design @ weights, self._alone @ weights
        free = [place for place in range(len(self._rows)) if place not in fixed]
        known = np.zeros(len(self._rows))
        known[list(fixed)] = list(fixed.values())
        emphasis, each = np.ones(len(strengths)), known.copy()
        for _ in range(30):
            bought = self._centred(emphasis)
            own, rest = bought[:, free], strengths - np.average(strengths, weights=emphasis)
            gram = (own.T * emphasis) @ own + _ALONE_COUNTS * np.eye(len(free))
            moments = (own.T * emphasis) @ (rest - bought @ known) + _ALONE_COUNTS * alone[free]
            each[free] = np.linalg.solve(gram, moments)
            before, emphasis = emphasis, np.where(rest > bought @ each, 1, _WEAKER_COUNTS)
            if np.array_equal(before, emphasis):
                break
        return each, emphasis

    def _centred(self, emphasis: Array) -> Array:
        return np.asarray(self._counts - np.average(self._counts, axis=0, weights=emphasis))


def _in_order(wanted: Mapping[Priced, float], fixed: Collection[Priced]) -> dict[Priced, int]:
    """Whole prices, by which nothing costs less than what it outclasses, unless both are fixed."""
    prices = {
        row: round(price if row in fixed else min(max(price, row.price > 0), bounds.PRICE[1]))
        for row, price in wanted.items()
    }
    pairs = outclassed(list(prices))
    for better, worse in pairs:
        if better in fixed and worse not in fixed:
            prices[worse] = min(prices[worse], prices[better])
    for better, worse in pairs:
        if better not in fixed:
            prices[better] = max(prices[better], prices[worse])
    return prices
