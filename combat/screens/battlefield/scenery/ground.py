"""Open ground: dust, soot, an old road and litter. All of it is faint, lest it pass for cover."""

from itertools import pairwise
from random import Random

from combat.screens.battlefield.plane import Point, blob, centre, heading, polyline, size, xy
from combat.screens.battlefield.scenery.sketch import Prop, Stones, hexes_of, near
from rules.battlefield import Battlefield
from rules.battlefield.terrain import OPEN

# What lies about, and on how many hexes in a hundred.
_LITTER = {"tuft": 16, "pebbles": 12, "scorch": 1.2, "bones": 0.9, "skull": 0.6}


def ground(battlefield: Battlefield, chance: Random) -> dict[str, object]:
    spots = [centre(hex_) for hex_ in hexes_of(battlefield, OPEN)]

    def some(percent: float) -> list[Point]:
        return [s + near(chance, 18) for s in chance.sample(spots, int(len(spots) * percent / 100))]

    stains = [
        Prop(name, at, chance.uniform(0, 180), chance.uniform(0.7, 2))
        for name in ("dust", "soot", "rust", "moss")
        for at in some(2)
    ]
    litter = [
        Prop(name, at, 0 if name == "tuft" else chance.uniform(0, 360), chance.uniform(0.7, 1.3))
        for name, percent in _LITTER.items()
        for at in some(percent)
    ]
    far = size(battlefield)
    road = _wander(complex(far.real * chance.uniform(0.3, 0.5), -40), far, chance)
    paving = Stones(chance)
    for at in chance.sample(road[2:-2], len(road[2:-2]) // 4):
        _pave(paving, at, chance)
    return {
        "stains": stains,
        "patches": "".join(_patch(at, chance) for at in some(5)),
        "road": _curve(road),
        "paving": paving.paths,
        "cracks": "".join(_crack(at, chance.uniform(0, 360), 5, chance) for at in some(5)),
        "litter": litter,
    }


def _wander(start: Point, far: Point, chance: Random) -> list[Point]:
    """From the top edge to the bottom one, drawn toward the middle."""
    points, drift = [start], 0.0
    while points[-1].imag < far.imag + 60:
        drift = 0.7 * drift + chance.gauss(0, 13) + (far.real / 2 - points[-1].real) / 40
        points.append(points[-1] + complex(drift, 60))
    return points


def _curve(points: list[Point]) -> str:
    bends = (f"{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise(points[1:]))
    return f"M{xy(points[0])}Q{' '.join(bends)}"


def _pave(paving: Stones, at: Point, chance: Random) -> None:
    for row in range(-5, 6):
        for column in range(-3, 4):
            offset = complex(15 * column + 7 * (row % 2), 11 * row)
            if abs(offset) < chance.uniform(10, 62):
                paving.lay(at + offset, 1, 12, 8, chance.randrange(2))


def _patch(at: Point, chance: Random) -> str:
    radius = chance.uniform(22, 70)
    spokes = (heading(30 * number, radius * chance.uniform(0.55, 1.25)) for number in range(12))
    return blob([at + complex(spoke.real * 1.4, spoke.imag * 0.8) for spoke in spokes])


def _crack(start: Point, turn: float, bends: int, chance: Random) -> str:
    points, branches = [start], ""
    for left in range(bends, 0, -1):
        points.append(points[-1] + heading(turn + chance.uniform(-50, 50), chance.uniform(7, 16)))
        if left > 2 and chance.random() < 0.5:
            branches += _crack(points[-1], turn + chance.choice((-70, 70)), left - 2, chance)
    return polyline(points) + branches
