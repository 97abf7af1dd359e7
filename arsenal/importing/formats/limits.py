"""The stated limits of an import, and their refusals."""

from arsenal.values.errors import gettext_noop

MEGABYTE = 1024 * 1024
MAX_BYTES = 4 * MEGABYTE
MAX_UNPACKED_BYTES = 16 * MEGABYTE
MAX_MEMORY = 256 * MEGABYTE
MAX_SECONDS = 20
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_CELLS = 50_000
MAX_CELL_LENGTH = 20_000  # room for the longest list of names that a ruleset can hold

TOO_LARGE = gettext_noop("The file is too large: the limit is %(megabytes)d MB.")
TOO_MANY_CELLS = gettext_noop(
    "The table is too large: the limits are %(rows)d filled rows, %(columns)d columns, "
    "%(cells)d filled cells and %(length)d characters in a cell."
)
TOO_LARGE_OPENED = gettext_noop(
    "The file is too large once opened. Copy the tables alone into a new one."
)
FIGURES = {
    "megabytes": MAX_BYTES // MEGABYTE,
    "rows": MAX_ROWS,
    "columns": MAX_COLUMNS,
    "cells": MAX_CELLS,
    "length": MAX_CELL_LENGTH,
}


class BadFile(Exception):
    """No table can be got out of the file. The message is untranslated, and may name FIGURES."""


class CellCounter:
    """Counts a file's rows and cells as they are read, to stop at the first one too many."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def count_row(self) -> None:
        self.rows += 1
        if self.rows > MAX_ROWS:
            raise BadFile(TOO_MANY_CELLS)

    def count_cell(self, column: int, text: str) -> None:
        self.cells += 1
        if self.cells > MAX_CELLS or column >= MAX_COLUMNS or len(text) > MAX_CELL_LENGTH:
            raise BadFile(TOO_MANY_CELLS)
