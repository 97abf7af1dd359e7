"""What a battle keeps in its JSON fields, as values."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from combat.lineup import Lineup
from rules.battle import (
    Action,
    AnswersDoNotFit,
    BattleState,
    Forbidden,
    Progress,
    Unreadable,
    perform,
    read_action,
    read_answers,
    read_battle,
    write_action,
    write_answers,
)
from rules.formats import TooNew

Json = dict[str, Any]

# A dead phone cannot agree to hand its side over, so silence for this long counts as yes.
SILENCE = timedelta(seconds=30)


def state_of(lineup: Lineup, stored: Json) -> BattleState:
    return read_battle(stored, lineup.tables, lineup.sheets, lineup.battlefield)


class Sequel(StrEnum):
    """What a player has asked to follow the action."""

    NOTHING = ""
    OTHER_ROUNDS = "other_rounds"
    OTHER_ROUNDS_AND_END = "other_rounds_and_end"  # of the activation


@dataclass(frozen=True)
class Pause:
    """An action that waits for an answer, and the side that began it."""

    side: int
    action: Action
    progress: Progress
    sequel: Sequel = Sequel.NOTHING

    def as_json(self) -> Json:
        return {
            "side": self.side,
            "action": write_action(self.action),
            "answers": write_answers(self.progress.answers),
            "sequel": self.sequel,
        }


def read_pause(stored: Json, state: BattleState) -> Pause | None:
    """Run the action up to its question. None if today's rules take it another way."""
    try:
        action = read_action(stored["action"])
        progress = perform(state, action, read_answers(stored["answers"]))
    except TooNew:
        raise
    except (AnswersDoNotFit, Forbidden, Unreadable):
        return None
    return Pause(stored["side"], action, progress, Sequel(stored.get("sequel", "")))


class ConsentKind(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    ACTION = "action"
    ONE_DEVICE = "one_device"


@dataclass(frozen=True)
class ConsentRequest:
    """What one side has asked for and the other has yet to agree to."""

    kind: ConsentKind
    side: int
    asked_at: datetime
    actions: tuple[Action, ...] = ()

    def as_json(self) -> Json:
        return {
            "wish": self.kind,
            "side": self.side,
            "asked_at": self.asked_at.isoformat(),
            "actions": [write_action(action) for action in self.actions],
        }

    def time_to_object(self, now: datetime) -> timedelta:
        return max(timedelta(), self.asked_at + SILENCE - now)


def read_consent_request(stored: Json) -> ConsentRequest:
    actions = stored.get("actions") or [stored.get("action")]  # 1.0.0 asked for one at a time
    return ConsentRequest(
        ConsentKind(stored["wish"]),
        stored["side"],
        datetime.fromisoformat(stored["asked_at"]),
        tuple(read_action(action) for action in actions if action),
    )
