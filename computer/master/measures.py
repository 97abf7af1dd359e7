"""What the network is told of a position: who can hurt whom, and who can get where in time.

Nothing here names an item or an objective. Measures are scaled to lie near 0 to 1.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from computer.master.arrays import Prospect, ProspectArrays, Troop
from computer.master.network import Array, Inputs
from computer.survey import FAR

_TINY = np.float32(1e-3)
_THROUGH_COVER = np.array([1, 0.75, 0.5], np.float32)


class _Side(NamedTuple):
    """By fighter and position."""

    at: slice  # among the minded fighters
    troop: Troop
    is_in: Array
    opponents: Array
    actions: Array  # that he has left
    is_free: Array  # to move in his next action
    worth: Array  # 1 is the average
    bounty: Array


class _Lines(NamedTuple):
    """By attacker, target and position."""

    sight: Array  # the distance, or FAR
    walk: Array
    cover: Array
    engaged: Array


def measure(prospects: Sequence[Prospect]) -> Inputs:
    arrays = ProspectArrays(prospects)
    balance = arrays.balance
    # A lead counts for more as the time to undo it runs out.
    unit = 0.07 * np.sqrt(balance.own_left + balance.their_left + 1.5)
    sides = (
        _side(arrays, arrays.own, arrays.engaged.sum(axis=1), balance.own_left, unit),
        _side(arrays, arrays.theirs, arrays.engaged.sum(axis=0), balance.their_left, unit),
    )
    own_lines, their_lines = _lines(arrays)
    gives, gets = zip(
        _attacks(arrays, sides[0], sides[1], own_lines),
        _attacks(arrays, sides[1], sides[0], their_lines),
        strict=True,
    )
    holds, errands, prizes = zip(
        *(_goals(arrays, sides[n], sides[1 - n], gets[1 - n]) for n in (0, 1)), strict=True
    )
    ones = np.ones_like(unit)
    fighters = [
        [*_state(arrays, side, n), *gives[n], *gets[1 - n], *errands[n]]
        for n, side in enumerate(sides)
    ]
    stakes = [_stakes(side, prize / unit) for side, prize in zip(sides, prizes, strict=True)]
    goal_stakes = arrays.stakes / unit
    held = [holds[n][0] * (1 - holds[1 - n][0]) for n in (0, 1)]
    times = _times(arrays)
    goals = [*holds[0], *holds[1], *held, *times, np.minimum(1, arrays.stakes[0] * 100), ones]
    return Inputs(
        _padded(fighters),
        _padded(stakes),
        _stacked(goals, held[0].shape),
        goal_stakes,
        _stacked([*_score(arrays, held, goal_stakes, unit), *times, ones], unit.shape),
    )


def _side(arrays: ProspectArrays, at: slice, opponents: Array, left: Array, unit: Array) -> _Side:
    troop = Troop(*(measure[at] for measure in arrays.troop))
    is_in = np.sign(troop.health)
    actions = left + troop.is_to_come
    is_free = is_in * (opponents == 0) * (1 - troop.is_down) * np.sign(actions)
    worth = is_in * (0.3 + 0.7 * arrays.share[at] / max(_TINY, arrays.share[at].mean()))[:, None]
    bounty = is_in * arrays.bounty[at, None] / unit
    return _Side(at, troop, is_in, opponents, actions, is_free, worth, bounty)


def _lines(arrays: ProspectArrays) -> tuple[_Lines, _Lines]:
    """Read from the tables of the enemy's hexes, which are few however many the positions."""
    survey, own = arrays.survey, arrays.places[arrays.own]
    hexes, rows = np.unique(arrays.places[arrays.theirs], return_inverse=True)
    cells = own[:, None] + survey.battlefield.grid.size * rows.reshape(-1, own.shape[1])
    places = [survey.battlefield.grid.hexes[place] for place in hexes.tolist()]
    views = [survey.view(place) for place in places]

    def read(tables: list[bytes]) -> Array:
        return np.frombuffer(b"".join(tables), np.uint8).take(cells).astype(np.float32)

    sight = read([view.in_sight for view in views])
    walk = own_walk = their_walk = read([survey.walk(place, False) for place in places])
    if arrays.troop.is_heavy.any():
        heavily = read([survey.walk(place, True) for place in places]) - walk
        own_walk = walk + heavily * arrays.troop.is_heavy[arrays.own, None]
        their_walk = walk + heavily * arrays.troop.is_heavy[arrays.theirs]
    theirs = sight, their_walk, read([view.their_cover for view in views]), arrays.engaged
    return (
        _Lines(sight, own_walk, read([view.its_cover for view in views]), arrays.engaged),
        _Lines(*(table.swapaxes(0, 1) for table in theirs)),
    )


