"""Tables with one editor's unpublished entries laid over them."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext_lazy, override

from arsenal.editor.columns import NAMES, table_of
from arsenal.values.directory import also_renamed
from arsenal.values.errors import Unreadable
from arsenal.values.grid import (
    WHOLE_ROW,
    Cell,
    Content,
    Edit,
    Grid,
    Row,
    RowKey,
    content_of,
    with_edits,
)
from arsenal.values.problems import checked
from arsenal.values.slugs import UNNAMED, with_free_slugs
from arsenal.values.typed_cells import CellNotation, read_cell
from rules.tables_format import COLUMNS, PARTS, SECTION_OF, bounds

LONGEST_TEXT = 2 * bounds.NOTE_LENGTH
LONGEST_LIST = bounds.LINKS * (bounds.NAME_LENGTH + 20)
_COPY = gettext_lazy("%(name)s (copy%(number)s)")


class TypedEdit(NamedTuple):
    """An edit with the text that it was typed as, which is kept to be shown beside an error."""

    edit: Edit
    typed: str | None = None
    complaint: str = ""


class Worksheet:
    def __init__(self, base: Grid, entries: Iterable[TypedEdit] = ()) -> None:
        self.base = base
        self.entries = {entry.edit.cell: entry for entry in entries}
        self.grid = self._edited_grid()
        # Read again: the reader's language may differ, or the missing skill have been added.
        for cell, entry in list(self.entries.items()):
            if entry.complaint and cell.row in self.grid:
                self.write(cell, entry.typed or "")

    def write(self, cell: Cell, text: str) -> None:
        """Type into a cell. A new value is no longer provisional; the old one is no change."""
        is_long = COLUMNS[cell.field].kind.control in ("list", "prose")
        text = text[: LONGEST_LIST if is_long else LONGEST_TEXT]
        old = self.original(cell)
        try:
            value = read_cell(cell.field, text, CellNotation(self.grid))
        except Unreadable as error:
            self._enter(TypedEdit(Edit(cell, old, old), text, str(error)))
            return
        if cell.field in NAMES and (twin := self._twin_of(cell, value)):
            self._set(twin, value)
        self._set(cell, value, text)
        is_unnamed = self.is_new(cell.row) and cell.slug.startswith(UNNAMED)
        if cell.field in NAMES and is_unnamed and value != old.value:
            self._drop_copied_names(cell.row)

    def toggle_confirmed(self, cell: Cell) -> None:
        entry = self.entries.get(cell)
        if entry is None:
            self.confirm(cell)
        elif entry.edit.old.value == entry.edit.new.value and not entry.complaint:
            self._forget([cell])

    def confirm(self, cell: Cell) -> None:
        old = self.original(cell)
        if old.provisional and cell not in self.entries:
            self._enter(TypedEdit(Edit(cell, old, Content(old.value))))

    def toggle_retired(self, key: RowKey) -> None:
        cell = Cell(*key, "retired")
        if cell in self.entries:
            self._forget([cell])
        else:
            old = self.original(cell)
            self._enter(TypedEdit(Edit(cell, old, Content(not old.value))))

    def add_row(self, table: str, token: str, row: Row | None = None) -> RowKey:
        section = SECTION_OF[table]
        key = RowKey(section.key, UNNAMED + token)
        if key in self.grid:
            return key
        new = Content((row or section.blank_row(PARTS[table])) | {"slug": key.slug})
        self._enter(TypedEdit(Edit(Cell(*key, WHOLE_ROW), Content(None), new)))
        return key

    def copy_row(self, key: RowKey, token: str) -> RowKey:
        row = self.grid[key]
        taken = {other.get(field) for other in self.grid.values() for field in NAMES}
        names = (_copy_names(row, f" {n}" if n > 1 else "") for n in count(1))
        free = next(each for each in names if taken.isdisjoint(each.values()))
        changed = free | {"aliases": [], "retired": False}
        # A star says that the rulebook lacks the value, and it has no such row at all.
        unmarked: Row = {"provisional": []} if "provisional" in row else {}
        return self.add_row(table_of(self.grid, key), token, row | changed | unmarked)

    def restore_row(self, key: RowKey) -> None:
        """Take back all that was entered in a row, and the row itself if it is new."""
        self._forget([cell for cell in self.entries if cell.row == key])

    def take(self, edits: Iterable[Edit]) -> None:
        self.entries |= {edit.cell: TypedEdit(edit) for edit in edits}
        self.grid = self._edited_grid()

    def settle(self, keep_ours: Mapping[str, bool]) -> None:
        """Of each clash that has an answer, keep one value and forget that they differed."""
        for cell, entry in list(self.entries.items()):
            if str(cell) in keep_ours and entry.edit.clashes_with(self.base):
                edit = entry.edit._replace(old=content_of(self.base, cell))
                self.entries[cell] = entry._replace(edit=edit)
                self._forget([] if keep_ours[str(cell)] else [cell])

    def is_new(self, key: RowKey) -> bool:
        return Cell(*key, WHOLE_ROW) in self.entries

    def original(self, cell: Cell) -> Content:
        """What the cell holds without its entry."""
        added = self.entries.get(cell._replace(field=WHOLE_ROW))
        return content_of({cell.row: added.edit.new.value} if added else self.base, cell)

    def problems(self) -> dict[Cell, list[str]]:
        if not self.entries:
            return {}
        _, found = checked(self.base, self._with_both_names(), is_typed=True)
        unread = {cell: [each.complaint] for cell, each in self.entries.items() if each.complaint}
        return found | unread

    def edits(self) -> list[Edit]:
        """The entries as they will be published: each new row whole, under its lasting slug."""
        grid, edits = self._with_both_names(), []
        for cell, entry in self.entries.items():
            if cell.field == WHOLE_ROW:
                edits.append(entry.edit._replace(new=Content(grid[cell.row])))
            elif cell.row in grid and not self.is_new(cell.row):
                edits.append(entry.edit)
        return with_free_slugs(edits, self.base)

    def lasting_key(self, key: RowKey) -> RowKey:
        """What a row's key will be once it is published."""
        typed = (cell.row for cell in self.entries if cell.field == WHOLE_ROW)
        lasting = (edit.cell.row for edit in self.edits() if edit.cell.field == WHOLE_ROW)
        return dict(zip(typed, lasting, strict=True)).get(key, key)

    def _set(self, cell: Cell, value: object, typed: str | None = None) -> None:
        if value == (old := self.original(cell)).value:
            self._forget([cell])
        else:
            self._enter(TypedEdit(Edit(cell, old, Content(value)), typed))

    def _twin_of(self, cell: Cell, name: str) -> Cell | None:
        """The name in the other language, if it is renamed too. What he typed there stays."""
        field = also_renamed(self.grid[cell.row], cell.field, name)
        entry = self.entries.get(twin := cell._replace(field=field))
        is_typed = entry is not None and entry.typed is not None
        return twin if field and not is_typed and not self.is_new(cell.row) else None

    def _drop_copied_names(self, key: RowKey) -> None:
        """A copy that is renamed in one language must not stay "… (copy)" in the other."""
        added = self.entries[Cell(*key, WHOLE_ROW)].edit
        if any(added.new.value[field] for field in NAMES):
            unnamed = Content(added.new.value | dict.fromkeys(NAMES, ""))
            self.entries[added.cell] = TypedEdit(added._replace(new=unnamed))
            self.grid = self._edited_grid()

    def _enter(self, entry: TypedEdit) -> None:
        self.entries[entry.edit.cell] = entry
        self.grid = with_edits(self.grid, [entry.edit])

    def _forget(self, cells: list[Cell]) -> None:
        if [self.entries.pop(cell) for cell in cells if cell in self.entries]:
            self.grid = self._edited_grid()

    def _edited_grid(self) -> Grid:
        edits = [entry.edit for entry in self.entries.values()]
        grid = with_edits(self.base, (edit for edit in edits if edit.cell.field == WHOLE_ROW))
        # A tab on older tables may lack a row that a newer tab has typed into.
        cells = (edit for edit in edits if edit.cell.field != WHOLE_ROW and edit.cell.row in grid)
        return with_edits(grid, cells)

    def _with_both_names(self) -> Grid:
        """A new row named in one language has that name in the other too."""
        named = dict(self.grid)
        for key in filter(self.is_new, self.grid):
            row = named[key]
            either = row["name_en"] or row["name_ru"]
            named[key] = row | {field: row[field] or either for field in NAMES}
        return named


def _copy_names(row: Row, number: str) -> Row:
    names = {}
    for field in NAMES:
        with override(field.removeprefix("name_")):
            names[field] = _COPY % {"name": row[field], "number": number}
    return names
