"""A ruleset's ready-made warbands as fighters, on tables that may have changed since."""

from dataclasses import replace
from functools import lru_cache

from rules.kit import Sheet, carrying, holding, items_on_sale, legal_hands
from rules.kit.hiring import factions_on_offer
from rules.ready_made import ReadyFighter, ReadyMade
from rules.sheet import without
from rules.tables import Tables
from rules.warband.force import Force, Warrior


def ready_made_sheets(tables: Tables) -> dict[str, tuple[Sheet, ...]]:
    """By slug, those that a player could start from."""
    return {one.slug: tuple(as_sold(one, tables).sheets) for one in starting_warbands(tables)}


def starting_warbands(tables: Tables) -> list[ReadyMade]:
    """Where there are factions, nobody could field one that has none."""
    offered = ready_made_on_offer(tables)
    return [one for one in offered if one.faction] if factions_on_offer(tables) else offered


def ready_made_on_offer(tables: Tables) -> list[ReadyMade]:
    """Those with somebody left to hire. Once any belongs to a faction, only those that do."""
    factions = {None, *(faction.slug for faction in factions_on_offer(tables))}
    in_use = (one for one in tables.ready_made if not one.retired and one.faction in factions)
    offered = [one for one in in_use if as_sold(one, tables).fighters]
    return [one for one in offered if one.faction] or offered


def as_written(ready: ReadyMade, tables: Tables, language: str = "en") -> Force[Warrior]:
    """Whole, legal or not."""
    fighters = tuple(
        Warrior(number, one.name.say(language), _sheet(one, tables))
        for number, one in enumerate(ready.fighters, start=1)
        if one.profile in tables.profiles_by_slug
    )
    faction = tables.factions_by_slug.get(ready.faction or "")
    return Force(fighters=fighters, faction=faction, last_id=len(ready.fighters))


@lru_cache(maxsize=256)
def as_sold(ready: ReadyMade, tables: Tables, language: str = "en") -> Force[Warrior]:
    """Without what is no longer on sale, and without its last fighters if that makes it legal."""
    written = as_written(ready, tables, language)
    hired = (one for one in written.fighters if not one.sheet.profile.retired)
    fighters = tuple(one.with_sheet(_on_sale(one.sheet, tables)) for one in hired)
    shorter = (replace(written, fighters=fighters[:size]) for size in range(len(fighters), 0, -1))
    legal = (force for force in shorter if not force.breaches(tables))
    return next(legal, replace(written, fighters=fighters))


def _sheet(fighter: ReadyFighter, tables: Tables) -> Sheet:
    profile = tables.profile(fighter.profile)
    skills = tuple(filter(None, map(tables.skills_by_slug.get, fighter.skills)))
    bought = without(filter(None, map(tables.items_by_slug.get, fighter.kit)), profile.starting_kit)
    sheet = Sheet(profile, skills, figure=fighter.figure)
    sheet = carrying(sheet, (*profile.starting_kit, *bought))
    for hands in legal_hands(sheet) if fighter.hands else ():
        if tuple(item.slug for item in hands.held) == fighter.hands:
            return holding(sheet, hands)
    return sheet


def _on_sale(sheet: Sheet, tables: Tables) -> Sheet:
    profile, on_sale = sheet.profile, items_on_sale(tables, [sheet.profile])
    skills = tuple(one for one in sheet.skills if not one.retired and profile.may_learn(one))
    unsold = [item for item in sheet.bought if item not in on_sale]
    return carrying(replace(sheet, skills=skills), without(sheet.items, unsold))
