"""Workbooks of Excel 5 to 2003, by xlrd."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from arsenal.importing.formats import typed_values
from arsenal.importing.formats.grid import HIDDEN_SHEET, Sheet, SheetBuilder, Skipped, why_skipped
from arsenal.importing.formats.limits import BadFile, CellCounter
from arsenal.values.errors import BECAME_A_DATE, gettext_noop
from arsenal.values.footnotes import FOOTNOTE, Run

_WRONG_ENCODING = gettext_noop("The workbook’s letters cannot be read. Choose another encoding.")


def read(content: bytes, encoding: str) -> Iterator[Sheet]:
    """Before Excel 97, text is in a code page that the file may leave out or misname."""
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            encoding_override=encoding or None,
            formatting_info=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except UnicodeError as error:
        raise BadFile(_WRONG_ENCODING) from error
    counter = CellCounter()
    for sheet in book.sheets():
        if sheet.visibility:
            yield Sheet(sheet.name, [], skipped=[Skipped(HIDDEN_SHEET)])
        else:
            yield _sheet(sheet, counter)


def _sheet(sheet: Any, counter: CellCounter) -> Sheet:
    builder = SheetBuilder(sheet.name, counter)
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            text, flaw = _value(cell, sheet.book)
            if text:
                builder.put(row + 1, column, list(_runs(sheet, row, column, text)), flaw)
    for row, end, column, _ in sheet.merged_cells:
        builder.merge_down(row + 1, column, end)
    builder.hidden_rows = {row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden}
    builder.hidden_columns = {column for column, info in sheet.colinfo_map.items() if info.hidden}
    return builder.build()


def _value(cell: Any, book: Any) -> tuple[str, str | None]:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            shown_as = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            unit = typed_values.unit_in((shown_as and shown_as.format_str) or "")
            return typed_values.number_text(cell.value, unit), None
        case xlrd.XL_CELL_DATE:
            return typed_values.number_text(cell.value), BECAME_A_DATE
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value], typed_values.SHOWS_AN_ERROR
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)), None
    return cell.value, None


def _runs(sheet: Any, row: int, column: int, text: str) -> Iterator[Run]:
    cell_font = sheet.book.xf_list[sheet.cell_xf_index(row, column)].font_index
    changes = [(0, cell_font), *sheet.rich_text_runlist_map.get((row, column), ()), (len(text), 0)]
    for (start, index), (end, _) in pairwise(changes):
        font = sheet.book.font_list[index]
        yield Run(text[start:end], why_skipped(struck=font.struck_out, raised=font.escapement))
    if note := sheet.cell_note_map.get((row, column)):
        yield Run(note.text, FOOTNOTE)
