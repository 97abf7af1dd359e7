"""A ruleset's tables as a file that imports back with nothing lost."""

import json
from typing import Any

from django.utils.translation import get_language

from arsenal.values.grid import grid_of
from arsenal.values.typed_cells import CellNotation
from arsenal.values.vocabulary import HEADERS, TABLES
from rules.formats import Document
from rules.tables import Tables
from rules.tables_format import COLUMNS, PARTS, SECTION_OF, part_of, write_tables
from rules.tables_format.notation import write_list
from rules.tables_format.structure import Part, Section
from web.spreadsheets import CSV_TYPE, XLSX_TYPE, Row, Value, write_csv, write_xlsx
from web.wording import local, use_names

FORMATS = {"json": "application/json", "csv": CSV_TYPE, "xlsx": XLSX_TYPE}
_NOTHING = "—"  # An empty cell would mean "leave it alone", and a hyphen starts a formula.


def write_file(tables: Tables, format: str) -> bytes:
    """A spreadsheet's titles, headers and properties are in the active language."""
    if format == "json":
        document = write_tables(tables)
        return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
    use_names(tables)
    sheets = _sheets(tables)
    if format == "xlsx":
        return write_xlsx(sheets)
    rows: list[Row] = [row for title, body in sheets.items() for row in ([title], *body, [])]
    width = max(map(len, rows))
    return write_csv([*row, *[None] * (width - len(row))] for row in rows[:-1])


def _sheets(tables: Tables) -> dict[str, list[Row]]:
    grid = grid_of(tables)
    names = CellNotation(grid)
    sheets: dict[str, list[Row]] = {}
    for part in PARTS.values():
        rows = [row for key, row in grid.items() if part_of(key.section, row) is part]
        section = SECTION_OF[part.key]
        if (rows or not part.optional) and not section.is_as_shipped(getattr(tables, section.key)):
            fields = _fields(section, part, rows)
            sheets[local(TABLES.label(part.key))] = [
                [local(HEADERS.label(field)) for field in fields],
                *([_cell(field, row[field], names) for field in fields] for row in rows),
            ]
    return sheets


def _fields(section: Section, part: Part, rows: list[Document]) -> list[str]:
    """The reader's name first, then the values. A table's own optional columns only if in use."""
    names = ["name_en", "name_ru"] if section.is_named else []
    names.sort(key=lambda field: not field.endswith((get_language() or "en")[:2]))
    used = (each for each in part.columns if not each.optional or any(map(each.is_used_in, rows)))
    of_a_list = ["slug", "aliases", "note", "retired"] if section.is_list else []
    marks = [] if section.provisional is None else ["provisional"]
    return [*names[:1], *(column.key for column in used), *names[1:], *of_a_list, *marks]


def _cell(field: str, value: Any, names: CellNotation) -> Value:
    if field == "provisional":
        value = ", ".join(local(HEADERS.label(name)) for name in value)
    elif field == "skills":  # by slug, as in the first release
        value = write_list(value)
    elif field != "slug":
        value = COLUMNS[field].kind.export(value, names)
    return _NOTHING if value == "" else value
