"""Real dice, as keys to tap: the roll that is asked for, and the one that goes with it."""

from typing import NamedTuple

from combat.page.asking import asked_name
from combat.page.board import side_class
from combat.play.commands.answers import SECOND_ROLL
from combat.play.loaded import LoadedBattle
from combat.play.preferences import own_second_roll
from rules.battle import Question

MOST_TOTALS = 18  # three rows of keys; past that, die by die is quicker


class Key(NamedTuple):
    value: int
    label: int  # A total's includes the bonus, as a player would call it out.
    on_a_d6: str = ""  # What a D6 shows when it stands in for a smaller die.
    is_enough: bool = False  # It makes the second roll needless.


class Keypad(NamedTuple):
    question: Question
    name: str
    side_class: str
    is_total: bool
    fields: list[str]  # one for each tap
    keys: list[Key]


def keypads(game: LoadedBattle, question: Question) -> list[Keypad]:
    name = asked_name(game, question)
    second = own_second_roll(game)
    if second is None:
        return [_keypad(question, name)]
    return [
        _keypad(question, name, enough=second.needless_after),
        _keypad(second.question, asked_name(game, second.question), SECOND_ROLL),
    ]


def _keypad(
    question: Question, name: str, prefix: str = "", enough: frozenset[int] = frozenset()
) -> Keypad:
    dice, colour = question.dice, side_class(question.side)
    assert dice is not None
    if 0 < len(question.totals) <= MOST_TOTALS:
        totals = [Key(total, total + dice.bonus) for total in question.totals]
        return Keypad(question, name, colour, True, [f"{prefix}total"], totals)
    faces = range(1, dice.faces + 1)
    keys = [Key(face, face, _on_a_d6(face, dice.faces), face in enough) for face in faces]
    fields = [f"{prefix}die{number}" for number in range(dice.count)]
    return Keypad(question, name, colour, False, fields, keys)


def _on_a_d6(face: int, faces: int) -> str:
    share = 6 // faces
    return f"{share * (face - 1) + 1}–{share * face}" if faces in (2, 3) else ""
