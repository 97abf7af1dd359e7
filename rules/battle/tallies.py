"""Each fighter's damage and kills, counted from the events."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.events import Event, Wounded, WoundsSet


class Tally(NamedTuple):
    damage: int = 0
    kills: int = 0


def tally(events: Iterable[Event]) -> dict[int, Tally]:
    """By fighter id. Overkill does not count, and neither does harm to one's own side."""
    tallies: dict[int, Tally] = {}
    for event in events:
        match event:
            case Wounded(by=int(by), lost=lost, left=left, friendly=False):
                pass
            case WoundsSet(by=int(by), before=before, left=left) if left < before:
                lost = before - left
            case _:
                continue
        damage, kills = tallies.get(by, Tally())
        tallies[by] = Tally(damage + lost, kills + (left == 0))
    return tallies
