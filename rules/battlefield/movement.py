"""9.6 and 9.7: where a move or a charge can end, and by which path."""

from functools import lru_cache
from heapq import heappop, heappush

from rules.battlefield.hexes import Hex, length_of, neighbours, offset_between
from rules.battlefield.layout import Battlefield
from rules.battlefield.sight import sees


class Reach:
    """Every hex that a fighter could enter within so many steps.

    `friends` and `enemies` are sets of the grid. A `heavy` one cannot swim or climb.
    """

    def __init__(
        self,
        battlefield: Battlefield,
        start: Hex,
        steps: int,
        friends: int = 0,
        enemies: int = 0,
        heavy: bool = False,
    ) -> None:
        self.battlefield, self.start = battlefield, start
        grid = battlefield.grid
        self._beside_enemies = grid.beside(enemies)

        # A ring is the hexes that cost just so many steps. Nobody goes on from beside an enemy.
        self._rings = rings = [grid.bit[start]]
        costs, beside = battlefield.costs[heavy], grid.beside
        unreached = grid.everything ^ (enemies | rings[0])
        free = grid.everything ^ self._beside_enemies
        dearest = costs[-1][0]
        beside_rings = [0] * dearest + [beside(rings[0])]
        for _ in range(max(steps, dearest)):
            ring = 0
            for cost, hexes in costs:
                ring |= beside_rings[-cost] & hexes
            if not (ring := ring & unreached) and not any(beside_rings[-dearest:]):
                break
            rings.append(ring)
            unreached ^= ring
            beside_rings.append(beside(ring & free))
        # 3.2: however slow he is, he can enter one hex.
        self._first_hexes = beside_rings[dearest] & ~unreached & ~enemies
        self._ends = self._within(steps) & ~friends | rings[0]
        self._move_ends = self._ends & free & ~rings[0]

    def moves(self) -> dict[Hex, int]:
        """Where a move can end, bar his own hex, with the steps that it takes, fewest first."""
        return self._steps_within(self._move_ends)

    def move_places(self, steps: int) -> list[int]:
        """The same hexes by their places in the grid, for a move of these steps or fewer."""
        return self._places_within(self._move_ends & self._within(steps))

    def places_beside(self, target: Hex) -> list[int]:
        """Where a charge at the target would end. The caller checks that he sees it."""
        grid = self.battlefield.grid
        return self._places_within(grid.beside(grid.bit[target]) & self._ends)

    def table_of_steps(self, unreached: int) -> bytearray:
        """The steps to each hex, by its place."""
        grid = self.battlefield.grid
        table = bytearray([unreached]) * grid.size
        for steps, ring in enumerate(self._rings):
            for place in grid.places_in(ring):
                table[place] = steps
        return table

    def charges(self, target: Hex) -> dict[Hex, int]:
        """Where a charge at the target can end, in the same form."""
        grid = self.battlefield.grid
        ends = self._steps_within(grid.beside(grid.bit[target]))
        return ends if ends and sees(self.battlefield, self.start, target) else {}

    @property
    def threatened(self) -> int:
        """The hexes where an enemy in sight could be charged, as a set of the grid."""
        return self.battlefield.grid.beside(self._ends)

    def can_move_to(self, end: Hex) -> bool:
        return bool(self.battlefield.grid.bit.get(end, 0) & self._move_ends)

    def path(self, end: Hex) -> tuple[Hex, ...]:
        """A shortest way to a hex within reach, from `start` to `end`, and as straight as any."""
        grid = self.battlefield.grid
        steps = next(i for i, ring in enumerate(self._rings) if ring & grid.bit[end])
        path = [end]
        while steps:
            cost = self.battlefield.terrain(path[-1]).steps
            assert cost is not None
            steps -= cost
            earlier = self._rings[steps] & (~self._beside_enemies | self._rings[0])
            choices = grid.unpack(grid.beside(grid.bit[path[-1]]) & earlier)
            if choices[1:]:
                choices.sort(key=lambda hex_: _detour(self.start, hex_, end))
            path.append(choices[0])
        return tuple(reversed(path))

    def _within(self, steps: int) -> int:
        return sum(self._rings[: steps + 1]) | self._first_hexes

    def _places_within(self, allowed: int) -> list[int]:
        places: list[int] = []
        for ring in filter(None, map(allowed.__and__, self._rings)):
            places += self.battlefield.grid.places_in(ring)
        return places

    def _steps_within(self, allowed: int) -> dict[Hex, int]:
        allowed, unpack = allowed & self._ends, self.battlefield.grid.unpack
        rings = enumerate(map(allowed.__and__, self._rings))
        return {hex_: steps for steps, ring in rings if ring for hex_ in unpack(ring)}


@lru_cache(maxsize=128)
def steps_to(battlefield: Battlefield, goal: tuple[Hex, ...], heavy: bool) -> dict[Hex, int]:
    """How far it is from each hex to the nearest of these, with nobody in the way."""
    steps: dict[Hex, int] = {}
    queue = [(0, hex_) for hex_ in sorted(goal)]
    while queue:
        so_far, hex_ = heappop(queue)
        terrain = battlefield.terrain(hex_)
        if hex_ not in steps and terrain.admits(heavy):
            steps[hex_] = so_far
            for beside in neighbours(hex_):
                heappush(queue, (so_far + (terrain.steps or 0), beside))
    return steps


def _detour(start: Hex, hex_: Hex, end: Hex) -> tuple[int, int]:
    """How far the hex is off the straight way: in steps, then by the triangle that it makes."""
    (east, down), (end_east, end_down) = offset_between(start, hex_), offset_between(start, end)
    return length_of((east, down)), abs(east * end_down - end_east * down)
