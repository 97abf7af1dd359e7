"""6.4: damage that adds a characteristic of the striker."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.dice import Dice, plain_signs
from rules.effects import Boost, Named
from rules.naming import characteristic_name
from rules.text import Text, signed

_ROLLED = r"[0-9]{0,6} ?[dдкk] ?[0-9]{1,6}"
_NUMBER = r" ?[+-] ?[0-9]{1,6}"
_BEFORE = re.compile(rf"(?:({_ROLLED})({_NUMBER})?|(-?[0-9]{{1,6}})) ?\+ ?", re.IGNORECASE)
_AFTER = re.compile(rf"(?: ?\+ ?({_ROLLED}))?({_NUMBER})?$", re.IGNORECASE)
_LONGEST = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Damage(Dice):
    """Its dice may be none, and its bonus anything. A file has the slug last.

    >>> damage = Damage(1, 3, -1, adds=Boost.MELEE)
    >>> str(damage), damage.phrase.en
    ('1D3-1+melee', '1D3+Melee−1')
    """

    adds: Boost | Named

    def __str__(self) -> str:
        return in_a_file(self, self.adds.slug if isinstance(self.adds, Named) else self.adds.value)

    @property
    def phrase(self) -> Text:
        name = characteristic_name(self.adds)
        return Text(in_a_cell(self, name.en), in_a_cell(self, name.ru))


def in_a_file(dice: Dice, slug: str) -> str:
    return f"{Dice.__str__(dice)}+{slug}" if dice.count or dice.bonus else slug


def in_a_cell(dice: Dice, name: str) -> str:
    rolled = f"{dice.count}D{dice.faces}+" if dice.count else ""
    return rolled + name + (signed(dice.bonus) if dice.bonus else "")


def has_a_name(text: str) -> bool:
    """Whether it has any letter but those of dice."""
    return any(map(str.isalpha, re.sub(_ROLLED, "", text[:_LONGEST], flags=re.IGNORECASE)))


def readings(text: str) -> Iterator[tuple[str, str]]:
    """Each name that the text may add, with the rest of it. A name may end in a number.

    >>> list(readings("Сила + д3 – 1"))
    [('Сила + д3 - 1', '+0'), ('Сила', 'д3- 1')]
    """
    text = plain_signs(text[:_LONGEST])
    rolled = number = ""
    if before := _BEFORE.match(text):
        rolled, number, text = before[1] or "", before[2] or before[3] or "", text[before.end() :]
    yield text, _joined(rolled, number)
    after = _AFTER.search(text)
    if after and after[0] and not (rolled and after[1]) and not (number and after[2]):
        yield text[: after.start()], _joined(rolled or after[1] or "", number or after[2] or "")


def _joined(rolled: str, number: str) -> str:
    number = number.strip() or "+0"
    return rolled + (number if number[0] in "+-" else f"+{number}")
