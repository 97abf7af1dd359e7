"""Properties of a hit, whatever dealt it."""

from rules.dice import Dice
from rules.properties.declaration import (
    ANY_ATTACK,
    MELEE_WEAPONS,
    RANGED_WEAPONS,
    Parameter,
    Place,
    Property,
)
from rules.text import Text

ARMOUR_PIERCING = Property(
    "armour_piercing",
    "6.3",
    Text("Armour piercing", "Бронебойность"),
    Text(
        "Lowers the target's Protection by {value}.",
        "Снижает Защиту цели на {value}.",
    ),
    ANY_ATTACK,
    parameter=Parameter.NUMBER,
    bounds=(1, 10),
    default=1,
    critical=True,
    aliases=("Armor piercing", "AP"),
)

IGNORES_ARMOUR = Property(
    "ignores_armour",
    "6.3",
    Text("Ignores armour", "Игнорирует доспехи"),
    Text(
        "The target has no Protection against this hit.",
        "Против этого попадания Защита цели не действует.",
    ),
    ANY_ATTACK,
    critical=True,
    aliases=("В брешь", "Насквозь", "Ignores armor"),
)

WEAK_AGAINST_ARMOUR = Property(
    "weak_against_armour",
    "6.3",
    Text("Weak against armour", "Слабость перед доспехами"),
    Text(
        "The target's Protection is 1 higher, even with no armour.",
        "Защита цели выше на 1, даже если доспеха нет.",
    ),
    ANY_ATTACK,
    critical=True,
)

CLEAVE = Property(
    "cleave",
    "6.2",
    Text("Cleave", "Изрубить"),
    Text(
        "Destroys a held shield before it can protect. Against a target with no shield: {value}.",
        "Разбивает щит в руках цели, и тот не защищает. Против цели без щита: {value}.",
    ),
    ANY_ATTACK,
    parameter=Parameter.PIERCING,
    bounds=(1, 10),
    default=2,
    critical=True,
)

SMASH = Property(
    "smash",
    "6.5",
    Text("Smash", "Размазать"),
    Text(
        "If the hit pierces, the target passes a ‹Current Toughness› test or is out, whatever his "
        "‹wounds›.",
        "Если защита пробита, цель выбывает при любом запасе ‹ран:gen›, провалив тест на ‹Текущую "
        "Стойкость:acc›.",
    ),
    ANY_ATTACK,
    critical=True,
    excludes=("deadly_shot",),
    has_ruling=False,
)

DEADLY_SHOT = Property(
    "deadly_shot",
    "6.5",
    Text("Deadly shot", "Смертельный выстрел"),
    Text(
        "If the hit pierces, the target passes a ‹Current Toughness› test or is out. A hardy "
        "target takes {value} damage instead of both the test and the usual damage.",
        "Если защита пробита, цель выбывает, провалив тест на ‹Текущую Стойкость:acc›. Живучая "
        "цель вместо теста и обычного урона получает урон {value}.",
    ),
    RANGED_WEAPONS,
    parameter=Parameter.DICE,
    default=Dice(2, 6, 2),
    critical=True,
)

STUN = Property(
    "stun",
    "6.6",
    Text("Stun", "Оглушение"),
    Text(
        "A target who is hit passes a ‹Toughness› test, or his combat result is halved in the "
        "later rounds of this melee.",
        "Пропустив удар и провалив тест на ‹Стойкость:acc›, цель до конца схватки делит свой "
        "результат боя пополам.",
    ),
    MELEE_WEAPONS | {Place.UNARMED},
    critical=True,
)

KNOCK_OUT = Property(
    "knock_out",
    "6.7",
    Text("Knock out", "Вырубить"),
    Text(
        "If the hit pierces, the target passes a ‹Toughness› test with a penalty of {value}, or "
        "is knocked down.",
        "Если защита пробита, цель падает, провалив тест на ‹Стойкость:acc› со штрафом {value}.",
    ),
    ANY_ATTACK,
    parameter=Parameter.NUMBER,
    bounds=(0, 6),
    default=0,
    critical=True,
    has_ruling=False,
)

KNOCK_DOWN = Property(
    "knock_down",
    "6.8",
    Text("Knock down", "Опрокинуть"),
    Text(
        "A target who is hit passes a ‹Current Toughness› test, or is knocked down.",
        "При любом попадании цель падает, провалив тест на ‹Текущую Стойкость:acc›.",
    ),
    ANY_ATTACK,
    critical=True,
)

KNOCK_BACK = Property(
    "knock_back",
    "6.8",
    Text("Knock back", "Отбросить"),
    Text(
        "A target who is hit passes a ‹Current Toughness› test, or is knocked down and thrown D2 "
        "steps. Meeting an obstacle or a fighter does D3 damage.",
        "Провалив тест на ‹Текущую Стойкость:acc›, цель падает и отлетает на D2 шага. "
        "Столкновение с препятствием или бойцом наносит D3 урона.",
    ),
    RANGED_WEAPONS,
    critical=True,
)

BURNING = Property(
    "burning",
    "6.9",
    Text("Burning", "Огненные атаки"),
    Text(
        "A target who is hit burns for D3 turns, and takes D3 damage in each, whatever his armour.",
        "Цель загорается на D3 хода и в каждом из них получает D3 урона, невзирая на доспех.",
    ),
    ANY_ATTACK,
    critical=True,
)

DISARM = Property(
    "disarm",
    "6.10",
    Text("Disarm", "Выбито оружие"),
    Text(
        "The target loses a held weapon for the battle; if he holds two, a die picks it.",
        "Цель до конца боя теряет оружие из рук; если их два, выбирает кубик.",
    ),
    ANY_ATTACK,
    critical=True,
    aliases=("Выбить оружие", "Обезоружить"),
)

PASS_THROUGH = Property(
    "pass_through",
    "6.11",
    Text("Pass through", "Навылет"),
    Text(
        "A fighter standing behind the target takes the same hit.",
        "Боец, стоящий позади цели, получает такое же попадание.",
    ),
    RANGED_WEAPONS,
    normal=False,
    critical=True,
    excludes=("teardrop_template", "blast_template"),
)
