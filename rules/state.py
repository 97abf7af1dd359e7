"""The whole state of a battle, as one frozen value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from rules import refusals
from rules.battlefield import Battlefield, Hex
from rules.fighter import Fighter, Fighters, Who, deploy
from rules.missions import Mission
from rules.outcomes import Ending
from rules.sheet import Sheet
from rules.tables import Item, Options, Tables

SIDES = (0, 1)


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
    phase: Phase = Phase.SETUP
    turn: int = 0
    first: int = 0  # the side that goes first in every turn
    active: int = 0
    pairs: tuple[Pair, ...] = ()
    fought: tuple[tuple[int, int], ...] = ()  # the rounds of this activation
    turn_limit: int | None = None
    points: tuple[int, int] = (0, 0)
    result: Result | None = None
    mission: Mission = Mission.OWN
    rout: bool = False  # whether 10.2 applies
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

    def side(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == side]

    def pair(self, one: int, other: int) -> Pair | None:
        return next((pair for pair in self.pairs if pair.joins(one, other)), None)

    def opponents(self, fighter: int) -> list[int]:
        """Those with whom he is engaged."""
        return _partners(fighter, [pair.fighters for pair in self.pairs])

    def fought_by(self, fighter: int) -> list[int]:
        """Those who have fought a round with him in this activation."""
        return _partners(fighter, self.fought)

    @property
    def unfought(self) -> list[Pair]:
        """The pairs that have yet to fight in this activation."""
        return [pair for pair in self.pairs if pair.defender not in self.fought_by(pair.charger)]

    def put(self, fighter: Fighter) -> "BattleState":
        return replace(self, fighters=self.fighters.put(fighter))

    def without_pairs_of(self, fighter: int) -> "BattleState":
        return replace(self, pairs=tuple(p for p in self.pairs if fighter not in p.fighters))


def _partners(fighter: int, couples: Sequence[tuple[int, int]]) -> list[int]:
    return [b if a == fighter else a for a, b in couples if fighter in (a, b)]


def new_battle(
    tables: Tables,
    sides: Sequence[Sequence[Sheet]],
    turn_limit: int | None = None,
    *,
    mission: Mission = Mission.OWN,
    rout: bool = False,
    battlefield: Battlefield | None = None,
) -> BattleState:
    """Two warbands before the roll-off. Ids run through side 0, then side 1.

    Raises Forbidden if the battlefield does not suit them or the mission (9.13).
    """
    if battlefield is not None:
        for side in SIDES:
            if len(sides[side]) > (room := len(battlefield.zone(side))):
                raise refusals.Forbidden(refusals.NO_ROOM.format(room))
        if mission is Mission.HOLD and not battlefield.markers:
            raise refusals.Forbidden(refusals.NO_MARKERS)
    sheets = [(side, sheet) for side in SIDES for sheet in sides[side]]
    fighters = Fighters(deploy(Who(side, id_), sheet) for id_, (side, sheet) in enumerate(sheets))
    return BattleState(
        tables.options,
        tables.unarmed,
        fighters,
        turn_limit=turn_limit or mission.turns,
        mission=mission,
        rout=rout,
        battlefield=battlefield,
    )


def quick_fight(
    tables: Tables, a: Sheet, b: Sheet, wounds: tuple[int | None, int | None] = (None, None)
) -> BattleState:
    """Two fighters, ids 0 and 1, who may do anything in any order."""
    fighters = Fighters((deploy(Who(0, 0), a, wounds[0]), deploy(Who(1, 1), b, wounds[1])))
    return BattleState(tables.options, tables.unarmed, fighters, Phase.FREE, turn=1)
