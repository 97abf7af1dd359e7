"""Warbands, line-ups and entries as versioned JSON. `FORMAT` writes plainer values as they are.

As in a battle, defaults are not written, so they never change. Answers are stored by
`rules.battle.write_answers`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.campaign.entries import Entry
from rules.campaign.warband import Company, LineUp, Purchase, Veteran
from rules.formats import Document, Format, Json, Unreadable, decode, encode
from rules.tables import Tables
from rules.warband import Force
from rules.warband.storage import read_force, write_force


def _stored_as_rosters_are(old: Document) -> Document:
    """Version 1 kept each sheet as a battle does, and left out whatever was empty."""

    def fighter(stored: Document) -> Document:
        empty = {"notes": "", "skills": [], "items": [], "main": "", "off": ""}
        return {
            **empty,
            **stored,
            **stored["sheet"],
            "id": f"f{stored['id']}",
            "starting_kit": None,
        }

    fighters = {key: list(map(fighter, old.get(key, ()))) for key in ("fighters", "fallen")}
    return {"stash": [], "last_id": 0, **old, **fighters}


FORMAT = Format("a campaign", 1)
WARBAND_FORMAT = Format("a campaign's warband", 2, upgrades={1: _stored_as_rosters_are})


@dataclass(frozen=True)
class _StoredWarband:
    """What it has besides fighters and a stash."""

    ledger: tuple[Entry, ...] = ()
    receipts: tuple[Purchase, ...] = ()


@dataclass(frozen=True)
class _StoredEntries:
    entries: tuple[Entry, ...]


def write_warband(warband: Company) -> Document:
    fallen = write_force(Force(fighters=warband.fallen), Veteran)["fighters"]
    accounts = encode(_StoredWarband(warband.ledger, warband.receipts))
    return WARBAND_FORMAT.write({**write_force(warband, Veteran), "fallen": fallen, **accounts})


def read_warband(document: Json, tables: Tables) -> Company:
    stored = WARBAND_FORMAT.read(document)
    fallen = _read_whole(stored | {"fighters": stored.get("fallen")}, tables).fighters
    accounts = decode(_StoredWarband, {key: stored.get(key, ()) for key in ("ledger", "receipts")})
    return Company(fallen=fallen, **vars(_read_whole(stored, tables)), **vars(accounts))


def moved_to(warband: Company, tables: Tables) -> Company:
    """On another revision of its ruleset, with that one's starting kit, advances and injuries."""
    moved = read_warband(write_warband(warband), tables)
    for fighter in moved.fighters:
        traits = tuple(tables.traits_by_slug.get(one.slug, one) for one in fighter.sheet.traits)
        moved = moved.put(fighter.with_sheet(replace(fighter.sheet, traits=traits)))
    return moved


def write_line_up(line_up: LineUp) -> Document:
    return WARBAND_FORMAT.write(write_force(line_up, Veteran))


def read_line_up(document: Json, tables: Tables) -> LineUp:
    return LineUp(fighters=_read_whole(WARBAND_FORMAT.read(document), tables).fighters)


def write_entries(entries: Iterable[Entry]) -> Document:
    return FORMAT.encode(_StoredEntries(tuple(entries)))


def read_entries(document: Json) -> tuple[Entry, ...]:
    return FORMAT.decode(_StoredEntries, document).entries


def _read_whole(stored: Document, tables: Tables) -> Force[Veteran]:
    """A campaign keeps to one ruleset, whose rows are never deleted, so none may be missing."""
    try:
        force, unknown = read_force(stored, tables, Veteran)
    except (KeyError, TypeError) as error:
        raise Unreadable(f"not a warband: {error}") from error
    if unknown:
        raise Unreadable(f"these tables have no {unknown[0]}")
    return force
