"""The fields and values of the tables, in the reader's language."""

from functools import cache
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from arsenal.values.directory import Directory, name_of
from arsenal.values.grid import Grid, RowKey
from arsenal.values.phrases import write_phrase
from arsenal.values.vocabulary import name_key
from rules.properties import PROPERTIES, Value
from rules.tables_format import COLUMNS, PARTS, SECTIONS, kinds, links
from web.figures import FIGURES
from web.wording import in_every_language, local, signed

_lazily = lazy(local, str)

TITLES: dict[str, StrOrPromise] = {key: _lazily(part.title) for key, part in PARTS.items()}
LABELS: dict[str, StrOrPromise] = {
    "slug": pgettext_lazy("tables", "Slug"),
    "table": pgettext_lazy("tables", "Table"),
    **{key: _lazily(column.label) for key, column in COLUMNS.items()},
}
# The values that are words rather than numbers, by field.
WORDS: dict[str, dict[Any, StrOrPromise]] = {
    "table": {part.key: TITLES[part.key] for part in SECTIONS["items"].parts},
    **{
        key: {value: _lazily(word) for value, word in column.kind.words.items()}
        for key, column in COLUMNS.items()
        if column.kind.words
    },
}


@cache
def pictures() -> dict[str, str]:
    """Each figure, by its name and by its label in any language."""
    labels = {word: name for name, label in FIGURES.items() for word in in_every_language(label)}
    return {name_key(word): name for word, name in (labels | {one: one for one in FIGURES}).items()}


def field_label(field: str) -> str:
    return str(LABELS.get(field, field))


def row_name(grid: Grid, key: RowKey) -> str:
    row = grid.get(key, {})
    if "name_en" not in row:
        return str(TITLES.get(key.section, ""))
    return name_of(row) or pgettext("tables", "New row")


def value_text(field: str, value: Any, names: Directory) -> str:
    """A value as the editor shows it, and reads it back."""
    kind = COLUMNS[field].kind if field in COLUMNS else None
    match kind:
        case links.Linked() if value is not None or isinstance(kind, links.Permission):
            return write_phrase(kind, value, names)
        case _ if value is None:
            return ""
        case kinds.PropertyList():
            return ", ".join(property_text(key, each) for key, each in value.items())
        case kinds.Bonuses():
            return ", ".join(f"{field_label(stat)} {signed(n)}" for stat, n in value.items())
        case kinds.Choices():
            return ", ".join(local(kind.names[each]) for each in value)
        case kinds.Picture():
            return picture_text(value)
        case kinds.Aliases():
            return "; ".join(value)
        case kinds.Number(signed=True):
            return signed(value)
    return str(WORDS.get(field, {}).get(value, value))


def property_text(key: str, value: Value) -> str:
    return local(PROPERTIES[key].label(value))


def picture_text(name: str) -> str:
    """Its label, unless another figure shares that."""
    label = str(FIGURES[name]) if name in FIGURES else name
    return label if pictures().get(name_key(label)) == name else name
