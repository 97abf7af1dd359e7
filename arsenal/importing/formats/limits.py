"""The stated limits of an import, and their refusals."""

from rules.text import Text

MEGABYTE = 1024 * 1024
MAX_BYTES = 4 * MEGABYTE
MAX_UNPACKED_BYTES = 16 * MEGABYTE
MAX_MEMORY = 256 * MEGABYTE
MAX_SECONDS = 20
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_CELLS = 50_000
MAX_CELL_LENGTH = 20_000  # room for the longest list of names that a ruleset can hold


class BadFile(Exception):
    """No table can be got out of the file."""

    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        cause = Text(
            "The file is too large: the limit is {} MB.", "Файл слишком велик: предел — {} МБ."
        )
        raise BadFile(cause.format(MAX_BYTES // MEGABYTE))


def too_much() -> BadFile:
    cause = Text(
        "The table is too large: the limits are {} filled rows, {} columns, "
        "{} filled cells and {} characters in a cell.",
        "Таблица слишком велика. Пределы: заполненных строк — {}, столбцов — {}, "
        "заполненных ячеек — {}, знаков в ячейке — {}.",
    )
    return BadFile(cause.format(MAX_ROWS, MAX_COLUMNS, MAX_CELLS, MAX_CELL_LENGTH))


def too_heavy() -> BadFile:
    cause = Text(
        "The file is too large once opened. Copy the tables alone into a new one.",
        "В открытом виде файл слишком велик. Скопируйте в новый файл только таблицы.",
    )
    return BadFile(cause)


class CellCounter:
    """Counts a file's rows and cells as they are read, to stop at the first one too many."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def count_row(self) -> None:
        self.rows += 1
        if self.rows > MAX_ROWS:
            raise too_much()

    def count_cell(self, column: int, text: str) -> None:
        self.cells += 1
        if self.cells > MAX_CELLS or column >= MAX_COLUMNS or len(text) > MAX_CELL_LENGTH:
            raise too_much()
