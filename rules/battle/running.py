"""Running an action: from its answers so far, up to its end or to the next open question."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.battle.acting import carry_out
from rules.battle.actions import Action
from rules.battle.legality import why_not
from rules.battle.questions import Answer, Answerer, Question
from rules.battle.recording import RecordedPlay
from rules.events import Event
from rules.refusals import Forbidden
from rules.state import BattleState


@dataclass(frozen=True, slots=True)
class Progress:
    """While there is a `question`, `battle` is still the one before the action."""

    battle: BattleState
    events: tuple[Event, ...]
    answers: tuple[Answer, ...]
    question: Question | None = None


def perform(
    battle: BattleState,
    action: Action,
    answers: Sequence[Answer] = (),
    answerer: Answerer | None = None,
) -> Progress:
    """Run the action from its start, on `answers` first and then on the answerer's."""
    if refusal := why_not(battle, action):
        raise Forbidden(refusal)
    play = RecordedPlay(battle.options, battle.unarmed, battle.battlefield, answers, answerer)
    battle, question = play.run(carry_out, battle, action)
    return Progress(battle, tuple(play.events), tuple(play.answers), question)
