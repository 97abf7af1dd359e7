"""Water, with muddy banks and reeds."""

from random import Random

from combat.screens.battlefield.plane import blob, borders, centre
from combat.screens.battlefield.scenery.sketch import Prop, hexes_of, near
from rules.battlefield import Battlefield, neighbours
from rules.battlefield.terrain import WATER


def water(battlefield: Battlefield, chance: Random) -> dict[str, object]:
    hexes = hexes_of(battlefield, WATER)
    # What touches the edge flows on past it.
    beyond = [
        other for hex_ in hexes for other in neighbours(hex_) if other not in battlefield.hexes
    ]
    loops = borders(dict.fromkeys(hexes + beyond))
    shores = [[corner + near(chance, 5) for corner in loop] for loop in loops]
    ripples = [Prop("ripple", centre(hex_) + near(chance, 10)) for hex_ in hexes]
    reeds = [
        Prop("reeds", corner + near(chance, 4), scale=chance.uniform(0.8, 1.2))
        for shore in shores
        for corner in shore
        if chance.random() < 0.25
    ]
    return {"shore": "".join(map(blob, shores)), "props": ripples + reeds}
