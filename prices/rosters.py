"""The warbands of a run as rosters, in the reader's language."""

from collections import Counter
from dataclasses import replace

from computer.balance import Muster
from rules.sheet import Sheet
from rules.tables import Profile, Tables
from rules.warband import Warrior
from warbands.limits import NAME_LENGTH
from warbands.ready_made import starts_on
from warbands.roster import Roster
from web.wording import local


def roster_of(muster: Muster, tables: Tables) -> Roster:
    """Its fighters are in the order in which they played, and are called by their profiles."""
    fighters = tuple(
        Warrior(number, local(sheet.profile.name), sheet)
        for number, sheet in enumerate(muster.sheets(tables), 1)
    )
    faction, name = tables.factions_by_slug.get(muster.faction or ""), name_of(muster, tables)
    return Roster(name[:NAME_LENGTH], tables, fighters=fighters, faction=faction)


def rival_roster(muster: Muster, tables: Tables) -> Roster:
    """A ready-made one has its own name and crest."""
    roster = roster_of(muster, tables)
    for ready in starts_on(tables).values():
        if Muster.of(ready.faction, ready.sheets) == muster:
            return replace(roster, name=ready.name, crest=ready.crest)
    return roster


def name_of(muster: Muster, tables: Tables) -> str:
    """By the profile and the kit that it spends most on: "Fighter × 8, Sling × 9"."""
    bought = muster.purchases(tables)
    rows = sorted(bought, key=lambda row: -row.price * bought[row])
    profiles = [row for row in rows if isinstance(row, Profile)]
    kit = [row for row in rows if row not in profiles]
    return ", ".join(f"{local(row.name)} × {bought[row]}" for row in profiles[:1] + kit[:1])


def squads_of(muster: Muster, tables: Tables) -> list[tuple[int, Sheet, str]]:
    """Of each kind of fighter: how many, his sheet, and what is bought for him."""
    return [
        (count, sheet, ", ".join(local(row.name) for row in (*sheet.bought, *sheet.skills)))
        for sheet, count in Counter(muster.sheets(tables)).items()
    ]
