"""One request from the editor's page: the cells typed since the last, then perhaps a button.

The page may send it twice. So a switch says how it `was`, and a new row comes with its `token`.
"""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from arsenal.editor.columns import GROWING_TABLES, NAMES, find_cell, find_row, table_of
from arsenal.editor.worksheet import Worksheet
from arsenal.values.grid import LISTS, Cell, RowKey

_TOKEN = re.compile("[0-9a-f]{1,8}")


@dataclass
class Redraw:
    """What the page must draw again."""

    touched: set[RowKey] = field(default_factory=set)
    added: RowKey | None = None
    is_renamed: bool = False
    is_stale: bool = False  # The page shows a new row that another tab has since taken back.


def apply_request(sheet: Worksheet, form: Mapping[str, str]) -> Redraw:
    outcome = Redraw()
    for name, text in form.items():
        if cell := find_cell(sheet.grid, name):
            sheet.write(cell, text)
            outcome.touched.add(cell.row)
            outcome.is_renamed |= cell.field in NAMES or cell.section == "stat_names"
        elif name.count(".") == 2:
            outcome.is_stale = True

    target = form.get("target", "")
    row, cell = find_row(sheet.grid, target), find_cell(sheet.grid, target)
    token = form["token"] if _TOKEN.fullmatch(form.get("token", "")) else secrets.token_hex(4)

    def is_still(state: bool) -> bool:
        return form.get("was") != ("false" if state else "true")

    match form.get("action"):
        case "add" if target in GROWING_TABLES:
            outcome.added = sheet.add_row(target, token)
        case "copy" if row and row.section in LISTS:
            outcome.added = sheet.copy_row(row, token)
        case "retire" if row and row.section in LISTS:
            if is_still(sheet.grid[row]["retired"]):
                sheet.toggle_retired(row)
            outcome.touched.add(row)
        case "restore":
            section, _, slug = target.partition(".")
            sheet.restore_row(RowKey(section, slug))
            outcome.touched.add(RowKey(section, slug))  # even if an earlier try has removed it
            outcome.is_renamed = True
        case "confirm" if cell:
            if is_still(cell in sheet.entries):
                sheet.toggle_confirmed(cell)
            outcome.touched.add(cell.row)
        case "confirm-column":
            table, _, column = target.partition(".")
            for key in [key for key in sheet.grid if table_of(sheet.grid, key) == table]:
                sheet.confirm(Cell(*key, column))
    return outcome
