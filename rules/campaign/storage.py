"""Warbands, line-ups and entries as versioned JSON. `FORMAT` writes plainer values as they are.

As in a battle, defaults are not written, so they never change. Answers are stored by
`rules.battle.write_answers`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

from rules.battle.storage import read_sheet, write_sheet
from rules.campaign.entries import Entry
from rules.campaign.warband import Company, LineUp, Purchase, Veteran
from rules.formats import Document, Format, Json, Unreadable
from rules.kit import carrying
from rules.tables import Tables

FORMAT = Format("a campaign", 1)


@dataclass(frozen=True)
class _StoredVeteran:
    id: int
    name: str
    sheet: dict[str, Any]
    experience: int = 0
    advances: int = 0
    is_laid_up: bool = False
    battles: int = 0
    kills: int = 0
    refund: int | None = None


@dataclass(frozen=True)
class _StoredWarband:
    fighters: tuple[_StoredVeteran, ...]
    faction: str | None = None
    stash: tuple[str, ...] = ()
    ledger: tuple[Entry, ...] = ()
    receipts: tuple[Purchase, ...] = ()
    fallen: tuple[_StoredVeteran, ...] = ()
    last_id: int = 0


@dataclass(frozen=True)
class _StoredLineUp:
    fighters: tuple[_StoredVeteran, ...]


@dataclass(frozen=True)
class _StoredEntries:
    entries: tuple[Entry, ...]


def write_warband(warband: Company) -> Document:
    return FORMAT.encode(
        _StoredWarband(
            _store(warband.fighters),
            warband.faction.slug if warband.faction else None,
            tuple(item.slug for item in warband.stash),
            warband.ledger,
            warband.receipts,
            _store(warband.fallen),
            warband.last_id,
        )
    )


def read_warband(document: Json, tables: Tables) -> Company:
    stored = FORMAT.decode(_StoredWarband, document)
    try:
        faction = tables.faction(stored.faction) if stored.faction else None
        stash = tuple(map(tables.item, stored.stash))
    except KeyError as error:
        raise Unreadable(f"these tables have no {error}") from error
    fighters, fallen = _load(stored.fighters, tables), _load(stored.fallen, tables)
    return Company(fighters, faction, stash, stored.ledger, stored.receipts, fallen, stored.last_id)


def moved_to(warband: Company, tables: Tables) -> Company:
    """On another revision of its ruleset, with that one's starting kit, advances and injuries."""
    traits = tables.traits_by_slug
    moved = read_warband(write_warband(warband), tables)
    for before, fighter in zip(warband.fighters, moved.fighters, strict=True):
        sheet = fighter.sheet
        if before.sheet.profile.starting_kit != sheet.profile.starting_kit:
            bought = (tables.item(item.slug) for item in before.sheet.bought)
            sheet = carrying(sheet, (*sheet.profile.starting_kit, *bought))
        sheet = replace(sheet, traits=tuple(traits.get(one.slug, one) for one in sheet.traits))
        moved = moved.put(replace(fighter, sheet=sheet))
    return moved


def write_line_up(line_up: LineUp) -> Document:
    return FORMAT.encode(_StoredLineUp(_store(line_up.fighters)))


def read_line_up(document: Json, tables: Tables) -> LineUp:
    return LineUp(_load(FORMAT.decode(_StoredLineUp, document).fighters, tables))


def write_entries(entries: Iterable[Entry]) -> Document:
    return FORMAT.encode(_StoredEntries(tuple(entries)))


def read_entries(document: Json) -> tuple[Entry, ...]:
    return FORMAT.decode(_StoredEntries, document).entries


def _store(fighters: Iterable[Veteran]) -> tuple[_StoredVeteran, ...]:
    return tuple(_StoredVeteran(**_with_sheet(one, write_sheet(one.sheet))) for one in fighters)


def _load(stored: Iterable[_StoredVeteran], tables: Tables) -> tuple[Veteran, ...]:
    return tuple(Veteran(**_with_sheet(one, read_sheet(one.sheet, tables))) for one in stored)


def _with_sheet(fighter: Veteran | _StoredVeteran, sheet: object) -> Document:
    return {one.name: getattr(fighter, one.name) for one in fields(fighter)} | {"sheet": sheet}
