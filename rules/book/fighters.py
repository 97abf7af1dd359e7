"""Chapters 1 and 2: fighters, tests, kit and hands."""

from rules.book.structure import Rule, ours, printed
from rules.text import Text

FIGHTERS = (
    Rule(
        "1.1",
        Text("Characteristics", "Характеристики"),
        (
            (
                ours(
                    "A fighter is described by six numbers: ‹Mobility›, ‹Melee›, ‹Shooting›, "
                    "‹Toughness›, ‹Attacks› and ‹Wounds›.",
                    "Бойца описывают шесть чисел: ‹Подвижность›, ‹Боевое умение›, ‹Стрелковое "
                    "умение›, ‹Стойкость›, ‹Атаки› и ‹Раны›.",
                ),
                ours(
                    "Damage comes off the ‹wounds› he has left.",
                    "Урон вычитается из его запаса ‹ран:gen›.",
                ),
                ours(
                    "At 0 he is out of action: he loses every condition, takes no more hits and "
                    "makes no more tests.",
                    "Когда ‹ран:gen› не остаётся, боец выведен из строя: он теряет все состояния, "
                    "больше не получает попаданий и не проходит тестов.",
                ),
            ),
        ),
    ),
    Rule(
        "1.2",
        Text("‹Current Toughness›", "‹Текущая Стойкость›"),
        (
            (
                ours(
                    "‹Current Toughness› is the lower of two numbers: the fighter’s ‹Toughness› "
                    "and his ‹wounds› left.",
                    "‹Текущая Стойкость› — меньшее из двух чисел: ‹Стойкости:gen› бойца и его "
                    "остатка ‹ран:gen›.",
                    current_toughness="lower",
                ),
                ours(
                    "‹Current Toughness› is the fighter’s ‹Toughness›, less 1 while he has at "
                    "most half of his ‹Wounds› left.",
                    "‹Текущая Стойкость› — это ‹Стойкость› бойца, а пока у него осталось не "
                    "больше половины ‹ран:gen› — на 1 меньше.",
                    current_toughness="wounded",
                ),
                ours(
                    "‹Current Toughness› is the ‹wounds› that the fighter has left.",
                    "‹Текущая Стойкость› — это остаток ‹ран:gen› бойца.",
                    current_toughness="wounds",
                ),
            ),
        ),
    ),
    Rule(
        "1.3",
        Text("Tests", "Тесты"),
        (
            (
                ours(
                    "To test a value, roll a D6 and add the value and any modifiers: "
                    "{test_target} or more passes.",
                    "Чтобы пройти тест, бросьте D6 и прибавьте проверяемое значение и "
                    "модификаторы: {test_target} и больше — успех.",
                    roll_under=False,
                ),
                ours(
                    "To test a value, roll a D6: the test is passed if the die shows no more than "
                    "the value + modifiers{under}.",
                    "Чтобы пройти тест, бросьте D6: должно выпасть не больше, чем проверяемое "
                    "значение + модификаторы{under}.",
                    roll_under=True,
                ),
                ours(
                    "A 1 on the die always fails, and a 6 always passes.",
                    "Единица на кубике — всегда провал, шестёрка — всегда успех.",
                    naturals=True,
                    roll_under=False,
                ),
                ours(
                    "A 1 on the die always passes, and a 6 always fails.",
                    "Единица на кубике — всегда успех, шестёрка — всегда провал.",
                    naturals=True,
                    roll_under=True,
                ),
                ours(
                    "Neither a 1 nor a 6 decides a test by itself.",
                    "Ни единица, ни шестёрка сами по себе исхода теста не решают.",
                    naturals=False,
                ),
                ours(
                    "Rolls that are not tests, and the shooter’s die (§4.4, §4.5, §4.13), still "
                    "need a high number.",
                    "В бросках, которые не считаются тестами, и на кубике стрелка (§4.4, §4.5, "
                    "§4.13) по-прежнему нужно выбросить побольше.",
                    roll_under=True,
                ),
            ),
        ),
    ),
    Rule(
        "1.4",
        Text("Bulky kit", "Громоздкое снаряжение"),
        (
            (
                printed(
                    "A Bulky item lowers ‹Mobility› by its number.",
                    "Громоздкий предмет отнимает от ‹Подвижности:gen› указанное число.",
                ),
                ours(
                    "Worn armour and a shield in hand both count, and they add up, but ‹Mobility› "
                    "never falls below 0.",
                    "Учитываются надетый доспех и щит в руке; штрафы складываются, но ниже нуля "
                    "‹Подвижность› не падает.",
                ),
                ours(
                    "A fighter who is knocked down has ‹Mobility› 0.",
                    "У сбитого с ног бойца ‹Подвижность› — 0.",
                ),
            ),
        ),
    ),
    Rule(
        "1.5",
        Text("Heavy and mechanical armour", "Тяжёлые и механические доспехи"),
        (
            (
                printed(
                    "Heavy armour and the exoskeleton keep their wearer from swimming and from "
                    "climbing walls.",
                    "Тяжёлый доспех и экзоскелет не дают ни плыть, ни лезть на стену.",
                ),
                printed(
                    "Whatever affects machines also affects a fighter in Mechanical armour.",
                    "Всё, что действует на механизмы, действует и на бойца в механическом доспехе.",
                ),
                ours(
                    "The players apply both rules on the table; the fighter’s card reminds them.",
                    "За обоими правилами следят сами игроки, а карточка бойца о них напоминает.",
                ),
            ),
        ),
    ),
    Rule(
        "1.6",
        Text("Skills", "Навыки"),
        (
            (
                ours(
                    "A skill’s bonuses are added to the fighter’s profile.",
                    "Бонусы навыка прибавляются к профилю бойца.",
                ),
                ours(
                    "Where a rule names Hardy or Master shooter, any skill with that property "
                    "will do.",
                    "Если правило требует навыка «Живучий» или «Мастер-стрелок», подойдёт любой "
                    "навык с таким свойством.",
                ),
                ours(
                    "The same skill taken twice counts once.",
                    "Один и тот же навык, взятый дважды, считается за один.",
                ),
                ours(
                    "No bonus takes ‹Toughness›, ‹Attacks› or ‹Wounds› below 1, any other "
                    "characteristic below 0, or ‹Attacks› above 12.",
                    "Никакие бонусы не опускают ‹Стойкость:acc›, ‹Атаки:acc› и ‹Раны:acc› ниже 1, "
                    "остальные характеристики — ниже 0 и не поднимают ‹Атаки:acc› выше 12.",
                ),
            ),
        ),
    ),
)

