"""A warband as numbers, of which its strength is taken to be a weighted sum.

There is a weight for its price and one for each row. The others start near zero, and say how a
row's worth changes with its bearer, with its number in the warband, and with the scenario.
"""

from collections.abc import Sequence
from statistics import median

import numpy as np
from numpy.typing import NDArray

from computer.balance.market import Market, Muster, Outfit, Priced, purchases
from rules.sheet import Sheet
from rules.tables import Item, Profile, Skill, Slot

Array = NDArray[np.float64]

_MOST_DETAILED = 80  # With more rows than this, those of one kind share all but their own weight.
_USUAL_SIZE = 8
_KINDS = ("profile", "skill", "blade", "gun", "throw", *(slot.value for slot in Slot), "gear")
_CONTEXTS, _OWN_CONTEXTS = 8, 4  # of `_context`; a row has weights of its own for the first few


def kind_of(row: Priced) -> str:
    if not isinstance(row, Item):
        return "skill" if isinstance(row, Skill) else "profile"
    if row.is_ranged:
        return "throw" if row.is_single_use else "gun"
    return "blade" if row.is_melee else row.slot.value if row.slot else "gear"


class Features:
    """The columns are in three blocks: sums over fighters, squares of totals, and by scenario."""

    def __init__(self, market: Market, scenarios: int, focus: Priced | None = None) -> None:
        self.market, self._scenarios = market, scenarios
        rows = market.rows
        self.prices = np.array([row.price for row in rows], dtype=float)
        self.point = _usual_fighter(market) / 60  # The doubts below are for one who costs 60.
        self._sizes = self.prices + 10 * self.point
        few = len(rows) <= _MOST_DETAILED
        self._detailed = [place for place, row in enumerate(rows) if few or row == focus]
        kinds = np.array([[kind_of(row) == kind for kind in _KINDS] for row in rows], dtype=float)
        self._by_kind = kinds * self._sizes[:, None]
        # What is totalled over a warband: each kind, and each row.
        self.totals = np.hstack([kinds, np.eye(len(rows))[:, self._detailed]])
        usual = self._by_kind.sum(axis=0) / np.maximum(1, kinds.sum(axis=0))
        self._total_sizes = np.concatenate([usual + self.point, self._sizes[self._detailed]])
        stats = np.array([_stats(profile) for profile in market.profiles], dtype=float)
        spread = stats.std(axis=0)
        scaled = (stats - stats.mean(axis=0)) / np.where(spread > 0, spread, 1)
        self._stats = dict(zip(market.profiles, scaled.tolist(), strict=True))

    def doubts(self) -> Array:
        """How far from zero each weight may be before any game, in points. The first is price's."""
        detailed, kinds = self._sizes[self._detailed], len(_KINDS)
        blocks = [
            np.array([0.5]),
            0.5 * self.prices + 15 * self.point,
            np.full(kinds * _CONTEXTS, 0.15),
            np.full(kinds, 0.5),
            np.repeat(0.07 * detailed, _OWN_CONTEXTS),
            0.15 * detailed,
            0.07 * self._total_sizes,
            np.tile(0.12 * self._total_sizes, self._scenarios),
        ]
        return np.concatenate(blocks)

    def of_outfits(self, outfits: Sequence[Outfit]) -> tuple[Array, Array]:
        """How many of each row each one has, and his part of the first block."""
        market, size = self.market, len(outfits)
        counts, spares = np.zeros((2, size, len(market.rows)))
        contexts = np.zeros((size, _CONTEXTS))
        for number, outfit in enumerate(outfits):
            sheet = outfit.sheet(market.tables)
            for table, rows in ((counts, purchases(sheet)), (spares, _spares(sheet))):
                for row in rows:
                    table[number, market.place[row]] += 1
            contexts[number] = self._context(sheet)
        shared = (counts @ self._by_kind)[:, :, None] * contexts[:, None, :]
        own = counts[:, self._detailed, None] * contexts[:, None, :_OWN_CONTEXTS]
        blocks = [
            (counts @ self.prices)[:, None],
            counts,
            shared.reshape(size, -1),
            spares @ self._by_kind,
            own.reshape(size, -1),
            spares[:, self._detailed],
        ]
        return counts, np.hstack(blocks)

    def of_musters(self, musters: Sequence[Muster], mixes: Array) -> tuple[Array, Array]:
        """The same for all the blocks. `mixes` has each one's share of games in each scenario."""
        numbers: dict[Outfit, int] = {}
        members = [[numbers.setdefault(o, len(numbers)) for o in one.outfits] for one in musters]
        counts, sums = (
            np.array([table[fighters].sum(axis=0) for fighters in members])
            for table in self.of_outfits(list(numbers))
        )
        totals = counts @ self.totals
        by_scenario = (mixes[:, :, None] * totals[:, None, :]).reshape(len(musters), -1)
        return counts, np.hstack([sums, totals**2 / _USUAL_SIZE, by_scenario])

    def split(self, weights: Array, mix: Array) -> tuple[Array, Array, Array]:
        """The weights of a fighter's features, of the totals, and of their squares."""
        width = self.totals.shape[1]
        own, squares, by_scenario = np.split(
            weights, [-width * (self._scenarios + 1), -width * self._scenarios]
        )
        return own, mix @ by_scenario.reshape(self._scenarios, width), squares / _USUAL_SIZE

    def _context(self, sheet: Sheet) -> list[float]:
        shooting, fighting, wounds, mobility = self._stats[sheet.profile]
        kinds = set(map(kind_of, sheet.items))
        gun, shield, blade = (
            2.0 * (one in kinds) - 1 for one in ("gun", Slot.SHIELD.value, "blade")
        )
        armour = min(sheet.melee_protection, 4) / 1.5 - 1
        return [shooting, fighting, gun, shield, wounds, mobility, blade, armour]


def _usual_fighter(market: Market) -> float:
    """His price, with his kit."""
    limits = market.tables.limits
    guess = 1.5 * median(profile.price for profile in market.profiles)
    return max(
        min(guess, limits.budget / limits.min_fighters), limits.budget / market.most_fighters
    )


def _stats(profile: Profile) -> tuple[int, int, int, int]:
    stats = Sheet(profile).stats
    return stats.shooting, stats.melee + stats.attacks, stats.wounds, stats.mobility


def _spares(sheet: Sheet) -> list[Item]:
    """What he bought beside a better or an earlier one of its kind."""
    seen = set(map(kind_of, sheet.starting_kit)) - {"gear"}
    spares = []
    for item in sorted(sheet.bought, key=lambda item: (item != sheet.main, -item.price)):
        kind = item.slug if item.is_gear else kind_of(item)
        if kind in seen:
            spares.append(item)
        seen.add(kind)
    return spares
