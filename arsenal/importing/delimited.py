"""Text with separators: CSV, what a spreadsheet puts on the clipboard, aligned columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Line, SheetCell
from arsenal.importing.formats.limits import (
    MAX_COLUMNS,
    TOO_MANY_CELLS,
    BadFile,
    CellCounter,
)
from arsenal.importing.headers import is_rule, known_columns
from arsenal.importing.report import FileRefused
from arsenal.values.vocabulary import BULLETS
from web.spreadsheets import unguarded

TAB = "\t"
_SEPARATORS = (TAB, ";", ",", "|")
_HINT = re.compile(r'\s*+"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
_FORCED_TEXT = re.compile(r'="(.*)"', re.DOTALL)
_HEAD_LENGTH, _HEAD_ROWS = 100_000, 200
_MAX_LINES = 1_100_000  # Excel may save every row of a sheet, filled or not.


def split_text(text: str) -> tuple[list[Line], str | None]:
    """The text's lines of cells, and the separator: None when no separator reveals a header."""
    if text.count("\n") > _MAX_LINES:
        raise BadFile(TOO_MANY_CELLS)
    text = re.sub(f"([{BULLETS}])\t", r"\1 ", text)  # Word puts a tab after each bullet.
    hint = _HINT.match(text)
    if hint:
        text = "\n" * hint[0].count("\n") + text[hint.end() :]
    separator = best_separator(text, hint[1] if hint else "")
    if separator is None:
        aligned = re.sub(r" ?[.…]{3,}+ *|[ \xa0]{2,}", TAB, text)
        if _header_size(aligned, TAB):
            return _lines(_rows(aligned, TAB), ragged=False), TAB
        return _lines([line.rstrip("\n")] for line in io.StringIO(text)), None
    _check_quotes(text, separator)
    return _lines(_rows(text, separator)), separator


def best_separator(text: str, hinted: str = "") -> str | None:
    candidates = [*hinted.strip('"'), *_SEPARATORS]
    sizes = {separator: _header_size(text, separator) for separator in candidates}
    return max(sizes, key=sizes.__getitem__) if any(sizes.values()) else None


def _header_size(text: str, separator: str) -> int:
    best = 0
    with suppress(BadFile):
        filled = (row for row in _rows(text[:_HEAD_LENGTH], separator) if len(row) > 1 and any(row))
        for row in islice(filled, _HEAD_ROWS):
            best = max(best, known_columns([cell for cell in row[:MAX_COLUMNS] if cell.strip()]))
    return best


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    except csv.Error as error:  # Only a huge cell does this.
        raise BadFile(TOO_MANY_CELLS) from error


def _check_quotes(text: str, separator: str) -> None:
    """An unclosed quote takes in all the rows after it, which a last line added here detects."""
    if '"' not in text:
        return
    last = "\x01"
    for number, row in enumerate(_rows(f"{text}\n{last}", separator), start=1):
        if row and row[-1].endswith(f"\n{last}"):
            raise FileRefused.because(
                gettext("A quotation mark opens here and never closes."), number
            )


def _lines(rows: Iterator[list[str]], *, ragged: bool = True) -> list[Line]:
    lines: list[Line] = []
    counter, width = CellCounter(), 0
    for number, row in enumerate(rows, start=1):
        if not any(row):
            continue
        cells = {}
        for column, raw in enumerate(row):
            if raw and (text := _plain(raw)):
                counter.count_cell(column, text)
                cells[column] = SheetCell(text)
        line = Line(number, cells, len(row))
        if not cells:
            continue
        counter.count_row()
        if is_rule(line):
            continue
        if known_columns(line.texts):
            width = len(cells)
        elif not ragged and 1 < len(cells) < width:
            message = gettext("Spaces do not show which cell is empty. Separate cells with tabs.")
            raise FileRefused.because(message, number)
        lines.append(line)
    return lines


def _plain(raw: str) -> str:
    forced = _FORCED_TEXT.fullmatch(raw.strip())
    return (forced[1] if forced else unguarded(raw.strip())).strip()
