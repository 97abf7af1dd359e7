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
                    "A fighter is described by six numbers: Mobility, Melee, Shooting, Toughness, "
                    "Attacks and Wounds.",
                    "Бойца описывают шесть чисел: Подвижность, Боевое умение, Стрелковое умение, "
                    "Стойкость, Атаки и Раны.",
                ),
                ours(
                    "Damage comes off the wounds he has left.",
                    "Урон вычитается из оставшихся у него ран.",
                ),
                ours(
                    "At 0 he is out of action: he loses every condition, takes no more hits and "
                    "makes no more tests.",
                    "Когда ран не остаётся, боец выведен из строя: он теряет все состояния, "
                    "больше не получает попаданий и не проходит тестов.",
                ),
            ),
        ),
    ),
    Rule(
        "1.2",
        Text("Current Toughness", "Текущая Стойкость"),
        (
            (
                ours(
                    "Current Toughness is the lower of two numbers: the fighter’s Toughness and "
                    "his wounds left.",
                    "Текущая Стойкость — меньшее из двух чисел: Стойкости бойца и его оставшихся "
                    "ран.",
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
                    "To test a value, roll a D6 and add the value and any modifiers: 7 or more "
                    "passes.",
                    "Чтобы пройти тест, бросьте D6 и прибавьте проверяемое значение и "
                    "модификаторы: 7 и больше — успех.",
                ),
                ours(
                    "A 1 on the die always fails, and a 6 always passes.",
                    "Единица на кубике — всегда провал, шестёрка — всегда успех.",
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
                    "A Bulky item lowers Mobility by its number.",
                    "Громоздкий предмет отнимает от Подвижности указанное число.",
                ),
                ours(
                    "Worn armour and a shield in hand both count, and they add up, but Mobility "
                    "never falls below 0.",
                    "Учитываются надетый доспех и щит в руке; штрафы складываются, но ниже нуля "
                    "Подвижность не падает.",
                ),
                ours(
                    "A fighter who is knocked down has Mobility 0.",
                    "У сбитого с ног бойца Подвижность равна 0.",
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
                    "A skill’s bonuses are added to the fighter’s profile: Hardy, for one, gives "
                    "2 more Wounds.",
                    "Бонусы навыка прибавляются к профилю бойца: например, «Живучий» даёт ещё 2 "
                    "Раны.",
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
                    "No bonus takes Toughness, Attacks or Wounds below 1, any other "
                    "characteristic below 0, or Attacks above 12.",
                    "Никакие бонусы не опускают Стойкость, Атаки и Раны ниже 1, остальные "
                    "характеристики — ниже 0 и не поднимают Атаки выше 12.",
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
                    "A fighter owns at most two melee weapons and one dagger besides, two ranged "
                    "weapons, one suit of armour and one shield.",
                    "У бойца может быть не больше двух единиц рукопашного оружия (и ещё один "
                    "кинжал сверх того), двух единиц стрелкового, одного доспеха и одного щита.",
                ),
                ours(
                    "A further dagger counts as a melee weapon.",
                    "Ещё один кинжал идёт в счёт рукопашного оружия.",
                ),
                ours(
                    "Up to three single-use weapons of one kind count as one.",
                    "До трёх одноразовых предметов одного вида считаются одним оружием.",
                ),
                ours(
                    "Two pistols count as two, and each is loaded separately.",
                    "Два пистолета считаются за два, и каждый заряжается отдельно.",
                ),
                ours(
                    "House rules may set other limits.",
                    "В домашних правилах лимиты могут быть другими.",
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
