"""Playing a run's games on every core of this machine."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Self

from computer.balance.fixtures import Fixture, Played
from computer.balance.study import Study

_BATCH = 2  # Neighbours share cached odds.
_study: Study  # of a process of the pool


class Cores:
    def __init__(self, study: Study) -> None:
        # Spawned, so that no worker inherits a database connection.
        self._pool = ProcessPoolExecutor(None, get_context("spawn"), _take_up, (study,))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def play(self, fixtures: Iterable[Fixture]) -> Iterator[Played]:
        return self._pool.map(_play, fixtures, chunksize=_BATCH)


def play_on_every_core(study: Study) -> Iterator[Played]:
    played: list[Played] = []
    with Cores(study) as cores:
        for number in range(study.rounds):
            for one in cores.play(study.plan(number, played)):
                played.append(one)
                yield one


def _take_up(study: Study) -> None:
    global _study
    _study = study


def _play(fixture: Fixture) -> Played:
    return _study.play(fixture)
