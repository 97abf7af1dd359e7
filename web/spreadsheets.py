"""Writing spreadsheets in which text stays text: no cell becomes a formula or a date."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.worksheet.worksheet import Worksheet

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Value = str | int | None
Row = Sequence[Value]

_WIDEST_COLUMN = 48
_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n']")
# What is left of a date, a time or a number once its digits and punctuation are gone.
_DATE_WORD = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    r"|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек).*|[ap]m?|[etzгре]|руб"
)
_TRUTH_WORDS = {"true", "false", "истина", "ложь"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_XLSX_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def write_csv(rows: Iterable[Row]) -> bytes:
    """A CSV that Russian Excel opens with a double click: UTF-8 with a BOM, and semicolons.

    It has no `sep=` line, which would make Excel ignore the BOM.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_guarded(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def unguarded(text: str) -> str:
    """A CSV cell without the apostrophe that `write_csv` put before it."""
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def write_xlsx(sheets: Mapping[str, Iterable[Row]]) -> bytes:
    """A workbook with a sheet for each title. A sheet's first row is its header."""
    book = Workbook()
    book.remove(book.worksheets[0])
    at_top = Alignment(vertical="top", wrap_text=True)
    # With "@", what is typed over a text later stays text too.
    book.add_named_style(
        NamedStyle("Heading", Font(bold=True), alignment=at_top, number_format="@")
    )
    book.add_named_style(NamedStyle("Words", DEFAULT_FONT, alignment=at_top, number_format="@"))
    book.add_named_style(NamedStyle("Figure", DEFAULT_FONT, alignment=at_top))
    for title, rows in sheets.items():
        _fill(book.create_sheet(_sheet_title(title)), rows)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _guarded(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and _needs_guard(value) else value


def _needs_guard(text: str) -> bool:
    folded = text.casefold()
    if _FORMULA_START.match(text) or folded.strip() in _TRUTH_WORDS:
        return True
    words = re.findall(r"[^\W\d_]+", folded)
    return any(map(str.isdigit, text)) and all(map(_DATE_WORD.fullmatch, words))


def _sheet_title(title: str) -> str:
    allowed = re.sub(r"[\\/*?:\[\]]", " ", _NOT_IN_XML.sub("", title))
    return allowed[:31].strip("' ") or "Sheet"


def _fill(sheet: Worksheet, rows: Iterable[Row]) -> None:
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(number, column)
            assert isinstance(cell, Cell)  # Nothing here is merged.
            _put(cell, value)
            if number == 1:
                cell.style = "Heading"
    for cells in sheet.iter_cols():
        longest = max(len(line) for cell in cells for line in str(cell.value or "").split("\n"))
        sheet.column_dimensions[cells[0].coordinate[:-1]].width = min(longest + 3, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"


def _put(cell: Cell, value: Value) -> None:
    if not isinstance(value, str):
        cell.value, cell.style = value, "Figure"
        return
    cell.value = _XLSX_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("", value))
    cell.data_type = "s"  # Left alone, openpyxl takes "=1+1" for a formula.
    cell.style = "Words"
