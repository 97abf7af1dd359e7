"""A whole run on this machine."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from computer.balance.fixtures import Fixture, Played
from computer.balance.study import Study

_BATCH = 2  # Neighbours share cached odds.
_study: Study  # of a process of the pool


def play_on_every_core(study: Study) -> Iterator[Played]:
    played: list[Played] = []
    # Spawned, so that no worker inherits a database connection.
    pool = ProcessPoolExecutor(None, get_context("spawn"), _take_up, (study,))
    try:
        for number in range(study.rounds):
            for one in pool.map(_play, study.plan(number, played), chunksize=_BATCH):
                played.append(one)
                yield one
    finally:
        pool.shutdown(cancel_futures=True)


def _take_up(study: Study) -> None:
    global _study
    _study = study


def _play(fixture: Fixture) -> Played:
    return _study.play(fixture)
