"""Taking typed footnote marks out of a row, and finding the fields that share a cell."""

from collections import defaultdict
from dataclasses import replace

from django.utils.translation import gettext

from arsenal.importing.formats.grid import SheetCell
from arsenal.importing.names import Entry
from arsenal.importing.report import Location, Report
from arsenal.importing.rows import FileRow, FileValue
from arsenal.values.footnotes import kept_text, runs_of
from arsenal.values.property_lists import begins_with_property
from arsenal.values.vocabulary import (
    BULLETS,
    IDENTITY,
    MISFIRE_TABLES,
    PROPERTY_LOOKALIKES,
    column_of,
    kind_of,
)
from rules.tables import STATS
from rules.tables_format import COLUMNS, PARTS, links
from rules.tables_format.columns import PROPERTIES

# The page gives each of these as its label, with its entries on the lines below.
_DETAILS = {key for key, column in COLUMNS.items() if column.optional}


def tidied(row: FileRow, report: Report) -> FileRow:
    fields = {}
    for field, given in row.fields.items():
        if not (given.is_json or given.cell.flaw or _is_verbatim(field, row)):
            _take_out_footnotes(given.cell, given.location, report)
            if not given.text:
                given.cell.is_used = True
                continue
        fields["properties" if _holds_properties(field, given, row) else field] = given
    return replace(row, fields=fields)


def with_properties_split(row: FileRow, entry: Entry) -> FileRow:
    """Our arsenal page shows more among the properties: see templates/arsenal/public/."""
    given = row.fields.get("properties")
    if given is None or given.is_json or given.cell.flaw:
        return row
    lines, current = defaultdict(list), "properties"
    for line in filter(str.strip, given.text.split("\n")):
        label = column_of(line)
        if label in _DETAILS and entry.has(label):
            current = label
        elif current != "properties":
            lines[current].append(line)
        elif "§" in line and MISFIRE_TABLES.read(line):
            lines["misfire_table"].append(line)
        elif entry.has("bonuses") and column_of(line.rstrip("+−-0123456789")) in STATS:
            lines["bonuses"].append(line)
        else:
            lines[current].append(line)
    if lines.keys() <= {"properties"}:
        return row
    given.cell.is_used = True
    fields = {field: other for field, other in row.fields.items() if other is not given}
    for field, texts in lines.items():
        fields[field] = FileValue(SheetCell("\n".join(texts)), given.location)
    return replace(row, fields=fields)


def _is_verbatim(field: str, row: FileRow) -> bool:
    """Free text is kept as typed, and so are names in a file that has slugs, as an export does."""
    kind = kind_of(field)
    has_names = field in IDENTITY or isinstance(kind, links.Linked)
    return bool(kind and kind.is_verbatim) or (has_names and "slug" in row.fields)


def _take_out_footnotes(cell: SheetCell, location: Location, report: Report) -> None:
    runs = runs_of(cell.text)
    for text, why in runs:
        if why:  # Our own pages star most values, so a column's stars are named once.
            place = Location(location.sheet) if text == "*" else location
            report.notice(place.at(location.column, text), gettext(why))
    cell.text = kept_text(runs)


def _holds_properties(field: str, given: FileValue, row: FileRow) -> bool:
    return (
        field in PROPERTY_LOOKALIKES
        and row.fields.keys().isdisjoint(("properties", "slug"))
        and (row.part is None or PROPERTIES in PARTS[row.part].columns)
        and not given.is_json
        and begins_with_property(given.text.lstrip(f"{BULLETS}*- "))
    )
