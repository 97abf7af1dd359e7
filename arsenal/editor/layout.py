"""A worksheet as the rows and cells that the editor's page draws."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from arsenal.editor.actions import Redraw
from arsenal.editor.columns import EDITABLE, GROWING_TABLES, LINKED_FIELDS, table_of
from arsenal.editor.worksheet import Worksheet
from arsenal.values.changes import NOTHING
from arsenal.values.grid import Cell, Content, RowKey, content_of
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import WORDS, field_label, row_name
from rules.tables_format import COLUMNS, PARTS, SECTION_OF, SECTIONS, kinds
from web.figures import FIGURES
from web.wording import Reader, local, reader

_ALWAYS_SHOWN = ("aliases", "note")


class ShownColumn:
    """What all the cells of a column share."""

    def __init__(self, field: str) -> None:
        declared = COLUMNS[field]
        self.field, self.label, self.help = field, field_label(field), declared.help
        self.control, self.has_picker = declared.kind.control, bool(declared.kind.picker)
        self.choices = [*map(str, WORDS.get(field, {}).values())]
        self.is_optional = declared.optional and field not in _ALWAYS_SHOWN
        # A phone's number pad has no minus.
        self.is_count = isinstance(declared.kind, kinds.Number) and declared.kind.limits[0] >= 0


class ShownCell:
    def __init__(self, layout: "Layout", key: RowKey, column: ShownColumn, row_title: str) -> None:
        sheet, field, cell = layout.sheet, column.field, Cell(*key, column.field)
        now, original = content_of(sheet.grid, cell), sheet.original(cell)
        entry, errors = sheet.entries.get(cell), layout.problems.get(cell, [])
        typed = entry.typed if entry and errors else None
        differs = now.value != original.value and not sheet.is_new(key)
        self.name, self.column, self.errors = str(cell), column, errors
        self.label = f"{row_title}: {column.label}"
        self.text = value_text(field, now.value, layout.names) if typed is None else typed
        # The published value, and whether someone else has published it since this was typed.
        self.was = (value_text(field, original.value, layout.names) or NOTHING) if differs else ""
        self.meanwhile = bool(differs and entry and entry.edit.old.value != original.value)
        self.is_provisional = now.provisional
        self.is_confirmed = original.provisional and now == Content(original.value)
        self.is_in_use = bool(errors) or differs or COLUMNS[field].is_used_in(sheet.grid[key])
        self.picture = now.value if field == "picture" and now.value in FIGURES else ""


class ShownRow:
    def __init__(self, layout: "Layout", key: RowKey) -> None:
        grid, problems = layout.sheet.grid, layout.problems
        self.key = key
        self.name, self.title, self.table = ".".join(key), row_name(grid, key), table_of(grid, key)
        columns = _columns(self.table, reader())
        self.cells = [ShownCell(layout, key, column, self.title) for column in columns]
        unplaced = (c for c in problems if c.row == key and c.field not in EDITABLE[self.table])
        self.errors = [error for cell in unplaced for error in problems[cell]]
        self.is_new, self.is_edited = layout.sheet.is_new(key), key in layout.edited
        self.is_retired = bool(grid[key].get("retired"))
        self.has_buttons = _has_buttons(self.table)


class ShownTable:
    def __init__(self, name: str, keys: list[RowKey], provisional: frozenset[str]) -> None:
        self.name, self.title, self.help = name, local(PARTS[name].title), PARTS[name].help
        self.keys, self.provisional, self.columns = keys, provisional, _columns(name, reader())
        self.grows, self.has_buttons = name in GROWING_TABLES, _has_buttons(name)
        self.is_upright = not SECTION_OF[name].is_named  # One nameless row reads better as a list.


class Layout:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.names = CellNotation(sheet.grid)
        self.problems = sheet.problems()
        self.edited = {cell.row for cell in sheet.entries}
        # All that a row shows beside its values.
        self.in_draft: dict[RowKey, list[object]] = {}
        for cell in (*sheet.entries, *self.problems):
            state = cell, sheet.entries.get(cell), sheet.original(cell), self.problems.get(cell)
            self.in_draft.setdefault(cell.row, []).append(state)

    @cached_property
    def change_count(self) -> int:
        return len(self.sheet.edits())

    @property
    def general_errors(self) -> list[str]:
        """Those that no row can show, such as too many rows."""
        unplaced = (cell for cell in self.problems if cell.row not in self.sheet.grid)
        return [error for cell in unplaced for error in self.problems[cell]]

    def tables(self) -> Iterator[ShownTable]:
        grid = self.sheet.grid
        by_table: dict[str, list[RowKey]] = {table: [] for table in EDITABLE}
        for key in grid:
            # An import or a revert may bring here the rows that have an editor of their own.
            if key in self.in_draft or not SECTIONS[key.section].has_own_editor:
                by_table[table_of(grid, key)].append(key)
        for table, keys in by_table.items():
            if keys or table in GROWING_TABLES:
                marks = (field for key in keys for field in grid[key].get("provisional", ()))
                yield ShownTable(table, keys, frozenset(marks))

    def rows_to_refresh(self, redraw: Redraw) -> list[RowKey]:
        """All but a row that was added, which the page lacks and is sent whole."""
        keys = redraw.touched | set(self.in_draft)
        if redraw.is_renamed:  # Rows show the names of those that they refer to.
            rows = self.sheet.grid.items()
            linking = (key for key, row in rows if any(map(row.get, LINKED_FIELDS)))
            keys |= {key for key in linking if not SECTIONS[key.section].has_own_editor}
        return [key for key in self.sheet.grid if key in keys and key != redraw.added]

    def rows(self, keys: Iterable[RowKey]) -> list[ShownRow]:
        return [ShownRow(self, key) for key in keys]


def _has_buttons(table: str) -> bool:
    return SECTION_OF[table].is_list and not SECTION_OF[table].is_fixed


@lru_cache(maxsize=256)
def _columns(table: str, reader: Reader) -> list[ShownColumn]:
    """Led by the name and any text in the reader's language."""
    leading = [f"{field}_{reader[0][:2]}" for field in ("name", "short", "text")]
    fields = sorted(EDITABLE[table], key=lambda field: [field != each for each in leading])
    return [ShownColumn(field) for field in fields]
