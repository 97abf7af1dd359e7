"""The whole state of a battle, as one frozen value."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypedDict, Unpack

from rules.battlefield import Battlefield, Hex
from rules.fighter import Fighter, Fighters
from rules.options import Options
from rules.outcomes import Ending
from rules.scenario_tables import EarlyEnd, Scenario
from rules.tables import Item

SIDES = (0, 1)
UNLIMITED = 999  # activations left with no turn limit: time enough to walk anywhere

Prices = tuple[tuple[int, int], ...]  # each fighter's id and price


class Phase(StrEnum):
    SETUP = "setup"  # before the roll-off
    DEPLOYMENT = "deployment"  # of the active side, on a battlefield
    ACTIONS = "actions"
    MELEE = "melee"  # a pair has fought, so this activation's actions are over
    FREE = "free"  # a quick fight, with no turn order
    OVER = "over"


class Pair(NamedTuple):
    """Two engaged fighters. The flags hold until they have fought their first round."""

    charger: int
    defender: int
    charged: bool = False
    defends: bool = False  # the defender was not already engaged (3.4)

    @property
    def fighters(self) -> tuple[int, int]:
        return self.charger, self.defender

    def joins(self, one: int, other: int) -> bool:
        return {one, other} == {self.charger, self.defender}


class Result(NamedTuple):
    winner: int | None  # a side; None is a draw
    ending: Ending


@dataclass(frozen=True)
class BattleState:
    options: Options
    unarmed: Item
    fighters: Fighters
    scenario: Scenario
    phase: Phase = Phase.SETUP
    turn: int = 0
    first: int = 0  # the side that goes first in this turn
    active: int = 0
    pairs: tuple[Pair, ...] = ()
    fought: tuple[tuple[int, int], ...] = ()  # the rounds of this activation
    turn_limit: int | None = None
    points: tuple[int, int] = (0, 0)
    result: Result | None = None
    met: tuple[tuple[int, int], ...] = ()  # sudden objectives, each as a side and its number
    loose: tuple[Hex | None, ...] | None = None  # `lying`, once a marker has been moved
    delivered: tuple[int, int] = (0, 0)  # markers that each side has brought to its zone
    battlefield: Battlefield | None = None  # None at a real table

    @property
    def ground(self) -> Battlefield:
        """The battlefield, where it is known that there is one."""
        assert self.battlefield is not None
        return self.battlefield

    @cached_property
    def places(self) -> tuple[tuple[Hex, ...], ...]:
        """The hexes of each side's fighters in action."""
        places: tuple[list[Hex], ...] = ([], [])
        for fighter in self.fighters:
            if fighter.hex and fighter.body.wounds:
                places[fighter.body.who.side].append(fighter.hex)
        return tuple(places[0]), tuple(places[1])

    @cached_property
    def occupied(self) -> list[int]:
        """The same, as sets of the grid."""
        occupied, bit = [0, 0], self.ground.grid.bit
        for fighter in self.fighters:
            if fighter.hex and (body := fighter.body).wounds:
                occupied[body.who.side] |= bit[fighter.hex]
        return occupied

    @cached_property
    def prices(self) -> list[Prices]:
        """By side."""
        return [tuple([(f.body.who.id, f.body.sheet.price) for f in side]) for side in self._sides]

    @cached_property
    def fallen(self) -> tuple[int, ...]:
        """Their ids."""
        return tuple([one.id for one in self.fighters if one.has_fallen])

    @cached_property
    def allowed(self) -> set[object]:
        """The actions that were found legal here, since a chooser and `perform` both ask."""
        return set()

    @property
    def markers(self) -> int:
        return len(self.battlefield.markers) if self.battlefield else self.scenario.markers

    @property
    def lying(self) -> tuple[Hex | None, ...]:
        """The markers that nobody has taken away. At a real table they have no hexes."""
        if self.loose is not None:
            return self.loose
        return self.battlefield.markers if self.battlefield else (None,) * self.scenario.markers

    def activations_left(self, side: int) -> int:
        """With the present one, if it is the side's."""
        if self.turn_limit is None:
            return UNLIMITED
        has_this_turn = self.active == side or side != self.first
        return self.turn_limit - self.turn + has_this_turn

    def losses_before_rout(self, side: int) -> int | None:
        """10.3: how many more must fall before it tests. At 0 it does; None if it never will."""
        if self.scenario.early_end is not EarlyEnd.ROUT:
            return None
        fighters = self.side(side)
        return max(0, (len(fighters) + 1) // 2 - sum(one.has_fallen for one in fighters))

    def side(self, side: int) -> list[Fighter]:
        return self._sides[side].copy()

    @cached_property
    def _sides(self) -> tuple[list[Fighter], ...]:
        sides: tuple[list[Fighter], ...] = ([], [])
        for fighter in self.fighters:
            sides[fighter.body.who.side].append(fighter)
        return sides

    def pair(self, one: int, other: int) -> Pair | None:
        return next((pair for pair in self.pairs if pair.joins(one, other)), None)

    def opponents(self, fighter: int) -> list[int]:
        """Those with whom he is engaged."""
        return [b if a == fighter else a for a, b, _, _ in self.pairs if fighter in (a, b)]

    def fought_by(self, fighter: int) -> list[int]:
        """Those who have fought a round with him in this activation."""
        return [b if a == fighter else a for a, b in self.fought if fighter in (a, b)]

    @property
    def unfought(self) -> list[Pair]:
        """The pairs that have yet to fight in this activation."""
        fought = [*self.fought, *[(b, a) for a, b in self.fought]]
        return [pair for pair in self.pairs if pair.fighters not in fought]

    def put(self, fighter: Fighter) -> "BattleState":
        return self.with_fighters(self.fighters.put(fighter))

    def with_fighters(self, fighters: Fighters) -> "BattleState":
        return self.changed(fighters=fighters)

    def changed(self, **changes: Unpack["_Changes"]) -> "BattleState":
        """As `replace` would, in a fifth of its time: every action needs it."""
        battle, known = object.__new__(BattleState), vars(self) | changes
        for name in known.keys() - _KEPT:
            del known[name]
        object.__setattr__(battle, "__dict__", known)
        return battle

    def without_pairs_of(self, fighter: int) -> "BattleState":
        return self.changed(pairs=tuple(p for p in self.pairs if fighter not in p.fighters))


class _Changes(TypedDict, total=False):
    """What actions change. Who the fighters are, and so their prices, is not among it."""

    fighters: Fighters
    phase: Phase
    turn: int
    first: int
    active: int
    pairs: tuple[Pair, ...]
    fought: tuple[tuple[int, int], ...]
    turn_limit: int | None
    points: tuple[int, int]
    result: Result | None
    met: tuple[tuple[int, int], ...]
    loose: tuple[Hex | None, ...] | None
    delivered: tuple[int, int]


_KEPT = {"prices", *(field.name for field in fields(BattleState))}
