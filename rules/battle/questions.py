"""What the engine asks the players, their answers, and answerers that need no player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.dice import Dice, RandomSource
from rules.fighter import NOBODY, Who
from rules.procedures.play import Value
from rules.purposes import Form, Purpose
from rules.text import Text


class IllegalAnswer(ValueError):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Answer(NamedTuple):
    """It names its question, so that a stored answer is never taken for another's."""

    purpose: Purpose
    side: int
    fighter: int | None
    value: Value
    typed: bool = False  # real dice, entered by a player
    summed: bool = False  # He gave only their sum, and `value` is any faces that make it.


@dataclass(frozen=True, slots=True)
class Question:
    """Either `dice` to roll, or `options` to choose from."""

    purpose: Purpose
    side: int
    fighter: int | None  # None for a whole side, as in the roll-off
    dice: Dice | None = None
    options: tuple[Value, ...] = ()
    suggestion: Value = None  # the standard policy's
    showing: tuple[int, ...] = ()  # the dice of a block or re-roll; otherwise the other fighter

    @property
    def rule(self) -> str:
        return self.purpose.rule

    @property
    def form(self) -> Form:
        return self.purpose.form

    @property
    def routine(self) -> bool:
        """A block or a re-roll, which many players would rather leave to the policy."""
        return self.purpose in (Purpose.BLOCK, Purpose.LUNGE_REROLL)

    @property
    def is_about_the_table(self) -> bool:
        """No choice, but a fact that the app cannot see, such as who is under a template."""
        return self.form in (Form.COVER, Form.FIGHTER, Form.FIGHTERS, Form.NUMBER)

    @property
    def totals(self) -> range:
        """What its dice can add up to, if there are several and only their sum counts."""
        dice = self.dice
        if not dice or dice.count < 2 or self.purpose is Purpose.ATTACK:
            return range(0)
        return range(dice.count, dice.count * dice.faces + 1)

    def answer_with_total(self, total: int) -> Answer:
        """The sum of real dice, without their bonus. Raises IllegalAnswer."""
        if not self.dice or total not in self.totals:
            raise IllegalAnswer(
                Text("These dice cannot make that total.", "На этих кубиках такой суммы не бывает.")
            )
        face, spare = divmod(total, self.dice.count)
        faces = [face + (die < spare) for die in range(self.dice.count)]
        return self.answer(faces, typed=True)._replace(summed=True)

    def answer(self, value: object, typed: bool = False) -> Answer:
        """Check a value against this question, or raise IllegalAnswer."""
        checked = self._checked(value)
        return Answer(self.purpose, self.side, self.fighter, checked, typed and bool(self.dice))

    def _checked(self, value: object) -> Value:
        numbers = _numbers(value)
        if self.dice:
            count, faces = self.dice.count, self.dice.faces
            if numbers and len(numbers) == count and all(1 <= n <= faces for n in numbers):
                return numbers
            reason = Text(
                "Give a face from 1 to {1} for each die of {0}D{1}.",
                "Для каждого кубика из {0}D{1} нужно число от 1 до {1}.",
            )
            raise IllegalAnswer(reason.format(count, faces))
        if self.form is Form.FIGHTERS:
            if numbers is not None and set(numbers) <= set(self.options):
                return tuple(sorted(set(numbers)))
        else:
            for option in self.options:
                if type(option) is type(value) and option == value:  # True is not 1
                    return option
        raise IllegalAnswer(Text("That is not one of the choices.", "Такого варианта нет."))


def choice_for(
    purpose: Purpose,
    who: Who,
    options: Sequence[Value],
    suggestion: Value,
    showing: tuple[int, ...],
) -> Question:
    fighter = None if who.id == NOBODY else who.id
    return Question(purpose, who.side, fighter, None, tuple(options), suggestion, showing)


def _numbers(value: object) -> tuple[int, ...] | None:
    if isinstance(value, list | tuple) and all(type(number) is int for number in value):
        return tuple(value)
    return None


# Returns None to pause the action at this question.
Answerer = Callable[[Question], Answer | None]


def roll_dice(question: Question, source: RandomSource) -> Answer | None:
    """Roll for a question that asks for dice; None for a choice."""
    if not (dice := question.dice):
        return None
    return question.answer([1 + source.randrange(dice.faces) for _ in range(dice.count)])


def follow_policy(question: Question) -> Answer | None:
    """The standard policy's choice; None for dice."""
    return None if question.dice else question.answer(question.suggestion)


def automatic(source: RandomSource) -> Answerer:
    """An answerer that never pauses."""
    return lambda question: roll_dice(question, source) or follow_policy(question)
