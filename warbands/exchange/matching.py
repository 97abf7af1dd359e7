"""Fitting a warband from a file to this site's tables, and noting what differs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import starmap
from typing import NamedTuple, TypeVar

from rules.effects import Trait
from rules.kit import best_hands, holding
from rules.sheet import Sheet, without
from rules.tables import Faction, Item, Profile, Skill, Tables
from rules.text import Text
from rules.warband import Warrior
from warbands.exchange.schema import WarbandEntry, WarbandFighter, WarbandFile
from warbands.roster import Roster
from web.figures import FIGURES, crest_of

Row = TypeVar("Row", Faction, Item, Profile, Skill, Trait)


class Unknown(NamedTuple):
    name: Text
    slug: str


class Repriced(NamedTuple):
    name: Text
    old: int
    new: int


class MatchedFile:
    """The roster that importing would make. Rows match by slug, never by name.

    What the tables lack is left out. A fighter whose profile they lack is left out too, and
    his kit goes to the stash.
    """

    def __init__(self, file: WarbandFile, tables: Tables) -> None:
        self.file = file
        self.tables = tables
        self._unknown = Counter[Unknown]()
        self._repriced = Counter[Repriced]()
        self.retired: dict[str, Text] = {}
        self.left_out: list[str] = []
        self.empty_handed: list[str] = []
        self.other_starting_kit: list[str] = []
        self._stash = self._find_all(file.stash, tables.items_by_slug)
        fighters = tuple(filter(None, starmap(self._fighter, enumerate(file.fighters))))
        factions = self._find_all(filter(None, [file.faction]), tables.factions_by_slug)
        self.roster = Roster(
            file.name,
            tables,
            fighters=fighters,
            stash=tuple(self._stash),
            own_budget=file.own_budget,
            notes=file.notes,
            faction=next(iter(factions), None),
            crest=crest_of(file.name, file.emblem, file.colour),
        )
        # Each with the number of times that the file has it.
        self.unknown, self.repriced = list(self._unknown.items()), list(self._repriced.items())

    @property
    def is_exact(self) -> bool:
        return not (self._unknown or self._repriced or self.empty_handed or self.other_starting_kit)

    def _fighter(self, number: int, written: WarbandFighter) -> Warrior | None:
        profiles = self._find_all([written.profile], self.tables.profiles_by_slug)
        items = self._find_all(_bought(written), self.tables.items_by_slug)
        if not profiles:
            self.left_out.append(written.name)
            self._stash += items
            return None
        skills = self._find_all(written.skills, self.tables.skills_by_slug)
        traits = self._find_all(written.traits, self.tables.traits_by_slug)
        owned = (*profiles[0].starting_kit, *items)
        main = _named(written.main, owned)
        off = _named(written.off, without(owned, filter(None, [main])))
        figure = written.figure if written.figure in FIGURES else ""
        sheet = Sheet(profiles[0], tuple(skills), owned, main, off, tuple(traits), figure=figure)
        if sorted(written.starting_kit) != sorted(item.slug for item in sheet.starting_kit):
            self.other_starting_kit.append(written.name)
            sheet = sheet if main else holding(sheet, best_hands(sheet))
        elif (written.main and not main) or (written.off and not off):
            self.empty_handed.append(written.name)
        return Warrior(number, written.name, sheet, written.notes)

    def _find_all(self, entries: Iterable[WarbandEntry], rows: Mapping[str, Row]) -> list[Row]:
        found = []
        for entry in entries:
            row = rows.get(entry.slug)
            if row is None:
                name = Text.either(entry.name_en or entry.name_ru or entry.slug, entry.name_ru)
                self._unknown[Unknown(name, entry.slug)] += 1
                continue
            found.append(row)
            if not isinstance(row, Trait) and row.retired:
                self.retired[row.slug] = row.name
            if isinstance(row, Faction | Trait) or entry.price is None:
                continue
            if entry.price != row.price:
                self._repriced[Repriced(row.name, entry.price, row.price)] += 1
        return found


def _bought(written: WarbandFighter) -> list[WarbandEntry]:
    """Starting kit is never taken from a file: he gets what his profile has on these tables."""
    free, bought = list(written.starting_kit), []
    for entry in written.items:
        if entry.slug in free:
            free.remove(entry.slug)
        else:
            bought.append(entry)
    return bought


def _named(slug: str | None, items: Iterable[Item]) -> Item | None:
    return next((item for item in items if item.slug == slug), None)
