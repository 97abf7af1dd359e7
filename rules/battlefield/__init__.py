"""Chapter 9: hexes, terrain, sight, reach and templates. It knows hexes, but no fighters."""

from rules.battlefield.generating import random_battlefield
from rules.battlefield.hexes import Hex, distance, line, neighbours
from rules.battlefield.impacts import (
    Flight,
    behind,
    blast,
    knock_back,
    overshoot,
    scatter,
    teardrop,
)
from rules.battlefield.layout import Battlefield, read_battlefield
from rules.battlefield.movement import Reach, steps_to
from rules.battlefield.sight import UNSEEN, cover, cover_table, in_sight, sees
from rules.battlefield.terrain import TERRAINS, Terrain
