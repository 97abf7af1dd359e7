"""How one row names another in a cell's text, so that the name always reads back as that row."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from arsenal.values.errors import Unreadable
from arsenal.values.grid import Grid, Row, RowKey
from arsenal.values.vocabulary import Words, name_key
from rules.tables_format import PARTS
from rules.tables_format.links import KEYWORDS
from rules.tables_format.notation import QUOTED, Chip, Option, Target, split
from rules.text import Text, shown
from web.wording import local

_KEYWORDS = Words(KEYWORDS)
_PUNCTUATION = re.compile(r"[,;:×\[\]]")
_WITH_SLUG = re.compile(r"\[([\w-]+)\]$")
_MOST_PIECES = 5  # of a name whose commas were typed without quotes


def name_of(row: Row) -> str:
    """In the reader's language. A new row may so far have only the other name."""
    return local(Text.either(str(row.get("name_en") or ""), str(row.get("name_ru") or "")))


def also_renamed(row: Row, field: str, name: str) -> str:
    """The other field of a row that has one name for both languages; "" if it stays.

    An English name for a row called in Russian is a translation, and so is the reverse.
    """
    old, is_russian = row.get(field), field == "name_ru"
    if not (name and old) or row.get("name_en") != row.get("name_ru"):
        return ""
    was_cyrillic, is_cyrillic = (bool(re.search("[а-яё]", str(one).lower())) for one in (old, name))
    is_translation = was_cyrillic != is_cyrillic == is_russian
    return "" if is_translation else "name_en" if is_russian else "name_ru"


class Directory:
    """The rows of a ruleset by slug and by name, as they stood when it was made."""

    def __init__(self, grid: Grid) -> None:
        self._rows: dict[str, dict[str, Row]] = defaultdict(dict)
        for (section, slug), row in grid.items():
            self._rows[section][slug] = row
        self._indexes: dict[Target, dict[str, str]] = {}

    def rows(self, target: Target) -> dict[str, Row]:
        rows = self._rows[target.section].items()
        return {s: row for s, row in rows if not target.tables or row["table"] in target.tables}

    def options(self, target: Target, held: Container[str]) -> dict[str, Option]:
        """A retired row is offered only to a cell that has it."""

        def about(row: Row) -> str:
            return local(PARTS[row["table"]].title) if "table" in row else str(row["note"])

        return {
            slug: Option(self.spelling(target, slug), slug in held, about(row))
            for slug, row in self.rows(target).items()
            if slug in held or not row["retired"]
        }

    def chip(self, target: Target, slug: str, after: str = "") -> Chip:
        row, key = self._rows[target.section][slug], RowKey(target.section, slug)
        return Chip(name_of(row) + after, "" if row["retired"] else key.anchor)

    def spelling(self, target: Target, slug: str) -> str:
        """The plainest text that `slug` finds this row by."""
        name = name_of(self._rows[target.section].get(slug, {}))
        bare = re.sub(QUOTED, "", name)
        if _PUNCTUATION.search(bare) or "«" in bare or "»" in bare:
            name = "«{}»".format(re.sub("[«»]", '"', name))
        if self.find(target, name) == slug and name not in _KEYWORDS:
            return name
        return f"{name} [{slug}]".strip()

    def find(self, target: Target, text: str) -> str | None:
        if pinned := _WITH_SLUG.search(text):
            return pinned[1] if pinned[1] in self._rows[target.section] else None
        if target not in self._indexes:
            self._indexes[target] = dict(self._keys(target))
        index = self._indexes[target]
        return index.get(f"={text}") or index.get(name_key(text) or "=")

    def slug(self, target: Target, text: str) -> str:
        if (slug := self.find(target, text)) is None:
            raise Unreadable(local(target.missing.format(shown(text))))
        return slug

    def slugs(self, target: Target, text: str) -> list[str]:
        pieces, found = split(text), []
        while pieces:
            runs = (", ".join(pieces[:size]) for size in range(1, _MOST_PIECES + 1))
            size = next((n for n, run in enumerate(runs, 1) if self.find(target, run)), 1)
            found.append(self.slug(target, ", ".join(pieces[:size])))
            del pieces[:size]
        return list(dict.fromkeys(found))

    def _keys(self, target: Target) -> Iterator[tuple[str, str]]:
        """The later wins: a name over an alias, a row on offer over a retired one."""
        rows = sorted(self.rows(target).items(), key=lambda pair: not pair[1].get("retired"))
        for slug, row in rows:
            aliases = row.get("aliases")
            names = [slug, *(aliases if isinstance(aliases, list) else ())]
            yield from ((name_key(str(name)), slug) for name in names)
        for slug, row in rows:
            yield from ((name_key(str(row.get(f))), slug) for f in ("name_en", "name_ru"))
        # As an export has it, letter for letter:
        yield from ((f"={slug}", slug) for slug, _ in rows)
