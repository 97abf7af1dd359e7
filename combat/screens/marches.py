"""Where each fighter goes when several advance with one order."""

from collections.abc import Sequence

from combat.screens.plans import Plan
from combat.screens.selection import Pick, Selection
from rules.battle import BattleState, Fighter, whereabouts, yet_to_act
from rules.battle.landmarks import destinations, markers_on
from rules.battlefield import Hex, Reach, cover, distance, neighbours

FAR = 200  # steps: further than any walk
CROWDING = 2  # steps that he gives up not to stand beside a friend, under one grenade


def able_to_march(state: BattleState) -> list[int]:
    return [id_ for id_ in yet_to_act(state) if not state.fighters[id_].is_down]


class MarchPlan:
    """The player's own picks go first, and then the others, from the front to the rear."""

    def __init__(self, state: BattleState, picks: Sequence[Pick], follows: bool) -> None:
        self.before = self.after = state
        self.paths: dict[int, tuple[Hex, ...]] = {}
        able = able_to_march(state)
        for id_, to in picks:
            # As in a single move, a hex that he cannot reach means the nearest that he can.
            wish = Plan(self.after, state.fighters[id_], Selection(id_, hex=to))
            if id_ in able and wish.to:
                self._send(id_, wish.to)
        self._lead = next(iter(self.paths.values()), None) if follows else None
        others = (state.fighters[id_] for id_ in able if id_ not in dict(picks))
        for one in sorted(others, key=lambda one: distance(one.place, self._goal(one))):
            if not _has_better_to_do(state, one) and (to := self.proposal(one)):
                self._send(one.id, to)

    @property
    def moves(self) -> list[tuple[int, Hex]]:
        return [(id_, path[-1]) for id_, path in self.paths.items()]

    def proposal(self, fighter: Fighter) -> Hex | None:
        """The hex that brings him nearest, and of those the best covered. None if no move helps."""
        ground = self.before.ground
        moves = whereabouts.move_reach(self.after, fighter.id).moves()
        if self._lead:
            aim = _shifted(fighter.place, self._lead[0], self._lead[-1])
            away = {hex_: distance(hex_, aim) for hex_ in (fighter.place, *moves)}
        else:  # Beside a goal is as good as on it.
            goal = self._goal(fighter)
            walk = Reach(ground, goal, FAR - 1, heavy=fighter.is_heavy).moves() | {goal: 0}
            away = {hex_: max(1, walk.get(hex_, FAR)) for hex_ in (fighter.place, *moves)}
        nearer = {hex_: steps for hex_, steps in away.items() if steps < away[fighter.place]}
        if not nearer:
            return None
        if not self._lead:
            for hex_ in {one for _, to in self.moves for one in neighbours(to)} & nearer.keys():
                nearer[hex_] += CROWDING
        enemy = _nearest(fighter, self.before.places[1 - fighter.side])

        def merit(hex_: Hex) -> tuple[int, bool, int, int]:
            level = cover(ground, enemy, hex_)
            return -nearer[hex_], level is None, level or 0, -distance(fighter.place, hex_)

        return max(nearer, key=merit)

    def _goal(self, fighter: Fighter) -> Hex:
        """The zone that he has to reach, or else a marker that his side lacks, or an enemy."""
        state = self.before
        zone = [hex_ for one in destinations(state, fighter) for hex_ in one]
        markers = [one.hex for one in markers_on(state) if one.holder != fighter.side]
        return _nearest(fighter, zone or markers or state.places[1 - fighter.side])

    def _send(self, id_: int, to: Hex) -> None:
        self.paths[id_] = whereabouts.move_reach(self.after, id_).path(to)
        moved = self.after.fighters[id_]._replace(acted=True, moved=True, may_fire=True, hex=to)
        self.after = self.after.put(moved)


def can_attack(state: BattleState, fighter: Fighter) -> bool:
    plan = Plan(state, fighter, Selection(fighter.id))
    return bool(plan.shots or plan.charges)


def _has_better_to_do(state: BattleState, fighter: Fighter) -> bool:
    """A move would cost him an attack, a deed, or a marker that he holds."""
    held = (one.hex for one in markers_on(state) if one.holder == fighter.side)
    deeds = Plan(state, fighter, Selection(fighter.id)).deeds
    is_holding = any(distance(fighter.place, marker) <= 1 for marker in held)
    return is_holding or not all(deeds.values()) or can_attack(state, fighter)


def _nearest(fighter: Fighter, hexes: Sequence[Hex]) -> Hex:
    """Of those equally near, the one straight ahead."""
    place = fighter.place
    return min(hexes, key=lambda one: (distance(place, one), abs(one.column - place.column)))


def _shifted(hex_: Hex, start: Hex, end: Hex) -> Hex:
    """It lies from this hex as `end` does from `start`. Odd rows are half a hex to the right."""
    row = hex_.row + end.row - start.row
    halves = [2 * one.column + one.row % 2 for one in (hex_, end, start)]
    return Hex((halves[0] + halves[1] - halves[2] - row % 2) // 2, row)
