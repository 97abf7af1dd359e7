"""Dice expressions such as 2D3+1, and the many ways people write them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from rules.text import Text, join

MAX_DICE = 10
MAX_BONUS = 50
FACES = (2, 3, 4, 6, 8, 10, 12, 20)

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))
_ROLLED = re.compile(r"([0-9]{0,6}) ?[dдкk] ?([0-9]{1,6})(?: ?([+-]) ?([0-9]{1,6}))?")
_FIXED = re.compile(r"[0-9]{1,6}")
_SIGNED = re.compile(r"[+-] ?[0-9]{1,6}")


class InvalidDice(ValueError):
    """The text is not a dice expression that the game can roll."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Dice:
    """`count` dice with `faces` faces, plus `bonus`. A fixed number has no dice.

    >>> str(Dice(2, 3, 1)), str(Dice.fixed(3))
    ('2D3+1', '3')
    """

    count: int
    faces: int
    bonus: int = 0

    @classmethod
    def fixed(cls, number: int) -> "Dice":
        return cls(0, 0, number)

    @property
    def minimum(self) -> int:
        return max(0, self.count + self.bonus)

    @property
    def maximum(self) -> int:
        return self.count * self.faces + self.bonus

    @property
    def ways(self) -> dict[int, int]:
        """In how many ways each total can fall."""
        ways = {self.bonus: 1}
        for _ in range(self.count):
            before, ways = ways, {}
            for so_far, count in before.items():
                for total in range(so_far + 1, so_far + self.faces + 1):
                    ways[total] = ways.get(total, 0) + count
        return ways

    @property
    def phrase(self) -> Text:
        return Text(str(self), str(self))

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}D{self.faces}" + (f"{self.bonus:+}" if self.bonus else "")


D2, D3, D6, D12 = (Dice(1, faces) for faces in (2, 3, 6, 12))


def plain_signs(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def parse_dice(text: str, *, is_added_to: bool = False) -> Dice:
    """Read dice as they are written in English or Russian, or raise InvalidDice.

    What `is_added_to` a characteristic may be a number with a sign, and need not reach 1.

    >>> [str(parse_dice(text)) for text in ("1д3", "к6", "2 d 6 – 1", "3")]
    ['1D3', '1D6', '2D6-1', '3']
    """
    plain = plain_signs(text).lower()
    if (_SIGNED if is_added_to else _FIXED).fullmatch(plain):
        dice = Dice.fixed(int(plain.replace(" ", "")))
    elif match := _ROLLED.fullmatch(plain):
        count, faces, sign, bonus = match.groups()
        dice = Dice(int(count or 1), int(faces), int(sign + bonus) if sign else 0)
        _check_rolled(dice)
    else:
        raise InvalidDice(
            Text(
                "Write dice like 1D6 or 2D3+1, or a whole number.",
                "Запишите кубики в виде 1D6 или 2D3+1 либо укажите целое число.",
            )
        )
    if abs(dice.bonus) > MAX_BONUS:
        too_large = Text("The number may be at most {}.", "Число не может быть больше {}.")
        raise InvalidDice(too_large.format(MAX_BONUS))
    if dice.maximum < 1 and not is_added_to:
        raise InvalidDice(
            Text("The result could never reach 1.", "Результат никогда не достигнет 1.")
        )
    return dice


def _check_rolled(dice: Dice) -> None:
    if not 1 <= dice.count <= MAX_DICE:
        how_many = Text("Roll from 1 to {} dice.", "Кубиков должно быть от 1 до {}.")
        raise InvalidDice(how_many.format(MAX_DICE))
    if dice.faces not in FACES:
        known = join(Text(f"D{faces}", f"D{faces}") for faces in FACES)
        no_such = Text("There is no D{}. Use {}.", "Кубика D{} не бывает. Подойдут {}.")
        raise InvalidDice(no_such.format(dice.faces, known))


T = TypeVar("T")


class RandomSource(Protocol):
    """Such as `secrets.SystemRandom()`, or a seeded `random.Random`."""

    def randrange(self, stop: int, /) -> int: ...


def pick(choices: Sequence[T], source: RandomSource) -> T:
    return choices[source.randrange(len(choices))]
