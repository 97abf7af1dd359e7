"""What a stored battle waits for: an answer to a paused action, or consent to a request."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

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
    write_action,
    write_answers,
)
from rules.formats import Document, Format, TooNew

# A dead phone cannot agree to hand its side over, so silence for this long counts as yes.
SILENCE = timedelta(seconds=30)


class FollowUp(StrEnum):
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
    follow_up: FollowUp = FollowUp.NOTHING

    def as_json(self) -> Document:
        return {
            "side": self.side,
            "action": write_action(self.action),
            "answers": write_answers(self.progress.answers),
            "sequel": self.follow_up,
        }


def read_pause(stored: Document, state: BattleState) -> Pause | None:
    """Run the action up to its question. None if today's rules take it another way."""
    try:
        action = read_action(stored["action"])
        progress = perform(state, action, read_answers(stored["answers"]))
    except TooNew:
        raise
    except (AnswersDoNotFit, Forbidden, Unreadable):
        return None
    return Pause(stored["side"], action, progress, FollowUp(stored.get("sequel", "")))


class ConsentKind(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    ACTION = "action"
    ONE_DEVICE = "one_device"


def _with_a_list_of_actions(old: Document) -> Document:
    """1.0.0 asked for one action at a time, and neither it nor 1.1.0 named a version."""
    return {"actions": [old["action"]] if old.get("action") else []} | old


_CONSENT = Format("a request for consent", 2, upgrades={1: _with_a_list_of_actions}, unstamped=1)


@dataclass(frozen=True)
class ConsentRequest:
    """What one side has asked for and the other has yet to agree to."""

    kind: ConsentKind
    side: int
    asked_at: datetime
    actions: tuple[Action, ...] = ()

    def as_json(self) -> Document:
        content = {
            "wish": self.kind,
            "side": self.side,
            "asked_at": self.asked_at.isoformat(),
            "actions": [write_action(action) for action in self.actions],
        }
        return _CONSENT.write(content)

    def time_to_object(self, now: datetime) -> timedelta:
        return max(timedelta(), self.asked_at + SILENCE - now)


def read_consent_request(document: Document) -> ConsentRequest:
    stored = _CONSENT.read(document)
    return ConsentRequest(
        ConsentKind(stored["wish"]),
        stored["side"],
        datetime.fromisoformat(stored["asked_at"]),
        tuple(map(read_action, stored["actions"])),
    )
