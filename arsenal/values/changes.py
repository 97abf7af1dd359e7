"""The differences between two sets of tables, for people to read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy

from arsenal.values.grid import (
    WHOLE_ROW,
    Cell,
    Edit,
    Grid,
    RowKey,
    edits_between,
    grid_of,
    with_edits,
)
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import TITLES, field_label, row_name
from rules.tables import Tables
from rules.tables_format import COLUMNS
from rules.text import Text
from web.wording import local

NOTHING = "—"
_NOT_SUMMARISED = ("name_en", "name_ru", "retired")


class ChangeKind(TextChoices):
    """Its label says what happened, where "old → new" does not."""

    CHANGED = "changed", ""
    CONFIRMED = "confirmed", gettext_lazy("confirmed")
    UNCONFIRMED = "unconfirmed", gettext_lazy("provisional again")
    ADDED = "added", gettext_lazy("added to the tables")
    RETIRED = "retired", gettext_lazy("taken out of use")
    RESTORED = "restored", gettext_lazy("brought back")


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    cell: Cell
    old: Any
    new: Any
    subject: str
    label: str
    old_text: str
    new_text: str

    @property
    def row(self) -> RowKey:
        return self.cell.row

    def __str__(self) -> str:
        if self.kind is ChangeKind.CHANGED:
            return f"{self.subject}. {self.label}: {self.old_text} → {self.new_text}"
        if self.kind in (ChangeKind.CONFIRMED, ChangeKind.UNCONFIRMED):
            return f"{self.subject}. {self.label}: {self.new_text} ({self.kind.label})"
        if self.kind is ChangeKind.ADDED:
            return f"{self.subject}: {self.kind.label}. {self.label}. {self.new_text}"
        return f"{self.subject}: {self.kind.label}"


def changes_between(old: Tables, new: Tables) -> list[Change]:
    before = grid_of(old)
    return described(edits_between(before, grid_of(new)), before)


def described(edits: Iterable[Edit], before: Grid) -> list[Change]:
    edits = list(edits)
    after = with_edits(before, edits)
    names = CellNotation(after)
    return [_described(edit, after, names) for edit in edits]


def _described(edit: Edit, grid: Grid, names: CellNotation) -> Change:
    cell, old, new = edit.cell, edit.old.value, edit.new.value
    return Change(
        kind=_kind(edit),
        cell=cell,
        old=old,
        new=new,
        subject=row_name(grid, cell.row),
        label=field_label(cell.field) or str(TITLES[new.get("table", cell.section)]),
        old_text=_text(cell.field, old, names),
        new_text=_text(cell.field, new, names),
    )


def _kind(edit: Edit) -> ChangeKind:
    if edit.cell.field == WHOLE_ROW:
        return ChangeKind.ADDED
    if edit.cell.field == "retired":
        return ChangeKind.RETIRED if edit.new.value else ChangeKind.RESTORED
    if edit.old.value == edit.new.value:
        return ChangeKind.UNCONFIRMED if edit.new.provisional else ChangeKind.CONFIRMED
    return ChangeKind.CHANGED


def _text(field: str, value: Any, names: CellNotation) -> str:
    if field in COLUMNS:
        return value_text(field, value, names) or NOTHING
    if field != WHOLE_ROW or value is None:
        return str(TITLES.get(value, value or NOTHING))
    used = (name for name in value if name in COLUMNS and COLUMNS[name].is_used_in(value))
    texts = {f: value_text(f, value[f], names) for f in used if f not in _NOT_SUMMARISED}
    for english in [name for name in texts if name.endswith("_en")]:
        russian = english.removesuffix("en") + "ru"
        if texts[english] == texts.get(russian):  # One text serves both languages.
            del texts[local(Text(russian, english))]
    return " · ".join(f"{field_label(name)}: {text}" for name, text in texts.items() if text)
