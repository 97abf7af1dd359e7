"""What a ruleset sells, and warbands as lists of slugs that can be stored and sent."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from rules.kit import Sheet, carrying, items_on_sale, kit_problems, warband_problems
from rules.kit.hiring import factions_on_offer, open_profiles
from rules.scenario_tables import Scenario
from rules.scenarios.offers import own_battlefields
from rules.tables import Faction, Item, Profile, Skill, Tables
from rules.text import Text

Priced = Profile | Skill | Item
_SECTIONS = {Profile: "profiles", Skill: "skills", Item: "items"}
MOST_FIGHTERS = 30  # in a warband that is tried, however many the ruleset allows


class CannotStudy(ValueError):
    """The tables allow no games from which to learn."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


def key_of(row: Priced) -> str:
    """Such as "items:sling", since two sections may use one slug."""
    return f"{_SECTIONS[type(row)]}:{row.slug}"


def purchases(sheet: Sheet) -> tuple[Priced, ...]:
    return sheet.profile, *sheet.skills, *sheet.bought


class Outfit(NamedTuple):
    """One fighter: what is bought for him, beyond his profile's own."""

    profile: str
    items: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()

    @classmethod
    def of(cls, profile: Profile, kit: Iterable[Priced]) -> Self:
        rows = sorted(kit, key=lambda row: row.slug)
        items = tuple(row.slug for row in rows if isinstance(row, Item))
        return cls(profile.slug, items, tuple(row.slug for row in rows if isinstance(row, Skill)))

    def sheet(self, tables: Tables) -> Sheet:
        return _sheet(self, tables)


@lru_cache(maxsize=32_768)
def _sheet(outfit: Outfit, tables: Tables) -> Sheet:
    profile = tables.profile(outfit.profile)
    bare = Sheet(profile, tuple(map(tables.skill, outfit.skills)))
    return carrying(bare, (*profile.starting_kit, *map(tables.item, outfit.items)))


class Muster(NamedTuple):
    """A warband. Its fighters are sorted, so that two alike are equal."""

    faction: str | None
    outfits: tuple[Outfit, ...]

    @classmethod
    def of(cls, faction: Faction | None, sheets: Iterable[Sheet]) -> Self:
        outfits = (Outfit.of(sheet.profile, purchases(sheet)) for sheet in sheets)
        return cls(faction.slug if faction else None, tuple(sorted(outfits)))

    def sheets(self, tables: Tables) -> tuple[Sheet, ...]:
        """The dearest first."""
        sheets = (outfit.sheet(tables) for outfit in self.outfits)
        return tuple(sorted(sheets, key=lambda sheet: -sheet.price))

    def price(self, tables: Tables) -> int:
        return sum(outfit.sheet(tables).price for outfit in self.outfits)

    def purchases(self, tables: Tables) -> Counter[Priced]:
        return Counter(row for one in self.outfits for row in purchases(one.sheet(tables)))

    def is_legal(self, tables: Tables) -> bool:
        sheets, faction = self.sheets(tables), tables.factions_by_slug.get(self.faction or "")
        is_well_kitted = not any(kit_problems(sheet, tables.limits) for sheet in set(sheets))
        return is_well_kitted and not warband_problems(sheets, tables, faction=faction)


class Market:
    """`rows` are all that somebody can buy, and `most_fighters` fit every battlefield."""

    def __init__(self, tables: Tables, scenarios: Sequence[Scenario]) -> None:
        self.tables = tables
        factions: list[Faction | None] = [*factions_on_offer(tables)] or [None]
        hires = {faction: open_profiles([], tables, faction) for faction in factions}
        self.hires = {faction: profiles for faction, profiles in hires.items() if profiles}
        self.profiles = list(dict.fromkeys(one for hired in hires.values() for one in hired))
        fields = [one.battlefield for each in scenarios for one in own_battlefields(each, tables)]
        rooms = [len(field.zone(side)) for field in fields for side in (0, 1)]
        self.most_fighters = min([tables.limits.max_fighters, MOST_FIGHTERS, *rooms])

    @cached_property
    def kit(self) -> dict[Profile, list[Priced]]:
        return {one: self._sold_to(one, self._on_offer(one)) for one in self.profiles}

    @cached_property
    def rows(self) -> list[Priced]:
        sold = {row for kit in self.kit.values() for row in kit}
        others: tuple[Priced, ...] = (*self.tables.skills, *self.tables.items)
        return [*self.profiles, *(row for row in others if row in sold)]

    @cached_property
    def place(self) -> dict[Priced, int]:
        return {row: place for place, row in enumerate(self.rows)}

    def find(self, key: str) -> Priced | None:
        """One of `rows`, with no need to try all the others: an editor waits for this."""
        found: list[Priced] = [one for one in self.profiles if key_of(one) == key]
        for one in self.profiles:
            found += self._sold_to(one, [row for row in self._on_offer(one) if key_of(row) == key])
        return next(iter(found), None)

    def allows(self, outfit: Outfit) -> bool:
        return not kit_problems(outfit.sheet(self.tables), self.tables.limits)

    def _on_offer(self, profile: Profile) -> list[Priced]:
        skills = (skill for skill in self.tables.skills if not skill.retired)
        return [*skills, *items_on_sale(self.tables, [profile])]

    def _sold_to(self, profile: Profile, kit: list[Priced]) -> list[Priced]:
        return [row for row in kit if self.allows(Outfit.of(profile, [row]))]
