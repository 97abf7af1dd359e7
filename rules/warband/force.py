"""Fighters, the stash, and kit passing between them. What cannot be done raises Forbidden.

An `owner` is a fighter's id, or None for the stash.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Generic, Self, TypeVar

from rules.kit import Problem, Sheet, carrying, kit_problems, warband_problems
from rules.refusals import Forbidden, Refusal
from rules.sheet import without
from rules.tables import Faction, Item, Limits, Profile, Tables
from rules.text import Text

NO_LONGER_IN_IT = Refusal(
    "", Text("That fighter is no longer in the warband.", "Этого бойца в отряде уже нет.")
)
NO_LONGER_THERE = Refusal("", Text("That is no longer there.", "Этого в отряде уже нет."))
STARTING_KIT = Refusal(
    "2.9",
    Text(
        "Starting kit is never sold or passed on.",
        "Начальное снаряжение нельзя ни продать, ни передать.",
    ),
)


@dataclass(frozen=True)
class Warrior:
    """A fighter between battles."""

    id: int  # Never used again in his warband, so a stale page cannot reach another by it.
    name: str
    sheet: Sheet
    notes: str = ""
    chosen_figure: str = field(init=False)  # His sheet's, which sheets do not compare.

    def __post_init__(self) -> None:
        object.__setattr__(self, "chosen_figure", self.sheet.figure)

    @property
    def key(self) -> str:
        """His id in documents and addresses."""
        return f"f{self.id}"

    @property
    def price(self) -> int:
        return self.sheet.price

    def with_sheet(self, sheet: Sheet) -> Self:
        return replace(self, sheet=sheet)

    def losing(self, item: Item) -> Self:
        return self.with_sheet(carrying(self.sheet, without(self.sheet.items, [item])))


W = TypeVar("W", bound=Warrior)


@dataclass(frozen=True, kw_only=True)
class Force(Generic[W]):
    fighters: tuple[W, ...] = ()
    stash: tuple[Item, ...] = ()
    faction: Faction | None = None
    last_id: int = 0

    @property
    def sheets(self) -> list[Sheet]:
        return [fighter.sheet for fighter in self.fighters]

    @property
    def profiles(self) -> list[Profile]:
        return [fighter.sheet.profile for fighter in self.fighters]

    @property
    def stash_price(self) -> int:
        return sum(item.price for item in self.stash)

    @property
    def total(self) -> int:
        return self.stash_price + sum(fighter.price for fighter in self.fighters)

    def breaches(self, tables: Tables, budget: int | None = None) -> list[Problem]:
        """All that is illegal about it. The `culprits` of each are places in `fighters`."""
        found = warband_problems(self.sheets, tables, budget, self.stash, self.faction)
        for place, sheet in enumerate(self.sheets):
            found += (replace(one, culprits=(place,)) for one in _of_kit(sheet, tables.limits))
        return found

    def find(self, id_: int | None) -> W | None:
        return next((fighter for fighter in self.fighters if fighter.id == id_), None)

    def get(self, id_: int | None) -> W:
        if not (fighter := self.find(id_)):
            raise Forbidden(NO_LONGER_IN_IT)
        return fighter

    def put(self, changed: W) -> Self:
        fighters = tuple(changed if one.id == changed.id else one for one in self.fighters)
        return replace(self, fighters=fighters)

    def joined_by(self, fighter: W, place: int | None = None) -> Self:
        """At that place in the order, or last."""
        fighters = list(self.fighters)
        fighters.insert(len(fighters) if place is None else place, fighter)
        return replace(self, fighters=tuple(fighters), last_id=max(self.last_id, fighter.id))

    def without(self, gone: W) -> Self:
        return replace(self, fighters=tuple(one for one in self.fighters if one.id != gone.id))

    def with_item(self, item: Item, owner: int | None) -> Self:
        if owner is None:
            return replace(self, stash=(*self.stash, item))
        fighter = self.get(owner)
        return self.put(fighter.with_sheet(carrying(fighter.sheet, (*fighter.sheet.items, item))))

    def without_item(self, item: Item, owner: int | None) -> Self:
        if owner is None:
            if item not in self.stash:
                raise Forbidden(NO_LONGER_THERE)
            return replace(self, stash=without(self.stash, [item]))
        fighter = self.get(owner)
        if item not in fighter.sheet.bought:
            raise Forbidden(STARTING_KIT if item in fighter.sheet.items else NO_LONGER_THERE)
        return self.put(fighter.losing(item))

    def handing_over(self, item: Item, owner: int | None, to: int | None) -> Self:
        taken = self.without_item(item, owner)
        return self if to == owner else taken.with_item(item, to)


@lru_cache(maxsize=4096)
def _of_kit(sheet: Sheet, limits: Limits) -> tuple[Problem, ...]:
    return tuple(kit_problems(sheet, limits))
