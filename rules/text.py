"""Wording in both of the game's languages."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from rules.mentions import standard_names

_SHOWN_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Text:
    """One phrase in English and in Russian.

    >>> Text("{item} is lost", "{item}: потеряно").format(item=Text("Sword", "Меч")).say("ru")
    'Меч: потеряно'
    """

    en: str
    ru: str

    @classmethod
    def either(cls, en: str, ru: str) -> "Text":
        """A language that has no words takes the other's."""
        return cls(en or ru, ru or en)

    def say(self, language: str, names: Callable[[str], str] = standard_names) -> str:
        """The phrase for a language code such as "ru" or "en-gb"; English for any other."""
        words = self.ru if language.lower().startswith("ru") else self.en
        return names(words) if "‹" in words else words

    def format(self, *args: object, **kwargs: object) -> "Text":
        """Fill the braces in both languages; an argument that is a Text follows the language."""

        def fill(language: str) -> str:
            def word(value: object) -> object:
                return getattr(value, language) if isinstance(value, Text) else value

            named = {name: word(value) for name, value in kwargs.items()}
            return str(getattr(self, language)).format(*map(word, args), **named)

        return Text(fill("en"), fill("ru"))


class Phrased(StrEnum):
    """Each member is declared as its stored key, then its words in English and in Russian."""

    phrase: Text

    def __new__(cls, key: str, en: str = "", ru: str = "") -> Self:
        member = str.__new__(cls, key)
        member._value_, member.phrase = key, Text(en, ru)
        return member


def join(texts: Iterable[Text], separator: str = ", ") -> Text:
    """Several phrases as one."""
    parts = list(texts)
    return Text(separator.join(t.en for t in parts), separator.join(t.ru for t in parts))


def shown(value: object) -> str:
    """A value that a stranger wrote, fit for one line of a page or a terminal."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "�", " ".join(str(value).split()))
    return line if len(line) <= _SHOWN_LENGTH else line[: _SHOWN_LENGTH - 1] + "…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: float) -> str:
    """A chance as a whole percentage, never rounded to impossible or certain."""
    margin = 1e-12
    if margin < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1 - margin:
        return ">99%"
    return f"{round(chance * 100)}%"


def counted(number: int, en: tuple[str, str], ru: tuple[str, str, str]) -> Text:
    """The number with its noun: English for 1 and for more, Russian for 1, for 2 and for 5.

    >>> counted(22, ("turn", "turns"), ("ход", "хода", "ходов"))
    Text(en='22 turns', ru='22 хода')
    """
    last = 0 if 11 <= number % 100 <= 14 else number % 10
    russian = ru[0] if last == 1 else ru[1] if 2 <= last <= 4 else ru[2]
    return Text(f"{number} {en[number != 1]}", f"{number} {russian}")
