"""The wasteland under the tokens. Its details are random, but seeded by the battlefield's text."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from combat.log.hexes import column_name
from combat.screens.battlefield import plane
from combat.screens.battlefield.scenery.barricades import barricades
from combat.screens.battlefield.scenery.ground import ground
from combat.screens.battlefield.scenery.rubble import rubble
from combat.screens.battlefield.scenery.sketch import Prop
from combat.screens.battlefield.scenery.walls import walls
from combat.screens.battlefield.scenery.water import water
from rules.battle import SIDES
from rules.battlefield import Battlefield, Hex
from rules.battlefield.terrain import BARRICADE, OPEN, RUBBLE, WALL, WATER

# Any other terrain is drawn as a plain patch.
_ILLUSTRATED = (OPEN, WATER, RUBBLE, BARRICADE, WALL)


@lru_cache(maxsize=32)
def scenery(battlefield: Battlefield) -> SafeString:
    chance = Random(battlefield.text)
    return _drawn(battlefield, battlefield, lambda: chance)


@lru_cache(maxsize=8)
def draft_scenery(battlefield: Battlefield) -> SafeString:
    """For the editor: a stroke leaves the road and the other kinds of terrain as they were."""
    bare = Battlefield((OPEN.sign * battlefield.width,) * battlefield.height)
    return _drawn(battlefield, bare, lambda: Random(0))


def _drawn(battlefield: Battlefield, soil: Battlefield, chance: Callable[[], Random]) -> SafeString:
    context = {
        "view_box": plane.view_box(battlefield),
        "land": plane.outline(battlefield.hexes),
        "zones": [plane.outline(battlefield.zone(side)) for side in SIDES],
        "labels": _labels(battlefield),
        "ground": ground(soil, chance()),
        "water": water(battlefield, chance()),
        "rubble": rubble(battlefield, chance()),
        "barricades": barricades(battlefield, chance()),
        "walls": walls(battlefield, chance()),
        "plain": {
            terrain.key: plane.outline(hexes)
            for terrain, hexes in battlefield.by_terrain.items()
            if terrain not in _ILLUSTRATED
        },
    }
    return render_to_string("combat/battlefield/scenery.html", context)


def _labels(battlefield: Battlefield) -> list[Prop]:
    """The names of the columns and rows, along all four edges."""
    far, last_row = plane.size(battlefield), battlefield.height - 1
    labels = []
    for column in range(battlefield.width):
        for row, y in ((0, -13), (last_row, far.imag + 13)):
            x = plane.centre(Hex(column, row)).real
            labels.append(Prop(column_name(column), complex(x, y)))
    for row in range(battlefield.height):
        y = plane.centre(Hex(0, row)).imag
        labels += [Prop(str(row + 1), complex(x, y)) for x in (-13, far.real + 13)]
    return labels
