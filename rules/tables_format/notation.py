"""What the kinds of value share in reading and writing a cell's text."""

import re
from collections.abc import Container, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from rules.formats import Document
from rules.tables import Table
from rules.text import Text

Meaning = TypeVar("Meaning")

DASHES = "-‐‑‒–—―−﹘﹣－"
QUOTED = r"«[^«»]*»"
_ALL_QUOTED = re.compile(r"«(.*)»", re.DOTALL)


class Target(NamedTuple):
    """The rows that a value may name: a section, or only some tables of the items."""

    section: str
    missing: Text  # "{}" is the name that was not found
    tables: tuple[Table, ...] = ()


class Option(NamedTuple):
    """A line that is ticked in a cell's picker. It knows the text that stands for it."""

    name: str
    is_ticked: bool
    rule: str = ""
    variants: Mapping[str, str] = {}  # text in the cell → its parameter
    chosen: str = ""
    dice: str = ""  # or any other parameter that is typed
    span: tuple[int, int | None] | None = None


class Chip(NamedTuple):
    """One entry of a value on a row's card."""

    text: str
    anchor: str = ""  # of the card of the row that it names, unless that is retired


class Notation(Protocol):
    """What only the site knows: the reader's language, the names of rows and pictures, and the
    ways in which spreadsheets and books write things. Its readers raise errors of their own."""

    def say(self, text: Text) -> str: ...
    def meaning(self, spellings: Mapping[Meaning, str], text: str) -> Meaning | None: ...
    def stat(self, text: str) -> str | None: ...
    def number(self, text: str) -> int: ...
    def dice(self, text: str) -> str: ...
    def properties(self, text: str) -> dict[str, Any]: ...
    def bonuses(self, text: str) -> dict[str, int]: ...
    def picture(self, text: str) -> str | None: ...
    def picture_text(self, name: str) -> str: ...
    def pictures(self, table: str) -> list[Any]: ...
    def rows(self, target: Target) -> dict[str, Document]: ...
    def options(self, target: Target, held: Container[str]) -> dict[str, Option]: ...
    def chip(self, target: Target, slug: str, after: str = "") -> Chip: ...
    def spelling(self, target: Target, slug: str) -> str: ...
    def find(self, target: Target, text: str) -> str | None: ...
    def slug(self, target: Target, text: str) -> str: ...
    def slugs(self, target: Target, text: str) -> list[str]: ...


def spelt(*texts: Text) -> str:
    """As `Notation.meaning` takes them: English, Russian, then any others, split by "|"."""
    return "|".join(f"{text.en}|{text.ru}" for text in texts)


def is_dash(text: str) -> bool:
    return bool(re.fullmatch(f"[{DASHES}]{{1,3}}", text.strip()))


def is_empty(text: str) -> bool:
    return not text or is_dash(text)


def split(text: str, separators: str = ",;\n") -> list[str]:
    """The entries of a list. «Quotes» protect an entry's own separators."""
    entries = re.findall(f"(?:{QUOTED}|[^{separators}])+", "" if is_dash(text) else text)
    return [entry.strip() for entry in entries if entry.strip()]


def read_list(text: str) -> list[str]:
    """An entry on each line, or one line with commas. «Quotes» protect an entry's own commas."""
    if is_dash(text):
        return []
    one_line = "\n" not in text and not _ALL_QUOTED.fullmatch(text)
    entries = [entry.strip() for entry in re.split("[,;]" if one_line else "\n", text)]
    return [match[1] if (match := _ALL_QUOTED.fullmatch(e)) else e for e in entries if e]


def write_list(entries: list[str]) -> str:
    def protected(entry: str) -> bool:
        return bool(re.search("[,;]", entry) or is_dash(entry) or _ALL_QUOTED.fullmatch(entry))

    return "\n".join(f"«{entry}»" if protected(entry) else entry for entry in entries)
