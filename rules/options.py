"""Chapter 8: the core rules that a ruleset may change, each declared once.

The tables format, odds scenarios, the API's schema and the editor all read `OPTIONS`. Files leave
a standard value out, so once released it never changes.
"""

# ruff: noqa: RUF009 - `_option` returns a dataclass field

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from rules.effects import Boost, Named
from rules.hashing import hash_once
from rules.naming import characteristic_name
from rules.purposes import TESTS, Purpose
from rules.text import Phrased, Text

T = TypeVar("T")


class ArmourRule(Phrased):
    SAVE = "save", "save", "спасбросок"
    SOAK = "soak", "soak", "поглощение"


class ToughnessRule(Phrased):
    LOWER = "lower", "the lower of the two", "меньшее из двух"
    WOUNDED = "wounded", "1 less when wounded", "на 1 меньше у раненого"
    WOUNDS = "wounds", "wounds left", "оставшиеся раны"


class CriticalRule(Phrased):
    SIX = "six", "on a 6", "на шестёрке"
    MARGIN = "margin", "by margin", "по перевесу"
    NEVER = "never", "never", "никогда"


class MeleeHitsRule(Phrased):
    MARGIN = "margin", "by the difference", "по разнице"
    ONE = "one", "one hit", "один удар"


class InitiativeRule(Phrased):
    ONCE = "once", "once a battle", "раз за бой"
    EACH_TURN = "each_turn", "each turn", "каждый ход"


@dataclass(frozen=True)
class RuleOption:
    """Its values are flags, whole numbers, members of an enum, or characteristics."""

    standard: Any
    rule: str  # the one that it changes
    label: Text
    question: Text
    words: Text | Mapping[Any, Text]  # the rule: for each value, or with "{}" for the number
    bounds: tuple[int, int] | None = None  # of a number

    @property
    def chapter(self) -> int:
        return int(self.rule.partition(".")[0])

    @property
    def is_characteristic(self) -> bool:
        return isinstance(self.standard, Boost)

    @property
    def values(self) -> tuple[Any, ...]:
        """All that are legal, bar a ruleset's extra characteristics."""
        if self.bounds:
            return tuple(range(self.bounds[0], self.bounds[1] + 1))
        return SIX_CHARACTERISTICS if isinstance(self.words, Text) else tuple(self.words)

    def explain(self, value: Any) -> Text:
        """The rule as this value makes it."""
        return self.words.format(value) if isinstance(self.words, Text) else self.words[value]


SIX_CHARACTERISTICS = (
    Boost.MOBILITY,
    Boost.MELEE,
    Boost.SHOOTING,
    Boost.TOUGHNESS,
    Boost.ATTACKS,
    Boost.WOUNDS,
)


def _option(standard: T, *declared: Any, bounds: tuple[int, int] | None = None) -> T:
    option = RuleOption(standard, *declared, bounds=bounds)  # type: ignore[misc]
    return field(default=standard, metadata={"option": option})


