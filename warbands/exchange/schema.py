"""The public form of a warband: what a file holds, the API answers and the import checks."""

import unicodedata
from operator import not_
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StringConstraints

from rules.effects import Trait
from rules.formats import Format
from rules.tables import Faction, Item, Profile, Skill
from rules.validation import CONTROL, Invalid, not_a_flag
from rules.warband import Warrior
from warbands import limits
from warbands.models import Warband
from web.figures import COLOURS, Crest, crest_of

NAME = "osechka-warband"
FORMAT = Format("a warband's file", 1, key="format_version")
LONGEST_LABEL = 200
HIGHEST_PRICE = 10**12
MOST_TRAITS = 1000


def _no_control_characters(text: str) -> str:
    if any(character < " " and character not in "\t\n\r" for character in text):
        raise Invalid(CONTROL)
    return text


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _plain_slug(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


Clean = AfterValidator(_no_control_characters)
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LABEL)]
Slug = Annotated[Label, AfterValidator(_plain_slug)]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NAME_LENGTH),
    Clean,
    AfterValidator(_one_line),
]
Points = Annotated[int, Field(ge=0, le=HIGHEST_PRICE), BeforeValidator(not_a_flag)]
Budget = Annotated[int, Field(ge=0, le=limits.MAX_BUDGET), BeforeValidator(not_a_flag)]


class WarbandEntry(BaseModel):
    """A faction, profile, skill or item. Only the slug identifies it; the rest is for people."""

    slug: Slug
    name_en: Label = ""
    name_ru: Label = ""
    price: Points | None = None


class WarbandFighter(BaseModel):
    name: Name
    notes: Annotated[str, Field(max_length=limits.FIGHTER_NOTES_LENGTH), Clean] = ""
    profile: WarbandEntry
    skills: list[WarbandEntry] = Field(
        max_length=limits.MAX_KIT, description="Those bought on top of the profile's own."
    )
    items: list[WarbandEntry] = Field(
        max_length=limits.MAX_OWNED, description="All that he owns: two pistols are two entries."
    )
    starting_kit: list[Slug] = Field(
        [],
        max_length=limits.MAX_KIT,
        exclude_if=not_,
        description="The slugs of those `items` that his profile gives him free. Left out if none.",
    )
    traits: list[WarbandEntry] = Field(
        [],
        max_length=MOST_TRAITS,
        exclude_if=not_,
        description="A campaign's advances and injuries. Left out if none.",
    )
    main: Slug | None = Field(None, description="The slug of the item in his main hand.")
    off: Slug | None = Field(None, description="The slug of the item in his off hand.")
    figure: Slug = Field("", exclude_if=not_, description="The picture that his owner chose.")


class WarbandRuleset(BaseModel):
    slug: Label
    name: Label
    revision: Points = Field(description="The number of the revision that the prices are from.")


class WarbandFile(BaseModel):
    format: Literal["osechka-warband"]
    format_version: int
    name: Name
    notes: Annotated[str, Field(max_length=limits.NOTES_LENGTH), Clean] = ""
    emblem: Slug = Field("", exclude_if=not_, description="A picture. Left out until chosen.")
    colour: Slug = Field("", exclude_if=not_, description=f"One of: {', '.join(COLOURS)}.")
    ruleset: WarbandRuleset | None = None
    faction: WarbandEntry | None = Field(None, exclude_if=not_, description="Left out if none.")
    total: Points | None = Field(None, description="The fighters and the stash, in points.")
    budget: Points | None = Field(None, description="Its own budget, or else the ruleset's.")
    own_budget: Budget | None = None
    fighters: list[WarbandFighter] = Field(max_length=limits.MAX_FIGHTERS)
    stash: list[WarbandEntry] = Field([], max_length=limits.MAX_STASH)


def describe(warband: Warband) -> WarbandFile:
    """The warband at the prices that its owner sees. It holds no key, link or user name."""
    roster, ruleset = warband.roster, warband.ruleset
    revision = ruleset.revisions.values_list("number", flat=True).get(pk=warband.priced_on)
    chosen = Crest("", "") if roster.crest == crest_of(roster.name) else roster.crest
    return WarbandFile(
        format="osechka-warband",
        format_version=FORMAT.version,
        name=roster.name,
        notes=roster.notes,
        emblem=chosen.emblem,
        colour=chosen.colour,
        ruleset=WarbandRuleset(slug=ruleset.slug, name=str(ruleset), revision=revision),
        faction=_entry(roster.faction) if roster.faction else None,
        total=roster.total,
        budget=roster.budget,
        own_budget=roster.own_budget,
        fighters=[_fighter(fighter) for fighter in roster.fighters],
        stash=[_entry(item) for item in roster.stash],
    )


def _fighter(fighter: Warrior) -> WarbandFighter:
    sheet = fighter.sheet
    return WarbandFighter(
        name=fighter.name,
        notes=fighter.notes,
        profile=_entry(sheet.profile),
        skills=[_entry(skill) for skill in sheet.skills],
        items=[
            *(_entry(item).model_copy(update={"price": 0}) for item in sheet.starting_kit),
            *map(_entry, sheet.bought),
        ],
        starting_kit=[item.slug for item in sheet.starting_kit],
        traits=[_entry(trait) for trait in sheet.traits],
        main=sheet.main.slug if sheet.main else None,
        off=sheet.off.slug if sheet.off else None,
        figure=sheet.figure,
    )


def _entry(row: Faction | Profile | Skill | Item | Trait) -> WarbandEntry:
    price = None if isinstance(row, Faction | Trait) else row.price
    return WarbandEntry(slug=row.slug, name_en=row.name.en, name_ru=row.name.ru, price=price)
