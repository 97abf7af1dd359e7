"""From a JSON document to Tables, or to everything that is wrong with it."""

from collections import defaultdict
from typing import Any

from rules.formats import Document, TooNew
from rules.tables import Stats, Table, Tables
from rules.tables_format import campaigns, sense
from rules.tables_format.fields import InvalidTables, Row, TableProblem
from rules.tables_format.kinds import Known
from rules.tables_format.sections import FORMAT, READING_ORDER, SECTIONS
from rules.tables_format.structure import ALIASES, NAME_EN, NAME_RU, NOTE, Part, Section
from rules.text import Text

# The attributes that several columns make up, as "name.en" and "name.ru" do.
_COMPOUND: dict[str, Any] = {"name": Text, "text": Text, "stats": Stats}
# A mistake in one of these cannot make the rest of its row look wrong.
_HARMLESS = {"slug", "price", "provisional", NAME_EN.key, NAME_RU.key, ALIASES.key, NOTE.key}


def read_tables(document: object) -> Tables:
    """Raise InvalidTables with every problem, unless the engine can play the whole document."""
    problems: list[TableProblem] = []
    top = Row(upgraded(document), "", problems)
    top.allow_only(SECTIONS)

    known: dict[str, dict[str, Any]] = {}
    values: dict[str, Any] = {}
    for section in (SECTIONS[key] for key in READING_ORDER):
        if section.is_list:
            values[section.key] = _rows(section, top, known, problems)
        else:
            row = Row(top.data.get(section.key), section.key, problems)
            values[section.key] = _row(section, section.parts[0], row, known)
    tables = Tables(**values)
    if not tables.profiles and "profiles" not in top.refused:
        reason = Text("At least one profile is needed.", "Нужен хотя бы один профиль.")
        top.refuse("profiles", reason)
    if not any(problem.section == "limits" for problem in problems):
        problems += _too_many_required(tables)
    if not any(problem.section == "injuries" for problem in problems):
        problems += campaigns.shared_rolls(tables)
    if problems:
        raise InvalidTables(problems)
    return tables


def upgraded(document: object) -> Document:
    """The sections of a file of any version up to this one. Raises InvalidTables."""
    problems: list[TableProblem] = []
    top = Row(document, "", problems)
    version = top.number(FORMAT.key, (1, 1_000_000), FORMAT.unstamped)
    if problems:
        raise InvalidTables(problems)
    try:
        return FORMAT.read({**top.data, FORMAT.key: version})
    except TooNew as error:
        reason = Text(
            "These tables come from a newer version of Osechka; this one reads format {}.",
            "Эти таблицы сохранены более новой версией «Осечки»; эта версия читает формат {}.",
        )
        top.refuse(FORMAT.key, reason.format(FORMAT.version))
        raise InvalidTables(problems) from error


def _rows(
    section: Section, top: Row, known: dict[str, dict[str, Any]], problems: list[TableProblem]
) -> tuple[Any, ...]:
    entries = top.entries(section.key, section.most)
    rows = [Row(data, section.key, problems, position) for position, data in enumerate(entries)]
    slugs: dict[str, None] = {}
    for row in rows:
        if row.slug and row.slug in slugs:
            row.refuse("slug", Text("This slug is used twice.", "Этот код уже занят."))
        if row.checked_slug() in section.reserved:
            row.refuse("slug", Text("This slug is reserved.", "Этот код зарезервирован."))
        if section.has_tables:
            row.choice("table", Table)
        slugs[row.slug] = None
    found = known[section.key] = {}
    for part in section.parts:  # In this order, as gear names weapons.
        for row in (row for row in rows if section.part_of(row.data) is part):
            found[row.slug] = _row(section, part, row, known)
    return tuple(found[slug] for slug in slugs if slug in found)


def _row(section: Section, part: Part, row: Row, known: Known) -> Any:
    columns = section.columns(part)
    values: dict[str, Any] = {"slug": row.slug} if section.is_list else {}
    if section.has_tables:
        values["table"] = Table(part.key)
    if section.provisional is not None:
        values["provisional"] = row.provisional(section.markable(part), section.provisional)
    row.allow_only({*values, *(column.key for column in columns)})
    compound: dict[str, dict[str, Any]] = defaultdict(dict)
    for column in columns:
        whole, _, attribute = (column.attribute or column.key).rpartition(".")
        (compound[whole] if whole else values)[attribute] = column.kind.read(row, column.key, known)
    built = section.build(**values, **{key: _COMPOUND[key](**of) for key, of in compound.items()})
    # Stand-ins for unreadable fields would raise false alarms here.
    if part.faults and row.refused <= _HARMLESS:
        for field, reason in part.faults(built):
            row.refuse(field, reason)
    return built


def _too_many_required(tables: Tables) -> list[TableProblem]:
    room = tables.limits.max_fighters
    return [
        TableProblem("factions", each.slug, "members", None, reason, tables.factions.index(each))
        if each
        else TableProblem("limits", "", "max_fighters", room, reason)
        for each, reason in sense.of_warband_size(tables)
    ]
