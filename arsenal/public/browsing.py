"""The tables as a reader sees them: what is on offer, narrowed by a search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from arsenal.public.details import DRAWN_APART, RowCard, cards_of
from arsenal.values.grid import RowKey
from rules.properties import declared
from rules.tables import Item, Profile, Skill, Table, Tables
from rules.text import Text
from web.search import search_key

LONGEST_QUERY = 100

Entry = TypeVar("Entry", Item, Profile, Skill)


@dataclass(frozen=True)
class Found:
    items: dict[Table, list[Item]]
    profiles: list[Profile]
    skills: list[Skill]
    others: dict[str, list[RowCard]]  # by table

    @property
    def count(self) -> int:
        in_tables = sum(map(len, self.items.values())) + sum(map(len, self.others.values()))
        return in_tables + len(self.profiles) + len(self.skills)


def search(tables: Tables, query: str) -> Found:
    """The rows on offer that have every word of the query. Names count in either language."""
    words = search_key(query[:LONGEST_QUERY]).split()

    cards = cards_of(tables)

    def is_wanted(card: RowCard, names: Iterable[Text] = ()) -> bool:
        row = card.row
        if row.get("retired") or not words:
            return not row.get("retired")
        own = (row.get(field, "") for field in ("name_en", "name_ru", "note"))
        others = (f"{name.en} {name.ru}" for name in names)
        text = search_key(" ".join([*own, *row.get("aliases", ()), *others, card.words]))
        return all(word in text for word in words)

    def wanted(section: str, rows: Iterable[Entry]) -> list[Entry]:
        return [row for row in rows if is_wanted(cards[RowKey(section, row.slug)], _names_in(row))]

    items = {table: wanted("items", tables.table(table)) for table in Table if table in DRAWN_APART}
    if is_wanted(cards[RowKey("unarmed")], _names_in(tables.unarmed)):
        items[Table.MELEE].append(tables.unarmed)
    others: dict[str, list[RowCard]] = {}
    for card in cards.values():
        if card.table not in DRAWN_APART and is_wanted(card):
            others.setdefault(card.table, []).append(card)
    return Found(
        {table: rows for table, rows in items.items() if rows},
        wanted("profiles", tables.profiles),
        wanted("skills", tables.skills),
        others,
    )


def _names_in(row: Item | Profile | Skill) -> Iterator[Text]:
    if isinstance(row, Profile):
        yield from (skill.name for skill in row.skills)
        return
    yield from (prop.label(value) for prop, value in declared(row.properties))
    if isinstance(row, Item):
        yield from (prop.label(value) for prop, value in declared(row.critical_properties))
