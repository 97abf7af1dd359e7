"""From Tables to a JSON document. An optional column or section is left out unless it is used."""

from rules.formats import Document
from rules.tables import Tables
from rules.tables_format.sections import FORMAT, SECTIONS

_FIRST_SECTIONS = ("limits", "options", "unarmed", "profiles", "skills", "items")


def write_tables(tables: Tables) -> Document:
    document = FORMAT.write({})
    for key in dict.fromkeys([*_FIRST_SECTIONS, *SECTIONS]):
        section = SECTIONS[key]
        written = section.write(getattr(tables, key))
        if key in _FIRST_SECTIONS or written != (section.shipped or []):
            document[key] = written
    return document