KIT = (
    Rule(
        "2.1",
        Text("What a fighter can carry", "Сколько можно унести"),
        (
            (
                ours(
                    "A fighter owns at most {melee_weapons} and {daggers} besides, "
                    "{ranged_weapons}, one suit of armour and one shield.",
                    "Предел для бойца: {melee_weapons} и {daggers} сверх того, {ranged_weapons}, "
                    "один доспех и один щит.",
                ),
                ours(
                    "A further dagger counts as a melee weapon.",
                    "Ещё один кинжал идёт в счёт рукопашного оружия.",
                ),
                ours(
                    "Single-use weapons of one kind, up to {single_use_stack}, count as one.",
                    "Одноразовые предметы одного вида, числом до {single_use_stack}, считаются "
                    "одним оружием.",
                ),
                ours(
                    "Two pistols count as two, and each is loaded separately.",
                    "Два пистолета считаются за два, и каждый заряжается отдельно.",
                ),
            ),
            (
                ours(
                    "Spare kit in a warband’s stash counts toward its total, as the fighters’ own "
                    "kit does.",
                    "Запасное снаряжение в схроне входит в стоимость отряда наравне со "
                    "снаряжением бойцов.",
                ),
            ),
        ),
    ),
    Rule(
        "2.2",
        Text("What he holds", "Что в руках"),
        (
            (
                ours(
                    "The main hand holds a melee weapon, a pistol (any Close combat weapon) or "
                    "nothing; the off hand holds the same, or a shield.",
                    "В основной руке может быть рукопашное оружие или пистолет (любое оружие со "
                    "свойством «Ближний бой»), во второй — то же самое или щит; любая рука может "
                    "быть пустой.",
                ),
                ours(
                    "Only what he holds counts in melee, and a shield works only when held.",
                    "В схватке учитывается только то, что в руках, а щит вообще работает только в "
                    "руке.",
                ),
                ours(
                    "Out of melee he may change what he holds, for free, before his action.",
                    "Вне схватки боец может бесплатно сменить предметы в руках перед своим "
                    "действием.",
                ),
                ours(
                    "He may do so even while knocked down.",
                    "Это можно сделать и лёжа.",
                ),
                ours(
                    "If his roster gives him a grip that the rules forbid, he starts the battle "
                    "with a legal one.",
                    "Если в составе отряда ему вложили в руки недопустимое сочетание, бой он "
                    "начинает с допустимым.",
                ),
            ),
            (
                ours(
                    "He may fire any ranged weapon that he owns.",
                    "Стрелять можно из любого своего оружия.",
                ),
                ours(
                    "While he holds a shield, though, he may use only a pistol, a Thrown weapon "
                    "or one from the table of thrown weapons.",
                    "Но со щитом в руке доступны только пистолет, оружие со свойством "
                    "«Метательное» и оружие из таблицы метательного.",
                ),
            ),
        ),
    ),
    Rule(
        "2.3",
        Text("Weapons that limit the other hand", "Оружие, которое связывает вторую руку"),
        (
            (
                printed(
                    "A Two-handed weapon fills both hands.",
                    "Двуручное оружие занимает обе руки.",
                ),
                printed(
                    "An Unwieldy one, such as the spear, pairs only with a shield.",
                    "С неудобным, вроде копья, сочетается только щит.",
                ),
                printed(
                    "A Difficult one, such as the flail, pairs with a shield but not with a "
                    "second melee weapon.",
                    "Со сложным, вроде цепного, сочетается щит, но не второе рукопашное оружие.",
                ),
                ours(
                    "A Difficult weapon also pairs with a pistol.",
                    "К сложному оружию можно взять и пистолет.",
                ),
            ),
        ),
    ),
    Rule(
        "2.4",
        Text("Unarmed", "Без оружия"),
        (
            (
                ours(
                    "A fighter who holds no melee weapon strikes with the Unarmed line of the "
                    "arsenal.",
                    "Если в руках нет рукопашного оружия, боец бьёт по строке арсенала «Без "
                    "оружия».",
                ),
            ),
        ),
    ),
)
