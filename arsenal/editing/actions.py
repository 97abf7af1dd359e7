"""One request from the editor's page: the cells typed since the last, then perhaps a button."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from arsenal.cells import LISTS, Cell, RowKey
from arsenal.editing.columns import GROWING_TABLES, find_cell, find_row, table_of
from arsenal.editing.worksheet import Worksheet


@dataclass
class Outcome:
    """What the page must draw again."""

    touched: set[RowKey] = field(default_factory=set)
    added: RowKey | None = None
    is_stale: bool = False  # The page shows a new row that another tab has since taken back.


def carry_out(sheet: Worksheet, form: Mapping[str, str]) -> Outcome:
    outcome = Outcome()
    for name, text in form.items():
        if cell := find_cell(sheet.grid, name):
            sheet.write(cell, text)
            outcome.touched.add(cell.row)
        elif name.count(".") == 2:
            outcome.is_stale = True

    target = form.get("target", "")
    row, cell = find_row(sheet.grid, target), find_cell(sheet.grid, target)
    match form.get("action"):
        case "add" if target in GROWING_TABLES:
            outcome.added = sheet.add_row(target)
        case "copy" if row and row.section in LISTS:
            outcome.added = sheet.copy_row(row)
        case "retire" if row and row.section in LISTS:
            sheet.toggle_retired(row)
            outcome.touched.add(row)
        case "restore" if row:
            sheet.restore_row(row)
            outcome.touched.add(row)
        case "confirm" if cell:
            sheet.toggle_confirmed(cell)
            outcome.touched.add(cell.row)
        case "confirm-column":
            table, _, column = target.partition(".")
            for key in [key for key in sheet.grid if table_of(sheet.grid, key) == table]:
                sheet.confirm(Cell(*key, column))
    return outcome
