"""Many positions of one battle as arrays, whose last axis is the position's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from computer.master.aims import (
    MOST_GOALS,
    Aims,
    activations_left,
    aims_of,
    bounties_of,
    earned_by_falls,
)
from computer.master.network import Array
from computer.master.powers import powers_of
from computer.planner import yet_to_come
from computer.stakes import whole_stake
from computer.survey import survey_of
from rules.battle import BattleState, Fighter, Gear
from rules.battlefield import Hex, distance
from rules.scenario_tables import EarlyEnd, TieBreak
from rules.scenarios.shares import shares

# The work budget: however large the battle, a position has only so many of each side.
MOST_MINDED = 10
_UNLOADED = Gear.UNLOADED, Gear.FOULED
Numbers = NDArray[np.intp]


class Prospect(NamedTuple):
    """The position just after an order of the active side."""

    battle: BattleState
    actor: int
    hex: Hex | None = None  # his, if it is not as in `battle`
    harm: tuple[tuple[int, float], ...] = ()  # fighters, and the shares of wounds they may lose


class Troop(NamedTuple):
    """The fighters whom it minds. Each measure is by fighter and position."""

    place: Array
    health: Array
    is_down: Array
    is_burning: Array
    carries: Array
    move: Array
    charge: Array
    is_heavy: Array
    gun: Array
    can_reload: Array
    is_to_come: Array  # in this activation


class Balance(NamedTuple):
    """Of the whole battle, by position. The active side comes first."""

    own_left: Array  # activations after this one
    their_left: Array
    lead: Array  # as a share of all that a side could score
    tie: Array  # 1 if equal points would win, -1 if they would lose
    own_lost: Array  # a share of its price
    their_lost: Array
    ends_at: Array  # the share at which it is in danger of an early end, or 0
    own_owed: Array  # for fallen enemies, but not yet scored
    their_owed: Array


class ProspectArrays:
    """All the prospects are of one active side."""

    def __init__(self, prospects: Sequence[Prospect]) -> None:
        battle, actor = prospects[0].battle, prospects[0].actor
        self.survey = survey_of(battle.ground)
        own, theirs = (
            _minded(battle, battle.active, actor),
            _minded(battle, 1 - battle.active, actor),
        )
        self.own, self.theirs = slice(len(own)), slice(len(own), None)
        self._ids = own + theirs
        self._numbers = {id_: number for number, id_ in enumerate(self._ids)}
        sheets = tuple((battle.fighters[i].side, battle.fighters[i].sheet) for i in self._ids)
        self.powers = powers_of(battle.options, battle.unarmed, sheets)
        self._shares = {**shares(battle, 0), **shares(battle, 1)}
        self._bounties = bounties_of(battle)
        self._whole = whole_stake(battle)
        self.share = np.array([self._shares[id_] for id_ in self._ids], np.float32)
        self.bounty = np.array([self._bounties[id_] for id_ in self._ids], np.float32)
        self._rows: dict[tuple[int, bool], tuple[float, ...]] = {}

        # Most prospects differ only in the actor's hex, and share a battle.
        distinct = {id(one.battle): one for one in prospects}
        numbers = {key: number for number, key in enumerate(distinct)}
        which = np.array([numbers[id(one.battle)] for one in prospects])
        battles = [one.battle for one in distinct.values()]
        self.troop = Troop(*_spread([self._troop(one) for one in distinct.values()], which))
        self.balance = Balance(*_spread([self._balance(one) for one in battles], which))
        self.engaged = _spread([self._engaged(one) for one in battles], which)  # own, theirs
        self._put_actors(prospects)
        self.places: Numbers = self.troop.place.astype(np.intp)
        self._read_aims(_aims(battles, self._ids), which)

    def _troop(self, prospect: Prospect) -> list[tuple[float, ...]]:
        battle = prospect.battle
        to_come = yet_to_come(battle, prospect.actor)
        theirs_is_next = battle.active == battle.first
        rows = []
        for number, id_ in enumerate(self._ids):
            fighter = battle.fighters[id_]
            this_turn = id_ in to_come if number < self.own.stop else theirs_is_next
            if (key := (id(fighter), this_turn)) not in self._rows:
                self._rows[key] = self._measured(number, fighter, this_turn)
            rows.append((*self._rows[key], id_ in to_come))
        return rows

    def _measured(self, number: int, fighter: Fighter, this_turn: bool) -> tuple[float, ...]:
        body = fighter.body
        return (
            self.survey.place[fighter.place],
            body.wounds / body.sheet.stats.wounds,
            body.is_down or body.stunned,
            bool(body.burning),
            fighter.carries,
            fighter.move,
            fighter.charge,
            fighter.is_heavy,
            self.powers.gun(number, fighter, this_turn),
            any(state in fighter.gear for state in _UNLOADED),
        )

    def _balance(self, battle: BattleState) -> tuple[float, ...]:
        own, other, scenario = battle.active, 1 - battle.active, battle.scenario
        lost, owed = [0.0, 0.0], [-earned for earned in earned_by_falls(battle)]
        for one in battle.fighters:
            if one.has_fallen:
                lost[one.side] += self._shares[one.id]
                owed[1 - one.side] += self._bounties[one.id]
        tie = {
            TieBreak.FIRST_MOVER: 1 if own == battle.first else -1,
            TieBreak.LOSSES: (lost[other] > lost[own]) - (lost[other] < lost[own]),
        }
        ends_at = {EarlyEnd.BREAK: float(scenario.breaks_at), EarlyEnd.ROUT: 0.5}
        return (
            activations_left(battle, own),
            activations_left(battle, other),
            (battle.points[own] - battle.points[other]) / self._whole,
            tie.get(scenario.tie_break, 0),
            lost[own],
            lost[other],
            ends_at.get(scenario.early_end, 0),
            owed[own],
            owed[other],
        )

    def _engaged(self, battle: BattleState) -> Array:
        engaged = np.zeros((len(self._ids) - self.own.stop, self.own.stop), np.float32)
        for pair in battle.pairs:
            if all(one in self._numbers for one in pair.fighters):
                own, theirs = sorted(self._numbers[one] for one in pair.fighters)
                engaged[theirs - self.own.stop, own] = 1
        return engaged

    def _put_actors(self, prospects: Sequence[Prospect]) -> None:
        place, health = self.troop.place, self.troop.health
        for column, prospect in enumerate(prospects):
            if prospect.hex:
                place[self._numbers[prospect.actor], column] = self.survey.place[prospect.hex]
            for id_, share in prospect.harm:
                if id_ in self._numbers:
                    left = health[self._numbers[id_], column]
                    health[self._numbers[id_], column] = max(left / 4, left - share)

    def _read_aims(self, aims: list[Aims], which: Numbers) -> None:
        places = self.survey.battlefield.grid.size
        rows = self.places + places * (self.troop.is_heavy.astype(np.intp) + 2 * which)
        steps = np.concatenate([one.steps for one in aims]).take(rows, axis=0)
        used = max(1, *(int((one.steps.min(axis=0) == 0).sum()) for one in aims))
        goals = slice(min(used, MOST_GOALS))
        # By goal, fighter and position.
        self.steps = np.ascontiguousarray(steps.transpose(2, 0, 1)[goals], np.float32)
        self.once = _spread([one.once[:, goals] for one in aims], which)
        self.is_for_one = _spread([one.is_for_one[goals] for one in aims], which)
        self.stakes = _spread([one.stakes[:, goals].T for one in aims], which)


def _spread(by_battle: Sequence[object], which: Numbers) -> Array:
    """With its axes turned round, and a copy for each prospect."""
    return np.array(by_battle, np.float32).T.take(which, axis=-1)


def _minded(battle: BattleState, side: int, actor: int) -> list[int]:
    fighters, here = battle.side(side), battle.fighters[actor].place
    if len(fighters) > MOST_MINDED:
        fighters.sort(key=lambda one: (one.id != actor, one.is_out, distance(here, one.place)))
    return sorted(one.id for one in fighters[:MOST_MINDED])


def _aims(battles: list[BattleState], minded: list[int]) -> list[Aims]:
    """Within one order they change only if something is picked up or dropped."""
    found: dict[object, Aims] = {}
    keys = [(one.lying, *(one.fighters[id_].carries for id_ in minded)) for one in battles]
    for key, battle in zip(keys, battles, strict=True):
        if key not in found:
            found[key] = aims_of(battle, minded)
    return [found[key] for key in keys]
