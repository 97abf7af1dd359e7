"""A fighter in a battle.

These are named tuples because the odds calculator hashes them by the hundred thousand. His Body
is apart from the rest of him for the same reason: a hit sees nothing else.
"""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.battlefield import Hex
from rules.hands import Hands, bulk
from rules.kit import best_hands, hand_problems
from rules.options import ToughnessRule
from rules.properties.defence import NO_SWIM_OR_CLIMB
from rules.sheet import Sheet, without
from rules.tables import Item
from rules.text import Text


class Who(NamedTuple):
    """Who rolls or chooses: a fighter, or in the roll-off only a side."""

    side: int
    id: int


NOBODY = -1  # the id in a Who that stands for a whole side
SLOWED_BY_A_LOAD = 2  # steps (10.4)


class Posture(StrEnum):
    STANDING = "standing"
    DOWN = "down"
    RISING = "rising"  # down, but up when his pairs have fought, unless felled again (5.8)


class Gear(StrEnum):
    """The state of one owned item."""

    READY = "ready"
    UNLOADED = "unloaded"
    FOULED = "fouled"
    JAMMED = "jammed"
    EMPTY = "empty"
    USELESS = "useless"
    EXPLODED = "exploded"
    SPENT = "spent"
    LOST = "lost"
    BROKEN = "broken"
    OPENED = "opened"  # ammunition, which serves to the end of the battle

    @property
    def label(self) -> Text:
        return _GEAR_LABELS[self]

    @property
    def is_gone(self) -> bool:
        """He no longer has it, so he cannot hold it."""
        return self in (Gear.EXPLODED, Gear.SPENT, Gear.LOST, Gear.BROKEN)


_GEAR_LABELS = {
    Gear.READY: Text("ready", "наготове"),
    Gear.UNLOADED: Text("unloaded", "разряжено"),
    Gear.FOULED: Text("needs two reloads", "нужны две перезарядки"),
    Gear.JAMMED: Text("jammed", "заело"),
    Gear.EMPTY: Text("out of fuel", "нет топлива"),
    Gear.USELESS: Text("useless", "вышло из строя"),
    Gear.EXPLODED: Text("exploded", "взорвалось"),
    Gear.SPENT: Text("spent", "израсходовано"),
    Gear.LOST: Text("lost", "потеряно"),
    Gear.BROKEN: Text("broken", "разбит"),
    Gear.OPENED: Text("in use", "в ходу"),
}


class Body(NamedTuple):
    """All of a fighter that a hit can see or change. `main` and `off` index `sheet.items`."""

    who: Who
    sheet: Sheet
    wounds: int
    main: int | None = None
    off: int | None = None
    posture: Posture = Posture.STANDING
    stunned: bool = False
    burning: int = 0  # turns left
    lit_by: Who | None = None
    thrown: bool = False  # only between a hit that knocks him back and his flight (6.8)

    @property
    def is_out(self) -> bool:
        return not self.wounds

    @property
    def is_down(self) -> bool:
        return self.posture is not Posture.STANDING

    @property
    def is_standing(self) -> bool:
        return self.wounds > 0 and self.posture is Posture.STANDING

    @property
    def held(self) -> list[int]:
        return [index for index in (self.main, self.off) if index is not None]

    @property
    def hands(self) -> Hands:
        items, main, off = self.sheet.items, self.main, self.off
        return Hands(None if main is None else items[main], None if off is None else items[off])

    @property
    def shield(self) -> Item | None:
        off = None if self.off is None else self.sheet.items[self.off]
        return off if off and off.is_shield else None

    @property
    def mobility(self) -> int:
        """1.4"""
        return _mobility(self.sheet, self.off) if self.posture is Posture.STANDING else 0

    @property
    def current_toughness(self) -> int:
        """1.2"""
        stats, rule = self.sheet.stats, self.sheet.options.current_toughness
        if rule is ToughnessRule.WOUNDED:
            return stats.toughness - (2 * self.wounds <= stats.wounds)
        return min(stats.toughness, self.wounds) if rule is ToughnessRule.LOWER else self.wounds

    def with_wounds(self, wounds: int) -> "Body":
        """1.1: at 0 he is out of action, and loses every condition."""
        if wounds > 0:
            return Body._make((self.who, self.sheet, wounds, *self[3:]))
        return Body(self.who, self.sheet, 0, self.main, self.off)

    def without(self, index: int) -> "Body":
        """With this item no longer in his hands."""
        if index == self.main:
            return self._replace(main=None)
        return self._replace(off=None) if index == self.off else self


@lru_cache(maxsize=4096)
def _mobility(sheet: Sheet, off: int | None) -> int:
    shield = Body(Who(0, NOBODY), sheet, 0, off=off).shield
    return max(0, sheet.stats.mobility - bulk(sheet.armour, shield))


