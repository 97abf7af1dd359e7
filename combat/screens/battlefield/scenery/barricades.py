"""Barricades: sandbags or timber, with whatever else could be dragged up."""

from cmath import phase
from collections.abc import Iterator
from math import degrees
from random import Random

from combat.screens.battlefield.plane import Point, centre
from combat.screens.battlefield.scenery.sketch import Prop, clumps, hexes_of, near, spans
from rules.battlefield import Battlefield
from rules.battlefield.terrain import BARRICADE


def barricades(battlefield: Battlefield, chance: Random) -> list[Prop]:
    props: list[Prop] = []
    for number, clump in enumerate(clumps(hexes_of(battlefield, BARRICADE))):
        build = _timber if number % 2 else _sandbags
        for start, end in spans(clump, overhang=22):
            props += build(start, end, chance)
        for hex_ in chance.sample(clump, (len(clump) + 1) // 2):
            at = centre(hex_) + complex(chance.uniform(-14, 14), chance.choice((-11, 12)))
            props.append(Prop(chance.choice(("barrel", "barrel", "crate", "wheel")), at))
    return props


def _sandbags(start: Point, end: Point, chance: Random) -> Iterator[Prop]:
    run = end - start
    count = round(abs(run) / 22)
    for across, stagger in ((-6, 0.5), (8, 0.5), (-2, 1)):
        for number in range(count - (stagger == 1)):
            at = start + run * (number + stagger) / count + run / abs(run) * across * 1j
            yield Prop("sandbag", at + near(chance, 1.5), degrees(phase(run)) + chance.gauss(0, 6))


def _timber(start: Point, end: Point, chance: Random) -> Iterator[Prop]:
    run = end - start
    turn, count = degrees(phase(run)), round(abs(run) / 20)
    for number in range(count):
        at = start + run * (number + 0.5) / count
        yield Prop("stake", at, turn + (-1) ** number * chance.uniform(12, 28))
    for share in (0.3, 0.7):
        for across in (-5, 5):
            at = start + run * share + run / abs(run) * across * 1j + near(chance, 2)
            yield Prop("plank", at, turn + chance.gauss(0, 7))
