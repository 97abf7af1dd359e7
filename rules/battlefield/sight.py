"""9.4 and 9.5: sight and cover, which depend on terrain alone.

A line has the same shape wherever it starts, so each offset is worked out once, for every hex of
the battlefield together.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rules.battlefield.hexes import Hex, Offset, length_of, offset_between, steps_along
from rules.battlefield.layout import Battlefield

UNSEEN = 3  # in a `cover_table`

# The hexes from which a line gives no cover, at most light cover, and at most heavy.
_Origins = tuple[int, int, int]


def sees(battlefield: Battlefield, one: Hex, other: Hex) -> bool:
    return cover(battlefield, one, other) is not None


def cover(battlefield: Battlefield, shooter: Hex, target: Hex) -> int | None:
    """The least that a line without walls gives the target: 0, 1 or 2. None is out of sight."""
    offset, known = offset_between(shooter, target), _known_lines(battlefield)
    if offset not in known:
        known[offset] = _origins(battlefield, offset)
    bit, (with_none, with_light, with_any) = battlefield.grid.bit[shooter], known[offset]
    return 0 if bit & with_none else 1 if bit & with_light else 2 if bit & with_any else None


def in_sight(battlefield: Battlefield, origins: int, steps: int) -> int:
    """The hexes that are seen from any of these, and are at most so many steps from it."""
    seen = 0
    for shift, seeing in _lines_within(battlefield, steps):
        if found := origins & seeing:
            seen |= found << shift if shift > 0 else found >> -shift
    return seen


@lru_cache(maxsize=32)
def _lines_within(battlefield: Battlefield, steps: int) -> list[tuple[int, int]]:
    """For each offset, its shift of the grid and the hexes from which its line is clear."""
    known, near = _known_lines(battlefield), []
    for offset in _offsets(battlefield):
        if 0 < length_of(offset) <= steps:
            if offset not in known:
                known[offset] = _origins(battlefield, offset)
            near.append((battlefield.grid.shift(offset), known[offset][-1]))
    return near


def cover_table(battlefield: Battlefield) -> bytes:
    """`cover` between all places of the grid: a row for each shooter, a column for each target."""
    grid, size = battlefield.grid, battlefield.grid.size
    # Two offsets may make one shift, but from no hex do both end on the battlefield.
    by_shift: defaultdict[int, _Origins] = defaultdict(lambda: (0, 0, 0))
    for offset in _offsets(battlefield):
        shift = grid.shift(offset)
        by_shift[shift] = _either(by_shift[shift], _origins(battlefield, offset))

    table = bytearray([UNSEEN]) * size**2
    for shift, origins in by_shift.items():
        if origins[-1]:  # One shift is a diagonal. Each set that has the shooter lowers the cover.
            sets = sum(int.from_bytes(f"{bits:b}".encode().translate(_BITS)) for bits in origins)
            first = max(0, -shift)
            levels = sets.to_bytes(origins[-1].bit_length(), "little")[first:].translate(_LEVELS)
            start = first * (size + 1) + shift
            table[start : start + len(levels) * (size + 1) : size + 1] = levels
    return bytes(table)


_BITS = bytes.maketrans(b"01", bytes((0, 1)))
_LEVELS = bytes.maketrans(bytes((0, 1, 2, 3)), bytes((UNSEEN, 2, 1, 0)))


@lru_cache(maxsize=16)
def _known_lines(battlefield: Battlefield) -> dict[Offset, _Origins]:
    return {}


def _offsets(battlefield: Battlefield) -> Iterator[Offset]:
    """All that can lie between two of its hexes."""
    for down in range(1 - battlefield.height, battlefield.height):
        for east in range(-battlefield.width - down // 2, battlefield.width - down // 2):
            yield east, down


def _origins(battlefield: Battlefield, offset: Offset) -> _Origins:
    right, left = (steps_along(offset, length_of(offset) - 1, side) for side in (False, True))
    found = _along(battlefield, right, offset)
    return found if left == right else _either(found, _along(battlefield, left, offset))


def _along(battlefield: Battlefield, between: tuple[Offset, ...], end: Offset) -> _Origins:
    grid, terrain = battlefield.grid, battlefield.cover_sets
    clear = grid.everything & grid.leading_to(grid.everything, end)
    for step in between:
        clear &= grid.leading_to(terrain.see_through, step)
        if not clear:
            return 0, 0, 0
    light = grid.leading_to(terrain.light_inside, end)
    for step in between[1:]:
        light |= grid.leading_to(terrain.light_beyond, step)
    heavy = grid.leading_to(terrain.heavy_behind, between[-1]) if between else 0
    return clear & ~heavy & ~light, clear & ~heavy, clear


def _either(one: _Origins, other: _Origins) -> _Origins:
    return one[0] | other[0], one[1] | other[1], one[2] | other[2]
