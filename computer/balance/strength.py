"""The strength of any warband, learnt from games by Bayesian linear regression."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import NormalDist

import numpy as np

from computer.balance.features import Array, Features
from computer.balance.fixtures import Played
from computer.balance.market import Market, Muster, Priced

_WHOLE_BUDGET = 2.5  # the strength that it is expected to buy
_USUAL_NOISE = 0.35  # the variance of a fixture's margin
_OFTEN = 8  # fixtures, after which a warband has a weight of its own
_OWN_DOUBT = 20  # in points: what the features may miss of one warband


class Strength:
    """A difference in strength is the expected margin of a game, as `margins` scales it."""

    def __init__(
        self,
        market: Market,
        scenarios: Sequence[str],
        played: Sequence[Played],
        focus: Priced | None = None,
    ) -> None:
        self.market, self.scenarios = market, list(scenarios)
        self.features = features = Features(market, len(scenarios), focus)
        seen = Counter(muster for one in played for muster in one.fixture[:2])
        self.musters: list[Muster] = list(seen)
        often = [muster for muster, times in seen.items() if times >= _OFTEN]
        self._own = {muster: place for place, muster in enumerate(often)}
        self.per_point = _WHOLE_BUDGET / market.tables.limits.budget
        self.width = len(features.doubts())
        own = np.full(len(often), _OWN_DOUBT * features.point)
        self._doubts = self.per_point * np.concatenate([features.doubts(), own])
        self.weights, self.covariance, self.noise = self._fitted(played)

    def mix(self, scenarios: Sequence[str] = ()) -> Array:
        """Equal shares of these, or of all."""
        chosen = np.array([one in (scenarios or self.scenarios) for one in self.scenarios])
        return np.asarray(chosen / chosen.sum())

    def design(self, musters: Sequence[Muster], mixes: Array) -> tuple[Array, Array]:
        """Each one's count of each row, and its features."""
        mixes = np.broadcast_to(mixes, (len(musters), len(self.scenarios)))
        counts, features = self.features.of_musters(musters, mixes)
        own = np.zeros((len(musters), len(self._own)))
        for number, muster in enumerate(musters):
            if muster in self._own:
                own[number, self._own[muster]] = 1
        return counts, np.hstack([features, own])

    def of(self, musters: Sequence[Muster], scenarios: Sequence[str] = ()) -> Array:
        return np.asarray(self.design(musters, self.mix(scenarios))[1] @ self.weights)

    def guess(self, source: Random, daring: float = 1) -> Array:
        """Weights of the features that the games so far do not rule out."""
        steps = np.array([source.gauss(0, daring) for _ in self.weights])
        return np.asarray(self.weights + self._root @ steps)[: self.width]

    @cached_property
    def _root(self) -> Array:
        scale = np.outer(self._doubts, self._doubts)
        return np.asarray(self._doubts[:, None] * np.linalg.cholesky(self.covariance / scale))

    def _fitted(self, played: Sequence[Played]) -> tuple[Array, Array, float]:
        mixes = np.array([self.mix([one.fixture.scenario]) for one in played])
        a = self.design([one.fixture.a for one in played], mixes)[1]
        apart = a - self.design([one.fixture.b for one in played], mixes)[1]
        prior = np.zeros(len(self._doubts))
        prior[0] = self.per_point
        surprises = margins(played) - apart @ prior
        # What the first move is worth is noise to us, and less of it is left once it is fitted.
        firsts = np.array([1 - sum(one.first_movers) for one in played])[:, None] * mixes
        scaled = np.hstack([apart * self._doubts, 0.3 * firsts])
        gram, firmness, noise = scaled.T @ scaled, np.ones(scaled.shape[1]), _USUAL_NOISE
        rows = slice(1, 1 + len(self.market.rows))
        for _ in range(4):
            covariance = np.linalg.inv(gram / noise + np.diag(firmness))
            steps = covariance @ (scaled.T @ surprises) / noise
            left = float(np.sum((surprises - scaled @ steps) ** 2))
            freedom = len(played) - float(np.sum(1 - firmness * covariance.diagonal()))
            noise = (left + 20 * _USUAL_NOISE) / (freedom + 20)
            # A price may be wrong many times over: one that looks far out is trusted less.
            firmness[rows] = np.minimum(1, 2 / (1 + steps[rows] ** 2 + covariance.diagonal()[rows]))
        kept = len(prior)
        covariance = covariance[:kept, :kept] * np.outer(self._doubts, self._doubts)
        return prior + steps[:kept] * self._doubts, covariance, noise


def margins(played: Sequence[Played]) -> Array:
    """By how much `a` won, on average: a game's rank among its scenario's, as a normal score.

    A margin says more than a result does, and ranks put every way of scoring on one scale.
    """
    sizes = defaultdict[str, list[int]](list)
    for one in played:
        sizes[one.fixture.scenario] += map(abs, one.leads)
    scores, normal = {}, NormalDist()
    for scenario, leads in sizes.items():
        below = 0
        for lead, times in sorted(Counter(leads).items()):
            scores[scenario, lead] = normal.inv_cdf(0.5 + (below + times / 2) / len(leads) / 2)
            below += times
    sign = {0: 1, None: 0, 1: -1}
    games = [
        [
            sign[winner] * scores[one.fixture.scenario, abs(lead)]
            for winner, lead in zip(one.winners, one.leads, strict=True)
        ]
        for one in played
    ]
    return np.asarray(np.mean(games, axis=1))
