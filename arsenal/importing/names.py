"""Finding the row of a ruleset that a name or a slug means."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import combinations

from arsenal.importing.report import Location
from arsenal.importing.rows import FileRow
from arsenal.values.grid import Row
from arsenal.values.vocabulary import BULLETS, name_key, nearest

_TWO_NAMES = re.compile(r"(.{1,100}?)(?:[(\[\n]| [/|–—-] |/(?!.*[(\[]))(.{1,100}?)[)\]]?")
_STANDS_FOR = {"modifiers": "short_modifier", "critical": "critical_damage"}
_SUGGESTIONS = 50  # Each one is compared with every name, and nobody reads more.


@dataclass(eq=False)
class Entry:
    """A row of the ruleset that the import is editing, and what the file has said of it."""

    part: str
    data: Row
    source: FileRow | None = None
    origins: dict[str, Location] = field(default_factory=dict)
    is_misread: bool = False

    @property
    def slug(self) -> str:
        return str(self.data.get("slug", self.part))

    @property
    def names(self) -> list[str]:
        aliases = self.data.get("aliases")
        names = [self.data.get("name_ru"), self.data.get("name_en")]
        names += aliases if isinstance(aliases, list) else []
        return [name for name in names if isinstance(name, str)]

    def has(self, column: str) -> bool:
        return _STANDS_FOR.get(column, column) in self.data

    def is_called(self, name: str) -> bool:
        """By its own name, and not an alias."""
        own = (str(self.data.get(key)) for key in ("name_ru", "name_en"))
        return name_key(name) in map(name_key, own)


class Names:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_slug: dict[str, list[Entry]] = defaultdict(list)
        self._suggestions = 0
        for entry in entries:
            if "name_en" in entry.data:
                self.add(entry)
        self._old = list(self.entries)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._by_slug[entry.slug].append(entry)
        for key in {name_key(name) for name in entry.names} - {""}:
            self._by_name[key].append(entry)

    @property
    def slugs(self) -> Container[str]:
        return self._by_slug.keys()

    def with_slug(self, slug: str) -> list[Entry]:
        return self._by_slug.get(slug.strip().lower(), [])

    def named(self, name: str) -> list[Entry]:
        """By a name, a slug, or two of them that agree: "Меч (sword)", "Sword / Меч"."""
        if found := self._spelt(name):
            return found
        if both := _TWO_NAMES.fullmatch(name):
            return [entry for entry in self._spelt(both[1]) if entry in self._spelt(both[2])]
        return []

    def _spelt(self, name: str) -> list[Entry]:
        return self._by_name.get(name_key(name)) or self.with_slug(name)

    def knows(self, text: str) -> bool:
        return not text.startswith(tuple(BULLETS)) and bool(self.named(text))

    def begin(self, text: str) -> bool:
        """Whether the text is a name followed by values, as in "Меч 12"."""
        digit = next((at for at, letter in enumerate(text) if letter.isdigit()), None)
        return digit is not None and self.knows(text[:digit].rstrip("+ "))

    def nearest(self, text: str, part: str | None) -> str | None:
        """The name that an unknown one may be a slip for."""
        self._suggestions += 1
        if self._suggestions > _SUGGESTIONS:
            return None
        return _close_name(text, [entry for entry in self.entries if part in (None, entry.part)])

    def old_namesake(self, text: str, parts: Container[str]) -> str | None:
        """A name that the ruleset had before the import, and that a new row's is close to."""
        return _close_name(text, [entry for entry in self._old if entry.part in parts])


def _close_name(text: str, entries: list[Entry]) -> str | None:
    """One that differs by about a letter in four, or else the longest that the text contains."""
    spellings = [name for entry in entries for name in (entry.slug, *entry.names)]
    likeness = 0.65 if len(text) < 4 else 0.75
    if close := nearest(text, spellings[::-1] if text.islower() else spellings, likeness):
        return close
    words = re.findall(r"\w+", text)[:8]
    phrases = {name_key(" ".join(words[at:end])) for at, end in combinations(range(9), 2)} - {""}
    contained = [name for entry in entries for name in entry.names if name_key(name) in phrases]
    return max(contained, key=len, default=None)
