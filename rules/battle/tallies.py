"""Each fighter's damage and kills, counted from the events."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rules.events import Event, Wounded, WoundsSet


class Tally(NamedTuple):
    damage: int = 0
    kills: int = 0


def tally(events: Iterable[Event]) -> dict[int, Tally]:
    """By fighter id. Overkill does not count, and neither does harm to one's own side.

    Wounds that a correction gives back are the latest ones lost, and no longer count for anybody.
    """
    credits: defaultdict[int, list[int | None]] = defaultdict(list)  # who took each lost wound
    killers: dict[int, int | None] = {}
    fallen: set[int] = set()
    for event in events:
        match event:
            case Wounded(fighter, by, lost=lost, left=left):
                by = None if event.friendly else by
            case WoundsSet(fighter, before, left, by):
                lost = before - left
            case _:
                continue
        if lost == -left and fighter not in fallen:  # He had left the field, with his wounds.
            continue
        fallen = fallen - {fighter} if left else fallen | {fighter}
        if lost < 0:
            del credits[fighter][lost:]
            killers.pop(fighter, None)
        elif lost:
            credits[fighter] += [by] * lost
            killers[fighter] = None if left else by
    damage = Counter(by for wounds in credits.values() for by in wounds if by is not None)
    kills = Counter(killers.values())
    return {by: Tally(damage[by], kills[by]) for by in damage}
