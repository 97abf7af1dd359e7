"""A row as its author meant it, before it is matched."""

from dataclasses import replace

from arsenal.importing.formats.grid import SheetCell
from arsenal.importing.report import Location, Report
from arsenal.importing.rows import FileRow, FileValue
from arsenal.values.footnotes import kept_text, runs_of
from arsenal.values.property_lists import begins_with_property
from arsenal.values.vocabulary import BULLETS, IDENTITY, PROPERTY_LOOKALIKES, kind_of
from rules.tables_format import PARTS, kinds, links
from rules.tables_format.columns import PROPERTIES
from web.wording import local


def tidied(row: FileRow, report: Report) -> FileRow:
    fields = {}
    for field, given in row.fields.items():
        if isinstance(given.value, SheetCell) and not (
            given.value.flaw or _is_verbatim(field, row)
        ):
            given = _without_footnotes(given.value, given.location, report)
            if not given.text:
                continue
        fields["properties" if _holds_properties(field, given, row) else field] = given
    return replace(row, fields=fields)


def _is_verbatim(field: str, row: FileRow) -> bool:
    """Free text is kept as typed, and so are names in a file that has slugs, as an export does."""
    kind = kind_of(field)
    has_names = field in IDENTITY or isinstance(kind, links.Linked)
    return isinstance(kind, kinds.Prose | kinds.Aliases) or (has_names and "slug" in row.fields)


def _without_footnotes(cell: SheetCell, location: Location, report: Report) -> FileValue:
    runs = runs_of(cell.text)
    for text, why in runs:
        if why:  # Our own pages star most values, so a column's stars are named once.
            place = Location(location.sheet) if text == "*" else location
            report.notice(place.at(location.column, text), local(why))
    return FileValue(replace(cell, text=kept_text(runs)), location)


def _holds_properties(field: str, given: FileValue, row: FileRow) -> bool:
    return (
        field in PROPERTY_LOOKALIKES
        and row.fields.keys().isdisjoint(("properties", "slug"))
        and (row.part is None or PROPERTIES in PARTS[row.part].columns)
        and isinstance(given.value, SheetCell)
        and begins_with_property(given.text.lstrip(f"{BULLETS}*- "))
    )
