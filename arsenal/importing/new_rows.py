"""Starting an entry for a complete row with a name that the ruleset lacks."""

import unicodedata

from django.utils.translation import gettext

from arsenal.importing.matching import NAMES, identity
from arsenal.importing.names import Entry, Names
from arsenal.importing.report import Report
from arsenal.importing.rows import FileRow
from arsenal.values.slugs import free_slug
from arsenal.values.vocabulary import ITEM_PARTS
from rules.properties import PROPERTIES, Place
from rules.properties.ranged import RELIABILITY
from rules.tables_format import PARTS, SECTION_OF


def new_entry(row: FileRow, part: str, names: Names, report: Report) -> Entry:
    """An entry with only its slug and names. One name serves for both languages."""
    name = next(name for field in (*NAMES, "slug") if (name := identity(row, field)))
    name = " ".join(unicodedata.normalize("NFC", name).split())
    name = name.capitalize() if name.isupper() else name  # The rulebook prints capitals.
    slug = identity(row, "slug") or free_slug(identity(row, "name_en") or name, names.slugs)
    if close := names.old_namesake(name, ITEM_PARTS if part in ITEM_PARTS else (part,)):
        message = gettext("This is added as a new row, though “%(name)s” is much like it.")
        report.notice(row.location_of(*NAMES, "slug"), message % {"name": close})
    data = {"slug": slug} | SECTION_OF[part].blank_row(PARTS[part])
    data |= {field: name for field in ("name_ru", "name_en") if field in data}
    if row.from_json:
        data.pop("provisional", None)  # There, a row with no marks has its table's usual ones.
    return Entry(part, data)


def fill_unprinted(entry: Entry, row: FileRow) -> None:
    """Settle for a new item what the rulebook's tables have no column for."""
    data = entry.data
    keys = data.get("properties")
    if not isinstance(keys, dict):
        return
    if entry.part == "protection" and "slot" not in row.fields:
        places = [PROPERTIES[key].places for key in keys if key in PROPERTIES]
        name = str(data["name_ru"]).lower()
        is_shield = any(Place.ARMOUR not in each for each in places)
        is_shield = is_shield or "щит" in name.split() or "shield" in name.split()
        data["slot"] = "shield" if is_shield else "armour"
    if entry.part == "firearm" and "misfire_table" not in row.fields and RELIABILITY.key in keys:
        data["misfire_table"] = "firearm"
