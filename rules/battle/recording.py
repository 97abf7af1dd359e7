"""The Play of real games: it uses up stored answers, asks for more, and keeps the events."""

from collections.abc import Callable, Sequence
from typing import cast

from rules.battle.questions import Answer, Answerer, IllegalAnswer, Question, choice_for
from rules.battlefield import Battlefield
from rules.dice import Dice
from rules.events import Event, Roll
from rules.fighter import NOBODY, Who
from rules.options import Options
from rules.procedures.play import Args, Choice, Fields, Play, State
from rules.purposes import Purpose
from rules.tables import Item


class AnswersDoNotFit(Exception):
    """The stored answers are not those that this action asks for. It must start again."""


class _Pause(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class RecordedPlay(Play):
    keeps_a_log = True

    def __init__(
        self,
        options: Options,
        unarmed: Item,
        battlefield: Battlefield | None,
        given: Sequence[Answer],
        answerer: Answerer | None,
    ) -> None:
        super().__init__(options, unarmed, battlefield)
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        self._given, self._answerer = given, answerer
        self._rolls: list[Roll] = []  # not yet part of an event

    def run(
        self, procedure: Callable[[Play, State, *Args], State], state: State, *args: *Args
    ) -> tuple[State, Question | None]:
        """The state after the procedure, or the same state and the question that stopped it."""
        try:
            state, question = procedure(self, state, *args), None
        except _Pause as pause:
            question = pause.question
        if len(self.answers) < len(self._given):
            raise AnswersDoNotFit("the action ended before its answers did")
        return state, question

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        fighter = None if who.id == NOBODY else who.id
        answer = self._ask(Question(purpose, who.side, fighter, dice))
        faces = cast(tuple[int, ...], answer.value)
        roll = Roll(purpose, who.side, fighter, dice.faces, faces, answer.typed, dice.bonus)
        self._rolls.append(roll._replace(faces=(), total=sum(faces)) if answer.summed else roll)
        return tuple(sorted(faces, reverse=True))

    def choose(
        self,
        purpose: Purpose,
        who: Who,
        options: Sequence[Choice],
        suggestion: Choice,
        showing: tuple[int, ...] = (),
    ) -> Choice:
        question = choice_for(purpose, who, options, suggestion, showing)
        return cast(Choice, self._ask(question).value)

    def report(
        self, event: Callable[Fields, Event], *args: Fields.args, **kwargs: Fields.kwargs
    ) -> None:
        kwargs["rolls"] = tuple(self._rolls)
        self.events.append(event(*args, **kwargs))
        self._rolls.clear()

    def _ask(self, question: Question) -> Answer:
        if len(self.answers) < len(self._given):
            answer = _fitted(self._given[len(self.answers)], question)
        elif self._answerer and (fresh := self._answerer(question)):
            answer = fresh
        else:
            raise _Pause(question)
        self.answers.append(answer)
        return answer


def _fitted(stored: Answer, question: Question) -> Answer:
    try:
        answer = question.answer(stored.value, stored.typed)
    except IllegalAnswer as error:
        raise AnswersDoNotFit(f"{stored} does not answer {question}") from error
    if (answer.purpose, answer.side, answer.fighter) != (
        stored.purpose,
        stored.side,
        stored.fighter,
    ):
        raise AnswersDoNotFit(f"{stored} does not answer {question}")
    return stored if stored.summed else answer
