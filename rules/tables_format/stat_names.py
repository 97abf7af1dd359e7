"""The section that names the six characteristics."""

import re
from collections.abc import Iterator

from rules.effects import Boost
from rules.naming import SHIPPED_STAT_NAMES, STAT_NAMES, StatName
from rules.tables import Tables
from rules.tables_format import bounds, kinds
from rules.tables_format.problems import TableProblem
from rules.tables_format.sense import Faults
from rules.tables_format.structure import Column, one_table
from rules.text import Text

_SHORT = kinds.Name(bounds.ABBREVIATION_LENGTH, required=False)
_WORDS = re.compile(r"(?:[^\W\d_]+[ .'’-]{0,2})*+")
_ALL_SIX = Text(
    "These six rows can only be renamed: {}.", "Эти шесть строк можно только переименовать: {}."
).format(", ".join(STAT_NAMES))
_TAKEN = Text("“{}” already means something else here.", "«{}» здесь уже означает другое.")


def _of_row(row: StatName) -> Faults:
    """A name stands inside cells, among numbers and commas."""
    for field, text in (("name", row.name), ("short", row.short)):
        for language in ("en", "ru"):
            if not _WORDS.fullmatch(text.say(language)):
                reason = Text("Write it in letters alone.", "Напишите это одними буквами.")
                yield f"{field}_{language}", reason


def _of_all_six(tables: Tables) -> Iterator[TableProblem]:
    """A header or a cell of damage must name one characteristic, and no other."""
    rows = tables.stat_names
    if {row.slug for row in rows if not row.retired} != set(STAT_NAMES):
        yield TableProblem("", "", "stat_names", None, _ALL_SIX)
        return
    extras = [(one.name.en, one.name.ru) for one in tables.characteristics if not one.retired]
    for position, row in enumerate(rows):
        others = [(*one.words("en"), *one.words("ru")) for one in rows if one is not row]
        taken = {word.casefold() for words in (*others, *extras) for word in words}
        for language in ("en", "ru"):
            # Older tables may have an extra characteristic of a standard name.
            name = row.name.say(language) if row.is_renamed_in(language) else ""
            phrases = [boost.phrase.say(language, tables.names).casefold() for boost in Boost]
            own = Boost[row.slug.upper()].phrase.say(language, tables.names).casefold()
            if phrases.count(own) > 1:
                taken.add(name.casefold())  # "+1 Damage" would be two different effects.
            short = row.abbreviation(language) if name else row.short.say(language)
            for field, word in (("name", name), ("short", short)):
                if word and word.casefold() in taken:
                    place = "stat_names", row.slug, f"{field}_{language}"
                    yield TableProblem(*place, word, _TAKEN.format(word), position)


STAT_NAMES_SECTION = one_table(
    "stat_names",
    StatName,
    Text("Names of characteristics", "Названия характеристик"),
    Column("short_ru", Text("Russian abbreviation", "Сокращение (рус.)"), _SHORT, None, "short.ru"),
    Column(
        "short_en", Text("English abbreviation", "Сокращение (англ.)"), _SHORT, None, "short.en"
    ),
    help=Text(
        "Cards, the rules and the log follow these names. An empty abbreviation is made for you.",
        "Они будут на карточках, в правилах и в журнале. Пустое сокращение подберётся само.",
    ),
    most=len(STAT_NAMES),
    faults=_of_row,
    check=_of_all_six,
    is_fixed=True,
).shipping(SHIPPED_STAT_NAMES)
