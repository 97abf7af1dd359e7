"""The stored form of fighters and a stash: slugs only, so that it opens on any tables.

It is a part of a roster's document and of a campaign warband's, and a change raises both versions.
A `kind` of fighter may add plain fields to `Warrior`, whose defaults are not written.
"""

from dataclasses import fields
from functools import lru_cache
from typing import Any

from rules.battle.storage import read_trait, write_trait
from rules.effects import Trait
from rules.formats import Document
from rules.kit import Sheet, carrying
from rules.sheet import without
from rules.tables import Tables
from rules.warband.force import Force, W, Warrior


def write_force(force: Force[W], kind: type[W]) -> Document:
    added = _added_by(kind)
    document = {
        "last_id": force.last_id,
        "fighters": [_write_fighter(fighter, added) for fighter in force.fighters],
        "stash": [item.slug for item in force.stash],
    }
    return document | {"faction": force.faction.slug} if force.faction else document


def read_force(document: Document, tables: Tables, kind: type[W]) -> tuple[Force[W], list[str]]:
    """What `tables` lacks is left out and listed: a fighter goes with his unknown profile."""
    items, added, fighters = tables.items_by_slug, _added_by(kind), []
    unknown = [slug for slug in document["stash"] if slug not in items]
    faction = tables.factions_by_slug.get(document.get("faction", ""))
    if "faction" in document and faction is None:
        unknown.append(document["faction"])
    for stored in document["fighters"]:
        given = stored.get("starting_kit", ())
        sheet, lacking = _read_sheet(
            tables,
            stored["profile"],
            tuple(stored["skills"]),
            tuple(stored["items"]),
            None if given is None else tuple(given),
            stored["main"],
            stored["off"],
            _traits_of(stored),
            stored.get("figure", ""),
        )
        unknown += lacking
        if sheet:
            id_, name = int(stored["id"].removeprefix("f")), stored["name"]
            own = {key: stored[key] for key in added if key in stored}
            fighters.append(kind(id_, name, sheet, stored["notes"], **own))
    stash = tuple(items[slug] for slug in document["stash"] if slug in items)
    last_id = document["last_id"]
    return Force(fighters=tuple(fighters), stash=stash, faction=faction, last_id=last_id), unknown


def price_of(document: Document, tables: Tables) -> int:
    """Its total without building it, for going through very many."""
    profiles, skills, items = tables.profiles_by_slug, tables.skills_by_slug, tables.items_by_slug
    total, kit = 0, list(document["stash"])
    for stored in document["fighters"]:
        if profile := profiles.get(stored["profile"]):
            own = profile.price + sum(skills[s].price for s in stored["skills"] if s in skills)
            total += max(0, own + sum(trait.price for trait in _traits_of(stored)))
            kit += without(stored["items"], stored.get("starting_kit", ()))
    return total + sum(items[slug].price for slug in kit if slug in items)


def _write_fighter(fighter: Warrior, added: dict[str, Any]) -> Document:
    sheet = fighter.sheet
    stored: Document = {
        "id": fighter.key,
        "name": fighter.name,
        "notes": fighter.notes,
        "profile": sheet.profile.slug,
        "skills": [skill.slug for skill in sheet.skills],
        "items": [item.slug for item in sheet.items],
        "main": sheet.main.slug if sheet.main else "",
        "off": sheet.off.slug if sheet.off else "",
    }
    if sheet.traits:  # Whole, since no table need have them.
        stored["traits"] = [write_trait(trait) for trait in sheet.traits]
    if sheet.starting_kit:
        stored["starting_kit"] = [item.slug for item in sheet.starting_kit]
    if sheet.figure:
        stored["figure"] = sheet.figure
    for key, default in added.items():
        if (value := getattr(fighter, key)) != default:
            stored[key] = value
    return stored


def _added_by(kind: type[Warrior]) -> dict[str, Any]:
    return {one.name: one.default for one in fields(kind)[len(fields(Warrior)) :]}


def _traits_of(stored: Document) -> tuple[Trait, ...]:
    return tuple(map(read_trait, stored.get("traits", ())))


@lru_cache(maxsize=4096)
def _read_sheet(
    tables: Tables,
    profile: str,
    skills: tuple[str, ...],
    items: tuple[str, ...],
    starting_kit: tuple[str, ...] | None,  # None for whatever his profile has in these tables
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
    bought = without(items, starting_kit or ())
    # 2.9: other tables may give him other starting kit. What he has paid for stays his.
    due = sorted(item.slug for item in sheet.profile.starting_kit)
    if starting_kit is not None and sorted(starting_kit) != due:
        kept = (known_items[slug] for slug in bought if slug in known_items)
        sheet = carrying(sheet, (*sheet.profile.starting_kit, *kept))
    return sheet, (
        *(slug for slug in skills if slug not in known_skills),
        *(slug for slug in bought if slug not in known_items),
    )
