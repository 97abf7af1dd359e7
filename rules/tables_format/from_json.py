"""From a JSON document to Tables, or to everything that is wrong with it."""

import json
from collections import defaultdict
from functools import cache, lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from rules.formats import Document, TooNew
from rules.tables import Stats, Table, Tables
from rules.tables_format import bounds
from rules.tables_format.kinds import SLUG, Reading, distinct, list_of
from rules.tables_format.problems import InvalidTables, TableProblem
from rules.tables_format.sections import FORMAT, SECTIONS
from rules.tables_format.structure import ALIASES, NAME_EN, NAME_RU, NOTE, Part, Section
from rules.text import Text
from rules.validation import (
    NO_SUCH_FIELD,
    NOT_AN_OBJECT,
    REQUIRED,
    one_of,
    problems_in,
    refused_as,
    whole_number,
)

# The attributes that several columns make up, as "name.en" and "name.ru" do.
_COMPOUND: dict[str, Any] = {
    "name": Text,
    "short": Text,
    "text": Text,
    "stats": Stats,
    "briefing": Text.either,
    "character": Text.either,
    "style": Text.either,
}
# A mistake in one of these cannot make the rest of its row look wrong.
_HARMLESS = {"slug", "price", "provisional", NAME_EN.key, NAME_RU.key, ALIASES.key, NOTE.key}

_LONGEST_KEPT = 8000

_TOO_NEW = Text(
    "These tables come from a newer version of Osechka; this one reads format {}.",
    "Эти таблицы сохранены более новой версией «Осечки»; эта версия читает формат {}.",
)
_BAD_SLUG = Text(
    "A slug is up to {} small Latin letters and digits, with hyphens between words.",
    "Код — это до {} строчных латинских букв и цифр, с дефисами между словами.",
).format(bounds.SLUG_LENGTH)

_VERSION = TypeAdapter[int](whole_number(1, 1_000_000))
_TABLE = TypeAdapter[Table](Annotated[Table, one_of(Table)])
_SLUG = TypeAdapter[str](
    Annotated[
        str,
        Field(max_length=bounds.SLUG_LENGTH, pattern=f"^{SLUG.pattern}$"),
        refused_as(_BAD_SLUG),
    ]
)


def read_tables(document: object) -> Tables:
    """Raise InvalidTables with every problem, unless the engine can play the whole document."""
    reader = _Reader()
    reader.top = _Row(reader, "", upgraded(document))
    reader.top.refuse_all_but(*SECTIONS)
    given = {key: each for key, each in SECTIONS.items() if not _is_shipped(each, reader.top.data)}
    values = {key: section.shipped_value for key, section in SECTIONS.items()}
    tables = Tables(**values | {key: reader.value_of(section) for key, section in given.items()})
    at_fault = {problem.section or problem.field for problem in reader.problems}
    for key, section in given.items():
        if section.check and at_fault.isdisjoint((key, *section.check_reads)):
            reader.problems += section.check(tables)
    if reader.problems:
        raise InvalidTables(reader.problems)
    return tables


def _is_shipped(section: Section, document: Document) -> bool:
    """Whether it was left out, with all that it names."""
    keys = (section.key, *section.check_reads)
    return bool(section.shipped_value) and all(document[k] is SECTIONS[k].shipped for k in keys)


def upgraded(document: object) -> Document:
    """The sections of a file of any version up to this one. Raises InvalidTables."""
    reader = _Reader()
    top = _Row(reader, "", document)
    version = top.read(FORMAT.key, _VERSION, FORMAT.unstamped)
    try:
        if not reader.problems:
            return FORMAT.read(top.data | {FORMAT.key: version})
    except TooNew:
        top.refuse(FORMAT.key, _TOO_NEW.format(FORMAT.version))
    raise InvalidTables(reader.problems)


