"""Chapters 7 and 8: after the battle, and the options that a ruleset can switch."""

from rules.book.structure import Rule, ours, printed, ruling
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
        Text("Dodging", "Уклонение"),
        (
            (
                ours(
                    "The target of a shot rolls nothing: 2–5 hits when the die + ‹Shooting› + "
                    "modifiers is {test_target} or more.",
                    "Цель выстрела ничего не бросает: на 2–5 выстрел попадает, если кубик + "
                    "‹Стрелковое умение› + модификаторы дают {test_target} и больше.",
                    dodge=False,
                ),
                ours(
                    "The target of a shot dodges (§4.4). A ruleset may do without that, and set "
                    "the shooter a fixed total.",
                    "Цель выстрела уклоняется (§4.4). Свод правил может обойтись без этого и "
                    "задать стрелку постоянный порог.",
                    dodge=True,
                ),
                ours(
                    "Dodging is the standard, because the excerpt explains that a grenade takes "
                    "only a plain test to hit since it does not dodge.",
                    "По умолчанию уклонение включено: в отрывке сказано, что по гранате хватает "
                    "обычного теста именно потому, что она не уворачивается.",
                    dodge=True,
                ),
            ),
        ),
    ),
    Rule(
        "8.2",
        Text("How armour works", "Как действует доспех"),
        (
            (
                ours(
                    "There is no save: Protection is taken off the damage of each hit, and the "
                    "hit pierces if any is left.",
                    "Спасброска нет: Защита вычитается из урона каждого попадания, и если что-то "
                    "осталось, защита пробита.",
                    armour="soak",
                ),
                ours(
                    "Armour gives a save (§6.4). A ruleset may have it soak damage instead.",
                    "Доспех даёт спасбросок (§6.4). Свод правил может заменить его поглощением "
                    "урона.",
                    armour="save",
                ),
            ),
        ),
    ),
    Rule(
        "8.3",
        Text("Misfire tables", "Таблицы осечек"),
        (
            (
                printed(
                    "The misfire tables are optional.",
                    "Таблицы осечек необязательны.",
                ),
                ours(
                    "This ruleset does without them: a weapon that fails its reliability roll "
                    "does not fire and is useless for the rest of the battle.",
                    "Этот свод правил обходится без них: оружие, провалившее бросок на "
                    "надёжность, не стреляет и выходит из строя до конца боя.",
                    misfire_tables=False,
                ),
                ours(
                    "This ruleset uses them (§4.7, §4.8).",
                    "В этом своде правил они действуют (§4.7, §4.8).",
                    misfire_tables=True,
                ),
            ),
        ),
    ),
    ruling(
        "8.4",
        Text("The other options", "Остальные варианты"),
        Text(
            "A ruleset can also change tests, moves, modifiers, templates, melee and critical "
            "hits. Every rule here is worded as this ruleset plays it.",
            "Свод правил может изменить и тесты, движение, модификаторы, шаблоны, рукопашную и "
            "критические попадания. Здесь всё изложено так, как оно действует в этом своде.",
        ),
        Text("Changed from the standard: {changed}.", "Отличия от стандартных правил: {changed}."),
    ),
)
