"""The cells of a change that hold what cannot be meant, such as an effect that never applies."""

from arsenal.values.grid import Cell, Grid, tables_of
from rules.tables import Tables
from rules.tables_format.mistakes import mistakes, new_mistakes
from web.wording import local


def mistaken_cells(old: Grid, new: Tables) -> list[tuple[Cell, str]]:
    """Each with its complaint. What `old` has already is let be, so that it can be edited."""
    found = new_mistakes(tables_of(old), new) if mistakes(new) else []
    return [(Cell(one.section, one.slug, one.field), local(one.reason)) for one in found]
