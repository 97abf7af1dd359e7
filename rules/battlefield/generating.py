"""Random battlefields: the same for both sides, with every zone and marker open to heavy armour."""

from rules.battlefield.hexes import Hex, distance, line, neighbours, toward
from rules.battlefield.layout import MARKER_SIGN, ZONE_SIGNS, Battlefield, with_far_half
from rules.battlefield.movement import Reach
from rules.battlefield.terrain import BARRICADE, OPEN, RUBBLE, WALL, WATER
from rules.dice import RandomSource, pick

WIDTH, HEIGHT, ZONE_DEPTH = 20, 30, 3
_MARKERS_APART = 5
# One half, bar its zone and the row in front of it.
_GROUND = [Hex(c, r) for r in range(ZONE_DEPTH + 1, HEIGHT // 2) for c in range(WIDTH)]

_Half = dict[Hex, str]


def random_battlefield(source: RandomSource) -> Battlefield:
    while True:
        half: _Half = {}
        for lay, fewest, most in ((_pond, 0, 2), (_ruin, 3, 7), (_barricade, 2, 5), (_heap, 3, 6)):
            for _ in range(pick(range(fewest, most + 1), source)):
                feature = lay(_clearing(half, source), source)
                half = feature | half
        for _ in range(2):
            half[pick([h for h in _GROUND[-4 * WIDTH :] if 1 < h.column < WIDTH - 2], source)] = (
                MARKER_SIGN
            )
        battlefield = with_far_half(_text(half))
        if _has_spread_markers(battlefield) and is_open_to_all(battlefield):
            return battlefield


def is_open_to_all(battlefield: Battlefield) -> bool:
    """Whether a fighter who cannot swim or climb can walk to all of both zones and each marker."""
    start, *others = (*battlefield.zone(0), *battlefield.zone(1), *battlefield.markers)
    reached = Reach(battlefield, start, 2 * len(battlefield.hexes), heavy=True).moves()
    return all(hex_ in reached for hex_ in others)


def _has_spread_markers(battlefield: Battlefield) -> bool:
    markers = battlefield.markers
    gaps = [distance(one, other) for one in markers for other in markers if one != other]
    return len(markers) == 4 and min(gaps) >= _MARKERS_APART


def _clearing(half: _Half, source: RandomSource) -> Hex:
    """The emptiest of a few hexes, so that features spread out."""
    tried = [pick(_GROUND, source) for _ in range(4)]
    return max(tried, key=lambda hex_: min((distance(hex_, taken) for taken in half), default=0))


def _ruin(corner: Hex, source: RandomSource) -> _Half:
    """Two walls that meet, and the rubble of the roof between them."""
    first = 2 * source.randrange(6)
    one, inside, other = (toward(corner, (first + turn) % 12 + 1) for turn in (0, 2, 4))
    walls = [hex_ for way in (one, other) for hex_ in line(corner, way, pick((1, 2, 2, 3), source))]
    return {inside: RUBBLE.sign} | dict.fromkeys((corner, *walls), WALL.sign)


def _barricade(start: Hex, source: RandomSource) -> _Half:
    rest = line(start, toward(start, pick((3, 9), source)), pick((1, 2), source))
    return dict.fromkeys((start, *rest), BARRICADE.sign)


def _heap(start: Hex, source: RandomSource) -> _Half:
    return dict.fromkeys(_patch(start, pick((2, 3, 4), source), source), RUBBLE.sign)


def _pond(start: Hex, source: RandomSource) -> _Half:
    return dict.fromkeys(_patch(start, pick(range(4, 10), source), source), WATER.sign)


def _patch(start: Hex, size: int, source: RandomSource) -> list[Hex]:
    hexes = [start]
    while len(hexes) < size:
        edge = [beside for hex_ in hexes for beside in neighbours(hex_) if beside not in hexes]
        hexes.append(pick(edge, source))
    return hexes


def _text(half: _Half) -> str:
    def sign(hex_: Hex) -> str:
        if hex_.row <= ZONE_DEPTH:
            return ZONE_SIGNS[0] if hex_.row < ZONE_DEPTH else OPEN.sign
        return half.get(hex_, OPEN.sign)

    return "\n".join(" ".join(sign(Hex(c, r)) for c in range(WIDTH)) for r in range(HEIGHT // 2))
