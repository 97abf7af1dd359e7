"""What a fighter stands to lose, from the chances of each damage: at once, or in a whole melee."""

from itertools import accumulate
from operator import mul
from typing import NamedTuple

# A round that is further off counts for less, since others may join in or the battle may end.
LATER_ROUND = 0.8


class Harm(NamedTuple):
    out: float = 0  # the chance that he is taken out
    share: float = 0  # of all his wounds


Exchange = tuple[Harm, Harm]  # to the one who attacks, and to his opponent


class Toll:
    """What one shot or round does to a fighter. Its lists begin at one wound."""

    __slots__ = ("chances", "outs", "shares")

    def __init__(self, chances: list[float]) -> None:
        """`chances` are of losing each number of wounds, up to all that he has when unhurt."""
        self.outs = list(accumulate(reversed(chances)))[::-1]  # with so many wounds left
        self.shares = [lost / len(chances) for lost in accumulate(self.outs)]
        self.chances = chances[: len(chances) - self.outs.count(0)]

    def harm(self, wounds: int) -> Harm:
        return Harm(self.outs[wounds - 1], self.shares[wounds - 1])


Tolls = tuple[Toll, Toll]


def whole_melee(wounds: tuple[int, int], first: Tolls, later: Tolls) -> Exchange:
    """It counts how many later rounds are likely to begin with each pair of wounds left."""
    a, b = wounds
    first_taken, first_dealt, first_unhurt = _ways_on(first)
    taken, dealt, unhurt = _ways_on(later)
    # Every list runs from fewer wounds to more, so it grows at its front.
    rows: list[list[float]] = []
    columns: list[list[float]] = [[] for _ in range(b)]
    starts = [[first_unhurt, *first_dealt], *([chance] for chance in first_taken)] + [[]] * a
    nothing, repeats = [0.0] * b, 1 / (1 - unhurt)
    for start in starts[:a]:
        row: list[float] = []
        for column, rounds in zip(columns, start + nothing, strict=False):
            rounds = sum(map(mul, taken, column), sum(map(mul, dealt, row), rounds)) * repeats
            row.insert(0, rounds)
            column.insert(0, rounds)
        rows.append(row)
    return _in_all(first[0], later[0], rows), _in_all(first[1], later[1], columns)


def _ways_on(tolls: Tolls) -> tuple[list[float], list[float], float]:
    """The weights of going on with each loss for one, for the other, and with none."""
    taken, dealt = tolls
    hurt = taken.outs[0] + dealt.outs[0]  # As a rule only one of the two is hurt in a round.
    weight = LATER_ROUND / max(1.0, hurt)
    return (
        [weight * chance for chance in taken.chances],
        [weight * chance for chance in dealt.chances],
        weight * max(0.0, 1 - hurt),
    )


def _in_all(first: Toll, later: Toll, lines: list[list[float]]) -> Harm:
    rounds, now = list(map(sum, reversed(lines))), len(lines) - 1
    return Harm(
        sum(map(mul, rounds, later.outs), first.outs[now]),
        sum(map(mul, rounds, later.shares), first.shares[now]),
    )
