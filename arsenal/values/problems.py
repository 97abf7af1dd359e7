"""What is wrong with a change to the tables, cell by cell."""

from collections import defaultdict

from django.utils.translation import gettext

from arsenal.values.grid import LISTS, Cell, Grid, tables_of
from rules.tables import Tables
from rules.tables_format import InvalidTables
from rules.tables_format.mistakes import mistakes, new_mistakes
from web.search import search_key
from web.wording import local


def checked(old: Grid, new: Grid, *, is_typed: bool) -> tuple[Tables | None, dict[Cell, list[str]]]:
    """The new grid as tables, or else its problems. What `old` has already is let be.

    Only typed edits are refused for their mistakes: a file or a revert brings back what was stored.
    """
    problems = {cell: [why] for cell, why in new_namesakes(old, new).items()}
    try:
        tables = tables_of(new)
        found = new_mistakes(tables_of(old), tables) if is_typed and mistakes(tables) else []
    except InvalidTables as error:
        found = list(error.problems)
    for one in found:
        problems.setdefault(Cell(one.section, one.slug, one.field), []).append(local(one.reason))
    return None if problems else tables, problems


def new_namesakes(old: Grid, new: Grid) -> dict[Cell, str]:
    """The names that `new` gives to a second row on offer, each with the complaint.

    Neither a player nor an import could tell the two apart.
    """
    shared = {name: cells for name, cells in _cells_by_name(new).items() if len(cells) > 1}
    old_names = _cells_by_name(old) if shared else {}
    before = {cell: name for name, cells in old_names.items() for cell in cells}
    message = gettext("Another row of this table has the name “%(name)s”.")
    return {
        cell: message % {"name": new[cell.row][cell.field]}
        for name, cells in shared.items()
        for cell in cells
        if before.get(cell) != name
    }


def _cells_by_name(grid: Grid) -> dict[tuple[str, str, str], list[Cell]]:
    found = defaultdict(list)
    for key, row in grid.items():
        if key.section in LISTS and not row["retired"]:
            for field in ("name_en", "name_ru"):
                if name := search_key(row[field]):
                    found[row.get("table", key.section), field, name].append(Cell(*key, field))
    return found
