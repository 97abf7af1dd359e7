"""Chapters 7 and 8: after the battle, and the options that a ruleset can switch."""

from rules.book.structure import Rule, ours, printed
from rules.text import Text

AFTERMATH = (
    Rule(
        "7.1",
        Text("What comes back", "Что возвращается"),
        (
            (
                printed(
                    "Jammed weapons and empty flamers are ready for the next battle; a weapon "
                    "that exploded is lost.",
                    "Заевшее оружие и опустевшие огнемёты к следующему бою снова в строю, а "
                    "взорвавшееся оружие потеряно.",
                ),
                ours(
                    "Everything else that was spent, dropped or broken comes back, and so do the "
                    "fighters.",
                    "Всё остальное, что было потрачено, брошено или сломано, возвращается — как и "
                    "сами бойцы.",
                ),
            ),
        ),
    ),
)

OPTIONS = (
    Rule(
        "8.1",
        Text("No dodging", "Без уклонения"),
        (
            (
                ours(
                    "The target of a shot rolls nothing: 2–5 hits when the die + Shooting + "
                    "modifiers is 7 or more.",
                    "Цель выстрела ничего не бросает: на 2–5 выстрел попадает, если кубик + "
                    "Стрелковое умение + модификаторы дают 7 и больше.",
                ),
                ours(
                    "Dodging is the standard, because the excerpt explains that a grenade takes "
                    "only a plain test to hit since it does not dodge.",
                    "По умолчанию уклонение включено: в отрывке сказано, что по гранате хватает "
                    "обычного теста именно потому, что она не уворачивается.",
                ),
            ),
        ),
    ),
    Rule(
        "8.2",
        Text("Armour soaks damage", "Доспех поглощает урон"),
        (
            (
                ours(
                    "There is no save: Protection is taken off the damage of each hit, and the "
                    "hit pierces if any is left.",
                    "Спасброска нет: Защита вычитается из урона каждого попадания, и если что-то "
                    "осталось, защита пробита.",
                ),
            ),
        ),
    ),
    Rule(
        "8.3",
        Text("No misfire tables", "Без таблиц осечек"),
        (
            (
                printed(
                    "The misfire tables are optional.",
                    "Таблицы осечек необязательны.",
                ),
                ours(
                    "Without them, a weapon that fails its reliability roll does not fire and is "
                    "useless for the rest of the battle.",
                    "Без них оружие, провалившее бросок на надёжность, не стреляет и выходит из "
                    "строя до конца боя.",
                ),
            ),
        ),
    ),
)
