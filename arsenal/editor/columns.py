"""Which cells can be typed into, table by table."""

from arsenal.values.grid import Cell, Grid, RowKey
from rules.tables_format import COLUMNS as DECLARED
from rules.tables_format import PARTS, SECTION_OF, kinds, links, part_of
from rules.tables_format.property_lists import PropertyList

NAMES = ("name_en", "name_ru")


def _typed(table: str) -> tuple[str, ...]:
    """The price comes first everywhere, so that one run of Enter goes down all of them."""
    section = SECTION_OF[table]
    columns = () if section.has_own_editor else PARTS[table].columns
    own = sorted((column.key for column in columns), key=lambda key: key != "price")
    names = NAMES if section.is_named else ()
    return (*own, *names, *(("aliases", "note") if section.is_list else ()))


def _of_kinds(*wanted: type[kinds.Kind]) -> tuple[str, ...]:
    return tuple(key for key, column in DECLARED.items() if isinstance(column.kind, wanted))


COLUMNS: dict[str, tuple[str, ...]] = {table: _typed(table) for table in PARTS}
GROWING_TABLES = tuple(
    table for table, section in SECTION_OF.items() if section.is_list and not section.has_own_editor
)
CHOSEN_FIELDS = _of_kinds(kinds.Choice, kinds.Flag)
# A tap on one of these opens its list, and no keyboard.
LISTED_FIELDS = _of_kinds(kinds.Choices, kinds.Picture, links.Linked)
PICKED_FIELDS = (*LISTED_FIELDS, *_of_kinds(PropertyList, kinds.Bonuses))
PROSE_FIELDS = _of_kinds(kinds.Prose)
LINKED_FIELDS = _of_kinds(links.Linked)


def table_of(grid: Grid, key: RowKey) -> str:
    return part_of(key.section, grid[key]).key


def find_row(grid: Grid, name: str) -> RowKey | None:
    section, _, slug = name.partition(".")
    key = RowKey(section, slug)
    return key if key in grid else None


def find_cell(grid: Grid, name: str) -> Cell | None:
    """The cell that a form field is named after, if there is one."""
    row_name, _, field = name.rpartition(".")
    key = find_row(grid, row_name)
    return Cell(*key, field) if key and field in COLUMNS[table_of(grid, key)] else None