class Fighter(NamedTuple):
    body: Body
    gear: tuple[Gear, ...]  # one for each of `sheet.items`
    used: frozenset[int] = frozenset()  # weapons that cannot fire again this turn
    has_fired: bool = False  # this turn
    moved: bool = False  # in his side's latest activation
    acted: bool = False  # he has begun his action, and at most may follow a move with a shot
    may_fire: bool = False  # he has moved, and has yet to take that shot
    hex: Hex | None = None  # on a battlefield; once he is out, where he fell
    carries: bool = False  # a marker (10.4)
    has_left: bool = False  # by the enemy's zone: he takes no more part, but is no casualty

    @property
    def id(self) -> int:
        return self.body.who.id

    @property
    def side(self) -> int:
        return self.body.who.side

    @property
    def sheet(self) -> Sheet:
        return self.body.sheet

    @property
    def wounds(self) -> int:
        return self.body.wounds

    @property
    def is_out(self) -> bool:
        """He takes no more part: he has fallen, or has left."""
        return not self.body.wounds

    @property
    def has_fallen(self) -> bool:
        return not (self.body.wounds or self.has_left)

    @property
    def is_down(self) -> bool:
        return self.body.is_down

    @property
    def stunned(self) -> bool:
        return self.body.stunned

    @property
    def burning(self) -> int:
        return self.body.burning

    @property
    def main(self) -> int | None:
        return self.body.main

    @property
    def off(self) -> int | None:
        return self.body.off

    @property
    def hands(self) -> Hands:
        return self.body.hands

    @property
    def mobility(self) -> int:
        return self.body.mobility

    @property
    def move(self) -> int:
        """3.2: steps in a move."""
        return self.body.sheet.options.move(self.body.mobility, SLOWED_BY_A_LOAD * self.carries)

    @property
    def charge(self) -> int:
        """3.2: steps in a charge."""
        return self.body.sheet.options.charge(self.body.mobility, SLOWED_BY_A_LOAD * self.carries)

    @property
    def is_heavy(self) -> bool:
        """9.2: barricades and water are barred to him."""
        armour = self.sheet.armour
        return armour is not None and armour.properties.has(NO_SWIM_OR_CLIMB)

    @property
    def place(self) -> Hex:
        """His hex, where it is known that he has one."""
        assert self.hex is not None
        return self.hex

    @property
    def in_force(self) -> Sheet:
        """His sheet with what he holds now, for the values on his card."""
        main, off = self.hands
        return replace(self.sheet, main=main, off=off)

    @property
    def exploded(self) -> list[Item]:
        states = zip(self.sheet.items, self.gear, strict=True)
        return [item for item, state in states if state is Gear.EXPLODED]

    @property
    def losses(self) -> list[Item]:
        """7.1, 7.2: what exploded, and what he used that does not come back."""
        states = zip(self.sheet.items, self.gear, strict=True)
        used = (Gear.SPENT, Gear.OPENED)
        gone = [item for item, state in states if state in used and not item.comes_back]
        return [*self.exploded, *gone]

    @property
    def gone_for_good(self) -> list[Item]:
        """2.9: his losses beyond the starting kit, which is whole again after the battle."""
        return list(without(self.losses, self.sheet.starting_kit))

    def item(self, index: int) -> Item:
        return self.body.sheet.items[index]

    def is_ready(self, index: int) -> bool:
        """4.1: loaded, usable, and not yet fired this turn."""
        return self.gear[index] is Gear.READY and index not in self.used

    def with_gear(self, index: int, state: Gear) -> "Fighter":
        gear = (*self.gear[:index], state, *self.gear[index + 1 :])
        body = self.body.without(index) if state.is_gone else self.body
        if body.sheet.items[index].effects:
            body = body._replace(sheet=with_what_is_left(body.sheet, gear))
        return self._replace(body=body, gear=gear)

    def after_hit(self, body: Body) -> "Fighter":
        """Take over what a hit left of him. What it struck from his hands is gone."""
        fighter = Fighter._make((body, *self[1:]))
        if body.main == self.body.main and body.off == self.body.off:
            return fighter
        for index in self.body.held:
            if index not in body.held:
                gone = Gear.BROKEN if self.item(index).is_shield else Gear.LOST
                fighter = fighter.with_gear(index, gone)
        return fighter


class Fighters(tuple[Fighter, ...]):
    """Every fighter of a battle, by id."""

    __slots__ = ()

    def put(self, fighter: Fighter) -> "Fighters":
        fighters = list(self)
        fighters[fighter.body.who.id] = fighter
        return Fighters(fighters)

    def put_body(self, body: Body) -> "Fighters":
        return self.put(Fighter._make((body, *self[body.who.id][1:])))

    def after_hit(self, body: Body) -> "Fighters":
        return self.put(self[body.who.id].after_hit(body))

    def others(self, *ids: int) -> tuple[int, ...]:
        """The ids of everyone still in action, bar these."""
        return tuple(i for i, fighter in enumerate(self) if fighter.body.wounds and i not in ids)

    def by_hex(self, *ids: int) -> dict[Hex, int]:
        """9.1: the same, by where they stand. A body stops nobody."""
        return {hex_: i for i in self.others(*ids) if (hex_ := self[i].hex)}


def with_what_is_left(sheet: Sheet, gear: tuple[Gear, ...]) -> Sheet:
    """2.5: gear has its effects while he still has a piece of it."""
    states = [pair for pair in zip(sheet.items, gear, strict=True) if pair[0].effects]
    left = {item for item, state in states if not state.is_gone}
    exhausted = tuple(dict.fromkeys(item for item, _ in states if item not in left))
    return sheet if exhausted == sheet.exhausted else replace(sheet, exhausted=exhausted)


def held_indexes(sheet: Sheet, hands: Hands) -> tuple[int | None, int | None]:
    """Where in `sheet.items` the held things are. Two of a kind get two places."""
    owned: list[Item | None] = list(sheet.items)
    found: list[int | None] = []
    for item in hands:
        found.append(owned.index(item) if item else None)
        if item:
            owned[owned.index(item)] = None
    return found[0], found[1]


def deploy(who: Who, sheet: Sheet, wounds: int | None = None) -> Fighter:
    """A fresh fighter with loaded weapons (4.9). If his roster's hands are illegal, he picks."""
    hands = best_hands(sheet) if hand_problems(sheet.hands, sheet.items) else sheet.hands
    body = Body(who, sheet, sheet.stats.wounds, *held_indexes(sheet, hands))
    if wounds is not None:
        body = body.with_wounds(min(wounds, body.wounds))
    return Fighter(body, (Gear.READY,) * len(sheet.items))
