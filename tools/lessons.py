"""How often `hard` and the rusher win each lesson in the pupil's seat: `python -m tools.lessons`.

A draw is no win. The lessons were tuned on seeds below zero.
"""

import argparse
from random import Random

from arsenal.lessons import PUPIL, Lesson, lessons
from computer import Level
from computer.games import play_unlogged


def share_won(lesson: Lesson, pupil: Level, games: int, seed: int = 0) -> float:
    opening, seeds, won = lesson.opening(), Random(f"{lesson.slug} {seed}"), 0
    for _ in range(games):
        *_, (_, end) = play_unlogged(opening, (pupil, lesson.opponent), seeds.getrandbits(64))
        assert end.result is not None
        won += end.result.winner == PUPIL
    return won / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("slugs", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for slug in options.slugs or lessons():
        hard, rusher = (
            share_won(lessons()[slug], level, options.games, options.seed)
            for level in (Level.HARD, Level.EASY)
        )
        print(f"{slug}: hard {hard:.1%}, the rusher {rusher:.1%}", flush=True)


if __name__ == "__main__":
    main()
