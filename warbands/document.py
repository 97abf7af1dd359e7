"""The stored form of a roster: slugs only, so that it opens on any tables."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from rules.battle.storage import read_trait, write_trait
from rules.effects import Trait
from rules.formats import Format, Json
from rules.kit import Sheet, carrying
from rules.sheet import without
from rules.tables import Tables
from rules.warband import Warrior
from warbands.roster import Roster
from web.figures import Crest, crest_of

FORMAT = Format("a roster", 1, key="format")


class StoredFighter(TypedDict):
    id: str
    name: str
    notes: str
    profile: str
    skills: list[str]
    items: list[str]
    main: str
    off: str
    traits: NotRequired[list[Json]]  # whole, since no table has them
    starting_kit: NotRequired[list[str]]  # those of `items` that his profile gave him
    figure: NotRequired[str]


class Document(TypedDict):
    format: int
    budget: int | None
    notes: str
    last_id: int
    fighters: list[StoredFighter]
    stash: list[str]
    faction: NotRequired[str]
    emblem: NotRequired[str]
    colour: NotRequired[str]


def write_roster(roster: Roster) -> Document:
    document = Document(
        format=FORMAT.version,
        budget=roster.own_budget,
        notes=roster.notes,
        last_id=roster.last_id,
        fighters=[_write_fighter(fighter) for fighter in roster.fighters],
        stash=[item.slug for item in roster.stash],
        emblem=roster.crest.emblem,
        colour=roster.crest.colour,
    )
    if roster.faction:
        document["faction"] = roster.faction.slug
    return document


def _write_fighter(fighter: Warrior) -> StoredFighter:
    sheet = fighter.sheet
    stored = StoredFighter(
        id=fighter.id,
        name=fighter.name,
        notes=fighter.notes,
        profile=sheet.profile.slug,
        skills=[skill.slug for skill in sheet.skills],
        items=[item.slug for item in sheet.items],
        main=sheet.main.slug if sheet.main else "",
        off=sheet.off.slug if sheet.off else "",
    )
    if sheet.traits:
        stored["traits"] = [write_trait(trait) for trait in sheet.traits]
    if sheet.starting_kit:
        stored["starting_kit"] = [item.slug for item in sheet.starting_kit]
    if sheet.figure:
        stored["figure"] = sheet.figure
    return stored


def _traits_of(stored: StoredFighter) -> tuple[Trait, ...]:
    return tuple(map(read_trait, stored.get("traits", ())))


def read_roster(name: str, saved: Document, tables: Tables) -> Roster:
    """What `tables` lacks is left out and listed: a fighter goes with his unknown profile."""
    document, items = FORMAT.read(saved), tables.items_by_slug
    fighters = []
    unknown = [slug for slug in document["stash"] if slug not in items]
    faction = tables.factions_by_slug.get(document.get("faction", ""))
    if "faction" in document and faction is None:
        unknown.append(document["faction"])
    for stored in document["fighters"]:
        sheet, lacking = _read_sheet(
            tables,
            stored["profile"],
            tuple(stored["skills"]),
            tuple(stored["items"]),
            tuple(stored.get("starting_kit", ())),
            stored["main"],
            stored["off"],
            _traits_of(stored),
            stored.get("figure", ""),
        )
        unknown += lacking
        if sheet:
            fighters.append(Warrior(stored["id"], stored["name"], sheet, stored["notes"]))
    return Roster(
        name=name,
        tables=tables,
        fighters=tuple(fighters),
        stash=tuple(items[slug] for slug in document["stash"] if slug in items),
        own_budget=document["budget"],
        notes=document["notes"],
        last_id=document["last_id"],
        unknown=tuple(dict.fromkeys(unknown)),
        faction=faction,
        crest=read_crest(name, saved),
    )


def read_crest(name: str, document: Document) -> Crest:
    return crest_of(name, document.get("emblem", ""), document.get("colour", ""))


def price_of(saved: Document, tables: Tables) -> int:
    """The roster's total without building the roster, for going through very many."""
    document = FORMAT.read(saved)
    profiles, skills, items = tables.profiles_by_slug, tables.skills_by_slug, tables.items_by_slug
    total, kit = 0, list(document["stash"])
    for stored in document["fighters"]:
        if profile := profiles.get(stored["profile"]):
            own = profile.price + sum(skills[s].price for s in stored["skills"] if s in skills)
            total += max(0, own + sum(trait.price for trait in _traits_of(stored)))
            kit += without(stored["items"], stored.get("starting_kit", ()))
    return total + sum(items[slug].price for slug in kit if slug in items)


@lru_cache(maxsize=4096)
def _read_sheet(
    tables: Tables,
    profile: str,
    skills: tuple[str, ...],
    items: tuple[str, ...],
    starting_kit: tuple[str, ...],
    main: str,
    off: str,
    traits: tuple[Trait, ...],
    figure: str,
) -> tuple[Sheet | None, tuple[str, ...]]:
    """Equal loadouts share one sheet, so every cache keyed on it matches by identity."""
    if profile not in tables.profiles_by_slug:
        return None, (profile,)
    known_skills, known_items = tables.skills_by_slug, tables.items_by_slug
    sheet = Sheet(
        tables.profile(profile),
        tuple(known_skills[slug] for slug in skills if slug in known_skills),
        tuple(known_items[slug] for slug in items if slug in known_items),
        known_items.get(main),
        known_items.get(off),
        traits,
        figure=figure,
    )
    bought = without(items, starting_kit)
    # 2.9: other tables may give him other starting kit. What he has paid for stays his.
    if sorted(starting_kit) != sorted(item.slug for item in sheet.profile.starting_kit):
        kept = (known_items[slug] for slug in bought if slug in known_items)
        sheet = carrying(sheet, (*sheet.profile.starting_kit, *kept))
    return sheet, (
        *(slug for slug in skills if slug not in known_skills),
        *(slug for slug in bought if slug not in known_items),
    )
