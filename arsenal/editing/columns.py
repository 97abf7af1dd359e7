"""Which cells can be typed into, table by table."""

from arsenal.cells import Cell, Grid, Row, RowKey
from rules.properties import Place
from rules.tables import LIMIT_FIELDS, STATS, WEAPON_FIELDS

NAMES = ("name_en", "name_ru")
_WORDS = (*NAMES, "aliases", "note")
_RANGED = ("price", "range", "short_modifier", "long_modifier", *WEAPON_FIELDS, "misfire_table")

# The price comes first everywhere, so that one run of Enter goes down all of them.
COLUMNS: dict[str, tuple[str, ...]] = {
    "melee": ("price", *WEAPON_FIELDS, *_WORDS),
    "thrown": (*_RANGED, *_WORDS),
    "firearm": (*_RANGED, *_WORDS),
    "protection": ("price", "slot", "properties", *_WORDS),
    "profiles": ("price", *STATS, "skills", "min", "max", *_WORDS),
    "skills": ("price", "properties", "bonuses", *_WORDS),
    "unarmed": (*WEAPON_FIELDS, *NAMES),
    "limits": LIMIT_FIELDS,
    "options": ("armour", "dodge", "misfire_tables"),
}
ITEM_TABLES = ("melee", "thrown", "firearm", "protection")
GROWING_TABLES = (*ITEM_TABLES, "profiles", "skills")
CHOSEN_FIELDS = ("slot", "misfire_table", *COLUMNS["options"])
PICKED_FIELDS = ("properties", "critical_properties", "skills", "bonuses")

_BLANKS: Row = {
    "name_en": "",
    "name_ru": "",
    "note": "",
    "aliases": [],
    "skills": [],
    "properties": {},
    "critical_properties": {},
    "bonuses": {},
    "short_modifier": 0,
    "long_modifier": 0,
    "min": 0,
    "slot": "armour",
}


def table_of(grid: Grid, key: RowKey) -> str:
    return str(grid[key].get("table", key.section))


def section_of(table: str) -> str:
    return "items" if table in ITEM_TABLES else table


def blank_row(table: str) -> Row:
    row = {field: _BLANKS.get(field) for field in COLUMNS[table]}
    kind = {"table": table} if table in ITEM_TABLES else {}
    return kind | row | {"provisional": [], "retired": False}


def place_of(grid: Grid, key: RowKey) -> Place:
    """Which properties the row may have."""
    if key.section == "skills":
        return Place.SKILL
    if (table := table_of(grid, key)) == "protection":
        return Place.SHIELD if grid[key]["slot"] == "shield" else Place.ARMOUR
    return Place(table)


def find_row(grid: Grid, name: str) -> RowKey | None:
    section, _, slug = name.partition(".")
    key = RowKey(section, slug)
    return key if key in grid else None


def find_cell(grid: Grid, name: str) -> Cell | None:
    """The cell that a form field is named after, if there is one."""
    row_name, _, field = name.rpartition(".")
    key = find_row(grid, row_name)
    return Cell(*key, field) if key and field in COLUMNS[table_of(grid, key)] else None
