"""The master against Hard, on a battlefield that it never saw: `python -m tools.master.measuring`.

Each ready-made warband plays itself, in every shipped scenario. Training uses none of the seeds.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache

from arsenal.shipped import example_tables, shipped_tables
from computer import Level
from computer.matches import GameResult, Match
from rules.options import ArmourRule, CriticalRule, InitiativeRule
from rules.tables import Tables
from rules.warband.ready_made import ready_made_sheets
from tools.master.playing import LEFT_OUT, SCENARIOS
from tools.strength import in_words

OTHER_OPTIONS = {
    "roll_under": True,
    "initiative": InitiativeRule.EACH_TURN,
    "move_bonus": 1,
    "nearest_target": False,
    "criticals": CriticalRule.MARGIN,
    "armour": ArmourRule.SOAK,
}


@cache
def tables_of(is_example: bool) -> Tables:
    if not is_example:
        return shipped_tables()
    tables = example_tables()
    return replace(tables, options=replace(tables.options, **OTHER_OPTIONS))


def play(task: tuple[bool, str, int, int]) -> GameResult:
    is_example, slug, seed, game = task
    tables = tables_of(is_example)
    sides = list(ready_made_sheets(tables).values())
    side, players = sides[game // 2 % len(sides)], (Level.MASTER, Level.HARD)
    return Match(tables, (side, side), tables.scenario(slug), players, LEFT_OUT, seed).play(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--example", action="store_true", help="that ruleset, with other options")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, help="default: one for each core")
    options = parser.parse_args()
    slugs, played = list(dict.fromkeys(SCENARIOS)), []
    with ProcessPoolExecutor(options.processes) as pool:
        for slug in slugs:
            games = range(options.games // len(slugs))
            tasks = [(options.example, slug, options.seed, game) for game in games]
            played += (results := list(pool.map(play, tasks, chunksize=10)))
            print(f"{slug}: {in_words(results)}", flush=True)
    print(f"all {len(played)} games: {in_words(played)}")


if __name__ == "__main__":
    main()