def _attacks(
    arrays: ProspectArrays, side: _Side, other: _Side, lines: _Lines
) -> tuple[list[Array], list[Array]]:
    """The measures of each attacker, and those of each target."""
    powers, health, theirs = arrays.powers, side.troop.health[:, None], other.troop.health
    dealt = powers.dealt[side.at, other.at, None]
    for_him = dealt * health
    edge = for_him / (for_him + powers.taken[side.at, other.at, None] * theirs + _TINY)
    pace = dealt / (dealt + theirs + _TINY) * other.is_in
    charge = side.troop.charge[:, None]
    able = side.is_free[:, None] * other.is_in
    charges = able * ((lines.walk <= charge + 1) & (lines.sight < FAR))
    near = side.is_in[:, None] * other.is_in * np.maximum(0, 1 - lines.walk / (2.5 * charge))
    is_held = np.sign(other.opponents)
    prize = pace * (other.worth + other.bounty + other.troop.carries)
    appeal = charges * np.square(np.square(edge + 0.3 * is_held) + prize / 2)
    chosen = appeal / (appeal.sum(axis=1, keepdims=True) + 0.05)
    standing_shots, shots = _shots(arrays, side, other, lines, able)
    aimed = np.square(shots * (other.worth + other.bounty))
    aimed *= shots / (aimed.sum(axis=1, keepdims=True) + _TINY)
    fights, ganged = lines.engaged * pace, np.maximum(1, other.opponents)
    force = (near * for_him).sum(axis=0)
    gives = [
        (charges * edge).max(axis=1),
        (charges * prize).max(axis=1),
        (charges * prize * is_held).max(axis=1),
        (shots * (other.worth + other.bounty)).max(axis=1) * 2,
        standing_shots.max(axis=1) * 3,
        (lines.engaged * edge).max(axis=1),
        (lines.engaged * prize).sum(axis=1),
        (lines.engaged * (ganged - 1)).max(axis=1) / 2,
        near.max(axis=1),
        (near * edge).max(axis=1),
        (near * force).sum(axis=1) / (near.sum(axis=1) + 0.2),  # his friends' help, where he is
    ]
    gets = [
        fights.sum(axis=0) * 2,
        (chosen * pace).sum(axis=0) * 2,
        aimed.sum(axis=0) * 3,
        np.minimum(2, chosen.sum(axis=0)),
        (charges * edge).max(axis=0),
        np.minimum(3, charges.sum(axis=0)) / 2,
        shots.max(axis=0) * 3,
        force,
    ]
    return gives, gets


def _shots(
    arrays: ProspectArrays, side: _Side, other: _Side, lines: _Lines, able: Array
) -> tuple[Array, Array]:
    """The share of a target that his gun would take: from where he is, and with a move."""
    guns = side.troop.gun.astype(np.intp)
    range_, mobile, sniper, _ = arrays.powers.traits.take(guns, axis=1)[:, :, None]
    harm: Array = arrays.powers.shot[:, other.at].take(guns, axis=0).swapaxes(1, 2)
    harm = harm / (harm + other.troop.health + _TINY) * able
    is_fair_game = other.is_in * (other.opponents == 0)
    away = lines.sight + FAR * (1 - is_fair_game) * (1 - sniper)
    slack = mobile * side.troop.move[:, None]
    nearest = (away + FAR * (1 - other.is_in)).min(axis=1, keepdims=True) + FAR * sniper
    standing = harm * (away <= np.minimum(range_, nearest)) * (1 - lines.cover / 4)
    moving = 0.7 * harm * (away <= np.minimum(range_ + slack, nearest + slack / 2)) * mobile
    return standing, np.maximum(standing, moving * (1 - lines.cover / 8))


def _goals(
    arrays: ProspectArrays, side: _Side, other: _Side, gets: list[Array]
) -> tuple[list[Array], list[Array], Array]:
    """The side's measures at each goal, each fighter's own, and what he could win for himself."""
    troop, steps, once = side.troop, arrays.steps[:, side.at], arrays.once[:, side.at]
    moves = steps / troop.move
    needed = np.ceil(moves)
    in_time = side.is_in * (needed <= side.actions)
    is_open = arrays.is_for_one[:, None] * (1 - troop.carries)
    there = (steps == 0) * side.is_in * (1 - troop.is_down) * arrays.is_for_one[:, None]
    is_posted = there.max(axis=0)
    crowd = there.sum(axis=1, keepdims=True)
    is_needed = (there * (crowd == 1)).max(axis=0)
    pull = is_open * in_time * (1 - there) / np.square(1 + moves) * (1 - 0.7 * is_needed)
    pull *= 0.3 + 0.7 * side.is_free
    pull *= pull / (pull.sum(axis=0) + _TINY) * 4
    next_to = is_open * (needed == 1) * side.is_free * (1 - 0.7 * is_needed)
    next_to /= np.maximum(1, next_to.sum(axis=0))
    by_charging = (steps <= troop.charge) * (1 - there) * side.is_free * is_open
    strength = troop.health * arrays.powers.dealt[side.at, other.at].mean(axis=1)[:, None] * 2
    danger = np.minimum(1, (gets[0] + gets[1] + gets[2]) / 2)
    takes = np.sign(once) * side.is_free
    holds = [
        np.minimum(1, crowd[:, 0]),
        np.minimum(2, crowd[:, 0]) / 2,
        (there * strength).sum(axis=1),
        (there * (1 - danger)).max(axis=1),
        (there * side.is_free).max(axis=1),
        (there * troop.is_to_come * side.is_free).max(axis=1),
        (takes * (needed <= 1)).max(axis=1),
        (takes * (needed <= 1) * troop.is_to_come).max(axis=1),
        np.minimum(1.5, next_to.sum(axis=1)),
        np.minimum(1.5, (next_to * troop.is_to_come).sum(axis=1)),
        (by_charging * strength).sum(axis=1) / 2,
        (by_charging * troop.is_to_come).max(axis=1),
        pull.max(axis=1),
        (pull * strength).sum(axis=1),
        (is_open * in_time / (1 + moves)).max(axis=1),
    ]
    # A goal that any number may reach is his own, as a zone is.
    his = once * (1 - arrays.is_for_one[:, None])
    has_one, way = np.sign(his.max(axis=0)), np.sign(his)
    spare = np.clip(side.actions - moves, -1, 2)
    errands = [
        is_posted,
        is_needed,
        pull.max(axis=0),
        (is_open / (1 + moves)).max(axis=0),
        has_one,
        (way * in_time).max(axis=0),
        (way * (needed < side.actions)).max(axis=0),
        (way * in_time * (needed <= 1)).max(axis=0),
        (way * (spare + 1)).max(axis=0) / 3,
        (way / (1 + moves)).max(axis=0),
    ]
    return holds, errands, (his * in_time).max(axis=0)


