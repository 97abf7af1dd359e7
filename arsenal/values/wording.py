"""The fields and values of the tables, in the reader's language."""

from typing import Any

from django.utils.functional import lazy
from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from arsenal.values.directory import name_of
from arsenal.values.grid import Grid, RowKey
from rules.tables_format import COLUMNS, PARTS, SECTIONS
from web.wording import local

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


def field_label(field: str) -> str:
    return str(LABELS.get(field, field))


def row_name(grid: Grid, key: RowKey) -> str:
    row = grid.get(key, {})
    if "name_en" not in row:
        return str(TITLES.get(key.section, ""))
    return name_of(row) or pgettext("tables", "New row")
