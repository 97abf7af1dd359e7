"""The plain grid that every format gives. Rows count from 1, and columns from 0."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from arsenal.importing.formats.limits import CellCounter
from arsenal.values.errors import gettext_noop
from arsenal.values.footnotes import FOOTNOTE, STRUCK, Run, kept_text

HIDDEN = gettext_noop("Hidden text is skipped.")
HIDDEN_ROW = gettext_noop("This hidden row is skipped.")
HIDDEN_COLUMN = gettext_noop("This hidden column is skipped.")
HIDDEN_SHEET = gettext_noop("This hidden sheet is skipped.")
NOT_TEXT = gettext_noop(
    "The cell has an equation, a symbol or an object that cannot be read. Type it as plain text."
)
OBJECT = "\ufffc"  # stands in a cell's text for such a thing


def why_skipped(
    *, hidden: object = False, struck: object = False, raised: object = False
) -> str | None:
    return HIDDEN if hidden else STRUCK if struck else FOOTNOTE if raised else None


class Skipped(NamedTuple):
    why: str
    row: int | None = None
    column: int | None = None
    text: str = ""


@dataclass
class SheetCell:
    text: str
    flaw: str | None = None  # why the text cannot be trusted, as when Excel made a date of it
    repeated: bool = False  # merged with the cell above
    thousands: bool = False  # the rest of the file shows that this 25,000 is not 25
    is_used: bool = False  # as a value, a title or a header, or else a notice has named it


@dataclass
class Line:
    """A row with something in it. Only its filled cells are kept."""

    number: int
    cells: dict[int, SheetCell]
    width: int | None = None  # in a text file: its cells, with the empty ones
    may_continue: bool = True  # False if the name that it belongs to may have been skipped

    @classmethod
    def of(cls, number: int, texts: Sequence[str]) -> "Line":
        return cls(number, {column: SheetCell(text) for column, text in enumerate(texts) if text})

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""

    def mark_used(self) -> None:
        for cell in self.cells.values():
            cell.is_used = True

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]

    @property
    def lone_text(self) -> str:
        """The text of a line that has a single cell, as a title does."""
        return self.texts[0] if len(self.cells) == 1 else ""


@dataclass
class Sheet:
    """A sheet of a workbook, a table or some paragraphs of a document, or all of a text file."""

    name: str
    lines: list[Line]
    titles: Sequence[str] = ()  # what may say which table this is, the nearest last
    skipped: list[Skipped] = field(default_factory=list)
    is_prose: bool = False  # paragraphs, from a heading or a table to the next
    labels: list[tuple[int, dict[int, str]]] = field(default_factory=list)  # by each header's row

    def label(self, row: int | None, column: int) -> str:
        """What the header above calls a column, or else its letter."""
        above = bisect_right(self.labels, row or 0, key=lambda header: header[0])
        labels = self.labels[max(above - 1, 0)][1] if self.labels else {}
        letters = " ABC"[column // 26].strip() + chr(ord("A") + column % 26)
        return labels.get(column) or letters


class SheetBuilder:
    """Takes cells as a format has them, and keeps what a person would read."""

    def __init__(
        self, name: str, counter: CellCounter, titles: Sequence[str] | None = None
    ) -> None:
        self.sheet = Sheet(name, [], [name] if titles is None else titles)
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self._counter = counter
        self._rows: dict[int, dict[int, tuple[Sequence[Run], SheetCell]]] = {}
        self._merged: dict[tuple[int, int], int] = {}

    def put(self, row: int, column: int, runs: Sequence[Run], flaw: str | None = None) -> None:
        if whole := "".join(run.text for run in runs).strip():
            self._counter.count_cell(column, whole)
            if row not in self._rows:
                self._counter.count_row()
            text = kept_text(runs)
            cell = SheetCell(text, NOT_TEXT if OBJECT in text else flaw)
            self._rows.setdefault(row, {})[column] = runs, cell

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        self._merged[row, column] = last_row

    def build(self) -> Sheet:
        numbers = sorted(self._rows)
        for (row, column), last_row in self._merged.items():
            self._repeat(numbers, row, column, last_row)
        follows_a_gap = False
        for number in numbers:
            cells = self._visible_cells(number)
            first = min(self._rows[number].keys() - self.hidden_columns, default=None)
            has_a_gap = first is not None and first not in cells
            if cells:
                self.sheet.lines.append(Line(number, cells, None, not (has_a_gap or follows_a_gap)))
            follows_a_gap = has_a_gap and not cells
        return self.sheet

    def _repeat(self, numbers: list[int], row: int, column: int, last_row: int) -> None:
        if column in self._rows.get(row, ()):
            _, cell = self._rows[row][column]
            for number in numbers[bisect_right(numbers, row) : bisect_right(numbers, last_row)]:
                self._counter.count_cell(column, cell.text)
                self._rows[number][column] = (), replace(cell, repeated=True)

    def _visible_cells(self, number: int) -> dict[int, SheetCell]:
        row, skipped = sorted(self._rows[number].items()), self.sheet.skipped
        if number in self.hidden_rows:
            skipped.append(Skipped(HIDDEN_ROW, number, text=" ".join(c.text for _, (_, c) in row)))
            return {}
        cells = {}
        for column, (runs, cell) in row:
            if column in self.hidden_columns:
                skipped.append(Skipped(HIDDEN_COLUMN, column=column))
                continue
            for why, group in groupby(runs, key=lambda run: run.why_skipped):
                if why and (text := "".join(run.text for run in group).strip()):
                    skipped.append(
                        Skipped(why, number, None if self.sheet.is_prose else column, text)
                    )
            if cell.text:
                cells[column] = cell
        return cells
