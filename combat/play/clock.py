"""Each side's time in an activation. It runs for one side at most, and only between two people.

With no clock, or until it has started, a side has `SILENT_TIME` for each move.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from combat.models import Battle, Pace

SILENT_TIME = timedelta(days=14)


def late_side(battle: Battle) -> int | None:
    """The side whose time has run out."""
    return battle.on_clock if battle.deadline and battle.deadline <= timezone.now() else None


def is_running(battle: Battle) -> bool:
    """Whether there is a time worth showing: the silent days of a live game are not."""
    return bool(battle.deadline) and (battle.is_clock_started or Pace(battle.pace).is_slow)


def run_for(battle: Battle, side: int | None, now: datetime) -> None:
    """With None it stops. The side that it ran for keeps what it had left."""
    if side == battle.on_clock:
        return
    if battle.deadline:
        battle.time_left[str(battle.on_clock)] = (battle.deadline - now).total_seconds()
    battle.on_clock, battle.deadline = side, None
    if side is not None:
        seconds = battle.time_left.pop(str(side), limit_of(battle).total_seconds())
        battle.deadline = now + timedelta(seconds=seconds)


def reset(battle: Battle, *sides: int) -> None:
    """Give them their full time, from when the battle is saved."""
    for side in sides:
        battle.time_left.pop(str(side), None)
    if battle.on_clock in sides:
        battle.on_clock = battle.deadline = None


def count_move(battle: Battle, side: int) -> None:
    """The clock starts once both have moved, and in a live game, one soon after the other.

    Any sooner, and whoever joined a forgotten invitation would win it.
    """
    if battle.is_clock_started:
        return
    reset(battle, side)
    pace = Pace(battle.pace)
    if pace.limit is None:
        return
    theirs = battle.steps.filter(side=1 - side, number__lte=battle.last_moves.get(str(1 - side), 0))
    if not pace.is_slow:
        theirs = theirs.filter(created_at__gte=timezone.now() - pace.limit)
    if theirs.exists():
        battle.is_clock_started = True
        reset(battle, 1 - side)


def limit_of(battle: Battle) -> timedelta:
    limit = Pace(battle.pace).limit
    return limit if limit and battle.is_clock_started else SILENT_TIME
