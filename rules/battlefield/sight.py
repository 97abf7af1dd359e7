"""9.4 and 9.5: sight and cover, which depend on terrain alone.

A line has the same shape wherever it starts, so each offset is worked out once, for every hex of
the battlefield together.
"""

from rules.battlefield.hexes import Hex, Offset, length_of, offset_between, steps_along
from rules.battlefield.layout import Battlefield


def sees(battlefield: Battlefield, one: Hex, other: Hex) -> bool:
    return cover(battlefield, one, other) is not None


def cover(battlefield: Battlefield, shooter: Hex, target: Hex) -> int | None:
    """The least that a line without walls gives the target: 0, 1 or 2. None is out of sight."""
    offset, known = offset_between(shooter, target), battlefield.known_lines
    if offset not in known:
        right, left = (_origins(battlefield, offset, side) for side in (False, True))
        known[offset] = right[0] | left[0], right[1] | left[1], right[2] | left[2]
    bit, (with_none, with_light, with_any) = battlefield.grid.bit[shooter], known[offset]
    return 0 if bit & with_none else 1 if bit & with_light else 2 if bit & with_any else None


def _origins(battlefield: Battlefield, offset: Offset, left: bool) -> tuple[int, int, int]:
    """The hexes from which this line gives no cover, at most light cover, and at most heavy."""
    grid, terrain = battlefield.grid, battlefield.cover_sets
    between = steps_along(offset, length_of(offset) - 1, left)

    clear, light = grid.everything, grid.leading_to(terrain.light_inside, offset)
    for step in between:
        clear &= grid.leading_to(terrain.see_through, step)
    for step in between[1:]:
        light |= grid.leading_to(terrain.light_beyond, step)
    heavy = grid.leading_to(terrain.heavy_behind, between[-1]) if between else 0
    return clear & ~heavy & ~light, clear & ~heavy, clear
