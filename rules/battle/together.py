"""What one who rolls real dice is told beforehand: the roll that goes with his, and its aim."""

from typing import NamedTuple

from rules.battle.actions import Action
from rules.battle.questions import Question
from rules.battle.running import Progress, perform
from rules.events import Tested
from rules.modifiers import Reason, total
from rules.purposes import TESTS, Purpose

_GOES_WITH = {
    Purpose.ROLL_OFF: Purpose.ROLL_OFF,
    Purpose.REACTION: Purpose.REACTION,
    Purpose.ATTACK: Purpose.ATTACK,
    Purpose.TO_HIT: Purpose.DODGE,
    Purpose.SAVE: Purpose.DAMAGE,
    Purpose.SCATTER_STEPS: Purpose.SCATTER_DIRECTION,
}


class SecondRoll(NamedTuple):
    question: Question
    needless_after: frozenset[int]  # faces of the first roll, such as a save that holds


def second_roll(action: Action, paused: Progress) -> SecondRoll | None:
    """The roll that goes with the one asked for. The rules themselves say, for each face."""
    first = paused.question
    if not (first and first.dice and (purpose := _GOES_WITH.get(first.purpose))):
        return None
    following = {}
    for face in range(1, first.dice.faces + 1):
        answers = (*paused.answers, first.answer([face] * first.dice.count))
        following[face] = perform(paused.battle, action, answers).question
    second = next((one for one in following.values() if one and one.purpose is purpose), None)
    needless_after = frozenset(face for face, one in following.items() if one != second)
    if second is None or (needless_after and purpose is first.purpose):  # That is a tie's re-roll.
        return None
    return SecondRoll(second, needless_after)


def needed_in_test(action: Action, paused: Progress) -> str:
    """The faces that pass the test that is asked for, such as "4+"; nothing for another roll."""
    question = paused.question
    if question is None or question.purpose not in TESTS:
        return ""
    tried = perform(paused.battle, action, (*paused.answers, question.answer([1])))
    test = next(one for one in tried.events[len(paused.events) :] if isinstance(one, Tested))
    value = total(part for part in test.modifiers if part.reason is not Reason.TEST_TARGET)
    return paused.battle.options.needs(value)
