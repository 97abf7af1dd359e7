"""The battlefields of a ruleset that has none of its own. Once released they never change.

Of one that is the same for both sides, only the half with zone `a` is written out.
"""

from rules.battlefield.layout import read_battlefield, with_far_half
from rules.scenario_tables import NamedBattlefield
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

_TOLL_ROAD = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. # # . . . o . . . . . . . . # # . . .
 . # o . . . . . . . . . . . . . # . o .
. . . . . . . . = = . . . o . . . . . .
 . . . . # . . . . . . . . . . . . . * .
o . . . # # . . . . . . # # . . . = = .
 . . . . . o . . . . . . . # . . . . . .
~ ~ . . . . . . . o . . . . . . . . . .
 ~ . . * . . . # . . . * . . . . . o . .
"""

_DEAD_FAIR = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. . = = . . . . # # . . . . = = . . . .
 . . . . . . . . o . . . . . . . . . # .
. . . . . # . . . . . . # . . . . . o .
 # o . . . # . . . . . . # o . . . . * .
. . . . . . . . . = = . . . . . # # . .
 . . . = . . . . . . . . . . . . . o . .
. . . . . . . # # . . . . . . . . . . .
 . . * . . . . o . . . . * . . . # . . .
"""

_REDOUBT = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. . o o . . . . . . # # . . . . . o . .
 . . . . . . o . . . . # . . . . o o . .
. # # . . . o . . . . . . . . . . . . .
 . # . . . . . . . . . . . . # # . . . .
. . . . . # # . . . o . . . . . . . . o
 . . . . . . o . . o o . . . . . . . . .
o . . . . . . . . . . . . . . . o # . .
 o . . o . . . . . . . . . o . . . # . .
. . . . . . . . . . . . . . . . . . . .
 . . . . . . . . # = = # . . . . . . . .
. # = = . . . . # . . . # . . . = = # .
 . # * . . . . * . . . . . * . . . * # .
. . . . . # . . . . . . . . # . . . . .
 . . . . . # . . . . . . . . # . . . . .
. . o . . . . . . . o . . . . . . o . .
 . . . . . . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . . . . . .
 . . . b b b b b b b b b b b b b b . . .
. # . b b b b b b b b b b b b b b . # .
 . # . b b b b b b b b b b b b b b . # .
"""

_WATER_MILL = """
a a a a a a a a a a a a a a a a a a a a
 a a a a a a a a a a a a a a a a a a a a
a a a a a a a a a a a a a a a a a a a a
 . . . . . . . . . . . . . . . . . . . .
. . . . # # . . . . . . o o . . . . ~ ~
 . o . . . # . . . . . . . o . . . . ~ ~
o o . . . . . . . # . . . . . . . . . ~
 . . . . . . . . . # # . . . . o . . . ~
. . . o . . . . . . . . . . # # . . . ~
 . . # # . . . o . . . . . . . . . . ~ ~
. . . . . . . o . . . . o . . . . . ~ ~
 . . . . . . . . . . . . . . . . . ~ ~ .
~ ~ . . . . ~ ~ . . . . ~ ~ . . . ~ . .
 ~ ~ . . . ~ ~ ~ . . . ~ ~ . . . . . . .
. . . . . . # # . . . . # = . . . . # .
 . = * . . . # . * . . . * . . . . * # .
. . . . . . . . . . . . . # . . . . . .
 . o . . . . . . . . . . . # # . . . o .
. . . . . o . . . . . . . . . . . . . .
 . . . . . . . . . . o . . . . . . . . .
. . . . . . . . . . . . . . . . . . . .
 . . . b b b b b b b b b b b b b b . . .
. # . b b b b b b b b b b b b b b . . .
 . # # b b b b b b b b b b b b b b . o .
"""

SHIPPED_BATTLEFIELDS = (
    NamedBattlefield(
        slug="ruined-street",
        name=Text("Ruined street", "Разрушенная улица"),
        character=Text(
            "Broken walls and barricades: a bit of everything.",
            "Обломки стен и баррикады: всего понемногу.",
        ),
        battlefield=with_far_half(_RUINED_STREET),
    ),
    NamedBattlefield(
        slug="fords",
        name=Text("The fords", "Броды"),
        character=Text(
            "A river, which heavy armour crosses only at the fords.",
            "Река, которую в тяжёлом доспехе можно перейти только вброд.",
        ),
        battlefield=with_far_half(_FORDS),
    ),
    NamedBattlefield(
        slug="old-works",
        name=Text("Old works", "Старый завод"),
        character=Text(
            "A maze of walls, for blades and grenades.", "Лабиринт стен для клинков и гранат."
        ),
        battlefield=with_far_half(_OLD_WORKS),
    ),
    NamedBattlefield(
        slug="ash-flats",
        name=Text("Ash flats", "Пепельная пустошь"),
        character=Text(
            "Open ground and long shots, with the markers close together.",
            "Простор для дальнего выстрела, и все метки рядом.",
        ),
        battlefield=with_far_half(_ASH_FLATS),
    ),
    NamedBattlefield(
        slug="toll-road",
        name=Text("Toll road", "Застава"),
        character=Text(
            "A short field with three lanes, and the markers halfway.",
            "Короткое поле с тремя проходами; метки — посередине.",
        ),
        battlefield=with_far_half(_TOLL_ROAD),
    ),
    NamedBattlefield(
        slug="dead-fair",
        name=Text("Dead fair", "Мёртвая ярмарка"),
        character=Text(
            "A short field of burnt stalls, to slip between.",
            "Короткое поле: между сгоревшими лавками легко проскользнуть.",
        ),
        battlefield=with_far_half(_DEAD_FAIR),
    ),
    NamedBattlefield(
        slug="redoubt",
        name=Text("The redoubt", "Редут"),
        character=Text(
            "Walls and four stores, all on the defender’s side.",
            "Стены и четыре склада, и всё на стороне защитника.",
        ),
        battlefield=read_battlefield(_REDOUBT),
    ),
    NamedBattlefield(
        slug="water-mill",
        name=Text("Water mill", "Водяная мельница"),
        character=Text(
            "The defender waits behind a millrace with three crossings.",
            "Защитник ждёт за протокой с тремя переправами.",
        ),
        battlefield=read_battlefield(_WATER_MILL),
    ),
)
