"""How each scenario plays: `python -m tools.strength`.

It plays on the battlefields that suit each, and on seeds from zero up, which tuning never sees.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from statistics import median

from arsenal.shipped import shipped_tables
from computer import Level
from computer.levels import Player
from computer.matches import GameResult, Match, Score
from computer.weights import HARD
from rules.warband.ready_made import ready_made_sheets

PLAYERS: dict[str, Player] = {
    **{str(level): level for level in Level},
    "blind": HARD._replace(points=0),
}
WITH_MORE_THAN_KILLING = (("hard", "hard"), ("hard", "easy"), ("hard", "blind"))
MIRRORS = {
    "hold": (*WITH_MORE_THAN_KILLING, ("hard", "normal"), ("normal", "easy")),
    "breakthrough": WITH_MORE_THAN_KILLING,
    "plunder": WITH_MORE_THAN_KILLING,
    "raid": WITH_MORE_THAN_KILLING,
    "skirmish": (("hard", "hard"), ("hard", "easy")),
    "headhunt": (("hard", "hard"),),
}


def play(task: tuple[int, int, tuple[str, str], str, int, int]) -> list[GameResult]:
    a, b, (x, y), slug, games, seed = task
    tables = shipped_tables()
    sides = list(ready_made_sheets(tables).values())
    match = Match(
        tables, (sides[a], sides[b]), tables.scenario(slug), (PLAYERS[x], PLAYERS[y]), seed=seed
    )
    return [match.play(game) for game in range(games)]


def in_words(games: list[GameResult], whose: Callable[[GameResult], int] = lambda _: 0) -> str:
    score = Score.of(None if game.winner is None else game.winner ^ whose(game) for game in games)
    low, high = score.interval
    return f"{score.share:.1%} ({low:.1%} to {high:.1%})"


def mirrors(pool: Executor, slug: str, games: int, seed: int) -> None:
    tables = shipped_tables()
    sides = list(ready_made_sheets(tables).values())
    scenario = tables.scenario(slug)
    for x, y in MIRRORS[slug]:
        tasks = [(n, n, (x, y), slug, games // len(sides), seed + n) for n in range(len(sides))]
        played = [game for some in pool.map(play, tasks) for game in some]
        if x != y:
            print(f"{slug}, {x} v {y}: {in_words(played)}", flush=True)
            continue
        print(f"{slug}, {x} v {y}: first mover {in_words(played, lambda game: game.first_mover)}")
        if scenario.has_roles:
            print(f"  attacker {in_words(played, lambda game: game.attacker)}")
        whole = sum(game.turns == scenario.turns for game in played) / len(played)
        turns, actions = median(g.turns for g in played), median(g.actions for g in played)
        print(f"  {whole:.0%} reach the last turn; median {turns} turns, {actions} actions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, help="default: one for each core")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.processes) as pool:
        for slug in options.scenarios or MIRRORS:
            mirrors(pool, slug, options.games, options.seed)


if __name__ == "__main__":
    main()
