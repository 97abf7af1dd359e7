"""Between a cell's text and the value of its column. Whether that value is legal is for `rules`."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

from django.utils.translation import get_language

from arsenal.values import parsing
from arsenal.values.directory import Directory
from arsenal.values.errors import Unreadable
from arsenal.values.grid import Row
from arsenal.values.property_lists import read_properties
from arsenal.values.units import without_unit
from arsenal.values.vocabulary import Words, name_key, stat_called
from rules.naming import STANDARD_NAMING, STAT_NAMES, Naming, StatName
from rules.tables_format import COLUMNS
from rules.tables_format.notation import Meaning
from rules.text import Text
from rules.validation import Invalid
from web.figures import FIGURES, GROUPS, FigureGroup, figure_choices
from web.wording import in_every_language, local

_LIKELIEST_PICTURES = {
    "thrown": FigureGroup.RANGED,
    "firearm": FigureGroup.RANGED,
    "protection": FigureGroup.PROTECTION,
    "gear": FigureGroup.GEAR,
    "profiles": FigureGroup.FIGHTER,
    "factions": FigureGroup.EMBLEM,
}


class CellNotation(Directory):
    """The `Notation` that the kinds of value are given."""

    number = staticmethod(parsing.read_number)
    dice = staticmethod(parsing.read_dice)

    @cached_property
    def names(self) -> Naming:
        """As in these rows, which may be a draft's or a file's."""

        def text(row: Row, field: str) -> Text:
            return Text(str(row[f"{field}_en"] or ""), str(row[f"{field}_ru"] or ""))

        rows = ((stat, self._rows["stat_names"].get(stat)) for stat in STAT_NAMES)
        return Naming(
            tuple(
                StatName(slug=stat, name=text(row, "name"), short=text(row, "short"))
                for stat, row in rows
                if row
            )
        )

    def say(self, text: Text) -> str:
        return text.say(get_language() or "en", self.names)

    def stat(self, text: str) -> str | None:
        return stat_called(text, self.names)

    def bonuses(self, text: str) -> dict[str, int]:
        return parsing.read_bonuses(text, self.names)

    def meaning(self, spellings: Mapping[Meaning, str], text: str) -> Meaning | None:
        own, standard = (
            _words(names, *spellings.items()) for names in (self.names, STANDARD_NAMING)
        )
        meaning: Meaning | None = (own if text in own else standard).read(text)
        return meaning

    def properties(self, text: str) -> dict[str, Any]:
        return read_properties(text, {})

    def picture(self, text: str) -> str | None:
        return _pictures().get(name_key(text))

    def picture_text(self, name: str) -> str:
        """Its label, unless another figure shares that."""
        label = str(FIGURES.get(name, name))
        return label if self.picture(label) == name else name

    def pictures(self, table: str) -> list[Any]:
        """In titled groups, the likeliest first: each one's name, label and text."""
        groups = sorted(GROUPS, key=lambda group: group is not _LIKELIEST_PICTURES.get(table))
        return [
            (title, [(name, label, self.picture_text(name)) for name, label in choices])
            for title, choices in figure_choices(*groups)
        ]


def read_cell(field: str, text: str, notation: CellNotation, *, of_a_file: bool = False) -> Any:
    """The value as a tables file would hold it; raises Unreadable. An empty cell clears it."""
    kind, text = COLUMNS[field].kind, text.replace("\r\n", "\n").strip()
    parse = kind.parse_export if of_a_file else kind.parse
    try:
        return parse(without_unit(field, text) if kind.is_numeric else text, notation)
    except Invalid as error:
        raise Unreadable(" ".join(local(reason) for _, reason in error.faults)) from error


def value_text(field: str, value: Any, notation: CellNotation) -> str:
    """A value as the editor shows it, and reads it back."""
    kind = COLUMNS[field].kind
    return "" if value is None and kind.blank() is not None else kind.word(value, notation)


@lru_cache(maxsize=512)
def _words(names: Naming, *spellings: tuple[Any, str]) -> Words[Any]:
    return Words({meaning: names(words) for meaning, words in spellings})


@cache
def _pictures() -> dict[str, str]:
    """Each figure, by its name and by its label in any language."""
    labels = {word: name for name, label in FIGURES.items() for word in in_every_language(label)}
    return {name_key(word): name for word, name in (labels | {one: one for one in FIGURES}).items()}
