"""The editor's page in HTML. An edit changes few rows, so the rest are kept by their values."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from arsenal.editor.columns import GROWING_TABLES, NAMES
from arsenal.editor.layout import Layout, ShownCell, ShownRow, ShownTable
from arsenal.editor.questions import questions_of
from arsenal.editor.worksheet import Worksheet
from arsenal.values.grid import RowKey
from rules.tables_format import PARTS, SECTION_OF
from web.wording import Reader, reader

_ROWS = "arsenal/editor/rows.html"
# What static/js/editor/plain_rows.js replaces in a table's pattern.
_ANY_SLUG, _ANY_TITLE = "ROW-SLUG", "ROW-TITLE"


class DrawnTable(NamedTuple):
    table: ShownTable
    head: SafeString
    rows: SafeString
    add_button: SafeString


def draw_tables(layout: Layout) -> list[DrawnTable]:
    drawn = _keeping(_draw_row, layout)
    return [
        DrawnTable(
            table,
            _head(table.name, table.provisional, reader()),
            mark_safe("".join(map(drawn, table.keys))),
            _add_button(table.name, reader()),
        )
        for table in layout.tables()
    ]


def draw_states(layout: Layout, keys: Iterable[RowKey]) -> SafeString:
    """What stands beside these rows' fields, for htmx to swap in."""
    return mark_safe("".join(map(_keeping(_draw_states, layout), keys)))


def _keeping(draw: Callable[[ShownRow, Layout], str], layout: Layout) -> Callable[[RowKey], str]:
    grid = layout.sheet.grid
    # A row shows the names of those that it refers to.
    names = repr([[*map(row.get, ("slug", *NAMES, "aliases", "retired"))] for row in grid.values()])
    kept = _kept_rows(draw, reader(), names)

    def drawn(key: RowKey) -> str:
        values = repr((grid[key], layout.in_draft.get(key)))
        if (found := kept.get(key)) is None or found[0] != values:
            found = kept[key] = values, draw(ShownRow(layout, key), layout)
        return found[1]

    return drawn


@lru_cache(maxsize=16)
def _kept_rows(draw: object, reader: Reader, names: str) -> dict[RowKey, tuple[str, str]]:
    """Each row's values as they were last drawn, and its HTML."""
    return {}


def _draw_states(row: ShownRow, layout: Layout) -> str:
    chapters = questions_of(row, layout) if row.table == "options" else []
    return render_to_string(f"{_ROWS}#refreshed", {"row": row, "chapters": chapters, "oob": True})


def _draw_row(row: ShownRow, layout: Layout) -> str:
    if row.table == "options":
        return render_to_string(f"{_ROWS}#questions", {"chapters": questions_of(row, layout)})
    if not SECTION_OF[row.table].is_named:
        return render_to_string(f"{_ROWS}#upright", {"row": row})
    is_special = row.key in layout.in_draft or row.is_retired or any(c.picture for c in row.cells)
    if is_special or row.table not in GROWING_TABLES:
        return render_to_string(f"{_ROWS}#row", {"row": row})
    # Only its texts: the page's script gives it the controls of its table's pattern.
    cells = format_html_join("", "<td{}>{}</td>", ((_flags(one), one.text) for one in row.cells))
    return format_html('<tr id="row-{}" data-plain="{}">{}</tr>', row.name, row.title, cells)


def _flags(cell: ShownCell) -> str:
    is_used = cell.column.is_optional and cell.is_in_use
    return " data-star" * cell.is_provisional + " data-used" * is_used


@lru_cache(maxsize=512)
def _head(name: str, provisional: frozenset[str], reader: Reader) -> SafeString:
    """The headings, and the pattern: a blank row with all its stars."""
    section, part = SECTION_OF[name], PARTS[name]
    key = RowKey(section.key, _ANY_SLUG)
    row = section.blank_row(part) | dict.fromkeys(NAMES, _ANY_TITLE)
    layout = Layout(Worksheet({key: row | {"provisional": provisional}}))
    table = ShownTable(name, [], provisional)
    pattern = ShownRow(layout, key) if table.grows else None
    return render_to_string(f"{_ROWS}#head", {"table": table, "row": pattern})


@lru_cache(maxsize=512)
def _add_button(name: str, reader: Reader) -> SafeString:
    return render_to_string(f"{_ROWS}#add", {"table": ShownTable(name, [], frozenset())})
