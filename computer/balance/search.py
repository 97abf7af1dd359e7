"""The search for strong warbands. It climbs on the fitted strength, so it plays no game."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

import numpy as np

from computer.balance.features import Array, kind_of
from computer.balance.market import Muster, Outfit, Priced, purchases
from computer.balance.strength import Strength
from rules.kit.hiring import quotas
from rules.tables import Faction, Item

_STEPS = 80
_MOST_SEEN, _MOST_VARIED = 3000, 1200  # outfits
_SHORTLIST = 25  # of each profile, and of each row that is wanted, at each rate of exchange
_NEEDED = 100  # outweighs any strength


class WarbandSearch:
    """Among the fighters that were tried and those a change or two from the best of them."""

    def __init__(self, strength: Strength, source: Random, prices: Array | None = None) -> None:
        self._strength, self._source, self._market = strength, source, strength.market
        self._prices = strength.features.prices if prices is None else prices
        seen = dict.fromkeys(one for muster in strength.musters for one in muster.outfits)
        bare = [Outfit(profile.slug) for profile in self._market.profiles]
        self._stock([*bare, *list(seen)[-_MOST_SEEN:]])
        for _ in range(3):
            gains = self._gains(strength.weights[: strength.width], strength.mix())
            best = self._shortlist(gains, range(len(self._market.profiles)), 2)
            varied = [new for old in best for new in self._variations(self._outfits[old])]
            some = source.sample(varied, min(len(varied), _MOST_VARIED))
            self._stock([*self._outfits, *filter(self._market.allows, some)])

    def climb(
        self,
        faction: Faction | None,
        daring: float = 0,
        scenarios: Sequence[str] = (),
        wanted: Mapping[Priced, int] | None = None,
    ) -> Muster | None:
        """The best that it finds with at least what is `wanted`. `daring` takes others for best."""
        strength, market, wanted = self._strength, self._market, wanted or {}
        weights, mix = strength.guess(self._source, daring), strength.mix(scenarios)
        gains = self._gains(weights, mix)
        hires = [market.place[profile] for profile in market.hires[faction]]
        is_hired = np.count_nonzero(self._counts[:, hires], axis=1)
        places = [*hires, *(market.place[row] for row in wanted)]
        listed = self._shortlist(np.where(is_hired, gains, -_NEEDED), places, _SHORTLIST)
        listed = [one for one in listed if is_hired[one]]
        counted, least, most = self._limits(faction, wanted)
        counts = self._counts[listed]
        climb = _Climb(
            gains[listed],
            counts @ self._prices,
            counts @ strength.features.totals,
            strength.features.split(weights, mix)[2],
            (counts @ counted, least, most),
            market.tables.limits.budget,
        )
        chosen = climb.best(self._source)
        outfits = tuple(sorted(self._outfits[listed[one]] for one in chosen))
        return Muster(faction.slug if faction else None, outfits) if outfits else None

    def _stock(self, outfits: list[Outfit]) -> None:
        self._outfits = list(dict.fromkeys(outfits))
        self._counts, self._features = self._strength.features.of_outfits(self._outfits)

    def _gains(self, weights: Array, mix: Array) -> Array:
        features = self._strength.features
        own, of_totals, _ = features.split(weights, mix)
        return np.asarray(self._features @ own + self._counts @ (features.totals @ of_totals))

    def _shortlist(self, gains: Array, places: Sequence[int], each: int) -> list[int]:
        """For each of these rows, the best buys among the outfits that have it."""
        costs = self._counts @ self._prices
        rate = _rate(gains[gains > -_NEEDED], costs[gains > -_NEEDED])
        found: set[int] = set()
        for place in places:
            having = np.flatnonzero(self._counts[:, place])
            for thrift in (0.5, 0.8, 1, 1.3, 2):
                losses = thrift * rate * costs[having] - gains[having]
                found.update(having[np.argsort(losses, kind="stable")[:each]].tolist())
        return sorted(found)

    def _variations(self, outfit: Outfit) -> Iterator[Outfit]:
        sheet = outfit.sheet(self._market.tables)
        profile, kit = sheet.profile, list(purchases(sheet)[1:])
        sold = self._market.kit[profile]
        yield from (Outfit.of(profile, [*kit, new]) for new in sold)
        for place, old in enumerate(kit):
            rest = kit[:place] + kit[place + 1 :]
            yield Outfit.of(profile, rest)
            alike = (new for new in sold if kind_of(new) == kind_of(old))
            yield from (Outfit.of(profile, [*rest, new]) for new in alike)

    def _limits(
        self, faction: Faction | None, wanted: Mapping[Priced, int]
    ) -> tuple[Array, Array, Array]:
        """For each limit: which rows it counts, and its least and most."""
        market, limits = self._market, self._market.tables.limits
        scarce = [row for row in market.rows if isinstance(row, Item) and row.most_per_warband]
        each: list[tuple[Sequence[Priced], int, int | None]] = [
            (market.profiles, limits.min_fighters, market.most_fighters),
            *((one.profiles, one.min, one.max) for one in quotas(market.tables, faction)),
            *(([item], 0, item.most_per_warband) for item in scarce),
            *(([row], least, None) for row, least in wanted.items()),
        ]
        counted = np.array([[row in rows for rows, _, _ in each] for row in market.rows], float)
        most = [np.inf if most is None else most for _, _, most in each]
        return counted, np.array([least for _, least, _ in each], float), np.array(most, float)


def _rate(gains: Array, costs: Array) -> float:
    """The strength that a point usually buys."""
    return max(0.0, float(gains.sum() / max(1, costs.sum())))


class _Climb:
    """It dismisses a few fighters and hires the best for the money, for as long as that helps."""

    def __init__(
        self,
        gains: Array,
        costs: Array,
        totals: Array,
        squares: Array,
        limits: tuple[Array, Array, Array],
        budget: int,
    ) -> None:
        self._gains, self._costs, self._totals, self._squares = gains, costs, totals, squares
        self._counted, self._least, self._most = limits
        self._budget, self._rate = budget, _rate(gains, costs)
        self._alone = gains + totals**2 @ squares

    def best(self, source: Random) -> list[int]:
        """Nobody, if it cannot keep the limits."""
        best = self._filled([], 1)
        record = self._score(best)
        for _ in range(_STEPS):
            gone = min(len(best), source.choice((1, 1, 2, 2, 3, 5, len(best))))
            kept = source.sample(best, len(best) - gone)
            other = self._filled(kept, source.uniform(0.3, 1.8))
            if (score := self._score(other)) >= record:
                best, record = other, score
        return [] if self._missing(best).any() else best

    def _missing(self, hired: list[int]) -> Array:
        return np.asarray(np.maximum(0, self._least - self._counted[hired].sum(axis=0)))

    def _score(self, hired: list[int]) -> float:
        together = self._totals[hired].sum(axis=0) ** 2 @ self._squares
        return float(self._gains[hired].sum() + together - _NEEDED * self._missing(hired).sum())

    def _filled(self, hired: list[int], thrift: float) -> list[int]:
        costs = self._costs
        while True:
            left = self._budget - costs[hired].sum()
            room = self._most - self._counted[hired].sum(axis=0)
            allowed = (costs <= left) & (self._counted <= room).all(axis=1)
            if not allowed.any():
                return hired
            # The last to be hired uses up the money, whatever he costs.
            spent = np.where((left - costs < costs[allowed].min()) | (room[0] == 1), left, costs)
            company = self._totals @ (2 * self._squares * self._totals[hired].sum(axis=0))
            helps = np.minimum(self._counted, self._missing(hired)).any(axis=1)
            appeal = self._alone + company - thrift * self._rate * spent + _NEEDED * helps
            hired = [*hired, int(np.argmax(np.where(allowed, appeal, -np.inf)))]
