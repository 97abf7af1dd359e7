"""What a ruleset calls the six characteristics."""

import re
from dataclasses import dataclass
from functools import cached_property

from rules.declension import declined
from rules.described import Described
from rules.effects import Boost, Named
from rules.hashing import hash_once
from rules.mentions import MENTION, standard_names
from rules.text import Text

_STANDARD = {
    "mobility": (Text("Mobility", "Подвижность"), Text("Mob", "Пдв")),
    "melee": (Text("Melee", "Боевое умение"), Text("Mel", "БУ")),
    "shooting": (Text("Shooting", "Стрелковое умение"), Text("Sho", "СУ")),
    "toughness": (Text("Toughness", "Стойкость"), Text("Tou", "Ст")),
    "attacks": (Text("Attacks", "Атаки"), Text("Att", "Ат")),
    "wounds": (Text("Wounds", "Раны"), Text("Wnd", "Ран")),
}
_BLANK = Text("", "")
# As mentions: each follows the ruleset when it is said.
STAT_NAMES = {stat: Text("‹{}›", "‹{}›").format(name) for stat, (name, _) in _STANDARD.items()}


def characteristic_name(what: Boost | Named) -> Text:
    return what.name if isinstance(what, Named) else STAT_NAMES[what]


@dataclass(frozen=True, kw_only=True)
class StatName(Described):
    """Its slug says which of the six it is."""

    short: Text = _BLANK  # Blank, it follows from the name.

    def is_renamed_in(self, language: str) -> bool:
        return self.name.say(language) != _STANDARD[self.slug][0].say(language)

    def abbreviation(self, language: str) -> str:
        if not self.is_renamed_in(language):
            return self.short.say(language) or _STANDARD[self.slug][1].say(language)
        words = self.name.say(language).split()
        initials = "".join(word[0] for word in words[:3]).upper()
        return self.short.say(language) or (initials if len(words) > 1 else "".join(words)[:3])

    def words(self, language: str) -> tuple[str, str]:
        return self.name.say(language), self.abbreviation(language)


SHIPPED_STAT_NAMES = tuple(StatName(slug=stat, name=name) for stat, (name, _) in _STANDARD.items())


@hash_once
@dataclass(frozen=True)
class Naming:
    """Called with our own words, it puts the ruleset's names in place of their mentions.

    >>> might = Naming((StatName(slug="toughness", name=Text("Might", "Сила")),))
    >>> Text("a ‹Current Toughness› test", "тест на ‹Текущую Стойкость:acc›").say("ru", might)
    'тест на Текущую Силу'
    """

    rows: tuple[StatName, ...] = SHIPPED_STAT_NAMES

    @cached_property
    def by_stat(self) -> dict[str, StatName]:
        return {row.slug: row for row in (*SHIPPED_STAT_NAMES, *self.rows)}

    def __call__(self, words: str) -> str:
        return standard_names(words) if self is STANDARD_NAMING else MENTION.sub(self._name, words)

    def _name(self, mention: re.Match[str]) -> str:
        row = next(row for stat, row in self.by_stat.items() if mention[stat])
        language = "en" if mention["words"].isascii() else "ru"
        if not row.is_renamed_in(language):
            return mention["words"]
        if language == "en":
            return (mention["current"] or "") + row.name.en
        return declined(row.name.ru, mention["case"] or "nom", current=bool(mention["current"]))


STANDARD_NAMING = Naming()
