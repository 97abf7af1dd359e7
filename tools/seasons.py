"""Let the computer play whole campaigns: `python -m tools.seasons --seasons 100`.

It stops at a warband that cannot go on, or whose books do not balance. Otherwise it prints the
figures of docs/prices.md. `--set income=10` tries another of the ruleset's numbers.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, median, quantiles
from typing import Any

from tqdm import tqdm

from arsenal.shipped import shipped_tables
from computer import Level
from rules.campaign import advances, limits, storage
from rules.campaign.entries import What
from rules.tables import Tables
from rules.warband.ready_made import as_written
from tools.season import Season

WARBANDS, ROUNDS = 6, 8

Played = tuple[list[int], Season]  # with the first ratings


def audit(season: Season) -> None:
    """The money of each chronicle, worked out again, is the treasury, and debt has a cause."""
    for warband, chronicle in zip(season.warbands, season.chronicles, strict=True):
        balance = 0
        for entry in chronicle:
            balance += entry.money
            assert balance >= 0 or entry.money >= 0 or entry.what is What.ON_CREDIT, entry
            if entry.what is What.BOUGHT:
                assert entry.money == -season.tables.item(entry.slug).price, entry
        assert balance == warband.treasury
        assert [entry for entry in chronicle if entry.money] == [*warband.ledger]
        assert not limits.problems(warband, season.tables)
        assert not any(advances.advances_due(one, season.tables) for one in warband.fighters)
        assert storage.read_warband(storage.write_warband(warband), season.tables) == warband


def play(tables: Tables, level: Level, seed: int) -> Played:
    """Each ready-made warband once, and others of them again."""
    source, rosters = Random(seed), [as_written(one, tables).fighters for one in tables.ready_made]
    chosen = [*rosters, *source.sample(rosters, WARBANDS - len(rosters))]
    source.shuffle(chosen)
    named = ([(one.name, one.sheet) for one in fighters] for fighters in chosen)
    founded = [limits.join(roster, tables, tables.limits.budget) for roster in named]
    season = Season(tables, founded, seed, level)
    for _ in range(ROUNDS):
        season.play_round()
        audit(season)
    return [update.warband.rating for update in founded], season


def spread(values: Sequence[float]) -> str:
    low, *_, high = quantiles(values, n=10, method="inclusive")
    return f"{median(values):.2f} (tenth to ninth decile: {low:.2f} to {high:.2f})"


def summarise(played: Sequence[Played]) -> None:
    growth, gaps, warbands, happened = [], [], [], Counter[What]()
    for first, season in played:
        final = [warband.rating for warband in season.warbands]
        growth += [end / start for start, end in zip(first, final, strict=True)]
        gaps.append(max(final) / min(final))
        warbands += season.warbands
        happened.update(entry.what for chronicle in season.chronicles for entry in chronicle)
    games = [game for _, season in played for game in season.games]
    print(f"{len(played)} seasons, {len(games)} games, {sum(g.is_draw for g in games)} drawn")
    print("final rating over the first:", spread(growth))
    print("best over worst:", spread(gaps), f"under 2 in {sum(gap < 2 for gap in gaps)}")
    print("fighters at the end:", spread([len(warband.fighters) for warband in warbands]))
    print("treasury at the end:", spread([warband.treasury for warband in warbands]))
    income = (What.INCOME, What.WIN_BONUS, What.UNDERDOG_BONUS)
    earned = fmean(sum(e.money for e in one.ledger if e.what in income) for one in warbands)
    print(f"for each warband in a season: earned {earned:.0f}")
    for what, count in happened.most_common():
        print(f"  {what.value}: {count / len(warbands):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--level", type=Level, default=Level.NORMAL, choices=list(Level))
    parser.add_argument("--set", action="append", default=[], metavar="NUMBER=VALUE")
    args = parser.parse_args()

    tables = shipped_tables()
    changes = (one.split("=") for one in args.set)
    numbers: dict[str, Any] = {name: int(value) for name, value in changes}
    tables = replace(tables, campaign=replace(tables.campaign, **numbers))
    seeds = range(args.first_seed, args.first_seed + args.seasons)
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play, tables, args.level), seeds, chunksize=2)
        summarise(list(tqdm(played, total=len(seeds), mininterval=5)))


if __name__ == "__main__":
    main()
