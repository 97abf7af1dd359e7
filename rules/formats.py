"""Versioned JSON: the one way that stored documents and files are stamped, upgraded and read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

Json = Any
Document = dict[str, Json]
Upgrade = Callable[[Document], Document]
T = TypeVar("T")


class Unreadable(ValueError):
    """The JSON is not what any version of the game up to this one wrote."""


class TooNew(Unreadable):
    """A later version wrote it. To read it here would be to lose what that version added."""


@dataclass(frozen=True)
class Format:
    """One kind of document. A change raises `version`, and adds an upgrade from the last.

    >>> note = Format("a note", 2, upgrades={1: lambda old: {"lines": [old["line"]]}})
    >>> note.write(note.read({"version": 1, "line": "Hold the bridge."}))
    {'version': 2, 'lines': ['Hold the bridge.']}
    """

    name: str
    version: int
    key: str = "version"
    upgrades: Mapping[int, Upgrade] = field(default_factory=dict)  # by the version they convert
    fill_in: Upgrade | None = None  # adds what a document of any version may leave out
    unstamped: int | None = None  # the version of a document that names none

    def check(self, version: object) -> int:
        """Raise Unreadable or TooNew, unless this code can read that version."""
        if type(version) is not int or version < 1:
            raise Unreadable(f"{self.name} with no version")
        if version > self.version:
            raise TooNew(f"{self.name} of version {version}, and this is version {self.version}")
        return version

    def write(self, content: Mapping[str, Json]) -> Document:
        return {self.key: self.version, **content}

    def read(self, document: object) -> Document:
        """Its content as this version would write it, without the stamp."""
        if not isinstance(document, dict):
            raise Unreadable(f"not {self.name}")
        content = dict(document)
        for version in range(self.check(content.pop(self.key, self.unstamped)), self.version):
            content = self.upgrades[version](content)
        return self.fill_in(content) if self.fill_in else content

    def encode(self, value: object) -> Document:
        return self.write(encode(value))

    def decode(self, kind: type[T], document: object) -> T:
        return decode(kind, self.read(document))


adapter_of: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def encode(value: object) -> Json:
    """A dataclass becomes an object without its defaults, and any tuple becomes a list."""
    return adapter_of(type(value)).dump_python(value, mode="json", exclude_defaults=True)


def decode(kind: type[T], data: object) -> T:
    try:  # As text, because only there does strict mode take a list for a tuple.
        value: T = adapter_of(kind).validate_json(to_json(data), strict=True, extra="forbid")
    except ValueError as error:
        raise Unreadable(f"not a {kind.__name__}: {error}") from error
    return value
