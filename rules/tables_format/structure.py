"""What the declaration of a ruleset is made of: sections, their parts, and columns."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

from rules.formats import Document, Json
from rules.tables import Tables
from rules.tables_format import bounds
from rules.tables_format.kinds import Aliases, Flag, Kind, Name, Prose
from rules.tables_format.problems import TableProblem
from rules.tables_format.sense import Faults
from rules.text import Text

_FIRST_FIELDS = ("slug", "table", "slot")


@dataclass(frozen=True)
class Column:
    """A key has the same label and the same class of kind wherever it stands."""

    key: str
    label: Text
    kind: Kind
    help: Text | None = None
    attribute: str = ""  # of the frozen value, where it is not the key: "stats.melee"
    # An optional column is never provisional, and files and the editor show it only when in use.
    optional: bool = False

    @cached_property
    def value_in(self) -> Callable[[Any], Any]:
        return attrgetter(self.attribute or self.key)

    def is_used_in(self, row: Mapping[str, Any]) -> bool:
        blank = self.kind.if_left_out
        return not self.optional or row.get(self.key, blank) != blank


NAME_EN = Column("name_en", Text("English name", "Название (англ.)"), Name(), attribute="name.en")
NAME_RU = Column("name_ru", Text("Russian name", "Название (рус.)"), Name(), attribute="name.ru")
ALIASES = Column(
    "aliases",
    Text("Other names", "Другие названия"),
    Aliases(),
    Text("The search and imports know it by these too.", "По ним его тоже найдут поиск и импорт."),
    optional=True,
)
NOTE = Column("note", Text("Note", "Примечание"), Prose(bounds.NOTE_LENGTH), optional=True)
RETIRED = Column("retired", Text("Retired", "Снято с вооружения"), Flag(False), optional=True)


@dataclass(frozen=True)
class Part:
    """One table as people see it. The items have five; any other section is one."""

    key: str
    title: Text
    columns: tuple[Column, ...]  # its own, in the order of a file
    help: Text | None = None
    faults: Callable[[Any], Faults] | None = None
    optional: bool = False  # Files and pages show it only when it has rows.


@dataclass(frozen=True)
class Section:
    """An attribute of `Tables`, under the same key in a tables file."""

    key: str
    build: Callable[..., Any]  # the frozen value, from its attributes
    parts: tuple[Part, ...]
    most: int = 0  # rows of a list; 0 for a section that is one row
    is_named: bool = True
    # The fields that are provisional unless a file says otherwise; None for a row with no marks.
    provisional: tuple[str, ...] | None = None
    reserved: Collection[str] = ()  # slugs
    # What its rows, once each is sound, must keep among themselves and with other sections.
    check: Callable[[Tables], Iterable[TableProblem]] | None = None
    check_reads: tuple[str, ...] = ()  # other sections that must be sound before it is run
    # What a file without this section has. Revisions rely on it, so once released it is frozen.
    shipped: Json = None
    shipped_value: Any = None  # the same as `Tables` has it, which spares reading it each time
    is_fixed: bool = False  # Its rows are the shipped ones: none is added or retired.
    has_own_editor: bool = False  # The table editor and the admin only rename and retire its rows.

    @property
    def is_list(self) -> bool:
        return self.most > 0

    @cached_property
    def has_tables(self) -> bool:
        """Whether each row names its part, in the field "table"."""
        return len(self.parts) > 1

    def part_of(self, row: Mapping[str, Any]) -> Part | None:
        if not self.has_tables:
            return self.parts[0]
        table = row.get("table")
        return self._parts_by_key.get(table) if isinstance(table, str) else None

    @cached_property
    def _parts_by_key(self) -> dict[str, Part]:
        return {part.key: part for part in self.parts}

    def columns(self, part: Part) -> tuple[Column, ...]:
        """The part's own, between those that every row has."""
        names = (NAME_RU, NAME_EN) if self.is_named else ()
        return (*names, *part.columns, *((ALIASES, NOTE, RETIRED) if self.is_list else ()))

    def markable(self, part: Part) -> tuple[str, ...]:
        """The fields that can be provisional."""
        if self.provisional is None:
            return ()
        return tuple(column.key for column in part.columns if not column.optional)

    def blank_row(self, part: Part) -> Document:
        """With every field but the slug."""
        row = {column.key: column.kind.blank() for column in self.columns(part)}
        table = {"table": part.key} if self.has_tables else {}
        return table | row | ({} if self.provisional is None else {"provisional": []})

    def whole_row(self, entry: Any) -> Document:
        """A frozen value with every field spelt out."""
        row: Document = {"slug": entry.slug} if self.is_list else {}
        if self.has_tables:
            row["table"] = entry.table.value
        for column in self._columns_of(row):
            row[column.key] = column.kind.write(column.value_in(entry))
        if self.provisional is not None:
            row["provisional"] = list(entry.provisional)
        return row

    def whole_rows(self, value: Any) -> list[Document]:
        return [self.whole_row(entry) for entry in (value if self.is_list else [value])]

    def write(self, value: Any) -> Json:
        """As a file has it, without what is not in use."""
        rows = [self._shortened(row) for row in self.whole_rows(value)]
        return rows if self.is_list else rows[0]

    def shipping(self, value: Any) -> "Section":
        return replace(self, shipped=self.write(value), shipped_value=value)

    def is_as_shipped(self, value: Any) -> bool:
        return self.shipped is not None and self.write(value) == self.shipped

    def _columns_of(self, row: Document) -> tuple[Column, ...]:
        part = self.part_of(row)
        assert part is not None
        return self.columns(part)

    def _shortened(self, row: Document) -> Document:
        columns = self._columns_of(row)
        fields = [field for field in _FIRST_FIELDS if field in row]
        fields += [column.key for column in columns if not column.optional]
        usual = self.provisional
        if usual is not None and (not usual or set(row["provisional"]) != set(usual)):
            fields.append("provisional")
        fields += [column.key for column in columns if column.optional and column.is_used_in(row)]
        return {field: row[field] for field in fields}


def one_table(
    key: str, build: Callable[..., Any], title: Text, *columns: Column, **more: Any
) -> Section:
    """A section of one part, both under this key. `more` goes to whichever has such a field."""
    of_part = {name: more.pop(name) for name in ("help", "faults", "optional") if name in more}
    return Section(key, build, (Part(key, title, columns, **of_part),), **more)
