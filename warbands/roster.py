"""A warband as a frozen value on one set of tables. Prices and problems are never stored."""

from collections.abc import Container, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter

from rules import kit
from rules.kit import Sheet
from rules.kit.hiring import factions_on_offer
from rules.tables import Faction, Item, Limits, Tables
from rules.warband import Warrior
from web.figures import Crest, crest_of
from web.wording import local

_BY_LOT = Crest("", "")


@dataclass(frozen=True, slots=True)
class Problem:
    """A broken rule, and the fighter who breaks it unless it is the whole warband."""

    breach: kit.Problem
    fighter: Warrior | None = None

    def __str__(self) -> str:
        return f"{self.fighter.name}: {self.text}" if self.fighter else self.text

    @property
    def text(self) -> str:
        return local(self.breach.text)


@lru_cache(maxsize=4096)
def loadout_of(sheet: Sheet) -> Hashable:
    """Equal for fighters who are alike, in whatever order they came by their kit and skills."""
    owned = (sheet.skills, sheet.items, sheet.traits)
    # Between equal weapons the order decides the hands too, unless the player has chosen them.
    chosen = None if sheet.hands == kit.best_hands(sheet) else sheet.hands
    return sheet.profile, chosen, *(tuple(sorted(rows, key=attrgetter("slug"))) for rows in owned)


@lru_cache(maxsize=4096)
def _kit_problems(sheet: Sheet, limits: Limits) -> tuple[kit.Problem, ...]:
    return tuple(kit.kit_problems(sheet, limits))


@dataclass(frozen=True)
class Roster:
    name: str
    tables: Tables
    fighters: tuple[Warrior, ...] = ()
    stash: tuple[Item, ...] = ()
    own_budget: int | None = None
    notes: str = ""
    last_id: int = 0  # Only grows, so that a stale page cannot reach another fighter by an old id.
    unknown: tuple[str, ...] = ()  # The slugs that were left out because `tables` lacks them.
    faction: Faction | None = None
    crest: Crest = _BY_LOT
    is_demo: bool = False  # Nobody can choose a faction for it, so it may do without.

    def __post_init__(self) -> None:
        if self.crest is _BY_LOT:  # Drawn once, so that a new name keeps it.
            object.__setattr__(self, "crest", crest_of(self.name))

    def fighter(self, fighter_id: str) -> Warrior | None:
        return next((fighter for fighter in self.fighters if fighter.id == fighter_id), None)

    def alike(self, fighter: Warrior, among: Container[str] | None = None) -> list[Warrior]:
        """He and those with the same profile, kit, hands and skills: all, or only `among` ids."""
        others = (one for one in self.fighters if among is None or one.id in among)
        his = loadout_of(fighter.sheet)
        return [fighter, *(o for o in others if o is not fighter and loadout_of(o.sheet) == his)]

    def without_notes(self) -> "Roster":
        fighters = tuple(replace(fighter, notes="") for fighter in self.fighters)
        return replace(self, notes="", fighters=fighters)

    @property
    def needs_faction(self) -> bool:
        return self.faction is None and bool(self.factions)

    @property
    def factions(self) -> list[Faction]:
        """Those that it could choose."""
        return factions_on_offer(self.tables)

    @property
    def budget(self) -> int:
        return self.tables.limits.budget if self.own_budget is None else self.own_budget

    @property
    def is_ready(self) -> bool:
        """Legal, with under a tenth of the budget left: its owner has come for the cards."""
        return self.is_legal and self.left * 10 < self.budget

    @property
    def has_veterans(self) -> bool:
        """A file can claim any advances and injuries, so opponents are told of them."""
        return any(fighter.sheet.traits for fighter in self.fighters)

    @property
    def stash_price(self) -> int:
        return sum(item.price for item in self.stash)

    @cached_property
    def total(self) -> int:
        return self.stash_price + sum(fighter.price for fighter in self.fighters)

    @property
    def left(self) -> int:
        return self.budget - self.total

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        sheets = [fighter.sheet for fighter in self.fighters]
        general = kit.warband_problems(sheets, self.tables, self.budget, self.stash, self.faction)
        if self.is_demo:
            general = [one for one in general if one.kind is not kit.ProblemKind.NO_FACTION]
        problems = [Problem(breach) for breach in general if not breach.culprits]
        for place, fighter in enumerate(self.fighters):
            for breach in general:
                if place in breach.culprits:  # His card must not change with the others' places.
                    problems.append(Problem(replace(breach, culprits=()), fighter))
            for breach in _kit_problems(fighter.sheet, self.tables.limits):
                problems.append(Problem(breach, fighter))
        return tuple(problems)

    def problems_of(self, fighter: Warrior) -> tuple[Problem, ...]:
        return tuple(p for p in self.problems if p.fighter and p.fighter.id == fighter.id)

    @property
    def is_legal(self) -> bool:
        return not self.problems
