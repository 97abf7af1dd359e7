"""Tables as a grid of cells: the unit that is compared, merged and reverted."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rules.tables import Tables
from rules.tables_format import FORMAT, SECTIONS, part_of, read_tables

LISTS = tuple(key for key, section in SECTIONS.items() if section.is_list)
SINGLES = tuple(key for key in SECTIONS if key not in LISTS)
WHOLE_ROW = ""


class RowKey(NamedTuple):
    section: str
    slug: str = ""  # A section of one row has none.

    @property
    def anchor(self) -> str:
        """The id of its card on the arsenal's page."""
        return f"{'item' if self.section == 'items' else self.section}-{self.slug}"


class Cell(NamedTuple):
    section: str
    slug: str
    field: str

    @property
    def row(self) -> RowKey:
        return RowKey(self.section, self.slug)

    def __str__(self) -> str:
        return ".".join(self)


class Content(NamedTuple):
    """What a cell holds: a value as in a tables file, and its mark."""

    value: Any
    provisional: bool = False


Row = dict[str, Any]
Grid = dict[RowKey, Row]


class Edit(NamedTuple):
    """One cell, from what its author saw to what he wants. A new row is one edit."""

    cell: Cell
    old: Content
    new: Content

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Edit":
        return cls(Cell(*stored[0]), Content(*stored[1]), Content(*stored[2]))

    def reversed(self) -> "Edit":
        if self.cell.field == WHOLE_ROW:  # Rosters may have bought it since, so it must stay.
            return Edit(self.cell._replace(field="retired"), Content(False), Content(True))
        return Edit(self.cell, self.new, self.old)

    def clashes_with(self, grid: Grid) -> bool:
        """Whether someone else has put a third value into the cell."""
        return content_of(grid, self.cell).value not in (self.old.value, self.new.value)


def with_every_column(stored: list[Any]) -> list[Any]:
    """A stored edit. If it adds a row, that may be older than some of its table's columns."""
    (section, _, field), _, (row, _) = stored
    if field != WHOLE_ROW:
        return stored
    return [*stored[:2], [SECTIONS[section].blank_row(part_of(section, row)) | row, False]]


def grid_of(tables: Tables) -> Grid:
    """Every row, with the fields that a file may leave out spelt in full."""
    return {
        RowKey(key, row.get("slug", "")): row
        for key, section in SECTIONS.items()
        for row in section.whole_rows(getattr(tables, key))
    }


def tables_of(grid: Grid) -> Tables:
    """The grid as playable tables; raises InvalidTables."""
    lists = {name: [row for key, row in grid.items() if key.section == name] for name in LISTS}
    singles = {name: grid[RowKey(name)] for name in SINGLES}
    return read_tables(FORMAT.write(singles | lists))


def content_of(grid: Grid, cell: Cell) -> Content:
    row = grid.get(cell.row)
    if row is None or cell.field == WHOLE_ROW:
        return Content(row)
    return Content(row.get(cell.field), cell.field in row.get("provisional", ()))


def edits_between(old: Grid, new: Grid) -> list[Edit]:
    """What turns `old` into `new`. Rows are never deleted: one that `new` lacks is retired."""
    retired = {key: row | {"retired": True} for key, row in old.items() if key not in new}
    whole = new | retired
    return [edit for key in whole for edit in _row_edits(key, old, whole)]


def _row_edits(key: RowKey, old: Grid, new: Grid) -> Iterator[Edit]:
    if old.get(key) == new[key]:
        return
    fields = [*(new[key] | old[key])] if key in old else [WHOLE_ROW]
    for cell in (Cell(*key, field) for field in fields if field != "provisional"):
        before, after = content_of(old, cell), content_of(new, cell)
        if before != after:
            yield Edit(cell, before, after)


def with_edits(grid: Grid, edits: Iterable[Edit]) -> Grid:
    edited = dict(grid)
    for edit in edits:
        key, field = edit.cell.row, edit.cell.field
        if field == WHOLE_ROW:
            edited[key] = edit.new.value
            continue
        row = edited[key] = edited[key] | {field: edit.new.value}
        marks = row.get("provisional", [])
        if edit.new.provisional and field not in marks:
            row["provisional"] = [*marks, field]
        elif field in marks and not edit.new.provisional:
            row["provisional"] = [mark for mark in marks if mark != field]
    return edited
