"""Ratings by round, as the lines of an SVG."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from campaigns.models import Player

LEFT, RIGHT, TOP, BOTTOM = 40, 380, 14, 190
LEADERS = 8  # They are drawn in their colours, and the rest in grey.
STEPS = 4


class Line(NamedTuple):
    player: Player
    path: str
    end: tuple[int, int]


def ratings_by_round(player: Player, last_round: int) -> dict[int, int]:
    """From the round in which he joined."""
    ratings: dict[int, int] = {}
    for number in range(last_round + 1):
        if (rating := player.ratings.get(str(number), ratings.get(number - 1))) is not None:
            ratings[number] = rating
    return ratings


class Chart:
    def __init__(self, best_first: Sequence[Player], last_round: int) -> None:
        series = {player: ratings_by_round(player, last_round) for player in best_first}
        values = [rating for ratings in series.values() for rating in ratings.values()]
        low = min(values) // 10 * 10
        step = 10 * max(1, ceil((max(values) - low) / STEPS / 10))

        def x(number: int) -> int:
            return LEFT + (RIGHT - LEFT) * number // last_round

        def y(rating: int) -> int:
            return BOTTOM - (BOTTOM - TOP) * (rating - low) // (step * STEPS)

        self.levels = tuple((y(low + step * n), low + step * n) for n in range(STEPS + 1))
        self.rounds = tuple((x(n), n) for n in range(0, last_round + 1, 1 + last_round // 13))
        lines = [
            Line(
                player,
                "M" + "L".join(f"{x(n)} {y(rating)}" for n, rating in ratings.items()) + "h0",
                (RIGHT, y(ratings[last_round])),
            )
            for player, ratings in series.items()
        ]
        self.leaders, self.rest = lines[:LEADERS], "".join(one.path for one in lines[LEADERS:])
