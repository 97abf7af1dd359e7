"""Light cover: heaps of masonry near the ruins, and brush away from them."""

from random import Random

from combat.screens.battlefield.plane import blob, borders, centre, heading
from combat.screens.battlefield.scenery.sketch import Prop, Stones, clumps, hexes_of, near
from rules.battlefield import Battlefield, neighbours
from rules.battlefield.terrain import RUBBLE, WALL, WATER


def rubble(battlefield: Battlefield, chance: Random) -> dict[str, object]:
    hexes = hexes_of(battlefield, RUBBLE)
    stones, props = Stones(chance), []
    for clump in clumps(hexes):
        around = {battlefield.hexes.get(other) for hex_ in clump for other in neighbours(hex_)}
        is_brush = WALL not in around and (WATER in around or chance.random() < 0.7)
        for middle in map(centre, clump):
            first = chance.uniform(0, 360)
            if is_brush:
                for number in range(4):
                    at = middle + heading(first + 90 * number, 13) + near(chance, 4)
                    bush = chance.choice(("bush", "bush", "dry-bush"))
                    props.append(Prop(bush, at, scale=chance.uniform(0.7, 1.1)))
                continue
            for number in range(15):  # A sunflower's spiral spreads them evenly.
                at = middle + heading(first + 137.5 * number, 6 * number**0.5) + near(chance, 2)
                stones.drop(at, chance.uniform(9, 15) - number / 3)
            if chance.random() < 0.4:
                props.append(Prop("plank", middle + near(chance, 8), first, 0.7))
    beds = ([c + near(chance, 4) for c in loop] for loop in borders(dict.fromkeys(hexes)))
    props.sort(key=lambda prop: prop.at.imag)
    return {"bed": "".join(map(blob, beds)), "stones": stones.paths, "props": props}
