"""Excel workbooks, by openpyxl."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.worksheet.cell_range import CellRange

from arsenal.importing.formats import typed_values
from arsenal.importing.formats.archives import packed
from arsenal.importing.formats.grid import HIDDEN_SHEET, Sheet, SheetBuilder, Skipped, why_skipped
from arsenal.importing.formats.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    TOO_LARGE_OPENED,
    BadFile,
    CellCounter,
)
from arsenal.values.errors import BECAME_A_DATE
from arsenal.values.footnotes import FOOTNOTE, Run

# openpyxl builds an object for each XML element and attribute, and a costly one for a style.
_MAX_TAGS, _MAX_STYLE_TAGS, _MAX_ATTRIBUTES = 300_000, 30_000, 1_000_000
_MERGE = re.compile(rb'<mergeCell ref="(\w+:\w+)" ?/>')
_RETURN = re.compile(rb"(?<!_x005F)_x000D_\n?")  # openpyxl leaves this escape in the text.


def read(parts: dict[str, bytes]) -> Iterator[Sheet]:
    _check_markup(parts)
    file = packed({name: _prepared(data) for name, data in parts.items()})
    # One reading has the formulas and says which cells exist; the other has results and styles.
    formulas = load_workbook(file, read_only=True, keep_links=False)
    results = load_workbook(file, data_only=True, rich_text=True, keep_links=False)
    counter = CellCounter()
    for sheet in results.worksheets:
        if sheet.sheet_state == "visible":
            yield _sheet(sheet, formulas[sheet.title], counter)
        else:
            yield Sheet(sheet.title, [], skipped=[Skipped(HIDDEN_SHEET)])


def _check_markup(parts: dict[str, bytes]) -> None:
    styles = sum(data.count(b"<") for name, data in parts.items() if "styles" in name)
    tags, attributes = (sum(data.count(sign) for data in parts.values()) for sign in (b"<", b"="))
    if styles > _MAX_STYLE_TAGS or tags > _MAX_TAGS or attributes > _MAX_ATTRIBUTES:
        raise BadFile(TOO_LARGE_OPENED)


def _prepared(part: bytes) -> bytes:
    return _MERGE.sub(_drop_if_huge, _RETURN.sub(b"\n", part))


def _drop_if_huge(merge: re.Match[bytes]) -> bytes:
    """openpyxl would make each cell of a range that is merged to the edge of the sheet."""
    size = CellRange(merge[1].decode()).size
    return merge[0] if size["rows"] * size["columns"] <= MAX_CELLS else b""


def _sheet(sheet: Any, formulas: Any, counter: CellCounter) -> Sheet:
    builder = SheetBuilder(sheet.title, counter)
    formulas.reset_dimensions()
    for typed in (cell for row in formulas.rows for cell in row if cell is not EMPTY_CELL):
        if typed.value is not None:
            cell = sheet.cell(typed.row, typed.column)
            formula = str(getattr(typed.value, "text", typed.value)) * (typed.data_type == "f")
            value, flaw = _value(cell, formula)
            note = Run(cell.comment.text if cell.comment else "", FOOTNOTE)
            builder.put(typed.row, typed.column - 1, [*_runs(value, cell.font), note], flaw)
    for merged in sheet.merged_cells.ranges:
        builder.merge_down(merged.min_row, merged.min_col - 1, merged.max_row)
    for number, row in sheet.row_dimensions.items():
        if row.hidden or row.height == 0:
            builder.hidden_rows.add(number)
    for columns in sheet.column_dimensions.values():
        if columns.hidden:
            builder.hidden_columns.update(range(columns.min - 1, min(columns.max, MAX_COLUMNS)))
    return builder.build()


def _value(cell: Any, formula: str) -> tuple[str | CellRichText, str | None]:
    value = cell.value
    if typed_values.is_modifier_pair(formula[1:]):
        return formula[1:], None
    if value is None:
        return (formula, typed_values.NO_RESULT) if cell.data_type != "str" else ("", None)
    if cell.data_type == "e":
        return value, typed_values.SHOWS_AN_ERROR
    if isinstance(value, date | time | timedelta):
        return str(value).removesuffix(" 00:00:00"), BECAME_A_DATE
    if cell.data_type == "n":
        return typed_values.number_text(value, typed_values.unit_in(cell.number_format)), None
    return value if isinstance(value, CellRichText) else str(value), None


def _runs(value: str | CellRichText, cell_font: Any) -> Iterator[Run]:
    for part in [value] if isinstance(value, str) else value:
        text, font = (part.text, part.font) if isinstance(part, TextBlock) else (part, cell_font)
        raised = font.vertAlign in ("superscript", "subscript")
        yield Run(text, why_skipped(struck=font.strike, raised=raised))
