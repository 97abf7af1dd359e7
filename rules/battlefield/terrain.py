"""9.2: the kinds of terrain. Paths, sight, templates and the rules page all read these."""

from dataclasses import dataclass

from rules.text import Text


@dataclass(frozen=True, eq=False)
class Terrain:
    key: str
    sign: str  # in a battlefield's text
    label: Text
    rule: Text
    steps: int | None  # to enter it; None if nobody can, and then it stops a template too
    is_obstacle: bool = False  # it bars heavy armour, and stops a fighter who is thrown back
    blocks_sight: bool = False
    light_cover_inside: bool = False
    light_cover_beyond: bool = False  # for anybody who is shot at across it
    heavy_cover_behind: bool = False  # for the one right behind it

    @property
    def is_solid(self) -> bool:
        return self.steps is None

    def admits(self, heavy: bool) -> bool:
        return not (self.is_solid or (heavy and self.is_obstacle))


TERRAINS = (
    OPEN := Terrain(
        "open",
        ".",
        Text("open ground", "открытая земля"),
        Text("Open ground takes 1 step to enter.", "Войти на открытую землю стоит 1 шаг."),
        steps=1,
    ),
    RUBBLE := Terrain(
        "rubble",
        "o",
        Text("rubble", "завалы"),
        Text(
            "Rubble or brush takes 2, and gives light cover.",
            "Завалы и кусты стоят 2 и дают лёгкое укрытие.",
        ),
        steps=2,
        light_cover_inside=True,
        light_cover_beyond=True,
    ),
    BARRICADE := Terrain(
        "barricade",
        "=",
        Text("barricade", "баррикада"),
        Text(
            "A barricade takes 2, and gives heavy cover to a fighter behind it.",
            "Баррикада стоит 2 и даёт надёжное укрытие тому, кто за ней.",
        ),
        steps=2,
        is_obstacle=True,
        light_cover_beyond=True,
        heavy_cover_behind=True,
    ),
    WATER := Terrain(
        "water",
        "~",
        Text("water", "вода"),
        Text("Water takes 2.", "Вода стоит 2."),
        steps=2,
        is_obstacle=True,
    ),
    WALL := Terrain(
        "wall",
        "#",
        Text("wall", "стена"),
        Text("A wall cannot be entered, and blocks sight.", "Стена непроходима и закрывает обзор."),
        steps=None,
        is_obstacle=True,
        blocks_sight=True,
    ),
)
