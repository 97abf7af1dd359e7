"""When the computer's next move is due: late enough for a person to follow the last one."""

from datetime import timedelta

from rules.events import DeedDone, Event, RoundBegan, ShotDeclared

AT_ONCE = timedelta()
AFTER_A_MOVE = timedelta(seconds=0.8)
AFTER_A_DEED = timedelta(seconds=1.5)
AFTER_AN_ATTACK = timedelta(seconds=2.2)


def pause_after(events: tuple[Event, ...]) -> timedelta:
    if any(isinstance(event, ShotDeclared | RoundBegan) for event in events):
        return AFTER_AN_ATTACK
    return AFTER_A_DEED if any(isinstance(event, DeedDone) for event in events) else AFTER_A_MOVE
