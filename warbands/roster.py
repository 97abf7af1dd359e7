"""A warband in the builder, on one set of tables. Prices and problems are never stored."""

from collections.abc import Container, Hashable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter, itemgetter

from rules import kit
from rules.kit import Sheet
from rules.kit.hiring import factions_on_offer
from rules.tables import Faction, Tables
from rules.warband import Force, Warrior
from web.figures import Crest, crest_of
from web.wording import local

_BY_LOT = Crest("", "")


@dataclass(frozen=True, slots=True)
class Fault:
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


@dataclass(frozen=True)
class Roster(Force[Warrior]):
    name: str
    tables: Tables
    _: KW_ONLY
    own_budget: int | None = None
    notes: str = ""
    unknown: tuple[str, ...] = ()  # The slugs that were left out because `tables` lacks them.
    crest: Crest = _BY_LOT
    is_demo: bool = False  # Nobody can choose a faction for it, so it may do without.

    def __post_init__(self) -> None:
        if self.crest is _BY_LOT:  # Drawn once, so that a new name keeps it.
            object.__setattr__(self, "crest", crest_of(self.name))

    def fighter(self, key: str) -> Warrior | None:
        return next((fighter for fighter in self.fighters if fighter.key == key), None)

    def alike(self, fighter: Warrior, among: Container[str] | None = None) -> list[Warrior]:
        """He and those with the same profile, kit, hands and skills: all, or only `among` keys."""
        others = (one for one in self.fighters if among is None or one.key in among)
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

    @cached_property
    def left(self) -> int:
        return self.budget - self.total

    @cached_property
    def problems(self) -> tuple[Fault, ...]:
        """The whole warband's, and then each fighter's."""
        found: list[tuple[int, Fault]] = []
        for breach in self.breaches(self.tables, self.budget):
            plain = replace(breach, culprits=())  # A card must not change with his place.
            found += ((place, Fault(plain, self.fighters[place])) for place in breach.culprits)
            is_waived = self.is_demo and breach.kind is kit.ProblemKind.NO_FACTION
            if not breach.culprits and not is_waived:
                found.append((-1, Fault(breach)))
        return tuple(fault for _, fault in sorted(found, key=itemgetter(0)))

    def problems_of(self, fighter: Warrior) -> tuple[Fault, ...]:
        return tuple(p for p in self.problems if p.fighter and p.fighter.id == fighter.id)

    @property
    def is_legal(self) -> bool:
        return not self.problems
