"""Properties of armour, shields and skills."""

from rules.options import ArmourRule, Options
from rules.properties.declaration import Parameter, Place, Property
from rules.text import Text

_ARMOUR = frozenset({Place.ARMOUR})
_SHIELD = frozenset({Place.SHIELD})
_SKILL = frozenset({Place.SKILL})


def _what_protection_does(options: Options) -> Text:
    if options.armour is ArmourRule.SOAK:
        return Text(
            " It is taken off the damage of each hit.", " Её вычитают из урона каждого попадания."
        )
    if options.roll_under:
        return Text(
            " A hit is stopped when D6 shows at most Protection{}.",
            " Попадание не наносит урона, если на D6 выпало не больше, чем Защита{}.",
        ).format(options.under_shift)
    return Text(
        " A hit is stopped when D6 + Protection is {} or more.",
        " Попадание не наносит урона, если D6 + Защита дают {} и больше.",
    ).format(options.test_target)


PROTECTION = Property(
    "protection",
    "6.3",
    Text("Protection", "Защита"),
    Text(
        "Adds {value} to Protection.{detail}",
        "Добавляет {value} к Защите.{detail}",
    ),
    _ARMOUR | _SHIELD,
    detail=_what_protection_does,
    parameter=Parameter.NUMBER,
    bounds=(1, 10),
    default=1,
)

SHOOTING_PROTECTION = Property(
    "shooting_protection",
    "6.3",
    Text("Protection from shooting", "Защита от стрельбы"),
    Text(
        "Against shooting the shield gives Protection {value}, in place of its usual Protection.",
        "Против стрельбы щит даёт Защиту {value} вместо своей обычной.",
    ),
    _SHIELD,
    parameter=Parameter.NUMBER,
    bounds=(1, 10),
    default=1,
    aliases=("Shooting protection",),
    has_ruling=False,
)

BLOCK = Property(
    "block",
    "5.4",
    Text("Block", "Блок"),
    Text(
        "In melee the opponent can be made to re-roll his highest attack die.",
        "В рукопашной можно заставить противника перебросить старший кубик атаки.",
    ),
    _SHIELD,
    has_ruling=False,
)

BULKY = Property(
    "bulky",
    "1.4",
    Text("Bulky", "Громоздкий"),
    Text("Lowers ‹Mobility› by {value}.", "‹Подвижность› ниже на {value}."),
    _ARMOUR | _SHIELD,
    parameter=Parameter.NUMBER,
    bounds=(1, 6),
    default=1,
    has_ruling=False,
)

STURDY_HELMET = Property(
    "sturdy_helmet",
    "6.6",
    Text("Sturdy helmet", "Крепкий шлем"),
    Text(
        "Adds {value} to tests against Stun and Knock out.",
        "Добавляет {value} к тестам против свойств «Оглушение» и «Вырубить».",
    ),
    _ARMOUR,
    parameter=Parameter.NUMBER,
    bounds=(1, 6),
    default=1,
    has_ruling=False,
)

WALKING_FORTRESS = Property(
    "walking_fortress",
    "6.8",
    Text("Walking fortress", "Ходячая крепость"),
    Text(
        "Adds {value} to tests against Knock down and Knock back.",
        "Добавляет {value} к тестам против свойств «Опрокинуть» и «Отбросить».",
    ),
    _ARMOUR,
    parameter=Parameter.NUMBER,
    bounds=(1, 6),
    default=2,
    has_ruling=False,
)

NO_SWIM_OR_CLIMB = Property(
    "no_swim_or_climb",
    "1.5",
    Text("Cannot swim or climb", "Тяжёлый"),
    Text(
        "The wearer can neither swim nor climb walls. The players apply this on the table.",
        "В таком доспехе нельзя ни плавать, ни лазать по стенам. За этим следят сами игроки.",
    ),
    _ARMOUR,
    has_ruling=False,
)

MECHANICAL = Property(
    "mechanical",
    "1.5",
    Text("Mechanical", "Механический"),
    Text(
        "Whatever affects machines affects the wearer. The players apply this on the table.",
        "На владельца действует всё, что действует на механизмы. За этим следят сами игроки.",
    ),
    _ARMOUR,
    has_ruling=False,
)

HARDY = Property(
    "hardy",
    "6.5",
    Text("Hardy", "Живучий"),
    Text(
        "A Deadly shot cannot take him out at once: it does the damage that it names instead.",
        "«Смертельный выстрел» не выводит его из строя сразу, а наносит указанный в свойстве урон.",
    ),
    _SKILL,
    aliases=("Живуча",),
)

MASTER_SHOOTER = Property(
    "master_shooter",
    "4.13",
    Text("Master shooter", "Мастер-стрелок"),
    Text(
        "With a suitable weapon he can shoot a grenade down in flight.",
        "С подходящим оружием может сбить гранату на лету.",
    ),
    _SKILL,
    has_ruling=False,
)
