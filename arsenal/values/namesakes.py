"""Two rows of one table under one name: neither a player nor an import could tell them apart."""

from collections import defaultdict

from django.utils.translation import gettext

from arsenal.values.grid import LISTS, Cell, Grid
from web.search import search_key


def new_namesakes(old: Grid, new: Grid) -> dict[Cell, str]:
    """The names that `new` gives to a second row on offer, each with the complaint."""
    before = {cell: name for name, cells in _cells_by_name(old).items() for cell in cells}
    message = gettext("Another row of this table has the name “%(name)s”.")
    return {
        cell: message % {"name": new[cell.row][cell.field]}
        for name, cells in _cells_by_name(new).items()
        if len(cells) > 1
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
