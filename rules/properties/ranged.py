"""Properties of ranged weapons: how they are fired."""

from rules.properties.declaration import RANGED_WEAPONS, Parameter, Property
from rules.text import Text, counted


def _steps(number: int) -> Text:
    return counted(number, ("step", "steps"), ("шаг", "шага", "шагов"))


THROWN = Property(
    "thrown",
    "4.6",
    Text("Thrown", "Метательное"),
    Text(
        "Can be used while holding a shield. Without Reliability, each one bought is one throw "
        "a battle.",
        "Можно метать, держа щит. Если нет Надёжности, каждый купленный экземпляр — один бросок "
        "за бой.",
    ),
    RANGED_WEAPONS,
)

RELIABILITY = Property(
    "reliability",
    "4.6",
    Text("Reliability", "Надёжность"),
    Text(
        "After a natural 1 to hit, roll D6 + {value}: on less than 7 the weapon misfires.",
        "Если на попадание выпала 1, бросьте D6 + {value}: меньше 7 — осечка.",
    ),
    RANGED_WEAPONS,
    parameter=Parameter.NUMBER,
    bounds=(0, 6),
    default=3,
)

RELOAD = Property(
    "reload",
    "4.9",
    Text("Reload", "Перезарядка"),
    Text(
        "After each shot the fighter must spend an action to load it again.",
        "После каждого выстрела нужно потратить действие, чтобы зарядить оружие.",
    ),
    RANGED_WEAPONS,
)

RAPID_FIRE = Property(
    "rapid_fire",
    "4.10",
    Text("Rapid fire", "Скорострельность"),
    Text(
        "If the shooter did not move, he fires {value} times at one target.",
        "Если стрелок стоял на месте, он стреляет по одной цели несколько раз: {value}.",
    ),
    RANGED_WEAPONS,
    parameter=Parameter.NUMBER,
    bounds=(2, 6),
    default=2,
    excludes=("teardrop_template", "blast_template"),
)

MOVE_OR_FIRE = Property(
    "move_or_fire",
    "4.3",
    Text("Move or fire", "Ходи или стреляй"),
    Text(
        "Cannot be fired in the same action as a move.",
        "Нельзя стрелять и двигаться в одном действии.",
    ),
    RANGED_WEAPONS,
)

NO_RANGE_OR_MOVE_PENALTY = Property(
    "no_range_or_move_penalty",
    "4.3",
    Text("No range or move penalty", "Без штрафов за дистанцию и движение"),
    Text(
        "Neither range nor the shooter's move lowers the roll to hit.",
        "Ни дистанция, ни движение стрелка не ухудшают бросок на попадание.",
    ),
    RANGED_WEAPONS,
    aliases=("Не получает штрафов за дистанцию или передвижение",),
    has_ruling=False,
)

SNIPER = Property(
    "sniper",
    "4.1",
    Text("Sniper", "Снайперская стрельба"),
    Text(
        "May pick any enemy in sight and in range, even one in melee or not the nearest.",
        "Можно выбрать любого видимого врага в пределах дальности — даже не ближайшего или "
        "занятого рукопашной.",
    ),
    RANGED_WEAPONS,
)

TEARDROP_TEMPLATE = Property(
    "teardrop_template",
    "4.5",
    Text("Teardrop template", "Каплевидный шаблон"),
    Text(
        "Hits everyone under a teardrop{detail}, friend or foe, with no dodge.",
        "Поражает всех под каплевидным шаблоном{detail}, своих и чужих; увернуться нельзя.",
    ),
    RANGED_WEAPONS,
    aliases=("Стрельба каплевидным шаблоном",),
    excludes=("blast_template",),
    detail=lambda options: Text(" {} long", " длиной {}").format(_steps(options.teardrop_length)),
)

BLAST_TEMPLATE = Property(
    "blast_template",
    "4.5",
    Text("Blast template", "Шаблон взрыва"),
    Text(
        "On a passed ‹Shooting› test it hits everyone under a blast{detail}; otherwise the blast "
        "scatters D6 steps.",
        "При успешном тесте на ‹Стрелковое умение:acc› поражает всех под шаблоном{detail}; при "
        "провале шаблон смещается на D6 шагов.",
    ),
    RANGED_WEAPONS,
    detail=lambda options: Text(" {} across", " диаметром {}").format(_steps(options.blast_width)),
)

MASTER_PREEMPTIVE = Property(
    "master_preemptive",
    "4.13",
    Text("Masterly pre-emptive fire", "Мастерская стрельба на опережение"),
    Text(
        "A master shooter who is too slow to pre-empt a grenade may shoot it down: a ‹Shooting› "
        "test at −2.",
        "Мастер-стрелок, не успевший опередить бросок, может сбить гранату: тест на ‹Стрелковое "
        "умение:acc› с −2.",
    ),
    RANGED_WEAPONS,
    excludes=("teardrop_template", "blast_template"),
    has_ruling=False,
)

CLOSE_COMBAT = Property(
    "close_combat",
    "5.1",
    Text("Close combat", "Ближний бой"),
    Text(
        "Can be held in a hand. If its holder has not fired this turn, he may open a melee with "
        "a shot at −1.",
        "Можно держать в руке. Если владелец ещё не стрелял в этом ходу, он может начать "
        "схватку выстрелом с −1.",
    ),
    RANGED_WEAPONS,
    excludes=("teardrop_template", "blast_template", "thrown", "move_or_fire"),
    has_ruling=False,
)
