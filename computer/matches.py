"""Many games between two warbands, and what they show."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache, partial
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import median
from typing import Any, NamedTuple

from computer.games import play_game, play_unlogged
from computer.levels import Level, Player
from rules.battle import SIDES, Action, BattleState, Ending, Progress, new_battle
from rules.battle.actions import Fight, Shoot
from rules.battle.opening import fixed_sheets
from rules.battlefield import Battlefield, random_battlefield
from rules.scenario_tables import Scenario
from rules.scenarios.offers import own_battlefields
from rules.sheet import Sheet
from rules.tables import Tables

RANDOM_FIELD = "random"
OWN_SCENARIO_TURNS = 10  # Nobody is there to agree on a limit.
_BATCH = 8
# Games make almost no cycles, and Python's usual 700 spends a tenth of their time looking for some.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
Z_95 = 1.96  # standard errors in a 95% interval


class GameResult(NamedTuple):
    """`winner`, `first_mover` and `attacker` are 0 for A and 1 for B, whichever zone each had."""

    winner: int | None
    first_mover: int
    turns: int
    ending: Ending
    had_an_attack: bool
    attacker: int
    actions: int
    lead: int  # A's points less B's


@dataclass(frozen=True)
class Match:
    """A against B. They change zones every game, and battlefields every second game."""

    tables: Tables
    warbands: tuple[tuple[Sheet, ...], tuple[Sheet, ...]]
    scenario: Scenario
    players: tuple[Player, Player] = (Level.NORMAL, Level.NORMAL)
    fields: tuple[str, ...] = ()  # slugs, or RANDOM_FIELD; with none, those that suit the scenario
    seed: int = 0

    def side_of_a(self, game: int) -> int:
        return game % 2

    def opening(self, game: int) -> BattleState:
        """Raises Forbidden if a warband does not fit the battlefield."""
        chosen = self.warbands[::-1] if self.side_of_a(game) else self.warbands
        scenario = self.scenario
        sides = [fixed_sheets(scenario, side, self.tables) or chosen[side] for side in SIDES]
        turns, field = scenario.turns or OWN_SCENARIO_TURNS, self._battlefield(game // 2)
        return new_battle(self.tables, sides, turns, scenario=scenario, battlefield=field)

    def steps(self, game: int) -> Iterator[tuple[Action, Progress]]:
        """The same number always gives the same game."""
        return play_game(*self._terms(game))

    def play(self, game: int) -> GameResult:
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        actions, states = zip(*play_unlogged(*self._terms(game)), strict=True)
        had_an_attack = any(isinstance(action, Shoot | Fight) for action in actions)
        end, turned = states[-1], self.side_of_a(game)
        assert end.result is not None
        winner = None if end.result.winner is None else end.result.winner ^ turned
        first, attacker = end.first ^ turned, end.scenario.attacker ^ turned
        lead = end.points[turned] - end.points[1 - turned]
        return GameResult(
            winner, first, end.turn, end.result.ending, had_an_attack, attacker, len(actions), lead
        )

    def _terms(self, game: int) -> tuple[BattleState, tuple[Player, ...], int]:
        players = self.players[::-1] if self.side_of_a(game) else self.players
        return self.opening(game), players, self._source("game", game).getrandbits(64)

    def _battlefield(self, number: int) -> Battlefield:
        suited = [named.slug for named in own_battlefields(self.scenario, self.tables)]
        fields = self.fields or suited or [RANDOM_FIELD]
        name = fields[number % len(fields)]
        if name == RANDOM_FIELD:
            return random_battlefield(self._source("field", number))
        return self.tables.battlefields_by_slug[name].battlefield

    def _source(self, purpose: str, number: int) -> Random:
        return Random(f"{purpose} {self.seed} {number}")


def play_on_every_core(match: Match, games: int) -> Iterator[GameResult]:
    if games <= _BATCH:
        yield from map(match.play, range(games))
        return
    # Spawned, so that no worker inherits a database connection.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        yield from pool.map(partial(_play, match), range(games), chunksize=_BATCH)


def _play(match: Match, game: int) -> GameResult:
    return _first_copy(match).play(game)


@lru_cache(maxsize=1)
def _first_copy(match: Match) -> Match:
    """Each batch brings a copy, and the caches find a value far sooner if it is the very same."""
    return match


class Score(NamedTuple):
    """A draw counts half."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, winners: Iterable[int | None]) -> "Score":
        """A's score, from the winner of each game."""
        counts = Counter(winners)
        return cls(counts[0], counts[None], counts[1])

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%.

        >>> [round(end, 2) for end in Score(wins=60, losses=40).interval]
        [0.5, 0.69]
        """
        games, share = self.games, self.share
        margin = Z_95 * sqrt(games * share * (1 - share) + Z_95**2 / 4)
        centre, scale = games * share + Z_95**2 / 2, games + Z_95**2
        return max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale)


def summary(outcomes: Sequence[GameResult]) -> dict[str, Any]:
    """What `osechka match --json` prints. Its keys are public."""
    score = Score.of(outcome.winner for outcome in outcomes)
    return {
        "games": score.games,
        "wins": [score.wins, score.losses],
        "draws": score.draws,
        "score": round(score.share, 4),
        "interval": [round(end, 4) for end in score.interval],
        "first_mover_wins": sum(one.winner == one.first_mover for one in outcomes),
        "median_turns": median(outcome.turns for outcome in outcomes),
        "endings": dict(sorted(Counter(outcome.ending.value for outcome in outcomes).items())),
        "games_without_an_attack": sum(not outcome.had_an_attack for outcome in outcomes),
    }
