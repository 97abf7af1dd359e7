"""Properties of melee weapons: how they are held and how they fight."""

from rules.properties.declaration import MELEE_WEAPONS, Parameter, Property
from rules.text import Text

TWO_HANDED = Property(
    "two_handed",
    "2.3",
    Text("Two-handed", "Двуручное"),
    Text(
        "Fills both hands.",
        "Занимает обе руки.",
    ),
    MELEE_WEAPONS,
    excludes=("unwieldy", "difficult", "dagger"),
    has_ruling=False,
)

UNWIELDY = Property(
    "unwieldy",
    "2.3",
    Text("Unwieldy", "Неудобное"),
    Text(
        "The other hand may hold only a shield.",
        "В другой руке может быть только щит.",
    ),
    MELEE_WEAPONS,
    excludes=("difficult",),
    has_ruling=False,
)

DIFFICULT = Property(
    "difficult",
    "2.3",
    Text("Difficult", "Сложное оружие"),
    Text(
        "The other hand may hold a shield or a pistol, but no second melee weapon.",
        "В другой руке может быть щит или пистолет, но не второе рукопашное оружие.",
    ),
    MELEE_WEAPONS,
    aliases=("Сложное",),
)

DAGGER = Property(
    "dagger",
    "5.2",
    Text("Dagger", "Кинжал"),
    Text(
        "Is carried on top of the limit on melee weapons, and can be drawn in a desperate lunge.",
        "Носится сверх лимита рукопашного оружия; его можно выхватить в отчаянном броске.",
    ),
    MELEE_WEAPONS,
    printed=False,
)

PARRY = Property(
    "parry",
    "5.4",
    Text("Parry", "Парирование"),
    Text(
        "Blocks one attack die: the opponent re-rolls his highest die not yet blocked.",
        "Блокирует один кубик атаки: противник перебрасывает старший из ещё не блокированных.",
    ),
    MELEE_WEAPONS,
)

UNBLOCKABLE = Property(
    "unblockable",
    "5.4",
    Text("Unblockable", "Не блокируется"),
    Text(
        "Neither shields nor parries work on its holder's attack dice.",
        "На кубики атаки владельца не действуют ни щиты, ни парирование.",
    ),
    MELEE_WEAPONS,
    aliases=("Не может быть заблокировано", "Cannot be blocked"),
    has_ruling=False,
)

FUMBLE = Property(
    "fumble",
    "5.5",
    Text("Unforgiving", "Не прощает ошибок"),
    Text(
        "Each 1 among its holder's attack dice adds {value} to the opponent's combat result, "
        "instead of 1.",
        "Каждая единица на кубиках атаки владельца добавляет к результату боя противника "
        "{value} вместо 1.",
    ),
    MELEE_WEAPONS,
    parameter=Parameter.NUMBER,
    bounds=(2, 6),
    default=2,
    aliases=("Fumble", "Совершенно не прощает ошибок"),
    named_values={"Совершенно не прощает ошибок": 3},
    has_ruling=False,
)

KEEPS_AT_BAY = Property(
    "keeps_at_bay",
    "5.5",
    Text("Keeps at bay", "Не подпускает близко"),
    Text(
        "When its holder is charged, he adds 1 to his combat result in the first round.",
        "Если на владельца напали, в первом раунде его результат боя выше на 1.",
    ),
    MELEE_WEAPONS,
)

HEAVY_WEAPON = Property(
    "heavy_weapon",
    "5.7",
    Text("Heavy", "Тяжёлое"),
    Text(
        "On a tie its holder takes one hit.",
        "При ничьей владелец пропускает один удар.",
    ),
    MELEE_WEAPONS,
    aliases=("Heavy weapon",),
    has_ruling=False,
)

WINS_TIES = Property(
    "wins_ties",
    "5.7",
    Text("Wins ties", "Выигрывает ничью"),
    Text(
        "On a tie its holder strikes one hit.",
        "Ничья даёт владельцу один удар по противнику.",
    ),
    MELEE_WEAPONS,
    has_ruling=False,
)
