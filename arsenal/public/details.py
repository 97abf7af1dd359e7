"""What the arsenal's page says of a row, where no template of its own says it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language

from arsenal.values.directory import name_of
from arsenal.values.grid import Grid, Row, RowKey, grid_of
from arsenal.values.typed_cells import CellNotation, value_text
from rules.tables import Tables
from rules.tables_format import entries, kinds, links, part_of
from rules.tables_format.structure import Column
from rules.text import Text
from web.figures import faction_figure, item_figure, profile_figure
from web.wording import local

# These have templates of their own for their compulsory columns.
DRAWN_APART = {"melee", "thrown", "firearm", "protection", "profiles", "skills"}
DRAWN_APART |= {"unarmed", "limits", "options", "club_rules", "campaign", "injuries", "advances"}


@dataclass(frozen=True)
class Chip:
    text: str
    anchor: str = ""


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

    @property
    def words(self) -> str:
        return " ".join([self.text, *(chip.text for each in self.details for chip in each.chips)])


def cards_of(tables: Tables) -> dict[RowKey, RowCard]:
    return _cards(tables, get_language())


@lru_cache(maxsize=32)
def _cards(tables: Tables, language: str) -> dict[RowKey, RowCard]:
    grid = grid_of(tables)
    names = CellNotation.of_grid(grid)
    pictures = {
        RowKey("unarmed"): item_figure(tables.unarmed),
        **{RowKey("items", one.slug): item_figure(one) for one in tables.items},
        **{RowKey("profiles", one.slug): profile_figure(one) for one in tables.profiles},
        **{RowKey("factions", one.slug): faction_figure(one) for one in tables.factions},
    }
    return {key: _card(key, grid, names, pictures.get(key, "")) for key in grid}


def anchor_of(key: RowKey) -> str:
    return f"{'item' if key.section == 'items' else key.section}-{key.slug}"


def _card(key: RowKey, grid: Grid, names: CellNotation, picture: str) -> RowCard:
    row = grid[key]
    part = part_of(key.section, row)
    details = [
        Detail(local(column.label), chips, column.key in row.get("provisional", ()))
        for column in part.columns
        if column.optional or part.key not in DRAWN_APART
        if column.is_used_in(row) and (chips := list(_chips(column, row, grid, names)))
    ]
    text = local(Text.either(row.get("text_en", ""), row.get("text_ru", "")))
    return RowCard(part.key, anchor_of(key), row, name_of(row), picture, text, details)


def _chips(column: Column, row: Row, grid: Grid, names: CellNotation) -> Iterator[Chip]:
    def chip(key: RowKey, after: str = "") -> Chip:
        return Chip(name_of(grid[key]) + after, "" if grid[key]["retired"] else anchor_of(key))

    value = row[column.key]
    match kind := column.kind:
        case kinds.Picture() | kinds.Prose():
            return
        case _ if column.key == "price":  # It stands beside the name.
            return
        case links.Links() if value:
            for slug in dict.fromkeys(value):
                key, count = RowKey(kind.target.section, slug), value.count(slug)
                if not (kind.by_name and grid[key]["retired"]):
                    yield chip(key, f" ×{count}" if count > 1 else "")
        case entries.Members():
            for member in value:
                if not grid[key := RowKey("profiles", member["profile"])]["retired"]:
                    yield chip(key, f": {local(entries.span_text(member['min'], member['max']))}")
        case entries.Entries():
            yield from (Chip(kind.phrase(each, names)) for each in value)
        case _ if text := value_text(column.key, value, names):
            yield Chip(text)
