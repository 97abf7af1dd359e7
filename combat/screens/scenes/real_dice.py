"""Real dice, as keys to tap: the roll that is asked for, and the one that goes with it."""

from functools import cached_property
from typing import NamedTuple

from combat.play.commands.answers import SECOND_ROLL
from combat.play.preferences import own_second_roll
from combat.screens.scenes.questions import QuestionScene
from rules.battle import Question
from rules.battle.together import needed_in_test

MOST_TOTALS = 18  # three rows of keys; past that, die by die is quicker


class Key(NamedTuple):
    value: int
    label: int  # A total's includes the bonus, as a player would call it out.
    on_a_d6: str = ""  # What a D6 shows when it stands in for a smaller die.
    is_enough: bool = False  # It makes the second roll needless.


class Keypad(NamedTuple):
    question: Question
    name: str
    is_total: bool
    fields: list[str]  # one for each tap
    keys: list[Key]


class DiceScene(QuestionScene):
    dock_name = "dice"

    @cached_property
    def needs(self) -> str:
        return needed_in_test(self.pause.action, self.pause.progress)

    @cached_property
    def keypads(self) -> list[Keypad]:
        second = own_second_roll(self.game)
        if second is None:
            return [_keypad(self.question, self.name())]
        return [
            _keypad(self.question, self.name(), enough=second.needless_after),
            _keypad(second.question, self.name(second.question), SECOND_ROLL),
        ]


def _keypad(
    question: Question, name: str, prefix: str = "", enough: frozenset[int] = frozenset()
) -> Keypad:
    dice = question.dice
    assert dice is not None
    if 0 < len(question.totals) <= MOST_TOTALS:
        totals = [Key(total, total + dice.bonus) for total in question.totals]
        return Keypad(question, name, True, [f"{prefix}total"], totals)
    faces = range(1, dice.faces + 1)
    keys = [Key(face, face, _on_a_d6(face, dice.faces), face in enough) for face in faces]
    fields = [f"{prefix}die{number}" for number in range(dice.count)]
    return Keypad(question, name, False, fields, keys)


def _on_a_d6(face: int, faces: int) -> str:
    share = 6 // faces
    return f"{share * (face - 1) + 1}–{share * face}" if faces in (2, 3) else ""