class _Reader:
    top: "_Row"

    def __init__(self) -> None:
        self.problems: list[TableProblem] = []
        self.named: dict[str, dict[str, Any]] = {}  # the sections that have been asked for

    def value_of(self, section: Section) -> Any:
        if section.is_list:
            return tuple(self.rows(section.key).values())
        row = _Row(self, section.key, self.top.data.get(section.key))
        return _alone(row.data, section) or row.built(section, *section.parts)

    def rows(self, key: str) -> dict[str, Any]:
        """By slug. A section is read when it is first named, so sections need no order."""
        if key not in self.named:
            found = self.named[key] = {}
            section, rows = SECTIONS[key], self._identified(SECTIONS[key])
            for part in section.parts:  # In this order, as gear names weapons.
                for row in (row for row in rows if section.part_of(row.data) is part):
                    found[row.slug] = _alone(row.data, section) or row.built(section, part)
            self.named[key] = {row.slug: found[row.slug] for row in rows if row.slug in found}
        return self.named[key]

    def _identified(self, section: Section) -> list["_Row"]:
        entries = self.top.read(section.key, _list(section.most), [])
        rows = [_Row(self, section.key, data, position) for position, data in enumerate(entries)]
        slugs = set()
        for row in rows:
            if row.slug and row.slug in slugs:
                row.refuse("slug", Text("This slug is used twice.", "Этот код уже занят."))
            if row.read("slug", _SLUG) in section.reserved:
                row.refuse("slug", Text("This slug is reserved.", "Этот код зарезервирован."))
            if section.has_tables:
                row.read("table", _TABLE)
            slugs.add(row.slug)
        return rows


class _Row:
    """Each field is validated apart, so that one bad cell hides no other problem."""

    def __init__(
        self, reader: _Reader, section: str, data: object, position: int | None = None
    ) -> None:
        self.section, self.position, self.slug = section, position, ""
        self.refused: set[str] = set()
        self.data: Document = data if isinstance(data, dict) else {}
        self.problems, self.context = reader.problems, Reading(reader.rows, section, self.data)
        if self.data is not data:
            self.refuse("", REQUIRED if data is None else NOT_AN_OBJECT)
            self.problems = []  # That its fields are missing too is not news.
        if position is not None and isinstance(slug := self.data.get("slug"), str):
            self.slug = slug

    def read(self, field: str, adapter: TypeAdapter[Any], blank: Any = None) -> Any:
        """`blank` is read if the field is left out, and stands in for it if it is wrong."""
        try:
            return adapter.validate_python(self.data.get(field, blank), context=self.context)
        except ValidationError as error:
            for problem in problems_in(error):
                self.refuse(field, problem.reason)
            return blank

    def refuse(self, field: str, reason: Text) -> None:
        self.refused.add(field)
        place = self.section, self.slug, field
        self.problems.append(TableProblem(*place, self.data.get(field), reason, self.position))

    def refuse_all_but(self, *fields: str) -> None:
        for field, value in self.data.items():
            if field not in fields and value is not None:
                self.refuse(field, NO_SUCH_FIELD)

    def built(self, section: Section, part: Part) -> Any:
        columns = section.columns(part)
        values: dict[str, Any] = {"slug": self.slug} if section.is_list else {}
        if section.has_tables:
            values["table"] = Table(part.key)
        if (usual := section.provisional) is not None:
            marks = self.read("provisional", _marks(section.markable(part)), usual)
            values["provisional"] = usual if set(marks) == set(usual) else marks
        self.refuse_all_but(*values, *(column.key for column in columns))
        compound: dict[str, dict[str, Any]] = defaultdict(dict)
        for column in columns:
            if not column.is_used_in(self.data):
                continue  # The frozen value has it blank by default.
            whole, _, attribute = (column.attribute or column.key).rpartition(".")
            value = self.read(column.key, column.kind.adapter, column.kind.if_left_out)
            (compound[whole] if whole else values)[attribute] = value
        built = section.build(**values, **{k: _COMPOUND[k](**of) for k, of in compound.items()})
        # Stand-ins for unreadable fields would raise false alarms here.
        if part.faults and self.refused <= _HARMLESS:
            for field, reason in part.faults(built):
                self.refuse(field, reason)
        return built


def _alone(data: Document, section: Section) -> Any:
    """A sound row that names no other; else None. Most are so, and a draft is read at each save."""
    text = json.dumps(data, ensure_ascii=False)
    return _built_alone(section.key, text) if len(text) <= _LONGEST_KEPT else None


@lru_cache(maxsize=2048)
def _built_alone(key: str, text: str) -> Any:
    reader, section, data = _Reader(), SECTIONS[key], json.loads(text)
    reader.top = _Row(reader, "", {})
    part = section.part_of(data)
    assert part is not None
    built = _Row(reader, key, data, 0).built(section, part)
    return None if reader.problems or reader.named else built


@cache
def _list(most: int) -> TypeAdapter[Any]:
    return TypeAdapter(list_of(Any, most))


@cache
def _marks(fields: tuple[str, ...]) -> TypeAdapter[Any]:
    return TypeAdapter(distinct(Annotated[Literal[fields], one_of(fields)], 2 * len(fields)))