@hash_once
@dataclass(frozen=True, kw_only=True)
class Options:
    """In the order of their rules."""

    current_toughness: ToughnessRule = _option(
        ToughnessRule.LOWER,
        "1.2",
        Text("‹Current Toughness›", "‹Текущая Стойкость›"),
        Text(
            "What is a fighter’s ‹Current Toughness›?", "Как считают ‹Текущую Стойкость:acc› бойца?"
        ),
        {
            ToughnessRule.LOWER: Text(
                "It is the lower of his ‹Toughness› and his wounds left.",
                "Берут меньшее из двух чисел: ‹Стойкость:acc› или оставшиеся раны.",
            ),
            ToughnessRule.WOUNDED: Text(
                "It is his ‹Toughness›, less 1 while he has at most half of his ‹Wounds› left.",
                "Берут ‹Стойкость:acc›, а пока у бойца не больше половины ‹Ран:gen› — на 1 меньше.",
            ),
            ToughnessRule.WOUNDS: Text("It is his wounds left.", "Берут оставшиеся раны."),
        },
    )
    test_target: int = _option(
        7,
        "1.3",
        Text("Total for a test", "Порог теста"),
        Text("What total passes a test?", "Сколько нужно набрать в тесте?"),
        Text(
            "A test, a save, a blast’s throw and a shot with no dodge must reach {}. Reliability "
            "keeps its 7.",
            "В тесте, спасброске, при броске гранаты и выстреле без уклонения нужно набрать {}. "
            "Для надёжности порог всегда 7.",
        ),
        bounds=(4, 12),
    )
    naturals: bool = _option(
        True,
        "1.3",
        Text("Natural 1 and 6", "Единица и шестёрка"),
        Text("Do a natural 1 and 6 decide a test?", "Решают ли тест выпавшие 1 и 6?"),
        {
            True: Text(
                "The best face always passes a test, and the worst always fails it.",
                "Лучшая грань кубика — всегда успех теста, худшая — всегда провал.",
            ),
            False: Text(
                "Only the numbers decide a test. The shooter’s die keeps its 1 and 6.",
                "Тест решают только числа. На кубике стрелка 1 и 6 действуют как обычно.",
            ),
        },
    )
    roll_under: bool = _option(
        False,
        "1.3",
        Text("Tests roll under", "Тесты на «не больше»"),
        Text("Does a low roll pass a test?", "Нужно ли в тесте выбросить поменьше?"),
        {
            False: Text(
                "In a test the die is added to the value, so a high roll is good.",
                "В тесте кубик прибавляют к значению: чем больше выпало, тем лучше.",
            ),
            True: Text(
                "In a test the die must not exceed a number, so a low roll is good; the odds are "
                "the same. Shots, dodges, reliability and roll-offs still roll high.",
                "В тесте кубик не должен превысить число: чем меньше выпало, тем лучше; шансы те "
                "же. В стрельбе, уклонении, надёжности и встречных бросках нужно побольше.",
            ),
        },
    )
    initiative: InitiativeRule = _option(
        InitiativeRule.ONCE,
        "3.1",
        Text("Initiative", "Инициатива"),
        Text("When do the sides roll to go first?", "Когда разыгрывают, кто ходит первым?"),
        {
            InitiativeRule.ONCE: Text(
                "One roll-off sets the order of the sides for the whole battle.",
                "Один встречный бросок задаёт очерёдность сторон на весь бой.",
            ),
            InitiativeRule.EACH_TURN: Text(
                "Every turn begins with a roll-off, and its winner goes first.",
                "Каждый ход начинается со встречного броска, и победитель ходит первым.",
            ),
        },
    )
    move_factor: int = _option(
        1,
        "3.2",
        Text("Steps for a point of ‹Mobility›", "Шагов за единицу ‹Подвижности:gen›"),
        Text(
            "How many steps does a point of ‹Mobility› give?",
            "Сколько шагов даёт единица ‹Подвижности:gen›?",
        ),
        Text("A move starts from ‹Mobility› × {}.", "Основа перемещения — ‹Подвижность› × {}."),
        bounds=(1, 3),
    )
    move_bonus: int = _option(
        2,
        "3.2",
        Text("Steps added to a move", "Прибавка к перемещению"),
        Text("How many steps does every move add?", "Сколько шагов прибавляют к перемещению?"),
        Text("Every move is longer by {}.", "Любое перемещение длиннее на {}."),
        bounds=(0, 6),
    )
    charge_factor: int = _option(
        2,
        "3.2",
        Text("Moves in a charge", "Перемещений в натиске"),
        Text("How many moves long is a charge?", "Во сколько раз натиск длиннее перемещения?"),
        Text("A charge is a move × {}.", "Натиск — это перемещение × {}."),
        bounds=(1, 3),
    )
    nearest_target: bool = _option(
        True,
        "4.1",
        Text("Nearest target only", "Только ближайшая цель"),
        Text("Must a shot go at the nearest enemy?", "Обязательно ли стрелять в ближайшего врага?"),
        {
            True: Text(
                "A shot goes at the nearest enemy in sight who is not in melee.",
                "Стреляют в ближайшего видимого врага, не занятого рукопашной.",
            ),
            False: Text(
                "A shot may go at any enemy in sight who is not in melee.",
                "Стрелять можно в любого видимого врага, не занятого рукопашной.",
            ),
        },
    )
    thrown_by: Boost | Named = _option(
        Boost.TOUGHNESS,
        "4.2",
        Text("A throw depends on", "Бросок зависит от"),
        Text(
            "Which characteristic sets the range of a throw?",
            "Какая характеристика задаёт дальность броска?",
        ),
        Text(
            "The range “thrown” counts from this characteristic, as it stands on the card.",
            "Дистанцию «бросок» считают от этой характеристики — как она записана на карточке.",
        ),
    )
    thrown_factor: int = _option(
        2,
        "4.2",
        Text("Multiplier of a throw", "Множитель броска"),
        Text("How many steps does a point of it throw?", "Сколько шагов броска даёт её единица?"),
        Text(
            "The range “thrown” is that characteristic × {}, and at least 1.",
            "Дистанция «бросок» — эта характеристика × {}, но не меньше 1.",
        ),
        bounds=(1, 6),
    )
    moved_penalty: int = _option(
        1,
        "4.3",
        Text("Penalty for moving", "Штраф за движение"),
        Text("What does moving take off a shot?", "Сколько отнимает у выстрела движение?"),
        Text(
            "A shooter who has moved takes {} off his shot.",
            "Если стрелок двигался, из его выстрела вычитают {}.",
        ),
        bounds=(0, 4),
    )
    light_cover: int = _option(
        1,
        "4.3",
        Text("Light cover", "Лёгкое укрытие"),
        Text("What does light cover take off a shot?", "Сколько отнимает лёгкое укрытие?"),
        Text("Light cover takes {} off a shot.", "За лёгкое укрытие из выстрела вычитают {}."),
        bounds=(0, 4),
    )
    heavy_cover: int = _option(
        2,
        "4.3",
        Text("Heavy cover", "Надёжное укрытие"),
        Text("What does heavy cover take off a shot?", "Сколько отнимает надёжное укрытие?"),
        Text("Heavy cover takes {} off a shot.", "За надёжное укрытие из выстрела вычитают {}."),
        bounds=(0, 4),
    )
    dodge: bool = _option(
        True,
        "4.4",
        Text("Dodging", "Уклонение"),
        Text("Does the target of a shot dodge?", "Уклоняется ли цель от выстрела?"),
        {
            True: Text(
                "The target rolls D6 + ‹Mobility›, and the shooter must equal or beat it.",
                "Цель бросает D6 + ‹Подвижность›, и стрелку нужно набрать не меньше.",
            ),
            False: Text(
                "The target rolls nothing, and the shooter must reach the total for a test.",
                "Цель ничего не бросает, а стрелку нужно набрать порог теста.",
            ),
        },
    )
    blast_radius: int = _option(
        1,
        "4.5",
        Text("Radius of a blast", "Радиус взрыва"),
        Text("How far does a blast reach?", "Как далеко достаёт взрыв?"),
        {
            1: Text(
                "A blast is 3 steps across: its hex and the six around it.",
                "Взрыв — 3 шага в поперечнике: своя клетка и шесть вокруг.",
            ),
            2: Text(
                "A blast is 5 steps across: every hex within 2 that its centre sees.",
                "Взрыв — 5 шагов в поперечнике: все клетки не дальше двух, видные из центра.",
            ),
        },
        bounds=(1, 2),
    )
    teardrop_length: int = _option(
        8,
        "4.5",
        Text("Length of a teardrop", "Длина шаблона-капли"),
        Text("How many steps long is a teardrop?", "Сколько шагов в длину шаблон-капля?"),
        Text(
            "A teardrop is {} steps long, and so is the range “template”.",
            "Длина шаблона-капли и дистанция «шаблон» — {} шагов.",
        ),
        bounds=(5, 12),
    )
    misfire_tables: bool = _option(
        True,
        "4.6",
        Text("Misfire tables", "Таблицы осечек"),
        Text("Is a misfire rolled on a table?", "Бросают ли при осечке по таблице?"),
        {
            True: Text(
                "A weapon that fails its reliability rolls on its misfire table.",
                "За оружие, провалившее бросок на надёжность, бросают по его таблице осечек.",
            ),
            False: Text(
                "A weapon that fails its reliability is useless for the rest of the battle.",
                "Оружие, провалившее бросок на надёжность, выходит из строя до конца боя.",
            ),
        },
    )
    second_weapon_dice: int = _option(
        1,
        "5.3",
        Text("Dice for a second weapon", "Кубиков за второе оружие"),
        Text("How many dice does a second weapon add?", "Сколько кубиков даёт второе оружие?"),
        Text(
            "Holding two melee weapons adds {} to his attack dice.",
            "С двумя рукопашными оружиями в руках кубиков атаки больше на {}.",
        ),
        bounds=(0, 2),
    )
    charge_bonus: int = _option(
        1,
        "5.5",
        Text("Bonus for charging", "Бонус за натиск"),
        Text("What does a charge add in melee?", "Сколько даёт натиск в рукопашной?"),
        Text(
            "A charge adds {} to his combat result in the first round.",
            "Натиск прибавляет {} к результату боя в первом раунде.",
        ),
        bounds=(0, 3),
    )
    friend_bonus: int = _option(
        1,
        "5.5",
        Text("Bonus for a friend", "Бонус за союзника"),
        Text("What does each friend add in melee?", "Сколько даёт каждый союзник в рукопашной?"),
        Text(
            "Each standing friend who has already fought this opponent in this activation adds {}.",
            "Каждый стоящий союзник, уже бившийся с этим противником в эту активацию, даёт +{}.",
        ),
        bounds=(0, 3),
    )
    extra_sixes: bool = _option(
        False,
        "5.5",
        Text("Extra sixes count", "Лишние шестёрки в счёт"),
        Text("Do further sixes add in melee?", "Дают ли что-то лишние шестёрки в рукопашной?"),
        {
            False: Text(
                "Only his highest attack die counts.", "В счёт идёт только старший кубик атаки."
            ),
            True: Text(
                "Each 6 past the first among his attack dice adds 1 to his combat result.",
                "Каждая шестёрка на кубиках атаки, кроме первой, даёт +1 к результату боя.",
            ),
        },
    )
    melee_hits: MeleeHitsRule = _option(
        MeleeHitsRule.MARGIN,
        "5.6",
        Text("Hits in melee", "Удары в рукопашной"),
        Text("How many hits does a round’s winner strike?", "Сколько ударов наносит победитель?"),
        {
            MeleeHitsRule.MARGIN: Text(
                "The higher result strikes as many hits as the difference.",
                "Боец с большим результатом наносит столько ударов, какова разница.",
            ),
            MeleeHitsRule.ONE: Text(
                "The higher result strikes one hit, with his main hand.",
                "Боец с большим результатом наносит один удар, основной рукой.",
            ),
        },
    )
    criticals: CriticalRule = _option(
        CriticalRule.SIX,
        "6.1",
        Text("Critical hits", "Критические попадания"),
        Text("When is a hit critical?", "Когда попадание критическое?"),
        {
            CriticalRule.SIX: Text(
                "On a natural 6 to hit, and for the first hit of a striker whose best die is a 6.",
                "При шестёрке на попадание, а в рукопашной — первый удар при старшей шестёрке.",
            ),
            CriticalRule.MARGIN: Text(
                "When a shot beats what it needed, or a round is won, by the critical margin. A "
                "teardrop keeps its natural 6.",
                "Когда выстрел превысил нужное или раунд выигран с критическим перевесом. "
                "Шаблону-капле по-прежнему нужна шестёрка.",
            ),
            CriticalRule.NEVER: Text(
                "Only where a misfire table says so. A natural 6 is a normal hit.",
                "Только там, где так велит таблица осечек. Шестёрка — обычное попадание.",
            ),
        },
    )
    critical_margin: int = _option(
        3,
        "6.1",
        Text("Critical margin", "Критический перевес"),
        Text("What margin makes a hit critical?", "Какой перевес делает попадание критическим?"),
        Text(
            "Where criticals go by margin, it must be {} or more.",
            "Если критические попадания идут по перевесу, он должен быть не меньше {}.",
        ),
        bounds=(1, 6),
    )
    armour: ArmourRule = _option(
        ArmourRule.SAVE,
        "6.4",
        Text("How armour works", "Как действует доспех"),
        Text("How does armour protect?", "Как защищает доспех?"),
        {
            ArmourRule.SAVE: Text(
                "The target takes a test of his Protection, and a pass stops the damage.",
                "Цель проходит тест Защиты, и успех отменяет урон.",
            ),
            ArmourRule.SOAK: Text(
                "There is no save: Protection is taken off the damage of each hit.",
                "Спасброска нет: Защита вычитается из урона каждого попадания.",
            ),
        },
    )

    def passes(self, face: int, value: int) -> bool:
        """1.3: whether this face passes a test of this value, with its modifiers."""
        high = 7 - face if self.roll_under else face
        return high == 6 if self.naturals and high in (1, 6) else high + value >= self.test_target

    def needs(self, value: int) -> str:
        """The faces that pass such a test, as a card shows them.

        >>> STANDARD.needs(3), Options(roll_under=True).needs(3), Options(naturals=False).needs(0)
        ('4+', '≤3', '–')
        """
        faces = [face for face in range(1, 7) if self.passes(face, value)]
        return "–" if not faces else f"≤{faces[-1]}" if self.roll_under else f"{faces[0]}+"

    @property
    def under_shift(self) -> str:
        """What a test that rolls under adds to its value, to follow it in a sentence."""
        shift = 7 - self.test_target
        return f" {'+' if shift > 0 else '−'} {abs(shift)}" if shift else ""

    @property
    def throw(self) -> Text:
        """4.2: the range "thrown"."""
        return Text("{} × {}", "{} × {}").format(
            characteristic_name(self.thrown_by), self.thrown_factor
        )

    def rolls_under(self, purpose: Purpose) -> bool:
        return self.roll_under and purpose in TESTS

    def move(self, mobility: int, slowed: int = 0) -> int:
        """3.2: steps in a move. He can always take one."""
        return max(1, mobility * self.move_factor + self.move_bonus - slowed)

    def charge(self, mobility: int, slowed: int = 0) -> int:
        """3.2: steps in a charge. The one step that he can always take is not multiplied."""
        return (
            self.charge_factor * self.move(mobility, slowed) if mobility or self.move_bonus else 1
        )

    def cover_penalty(self, cover: int) -> int:
        """4.3: of no cover (0), light (1) or heavy (2)."""
        return (0, self.light_cover, self.heavy_cover)[cover]

    def is_critical_margin(self, lead: int) -> bool:
        return self.criticals is CriticalRule.MARGIN and lead >= self.critical_margin

    @property
    def blast_width(self) -> int:
        """4.5: in steps."""
        return 2 * self.blast_radius + 1

    @property
    def changed(self) -> dict[str, Any]:
        """Those that are not standard, by key."""
        values = ((key, getattr(self, key)) for key in OPTIONS)
        return {key: value for key, value in values if value != OPTIONS[key].standard}


OPTIONS: dict[str, RuleOption] = {one.name: one.metadata["option"] for one in fields(Options)}
STANDARD = Options()
