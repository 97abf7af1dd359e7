"""A run: which games are played in each round, given the results of the rounds before."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, cycle, islice
from random import Random

import numpy as np

from computer.balance.drawing import draw_muster
from computer.balance.fixtures import Fixture, Played
from computer.balance.market import CannotStudy, Market, Muster, Priced
from computer.balance.pricing import PriceFit
from computer.balance.search import WarbandSearch
from computer.balance.strength import Strength
from computer.levels import Level
from computer.matches import Match
from rules.scenario_tables import Scenario
from rules.scenarios.offers import scenarios_for_a_series
from rules.tables import Tables
from rules.text import Text
from rules.warband.ready_made import as_sold, starting_warbands

FULL_GAMES, GAMES_FOR_ONE_ROW, FEWEST_GAMES = 8000, 720, 40

NO_SCENARIO = Text(
    "No scenario can be played without people: each has fixed warbands or points entered by hand.",
    "Ни один сценарий нельзя сыграть без людей: в каждом заданы отряды или очки вносят вручную.",
)
NO_WARBAND = Text(
    "No legal warband was found within this budget and these limits.",
    "В этот бюджет и эти ограничения не уложился ни один отряд.",
)
NOT_SOLD = Text("No fighter can buy this.", "Этого не может купить ни один боец.")

# Each round's share of the games: warbands at random, then strong ones, the heats and the retest.
_FULL_RUN, _ONE_ROW = (0.3, 0.18, 0.18, 0.14, 0.2), (0.6, 0.4)
_HEATS, _RETEST = 3, 4
_IN_THE_HEATS, _RETESTED, _FEWEST_RIVALS = 16, 5, 3
_MOST_CLIMBS = 60  # in a round


@dataclass(frozen=True)
class Study:
    """With a `focus`, a row's key, it prices only that. Make it once in a process: it caches."""

    tables: Tables
    games: int = FULL_GAMES
    seed: int = 0
    focus: str = ""
    level: Level = Level.HARD

    def check(self) -> None:
        """Raises CannotStudy."""
        if not self.scenarios:
            raise CannotStudy(NO_SCENARIO)
        if not (self.market.hires and self.tables.limits.budget and self.rivals):
            raise CannotStudy(NO_WARBAND)
        if self.focus and not self.focus_row:
            raise CannotStudy(NOT_SOLD)

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return scenarios_for_a_series(self.tables)

    @cached_property
    def market(self) -> Market:
        return Market(self.tables, self.scenarios)

    @cached_property
    def focus_row(self) -> Priced | None:
        return self.market.find(self.focus)

    @cached_property
    def ready_made(self) -> list[Muster]:
        """Those that are legal, and spend most of the budget."""
        tables = self.tables
        forces = (as_sold(ready, tables) for ready in starting_warbands(tables))
        musters = (Muster.of(force.faction, force.sheets) for force in forces)
        least = 0.8 * tables.limits.budget
        return [one for one in musters if self._is_fit(one) and one.price(tables) >= least]

    @cached_property
    def rivals(self) -> list[Muster]:
        """Whom the strongest are scored against: the ready-made, with others if those are few."""
        source, budget = Random(f"rivals {self.seed}"), self.tables.limits.budget
        drawn = filter(self._is_fit, (draw_muster(self.market, source, budget) for _ in range(200)))
        return [*self.ready_made, *islice(drawn, max(0, _FEWEST_RIVALS - len(self.ready_made)))]

    @property
    def rounds(self) -> int:
        return len(self.sizes)

    @cached_property
    def sizes(self) -> list[int]:
        """The fixtures in each round. A fixture is two games."""
        shares = _ONE_ROW if self.focus else _FULL_RUN
        sizes = [int(share * max(self.games, FEWEST_GAMES) / 2) for share in shares[1:]]
        return [max(self.games, FEWEST_GAMES) // 2 - sum(sizes), *sizes]

    def plan(self, number: int, played: Iterable[Played]) -> list[Fixture]:
        """`played` is all of the rounds before, in any order. Neighbours share cached odds."""
        self.check()
        source, size = Random(f"round {self.seed} {number}"), self.sizes[number]
        if not number:
            return self.fixtures(self._at_random(source), size, source)
        strength = self.strength(played)
        if number < _HEATS:
            return self.fixtures(self._promising(strength, source, size), size, source)
        entrants = self.strongest(strength, source, _IN_THE_HEATS if number == _HEATS else 0)
        entrants = entrants[: min(_IN_THE_HEATS if number == _HEATS else _RETESTED, 1 + size // 12)]
        return self.against_rivals(entrants, size, source, is_retest=number == _RETEST)

    def play(self, fixture: Fixture) -> Played:
        return Played.of(fixture, list(map(self.match(fixture).play, fixture.games)))

    def match(self, fixture: Fixture) -> Match:
        """Its `steps`, for one of `fixture.games`, replay that game."""
        warbands = fixture.a.sheets(self.tables), fixture.b.sheets(self.tables)
        scenario = self.tables.scenario(fixture.scenario)
        return Match(self.tables, warbands, scenario, (self.level, self.level))

    def strength(self, played: Iterable[Played]) -> Strength:
        in_order = sorted(played, key=lambda one: one.fixture.seed)
        slugs = [scenario.slug for scenario in self.scenarios]
        return Strength(self.market, slugs, in_order, self.focus_row)

    def strongest(
        self, strength: Strength, source: Random, climbs: int, scenarios: Sequence[str] = ()
    ) -> list[Muster]:
        """Legal warbands, best first and unlike each other: those tried, and any that it finds."""
        tables, found = self.tables, list[Muster | None]()
        if climbs:
            search, factions = WarbandSearch(strength, source), cycle(self.market.hires)
            darings = np.linspace(0, 1.2, max(2 * climbs, len(self.market.hires))).tolist()
            found = [search.climb(next(factions), daring, scenarios) for daring in darings]
        known = [*filter(None, found), *strength.musters]
        musters = list(dict.fromkeys(one for one in known if one not in self.rivals))
        chosen: list[Muster] = []
        for place in np.argsort(-strength.of(musters, scenarios), kind="stable") if musters else ():
            one = musters[place]
            if self._is_fit(one) and not any(_are_alike(one, other, tables) for other in chosen):
                chosen.append(one)
            if len(chosen) == _IN_THE_HEATS:
                break
        return chosen or self.rivals

    def fixtures(
        self, pairs: Iterable[tuple[Muster, Muster]], size: int, source: Random
    ) -> list[Fixture]:
        """A pair plays two scenarios, since the odds of new fighters cost as much as a game."""
        twice = (pair for pair in pairs for _ in range(2))
        start = source.randrange(len(self.scenarios))
        slugs = islice(cycle(scenario.slug for scenario in self.scenarios), start, start + size)
        return [
            Fixture(*pair, slug, source.getrandbits(48))
            for slug, pair in zip(slugs, twice, strict=False)
        ]

    def against_rivals(
        self, entrants: Sequence[Muster], size: int, source: Random, is_retest: bool = False
    ) -> list[Fixture]:
        slugs = [scenario.slug for scenario in self.scenarios]
        shares = (len(range(place, size, len(entrants))) for place in range(len(entrants)))
        return [
            fixture._replace(is_retest=is_retest)
            for entrant, share in zip(entrants, shares, strict=True)
            for fixture in self.against(entrant, self.rivals, slugs, share, source)
        ]

    @staticmethod
    def against(
        entrant: Muster, rivals: Sequence[Muster], slugs: Sequence[str], size: int, source: Random
    ) -> Iterator[Fixture]:
        """It goes through every rival and scenario in turn."""
        for turn in range(size):
            lap, scenario = divmod(turn, len(slugs))
            rival = rivals[(lap + scenario) % len(rivals)]
            yield Fixture(entrant, rival, slugs[scenario], source.getrandbits(48))

    def _is_fit(self, muster: Muster) -> bool:
        return len(muster.outfits) <= self.market.most_fighters and muster.is_legal(self.tables)

    def _drawn(self, source: Random, featured: Priced | None) -> Muster:
        """Purses differ, or nothing would show what a point buys. So do minimums, now and then."""
        purse = self.tables.limits.budget * source.uniform(0.8, 1.2)
        return draw_muster(self.market, source, purse, featured, source.random() < 0.8)

    def _at_random(self, source: Random) -> Iterator[tuple[Muster, Muster]]:
        while True:
            rows = source.sample(self.market.rows, len(self.market.rows))
            for one, other in zip(rows[::2], [*rows[1::2], None], strict=False):
                yield self._drawn(source, self.focus_row or one), self._drawn(source, other)

    def _promising(
        self, strength: Strength, source: Random, size: int
    ) -> Iterator[tuple[Muster, Muster]]:
        """Good uses of each row at the prices fitted so far, and the best at the present ones."""
        market, climbs = self.market, min(_MOST_CLIMBS, 1 + size // 4)
        fitted = np.maximum(PriceFit(strength).worths, strength.features.point)
        searches = WarbandSearch(strength, source, fitted), WarbandSearch(strength, source)
        rows = cycle(source.sample(market.rows, len(market.rows)))
        found = []
        for number in range(climbs):
            row = self.focus_row or (next(rows) if number % 3 else None)
            wanted = {row: source.choice((1, 2, 3, 4))} if row else {}
            search, faction = searches[row is None], source.choice(list(market.hires))
            found.append(
                search.climb(faction, 1, wanted=wanted)
                or search.climb(faction, 1, wanted=dict.fromkeys(wanted, 1))
            )
        good, at_random = [*filter(None, found)] or self.rivals, self._at_random(source)
        for number in count():
            drawn, other = next(at_random)
            if number % 2:
                yield drawn, other
            else:
                others = [other, other, source.choice(good), source.choice(self.rivals)]
                yield good[number // 2 % len(good)], source.choice(others)


def _are_alike(one: Muster, other: Muster, tables: Tables) -> bool:
    """They spend over four fifths of their points on the same things."""
    shared = one.purchases(tables) & other.purchases(tables)
    return sum(row.price * times for row, times in shared.items()) > 0.8 * one.price(tables)
