"""Which cells can be typed into, table by table, and what may be picked for them."""

from arsenal.values.grid import Cell, Grid, RowKey
from arsenal.values.typed_cells import CellNotation
from arsenal.values.wording import TITLES
from rules.formats import Document
from rules.tables_format import COLUMNS, PARTS, SECTION_OF, part_of

NAMES = ("name_en", "name_ru")


def _typed(table: str) -> tuple[str, ...]:
    """The price comes first everywhere, so that one run of Enter goes down all of them."""
    section = SECTION_OF[table]
    columns = () if section.has_own_editor else PARTS[table].columns
    own = sorted((column.key for column in columns), key=lambda key: key != "price")
    names = NAMES if section.is_named else ()
    return (
        *own,
        *names,
        *(("aliases", "note") if section.is_list and not section.is_fixed else ()),
    )


EDITABLE: dict[str, tuple[str, ...]] = {table: _typed(table) for table in PARTS}
GROWING_TABLES = tuple(
    table
    for table, section in SECTION_OF.items()
    if section.is_list and not (section.has_own_editor or section.is_fixed)
)
LINKED_FIELDS = [key for key, column in COLUMNS.items() if column.kind.names_rows]


def table_of(grid: Grid, key: RowKey) -> str:
    return part_of(key.section, grid[key]).key


def picker_for(grid: Grid, cell: Cell) -> Document:
    kind, row = COLUMNS[cell.field].kind, {"table": cell.section} | grid[cell.row]
    offer = kind.offer(row[cell.field], row, CellNotation(grid))
    return offer | {"kind": kind.picker, "source": TITLES.get(offer.get("source", ""))}


def find_row(grid: Grid, name: str) -> RowKey | None:
    section, _, slug = name.partition(".")
    key = RowKey(section, slug)
    return key if key in grid else None


def find_cell(grid: Grid, name: str) -> Cell | None:
    """The cell that a form field is named after, if there is one."""
    row_name, _, field = name.rpartition(".")
    key = find_row(grid, row_name)
    return Cell(*key, field) if key and field in EDITABLE[table_of(grid, key)] else None
