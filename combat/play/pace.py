"""When the computer's next move is due: late enough for a person to follow the last one."""

from datetime import timedelta

from rules.events import DeedDone, Event, FiredFirst, Misfired, RoundBegan, ShotDeclared
from rules.scenarios.shares import broken_by
from rules.state import BattleState

AT_ONCE = timedelta()
AFTER_A_MOVE = timedelta(seconds=0.8)
AFTER_A_DEED = timedelta(seconds=1.5)
AFTER_AN_ATTACK = timedelta(seconds=2.2)
FOR_A_STAMP = timedelta(seconds=1.3)  # on the battlefield


def pause_after(state: BattleState, events: tuple[Event, ...]) -> timedelta:
    if any(isinstance(event, ShotDeclared | RoundBegan) for event in events):
        stamps = sum(isinstance(event, FiredFirst | Misfired) for event in events)
        return AFTER_AN_ATTACK + FOR_A_STAMP * (stamps + len(broken_by(state, events)))
    return AFTER_A_DEED if any(isinstance(event, DeedDone) for event in events) else AFTER_A_MOVE
