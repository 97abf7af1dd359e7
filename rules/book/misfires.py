"""Chapter 4: reliability and the two misfire tables."""

from rules.book.structure import Outcome, Rule, ours, printed
from rules.text import Text

_NOT_IN_USE = ours(
    "This ruleset does not use the table below (§8.3).",
    "В этом своде правил таблица ниже не действует (§8.3).",
    misfire_tables=False,
)

MISFIRES = (
    Rule(
        "4.6",
        Text("Reliability", "Надёжность"),
        (
            (
                ours(
                    "Roll a D6 and add the weapon’s Reliability: on 7 or more it holds, so "
                    "Reliability 6 never fails.",
                    "Бросьте D6 и прибавьте Надёжность оружия: на 7 и больше оно не подвело, так "
                    "что Надёжность 6 не отказывает никогда.",
                ),
                ours(
                    "A weapon that holds has fired.",
                    "Такое оружие считается выстрелившим.",
                ),
                ours(
                    "One that fails misfires: roll on its table (§4.7 or §4.8).",
                    "Иначе случилась осечка: бросьте по таблице этого оружия (§4.7 или §4.8).",
                    misfire_tables=True,
                ),
                ours(
                    "If it has no table, it does not fire and is useless for the rest of the "
                    "battle.",
                    "Если таблицы у него нет, оружие не стреляет и выходит из строя до конца боя.",
                    misfire_tables=True,
                ),
                ours(
                    "One that fails does not fire, and is useless for the rest of the battle "
                    "(§8.3).",
                    "Иначе оружие не стреляет и выходит из строя до конца боя (§8.3).",
                    misfire_tables=False,
                ),
            ),
            (
                ours(
                    "A Thrown weapon with no Reliability is single-use: each one bought is one "
                    "throw a battle, hit or miss, and only one of a kind is thrown a turn.",
                    "Метательное оружие без Надёжности одноразовое: каждый купленный экземпляр — "
                    "один бросок за бой, удачный или нет, и не больше одного экземпляра каждого "
                    "вида за ход.",
                ),
            ),
        ),
    ),
    Rule(
        "4.7",
        Text("Firearm misfires", "Осечки огнестрельного оружия"),
        (
            (
                _NOT_IN_USE,
                printed("Roll a D6.", "Бросьте D6."),
                ours(
                    "Our excerpt has lost the numbers 1, 2, 3 and 6; we read them from the order "
                    "of the rows.",
                    "Числа 1, 2, 3 и 6 в нашем отрывке утрачены; мы восстановили их по порядку "
                    "строк.",
                ),
            ),
        ),
        (
            Outcome(
                (1,),
                Text("Boom", "Бум"),
                (
                    printed(
                        "The weapon bursts and is gone for good; the shooter loses D6 ‹wounds›, "
                        "and this is never critical.",
                        "Оружие разрывает, и оно потеряно навсегда; стрелок теряет D6 ‹ран:gen›, "
                        "и критическим этот урон не бывает.",
                    ),
                    ours("Armour does not help.", "Доспех не помогает."),
                ),
            ),
            Outcome(
                (2,),
                Text("Jammed", "Заело"),
                (
                    printed(
                        "The weapon is no use until this battle ends, and works again in the next.",
                        "До конца этого боя оружие не стреляет, а к следующему снова исправно.",
                    ),
                ),
            ),
            Outcome(
                (3,),
                Text("Fizzle", "Пффф"),
                (
                    printed(
                        "There is no shot, and the next one is a turn further off.",
                        "Выстрела нет, а следующий откладывается ещё на ход.",
                    ),
                    ours(
                        "It takes two reload actions instead of one.",
                        "На перезарядку уйдёт два действия вместо одного.",
                    ),
                    ours(
                        "A weapon that needs no reloading takes one.",
                        "Оружию, которое обычно не перезаряжают, понадобится одно.",
                    ),
                ),
            ),
            Outcome(
                (4, 5),
                Text("Click", "Щёлк"),
                (
                    printed(
                        "There is no shot, and no other harm.",
                        "Выстрела нет, но тем всё и кончается.",
                    ),
                    ours(
                        "The weapon stays loaded, but has had its shot for this turn.",
                        "Оружие остаётся заряженным, однако свой выстрел в этом ходу уже "
                        "потратило.",
                    ),
                ),
            ),
            Outcome(
                (6,),
                Text("Ka-boom", "Ба-бах"),
                (
                    printed(
                        "The weapon fires after all, and the hit is critical.",
                        "Оружие всё-таки стреляет, и попадание выходит критическим.",
                    ),
                    ours("The target cannot dodge.", "Уклониться нельзя.", dodge=True),
                ),
            ),
        ),
    ),
    Rule(
        "4.8",
        Text("Flamer misfires", "Осечки огнемёта"),
        (
            (
                _NOT_IN_USE,
                printed("Roll a D6.", "Бросьте D6."),
                ours(
                    "Our excerpt has lost the number 6; we read it from the order of the rows.",
                    "Число 6 в нашем отрывке утрачено; мы восстановили его по порядку строк.",
                ),
            ),
        ),
        (
            Outcome(
                (1, 2),
                Text("Roar of flame", "Рёв пламени"),
                (
                    printed(
                        "A blast template goes over the shooter: he takes a critical hit from his "
                        "own flamer, and everyone else under it a normal one.",
                        "Стрелка накрывает шаблон взрыва: он получает критическое попадание из "
                        "своего огнемёта, остальные под шаблоном — обычное.",
                    ),
                    ours(
                        "Armour works as usual, and the flamer stays usable.",
                        "Доспех действует как обычно, а огнемёт остаётся исправным.",
                    ),
                ),
            ),
            Outcome(
                (3, 4, 5),
                Text("Out of fuel", "Кончилось топливо"),
                (
                    printed(
                        "The flamer is empty until this battle ends, and works again in the next.",
                        "До конца этого боя огнемёт пуст, а к следующему снова готов.",
                    ),
                ),
            ),
            Outcome(
                (6,),
                Text("A true dragon", "Настоящий дракон"),
                (
                    printed(
                        "The template moves D3 steps forward, and every hit is critical.",
                        "Шаблон уходит на D3 шага вперёд, и каждое попадание становится "
                        "критическим.",
                    ),
                    ours(
                        "The players say again who is under it.",
                        "Игроки заново называют тех, кто под ним оказался.",
                    ),
                ),
            ),
        ),
    ),
)
