"""Train the master: `python -m tools.master`. It writes computer/master/learned.npz.

The first round watches Hard play itself, with some stray orders. In each later one the master
plays, and then the network is fitted again to all the games so far. That is done for each of two
networks, on games of its own.
"""

import argparse
import pickle
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import fmean

import numpy as np

import computer.master
from computer.master.network import Array, Network
from tools.master.learning import Course, Learner, SideRecord
from tools.master.playing import play

LEARNED = Path(computer.master.__file__).with_name("learned.npz")
ROUNDS = 10, 6  # for each network
FIRST_GAMES, LATER_GAMES = 4000, 1000
FIRST_PASSES, LATER_PASSES = 8, 3
RATE = 0.004
HEED, WHIM = 0.15, 0.015


def games_of(
    number: int, network: Network | None, pool: Executor, folder: Path
) -> list[SideRecord]:
    """A round's games are saved, so that a run can go on where another stopped."""
    saved = folder / f"round-{number}.pickle"
    if not saved.exists():
        first = number * FIRST_GAMES
        games = range(first, first + (LATER_GAMES if network else FIRST_GAMES))
        one_game = partial(play, masters=int(bool(network)), network=network, heed=HEED, whim=WHIM)
        played = pool.map(one_game, games, chunksize=50)
        saved.write_bytes(pickle.dumps([record for game in played for record in game]))
    records: list[SideRecord] = pickle.loads(saved.read_bytes())
    return records


def trained(rounds: range, pool: Executor, folder: Path) -> list[Array]:
    source, courses, learner = np.random.default_rng(rounds.start), [], None
    for number in rounds:
        records = games_of(number, learner and learner.network, pool, folder)
        passes = LATER_PASSES if learner else FIRST_PASSES
        learner = learner or Learner(records[0].inputs, source)
        courses.append(Course(records, source))
        for _ in range(passes):
            error = learner.study(courses, RATE)
        wins = [one.outcome > 0.5 for one in records if one.handicap > 0] or [0.5]
        print(f"round {number}: won {fmean(wins):.1%}, error {error:.5f}", flush=True)
    assert learner
    return learner.arrays[:-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="for the games: about 0.2 MB each")
    parser.add_argument("--processes", type=int, help="default: one for each core")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(options.processes) as pool:
        each = (range(*ends) for ends in pairwise(accumulate(ROUNDS, initial=0)))
        arrays = [array for rounds in each for array in trained(rounds, pool, options.folder)]
    np.savez(LEARNED, *arrays)


if __name__ == "__main__":
    main()
