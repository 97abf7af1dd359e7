"""A worksheet as the rows and cells that the editor's page draws."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import get_language

from arsenal.editor.columns import (
    CHOSEN_FIELDS,
    COLUMNS,
    GROWING_TABLES,
    LINKED_FIELDS,
    LISTED_FIELDS,
    NAMES,
    PICKED_FIELDS,
    PROSE_FIELDS,
    table_of,
)
from arsenal.editor.worksheet import Worksheet
from arsenal.values.changes import NOTHING
from arsenal.values.grid import Cell, RowKey, content_of
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import TITLES, WORDS, field_label, row_name
from rules.tables_format import COLUMNS as DECLARED
from rules.tables_format import PARTS, SECTION_OF, kinds
from rules.text import Text
from web.figures import FIGURES

_WRAPPING = (*PICKED_FIELDS, *PROSE_FIELDS, *NAMES, "aliases")
_ALWAYS_SHOWN = ("aliases", "note")


@dataclass(frozen=True)
class ShownCell:
    name: str
    field: str
    label: str
    heading: str
    text: str
    errors: list[str]
    was: str  # The published value, where the draft has another.
    meanwhile: bool  # Someone else has published `was` since this was typed.
    is_provisional: bool
    is_confirmed: bool
    choices: list[str]
    has_picker: bool
    wraps: bool
    is_count: bool
    is_listed: bool
    is_prose: bool
    is_optional: bool
    is_in_use: bool
    picture: str


@dataclass(frozen=True)
class ShownRow:
    name: str
    title: str
    table: str
    cells: list[ShownCell]
    errors: list[str]
    is_new: bool
    is_retired: bool
    is_edited: bool

    @property
    def has_buttons(self) -> bool:
        return self.table in GROWING_TABLES


@dataclass(frozen=True)
class Heading:
    field: str
    label: str
    help: Text | None
    has_provisional: bool
    is_optional: bool


@dataclass(frozen=True)
class ShownTable:
    name: str
    title: str
    help: Text | None
    headings: list[Heading]
    rows: list[ShownRow]

    @property
    def grows(self) -> bool:
        return self.name in GROWING_TABLES

    @property
    def is_upright(self) -> bool:
        """One nameless row reads better as a list."""
        return not SECTION_OF[self.name].is_named


class Layout:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.names = CellNotation.of_grid(sheet.grid)
        self.problems = sheet.problems()
        self.edited = {cell.row for cell in sheet.entries}

    @property
    def change_count(self) -> int:
        return len(self.sheet.edits())

    @property
    def general_errors(self) -> list[str]:
        """Those that no row can show, such as too many rows."""
        homeless = (cell for cell in self.problems if cell.row not in self.sheet.grid)
        return [error for cell in homeless for error in self.problems[cell]]

    def tables(self) -> list[ShownTable]:
        grid = self.sheet.grid
        shown = []
        for table in COLUMNS:
            keys = [key for key in grid if table_of(grid, key) == table]
            marked = {field for key in keys for field in grid[key].get("provisional", ())}
            headings = [
                Heading(f, field_label(f), DECLARED[f].help, f in marked, _is_optional(f))
                for f in _fields(table)
            ]
            title, about = str(TITLES[table]), PARTS[table].help
            shown.append(ShownTable(table, title, about, headings, self.rows(keys)))
        return shown

    def rows_to_refresh(
        self, touched: set[RowKey], but: RowKey | None, is_renamed: bool
    ) -> list[ShownRow]:
        """`but` is a row that the page lacks, and is sent whole."""
        keys = touched | self.edited | {cell.row for cell in self.problems}
        if is_renamed:  # Rows show the names of those that they refer to.
            rows = self.sheet.grid.items()
            keys |= {key for key, row in rows if any(map(row.get, LINKED_FIELDS))}
        return self.rows(key for key in self.sheet.grid if key in keys and key != but)

    def rows(self, keys: Iterable[RowKey]) -> list[ShownRow]:
        return [self._row(key) for key in keys]

    def _row(self, key: RowKey) -> ShownRow:
        grid = self.sheet.grid
        table, title = table_of(grid, key), row_name(grid, key)
        unplaced = (c for c in self.problems if c.row == key and c.field not in COLUMNS[table])
        return ShownRow(
            name=".".join(key),
            title=title,
            table=table,
            cells=[self._cell(Cell(*key, field), title) for field in _fields(table)],
            errors=[error for cell in unplaced for error in self.problems[cell]],
            is_new=self.sheet.is_new(key),
            is_retired=bool(grid[key].get("retired")),
            is_edited=key in self.edited,
        )

    def _cell(self, cell: Cell, row_title: str) -> ShownCell:
        sheet, field = self.sheet, cell.field
        now, original = content_of(sheet.grid, cell), sheet.original(cell)
        entry, errors = sheet.entries.get(cell), self.problems.get(cell, [])
        typed = entry.typed if entry and errors else None
        differs = now.value != original.value and not sheet.is_new(cell.row)
        return ShownCell(
            name=str(cell),
            field=field,
            label=f"{row_title}: {field_label(field)}",
            heading=field_label(field),
            text=value_text(field, now.value, self.names) if typed is None else typed,
            errors=errors,
            was=(value_text(field, original.value, self.names) or NOTHING) if differs else "",
            meanwhile=bool(differs and entry and entry.edit.old.value != original.value),
            is_provisional=now.provisional,
            is_confirmed=original.provisional and not now.provisional and now[0] == original[0],
            choices=[*map(str, WORDS[field].values())] if field in CHOSEN_FIELDS else [],
            has_picker=field in PICKED_FIELDS,
            wraps=field in _WRAPPING,
            is_count=_is_count(DECLARED[field].kind),
            is_listed=field in LISTED_FIELDS,
            is_prose=field in PROSE_FIELDS,
            is_optional=_is_optional(field),
            is_in_use=bool(errors) or differs or DECLARED[field].is_used_in(sheet.grid[cell.row]),
            picture=now.value if field == "picture" and now.value in FIGURES else "",
        )


def _is_optional(field: str) -> bool:
    return DECLARED[field].optional and field not in _ALWAYS_SHOWN


def _is_count(kind: kinds.Kind) -> bool:
    """A phone's number pad has no minus."""
    return isinstance(kind, kinds.Number) and kind.limits[0] >= 0


def _fields(table: str) -> list[str]:
    """A table's columns, led by the name and any text in the reader's language."""
    language = get_language()[:2]
    leading = (f"name_{language}", f"text_{language}")
    return sorted(COLUMNS[table], key=lambda field: [field != each for each in leading])