def _state(arrays: ProspectArrays, side: _Side, is_theirs: int) -> list[NDArray[Any]]:
    troop, guns = side.troop, side.troop.gun.astype(np.intp)
    range_, mobile, _, template = arrays.powers.traits.take(guns, axis=1)
    power = arrays.powers.shot.max(axis=1).take(guns) * 3
    other = arrays.own if is_theirs else arrays.theirs
    dealt = arrays.powers.dealt[side.at, other].mean(axis=1)[:, None]
    taken = arrays.powers.taken[side.at, other].mean(axis=1)[:, None]
    return [
        troop.health,
        side.is_in,
        side.is_in * is_theirs,
        troop.is_down,
        troop.is_burning,
        troop.carries,
        troop.is_to_come,
        troop.move / 6,
        troop.can_reload,
        power * mobile,
        power * (1 - mobile),
        power * template,
        np.minimum(range_, 30) / 30,
        dealt * troop.health * 2,
        taken * side.is_in * 2,
        np.sign(side.opponents),
        side.is_free,
        side.actions / 5,
        side.actions == 0,
        side.actions == 1,
        side.worth / 2,
    ]


def _stakes(side: _Side, prize: Array) -> list[Array]:
    fighters = len(side.is_in)
    head, worth = side.is_in * (3 / fighters), side.worth * (3 / fighters)
    return [head, head, worth, worth, side.bounty, prize]


def _times(arrays: ProspectArrays) -> list[ArrayLike]:
    own, theirs = arrays.balance.own_left, arrays.balance.their_left
    to_come = arrays.troop.is_to_come[arrays.own].mean(axis=0)
    return [own / 5, theirs - own, own == 0, theirs == 0, own == 1, to_come]


def _score(arrays: ProspectArrays, held: list[Array], stakes: Array, unit: Array) -> list[Array]:
    balance = arrays.balance
    lead = balance.lead / unit
    now = lead + (held[0] * stakes[0] - held[1] * stakes[3]).sum(axis=0)
    kept = now + (held[0] * stakes[1] - held[1] * stakes[4]).sum(axis=0)
    can_end = np.sign(balance.ends_at)
    to_go = [balance.ends_at - lost for lost in (balance.own_lost, balance.their_lost)]
    return [
        np.clip(lead, -6, 6),
        np.clip(now, -6, 6),
        np.clip(kept, -6, 6),
        np.where(abs(now) > _TINY, np.sign(now), balance.tie) / (1 + balance.their_left),
        np.where(abs(kept) > _TINY, np.sign(kept), balance.tie) / (1 + balance.own_left),
        balance.tie,
        balance.own_lost * 2,
        balance.their_lost * 2,
        can_end,
        *(can_end * (left <= _TINY) for left in to_go),
        *(can_end * np.clip(1 - 3 * left, 0, 1) for left in to_go),
        balance.own_owed / unit,
        balance.their_owed / unit,
        np.full_like(unit, arrays.bounty.sum() / 2),
    ]


def _stacked(measures: Sequence[ArrayLike], shape: tuple[int, ...]) -> Array:
    stack = np.empty((len(measures), *shape), np.float32)
    for row, values in zip(stack, measures, strict=True):
        row[...] = values
    return stack


def _padded(by_side: list[list[Array]]) -> Array:
    """The smaller side is filled up with nobody, who has no stakes."""
    fighters, positions = max(side[0].shape for side in by_side)
    stack = np.zeros((len(by_side[0]), 2, fighters, positions), np.float32)
    for side, measures in enumerate(by_side):
        for row, values in zip(stack[:, side, : len(measures[0])], measures, strict=True):
            row[...] = values
    return stack
