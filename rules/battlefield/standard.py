"""The standard battlefields. Only side 0's half is written out: the other is the same, turned."""

from typing import NamedTuple

from rules.battlefield.layout import Battlefield, with_far_half
from rules.text import Text

_RUINED_STREET = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. . o o . . . . = = = . . . . # # # . .
 . . o . . . . . . . . . . . . # . o . .
. . . . . # # . . . . . o . . # . . . .
 . . . . . # o . . . . o o . . . . . . .
= = . . . # . . . . . . . . . . . = = .
 . . . . . . . . . # # # . . . . . . . .
. . . . . . . . . . o # . . = = . . . .
 . # # . . = = . . . . . . . . . . . ~ ~
. # o . . . . . . . * . . . . . . ~ ~ ~
 . # . . . . . o . . . . . # # . . . ~ .
. . . * . . . o . . . . . # . . . . . .
"""

_FORDS = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. o o . . . . . . . o o . . . . . # # .
 . . o . . # # . . . . . . . . . . # o .
. . . . . # o . . . . . . = = . . . . .
 o . . . . . . . . . . . o . . . . . . .
o o . . . . . . . o . . . . . . o o . .
 . . . . = = . . o o . . . . . . . o . .
. . . . . . . . . . # # . . . . . . . o
 . . . * . . . . o . . # . . . . = = . .
. o . . . . . . o . . . . . . . . . . .
 ~ ~ ~ . . ~ ~ . . . . . * . . o . . ~ ~
~ ~ ~ . . ~ ~ ~ ~ . . ~ ~ ~ . . ~ ~ ~ ~
"""

_OLD_WORKS = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. # # # . . # # # # . . # # # . . # # .
 . # o . . . . . . # . . # o . . . . # .
. # . . . . . . . o . . # . . . . . . .
 . # . . = = . . . . . . . . . . . o . .
. . . . . . o . . # # # . . # . . # # .
 . # # . . . . . . # o . . . # . . . . .
. . . # . . # . . # . . . . # # # . o .
 . o . # . . # . . . . . * . . . . . . .
. . . o . . # # . . . . . . . . . . # .
 . * . . . . . . . = . . # # . . o . # .
. . . . # # . . o . . . . # . . . . . .
"""

_ASH_FLATS = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. . . . . . . o o . . . . . . . . . . .
 . . = = . . . . o . . . . . . = = = . .
. . . . . . . . . . . . . . . . . . . .
 o . . . . . . . . . . = = . . . . . . .
o o . . . o . . . . . . . . . . . . . o
 . . . . . o o . . . . . . . o o . . o o
. . ~ ~ . . . . . . . . . . . o . . . .
 . . ~ . . . . . = = = . . . . . . . . .
. . . . . . . . . . . . . . * . . # . .
 . . . . o . . . . * . . . . . . . # o .
= . . . o o . . . . . . . . . . o . . .
"""


class Standard(NamedTuple):
    name: Text
    character: Text
    battlefield: Battlefield


STANDARD_BATTLEFIELDS = {
    "ruined-street": Standard(
        Text("Ruined street", "Разрушенная улица"),
        Text(
            "Broken walls and barricades: a bit of everything.",
            "Обломки стен и баррикады: всего понемногу.",
        ),
        with_far_half(_RUINED_STREET),
    ),
    "fords": Standard(
        Text("The fords", "Броды"),
        Text(
            "A river, which heavy armour crosses only at the fords.",
            "Река, которую в тяжёлом доспехе можно перейти только вброд.",
        ),
        with_far_half(_FORDS),
    ),
    "old-works": Standard(
        Text("Old works", "Старый завод"),
        Text("A maze of walls, for blades and grenades.", "Лабиринт стен для клинков и гранат."),
        with_far_half(_OLD_WORKS),
    ),
    "ash-flats": Standard(
        Text("Ash flats", "Пепельная пустошь"),
        Text(
            "Open ground and long shots, with the markers close together.",
            "Простор для дальнего выстрела, и все метки рядом.",
        ),
        with_far_half(_ASH_FLATS),
    ),
}
