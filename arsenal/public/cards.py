"""The rows on offer as the arsenal's page shows them, narrowed by a search."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from arsenal.values.directory import name_of
from arsenal.values.grid import Grid, Row, RowKey, grid_of
from arsenal.values.typed_cells import CellNotation
from rules.properties import declared
from rules.tables import Item, Profile, Skill, Tables
from rules.tables_format import PARTS, part_of
from rules.tables_format.notation import Chip
from rules.text import Text
from web.figures import faction_figure, item_figure, profile_figure
from web.search import search_key
from web.wording import Reader, local, reader

Subject = Item | Profile | Skill | None

# These have templates of their own for their compulsory columns.
DRAWN_APART = {"melee", "thrown", "firearm", "protection", "unarmed", "profiles", "skills"}
_NO_CARDS = {"limits", "options", "club_rules", "campaign", "injuries", "advances"}
_NO_CARDS |= {"scenarios", "battlefields", "stat_names", "rewordings", "ready_made"}
_NO_DETAILS = {"price", "picture", "text_en", "text_ru"}  # A card has other places for these.


@dataclass(frozen=True)
class Detail:
    label: str
    chips: list[Chip]
    is_provisional: bool


@dataclass(frozen=True)
class RowCard:
    table: str
    anchor: str
    row: Row
    name: str
    picture: str
    text: str
    details: list[Detail]
    subject: Subject  # for the tables that have templates of their own

    @cached_property
    def search_text(self) -> str:
        """Names count in either language."""
        own = (self.row.get(field, "") for field in ("name_en", "name_ru", "note"))
        others = (f"{name.en} {name.ru}" for name in _names_in(self.subject))
        chips = (chip.text for detail in self.details for chip in detail.chips)
        return search_key(
            " ".join([*own, *self.row.get("aliases", ()), *others, self.text, *chips])
        )


def search(tables: Tables, query: str) -> dict[str, list[RowCard]]:
    """The cards that have every word of the query, by table."""
    words = search_key(query).split()
    found: dict[str, list[RowCard]] = {table: [] for table in PARTS if table not in _NO_CARDS}
    for card in _cards(tables, reader()):
        if all(word in card.search_text for word in words):
            found["melee" if card.table == "unarmed" else card.table].append(card)
    return {table: cards for table, cards in found.items() if cards}


@lru_cache(maxsize=32)
def _cards(tables: Tables, reader: Reader) -> list[RowCard]:
    grid = grid_of(tables)
    names = CellNotation(grid)
    shown: dict[RowKey, tuple[str, Subject]] = {
        **{RowKey("items", one.slug): (item_figure(one), one) for one in tables.items},
        RowKey("unarmed"): (item_figure(tables.unarmed), tables.unarmed),
        **{RowKey("profiles", one.slug): (profile_figure(one), one) for one in tables.profiles},
        **{RowKey("skills", one.slug): ("", one) for one in tables.skills},
        **{RowKey("factions", one.slug): (faction_figure(one), None) for one in tables.factions},
    }
    keys = (key for key in shown | grid if key.section not in _NO_CARDS)
    on_offer = (key for key in keys if not grid[key].get("retired"))
    return [_card(key, grid, names, *shown.get(key, ("", None))) for key in on_offer]


def _names_in(subject: Subject) -> Iterator[Text]:
    if isinstance(subject, Profile):
        yield from (skill.name for skill in subject.skills)
    elif subject:
        yield from (prop.label(value) for prop, value in declared(subject.properties))
    if isinstance(subject, Item):
        yield from (prop.label(value) for prop, value in declared(subject.critical_properties))


def _card(key: RowKey, grid: Grid, names: CellNotation, picture: str, subject: Subject) -> RowCard:
    row = grid[key]
    part = part_of(key.section, row)
    details = [
        Detail(local(column.label), chips, column.key in row.get("provisional", ()))
        for column in part.columns
        if column.optional or part.key not in DRAWN_APART
        if column.is_used_in(row) and column.key not in _NO_DETAILS
        if (chips := list(column.kind.chips(row[column.key], names)))
    ]
    text = local(Text.either(row.get("text_en", ""), row.get("text_ru", "")))
    return RowCard(part.key, key.anchor, row, name_of(row), picture, text, details, subject)
