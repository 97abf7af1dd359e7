"""From a file of any kind but JSON to its sheets. Its content, not its name, tells its kind."""

import re
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext

from arsenal.importing.delimited import TAB, best_separator, split_text
from arsenal.importing.formats import process
from arsenal.importing.formats.grid import Line, Sheet
from arsenal.importing.formats.limits import MAX_COLUMNS
from arsenal.importing.headers import known_columns
from arsenal.importing.names import Names
from arsenal.importing.pasted import fold_column, rejoin_cells
from arsenal.importing.report import FileRefused, Report
from arsenal.values.parsing import has_a_second_reading, thousands_marks
from arsenal.values.vocabulary import ITEM_PARTS, TABLES, column_of
from rules.text import shown

_SIGNATURES = {b"PK\x03\x04": "zip", b"\xd0\xcf\x11\xe0": "xls"}
_HTML = re.compile(r"\s*+<(\?xml|!doctype|!--|[a-z][a-z\d]*+[\s>])", re.IGNORECASE)
_MARKDOWN = re.compile(r"^[ |:]*+-++[ :]*+\|[ |:-]*+$|<table[\s>]", re.MULTILINE)


def binary_kind(content: bytes) -> str | None:
    if content.startswith((b"%PDF", b"{\\rtf")):
        message = gettext("This is a PDF or RTF document. Copy the table out of it and paste it.")
        raise FileRefused.because(message)
    return _SIGNATURES.get(content[:4])


def sheets_of_file(
    kind: str, content: bytes | str, names: Names, report: Report, encoding: str = ""
) -> list[Sheet]:
    sheets = process.read_in_subprocess(kind, content, encoding)
    if all(sheet.is_prose for sheet in sheets):  # With no tables, a document is plain text.
        prose = "\n".join(line.lone_text for sheet in sheets for line in sheet.lines)
        lines = _plain_lines(str(content) if kind == "markdown" else prose, names, report)
        return [Sheet("", lines, skipped=[each for sheet in sheets for each in sheet.skipped])]
    for sheet in sheets:
        sheet.name = shown(sheet.name)
        _note_thousands(sheet.lines)
    return sheets


def sheets_of_text(text: str, names: Names, report: Report) -> list[Sheet]:
    if _HTML.match(text):
        return sheets_of_file("html", text, names, report)
    if _MARKDOWN.search(text) and best_separator(text) in (None, "|"):
        return sheets_of_file("markdown", text, names, report)
    return [Sheet("", _plain_lines(text, names, report))]


def side_by_side(sheet: Sheet) -> list[Sheet]:
    """The tables that stand beside each other: each begins where the first header starts again."""
    headers = [line for line in sheet.lines if known_columns(line.texts) > 1]
    cells = headers[0].cells if headers else {}
    fields = {
        column: field
        for column, cell in cells.items()
        if (field := "name" if TABLES.read(cell.text) in ITEM_PARTS else column_of(cell.text))
    }
    starts = [column for column, field in fields.items() if field == fields[min(fields)]]
    spans = list(pairwise([0, *starts[1:], MAX_COLUMNS]))
    pieces = (piece for span in spans for piece in _cut(headers, *span))
    if len(spans) == 1 or not all(known_columns(piece.texts) > 1 for piece in pieces):
        return [sheet]
    tables = [Sheet(sheet.name, _cut(sheet.lines, *span), sheet.titles) for span in spans]
    tables[0].skipped = sheet.skipped
    return tables


def _cut(lines: list[Line], start: int, end: int) -> list[Line]:
    return [
        replace(line, cells=cells)
        for line in lines
        if (cells := {column: cell for column, cell in line.cells.items() if start <= column < end})
    ]


def _plain_lines(text: str, names: Names, report: Report) -> list[Line]:
    lines, separator = split_text(text)
    _note_thousands(lines, separator)
    if separator == TAB:
        return rejoin_cells(lines, names)
    return lines if separator else fold_column(lines, names, report)


def _note_thousands(lines: list[Line], separator: str | None = None) -> None:
    """Alone, 25,000 may be 25; the file's other numbers can settle it."""
    texts = [text for line in lines for text in line.texts]
    marks = thousands_marks(texts)
    # Where commas separate cells and small numbers have no decimals, commas are not decimal.
    if not marks and separator == "," and any(map(str.isdigit, texts)):
        marks = {","}
    for line in lines:
        for cell in line.cells.values():
            cell.thousands = has_a_second_reading(cell.text) and cell.text[-4] in marks
