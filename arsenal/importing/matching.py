"""Deciding which entry a row is about, or that it is a new one."""

import re

from django.utils.translation import gettext

from arsenal.importing.names import Entry, Names
from arsenal.importing.rows import FileRow
from arsenal.values.errors import Unreadable
from arsenal.values.property_lists import did_you_mean
from arsenal.values.vocabulary import HEADERS, IDENTITY, ITEM_PARTS, TABLES
from rules.tables_format import PARTS, SECTION_OF
from rules.text import shown
from web.wording import local

NAMES = ("name", "name_ru", "name_en")
_LIST_PARTS = [
    key for key, section in SECTION_OF.items() if section.is_list and not section.is_fixed
]
# A new row of these tables must do something: one of the columns is needed.
_ONE_OF = {
    "protection": ("properties", "special_rules"),
    "skills": ("bonuses", "properties", "effects", "special_rules"),
    "scenarios": ("objectives",),
}


def identity(row: FileRow, field: str) -> str:
    given = row.fields.get(field)
    if given is None:
        return ""
    if given.cell.flaw:
        raise Unreadable(gettext(given.cell.flaw))
    if given.is_json and not isinstance(given.json, str):
        raise Unreadable(gettext("A name or a slug must be text."))
    return " ".join(given.text.split())  # A name may wrap in its cell.


def stated_part(row: FileRow) -> str | None:
    """The row's table: by its own cell, or else by the title above it."""
    if "table" not in row.fields:
        return row.part
    if part := TABLES.read(row.fields["table"].text):
        return part
    raise Unreadable(gettext("There is no such table. Use: %(tables)s.") % {"tables": _tables()})


def find_entry(row: FileRow, part: str | None, names: Names) -> Entry | None:
    """The entry that the row changes. None if it is complete and new; otherwise Unreadable."""
    slug = identity(row, "slug")
    spellings = [name for field in NAMES if (name := identity(row, field))]
    if not slug and not spellings:
        raise Unreadable(gettext("The row has a value but no name."))
    allowed = ITEM_PARTS if row.from_json and part is None else tuple(TABLES.spellings)
    is_complete = part in _LIST_PARTS and not _missing(row, part)

    found = names.with_slug(slug)
    is_taken = any(entry.part in ITEM_PARTS for entry in found) and part in ITEM_PARTS
    if not found and not (slug and is_complete):
        found = list(dict.fromkeys(e for name in (*spellings, slug) for e in names.named(name)))
    fitting = [entry for entry in found if entry.part in allowed and _is_listed_under(entry, part)]
    if part == "gear" and not (fitting or slug):  # "Gear" may also head a list of any items.
        fitting = [entry for entry in found if entry.part in ITEM_PARTS]
    fitting = [entry for entry in fitting if _has_columns(entry, row)] or fitting
    if len(fitting) > 1 and len(spellings) > 1:
        fitting = [e for e in fitting if all(e in names.named(n) for n in spellings)] or fitting
    if len({entry.part for entry in fitting}) == 1:  # Within a table, a name beats an alias.
        fitting = [entry for entry in fitting if any(map(entry.is_called, spellings))] or fitting
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Unreadable(f"{_ambiguous(fitting)} {_unknown_title(row, part)}".strip())
    if is_complete and not is_taken:
        return None
    if found:
        message = gettext("This is in another table: “%(table)s”.")
        raise Unreadable(message % {"table": local(TABLES.label(found[0].part))})
    raise Unreadable(_unknown(row, part, names.nearest([*spellings, slug][0], part)))


def _is_listed_under(entry: Entry, part: str | None) -> bool:
    """Our arsenal page lists the unarmed profile with the melee weapons."""
    return part in (None, entry.part) or (part, entry.part) == ("melee", "unarmed")


def _missing(row: FileRow, part: str) -> list[str]:
    given = set(row.fields) | ({"critical_damage"} if "critical" in row.fields else set())
    columns = PARTS[part].columns
    missing = [one.key for one in columns if one.kind.is_required and one.key not in given]
    if part in _ONE_OF and given.isdisjoint(_ONE_OF[part]):
        missing.append(_ONE_OF[part][0])
    is_nameless = SECTION_OF[part].is_named and given.isdisjoint(NAMES)
    return ["name", *missing] if is_nameless else missing


def _has_columns(entry: Entry, row: FileRow) -> bool:
    """Only a ranged weapon has a range, which tells the two axes apart."""
    filled = [name for name, given in row.fields.items() if re.search(r"[^\W0]", given.text)]
    return all(entry.has(name) for name in filled if name not in (*IDENTITY, "table"))


def _ambiguous(entries: list[Entry]) -> str:
    choices = ", ".join(
        f"{entry.slug} ({local(TABLES.label(entry.part))})" for entry in entries[:5]
    )
    message = gettext(
        "This name fits several: %(choices)s. Put the table's title above the row, "
        "or write the slug in place of the name."
    )
    return message % {"choices": choices}


def _unknown(row: FileRow, part: str | None, close: str | None) -> str:
    sentences = [gettext("There is no such name."), did_you_mean(close) if close else ""]
    if part in _LIST_PARTS:
        columns = ", ".join(local(HEADERS.label(field)) for field in _missing(row, part))
        sentences.append(gettext("A new row also needs: %(columns)s.") % {"columns": columns})
    elif cause := _unknown_title(row, part):
        sentences.append(cause)
    else:
        sentences.append(gettext("A new row needs all its values, under its table's title."))
    return " ".join(filter(None, sentences))


def _unknown_title(row: FileRow, part: str | None) -> str:
    if part or not row.title:
        return ""
    message = gettext("The title “%(title)s” names no table. Use: %(tables)s.")
    return message % {"title": shown(row.title), "tables": _tables()}


def _tables() -> str:
    return ", ".join(local(TABLES.label(part)) for part in _LIST_PARTS)
