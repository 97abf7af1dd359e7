"""The computer's thinking, as a ratio to the trivial view.

uv run python -m benchmarks.computer

It plays the two demo warbands, 8 v 8, on the standard battlefields in turn, and then a new pair
of random warbands in every game. The games run in this process, as they do in one of a site's pool,
and take turns with requests for the trivial view.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles
from typing import Any

from arsenal.shipped import shipped_tables
from benchmarks.harness import TRIVIAL, bench_site, get, machine, signed_in, verdict
from computer import Level, choose_action
from computer.matches import Match
from rules.battle import Phase, automatic, perform
from rules.playout import random_warband
from rules.warband.ready_made import ready_made_sheets

NORMAL_GAMES, HARD_GAMES, WARM_UP = 60, 12, 20
THINKERS = Level.HARD, Level.MASTER
DECISIONS = {
    (level, size): f"a decision of {level}, {size} v {size}"
    for level in THINKERS
    for size in (8, 60)
}
GAME, FIRST_GAMES = "a game of normal v normal", f"the same, the first {WARM_UP} games"
NEW_BUILDS = "a game between new builds"
TARGETS = {**dict.fromkeys(DECISIONS.values(), 25), FIRST_GAMES: 25, GAME: 4, NEW_BUILDS: 10}


def main() -> int:
    tables = shipped_tables()
    garrison, raiders, *others = ready_made_sheets(tables).values()
    everybody = [sheet for side in (garrison, raiders, *others) for sheet in side] * 3
    times = defaultdict(list)

    def timed(name: str, work: Callable[[], Any]) -> Any:
        started = time.perf_counter()
        result = work()
        times[name].append(time.perf_counter() - started)
        return result

    def decide_through(match: Match, game: int, level: Level, size: int) -> None:
        battle, dice = match.opening(game), automatic(Random(game))
        while battle.phase is not Phase.OVER:
            timed(TRIVIAL, trivial)
            # Only the orders count: the other decisions take no thought.
            label = DECISIONS[level, size] if battle.phase is Phase.ACTIONS else "other"
            action = timed(label, partial(choose_action, battle, level))
            battle = perform(battle, action, answerer=dice).battle

    with bench_site() as site:
        trivial = get(signed_in(site, "player"), "/trivial/")
        match = Match(tables, (garrison, raiders), tables.scenario("hold"))
        for game in range(HARD_GAMES):  # First, so that they begin with every cache empty.
            for level in THINKERS if game % 2 else THINKERS[::-1]:
                decide_through(match, game, level, 8)
        for game in range(WARM_UP + NORMAL_GAMES):
            timed(TRIVIAL, trivial)
            timed(FIRST_GAMES if game < WARM_UP else GAME, partial(match.play, game))
        for game in range(WARM_UP + NORMAL_GAMES):
            source = Random(game)
            a, b = (tuple(random_warband(tables, source, len(garrison))) for _ in range(2))
            timed(TRIVIAL, trivial)
            play = partial(Match(tables, (a, b), match.scenario).play, game)
            timed("other" if game < WARM_UP else NEW_BUILDS, play)
        great = Match(tables, (tuple(everybody[:60]), tuple(everybody[-60:])), match.scenario)
        for game, level in enumerate(THINKERS):
            decide_through(great, 2 * game, level, 60)

    base, holds = median(times[TRIVIAL]), True
    print(f"{machine()}\nThe trivial view took {base * 1000:.1f} ms.")
    print(f"{'ratios':<34}{'median':>8}{'p95':>8}{'worst':>8}")
    for name, target in TARGETS.items():
        ratios = [taken / base for taken in times[name]]
        middle, p95 = median(ratios), quantiles(ratios, n=20)[-1]
        is_met = (p95 if name in DECISIONS.values() else middle) <= target
        holds &= is_met
        print(f"{name:<34}{middle:>8.1f}{p95:>8.1f}{max(ratios):>8.1f}  {verdict(is_met, target)}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
