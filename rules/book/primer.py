"""How to play, in two minutes. It only sums up the chapters, and marks its sentences as they do."""

from typing import NamedTuple

from rules.book.structure import Paragraph, ours, printed
from rules.text import Text


class Lesson(NamedTuple):
    figure: str
    title: Text
    sentences: Paragraph


PRIMER = (
    Lesson(
        "tattered-banner",
        Text("The goal", "Цель"),
        (
            ours(
                "Two warbands meet. Score more points for the scenario’s objectives (§10.2).",
                "Сходятся два отряда. Наберите больше очков за задачи сценария (§10.2).",
            ),
            ours(
                "Heavy losses can break a warband, and end the battle early (§10.3).",
                "Тяжёлые потери могут сломить отряд, и бой кончится раньше (§10.3).",
            ),
        ),
    ),
    Lesson(
        "boots",
        Text("Your turn", "Ваш ход"),
        (
            ours("The sides take turns.", "Стороны ходят по очереди.", initiative="once"),
            ours(
                "The sides take turns, and roll each turn to see who is first (§3.1).",
                "Стороны ходят по очереди и каждый ход разыгрывают, кто первый (§3.1).",
                initiative="each_turn",
            ),
            ours(
                "Each of your fighters does one thing: moves and shoots, charges, or reloads. He "
                "walks {move} steps, and charges {charge} (§3.2). Then everybody in melee fights "
                "a round.",
                "Каждый ваш боец делает что-то одно: идёт и стреляет, бросается в натиск или "
                "перезаряжает. Шагов у него — {move}, а в натиск он идёт {charge} (§3.2). Затем в "
                "каждой схватке разыгрывают раунд.",
            ),
        ),
    ),
    Lesson(
        "musket",
        Text("Shooting", "Стрельба"),
        (
            ours(
                "Fire at {target} in sight (§4.1).",
                "Стреляют в {target} из тех, кто виден (§4.1).",
            ),
            ours(
                "Your D6 + ‹Shooting› must match his D6 + ‹Mobility› (§4.4).",
                "Ваша сумма D6 + ‹Стрелковое умение› должна быть не меньше его D6 + ‹Подвижность› "
                "(§4.4).",
                dodge=True,
            ),
            ours(
                "Your D6 + ‹Shooting› must make {test_target} (§4.4).",
                "Ваш D6 + ‹Стрелковое умение› должен дать хотя бы {test_target} (§4.4).",
                dodge=False,
            ),
            ours(
                "A 6 is a critical hit (§4.4).",
                "Шестёрка — критическое попадание (§4.4).",
                criticals="six",
            ),
            ours(
                "With {critical_margin} to spare, the hit is critical (§4.4).",
                "При перевесе хотя бы в {critical_margin} попадание критическое (§4.4).",
                criticals="margin",
            ),
            ours("Modifiers change your total (§4.3).", "Сумму меняют модификаторы (§4.3)."),
            printed(
                "If he has a weapon that has not fired this turn, he may try to shoot you first "
                "(§4.11).",
                "Если его оружие в этот ход ещё не стреляло, он может попробовать вас опередить "
                "(§4.11).",
            ),
        ),
    ),
    Lesson(
        "unlit-bomb",
        Text("Misfires", "Осечки"),
        (
            ours(
                "A 1 misses, and puts the weapon’s Reliability to the test (§4.6).",
                "Единица — промах и проверка оружия на Надёжность (§4.6).",
            ),
            printed(
                "A gun that misfires rolls on a table, and at worst it blows up (§4.7).",
                "При осечке бросают по таблице, и в худшем случае оружие взрывается (§4.7).",
                misfire_tables=True,
            ),
            ours(
                "A gun that fails is useless for the rest of the battle (§4.6).",
                "Подведшее оружие выходит из строя до конца боя (§4.6).",
                misfire_tables=False,
            ),
        ),
    ),
    Lesson(
        "crossed-swords",
        Text("Melee", "Рукопашная"),
        (
            ours(
                "Each rolls as many D6 as his ‹Attacks›, and adds ‹Melee› to his best die (§5.5).",
                "Каждый бросает столько D6, сколько у него ‹Атак:gen›, и прибавляет к лучшему "
                "кубику ‹Боевое умение:acc› (§5.5).",
            ),
            ours(
                "The winner strikes as many hits as he won by (§5.6).",
                "Победитель наносит столько ударов, на сколько он выиграл (§5.6).",
                melee_hits="margin",
            ),
            ours(
                "The winner strikes one hit (§5.6).",
                "Победитель наносит один удар (§5.6).",
                melee_hits="one",
            ),
            printed(
                "A shield makes the enemy re-roll his best die (§5.4), "
                "and each 1 of his gives you +1 (§5.5).",
                "Щит заставляет врага перебросить лучший кубик (§5.4), "
                "а каждая его единица даёт вам +1 (§5.5).",
            ),
        ),
    ),
    Lesson(
        "breastplate",
        Text("Armour and damage", "Доспехи и урон"),
        (
            ours(
                "Armour stops a hit if a D6 + its Protection makes {test_target}; otherwise roll "
                "the weapon’s damage (§6.4).",
                "Доспех держит удар, если D6 + Защита дают хотя бы {test_target}; иначе бросьте "
                "урон оружия (§6.4).",
                armour="save",
                roll_under=False,
            ),
            ours(
                "Armour stops a hit if a D6 shows no more than its Protection{under}; otherwise "
                "roll the weapon’s damage (§6.4).",
                "Доспех держит удар, если на D6 выпало не больше, чем Защита{under}; иначе "
                "бросьте урон оружия (§6.4).",
                armour="save",
                roll_under=True,
            ),
            ours(
                "Roll the weapon’s damage, less the Protection of the target’s armour (§6.4).",
                "Бросьте урон оружия и вычтите из него Защиту цели (§6.4).",
                armour="soak",
            ),
            ours(
                "Damage comes off his ‹wounds›. With none left, he is out of action (§1.1).",
                "Урон вычитают из ‹ран:gen›. Когда ‹ран:gen› не осталось, боец выведен из строя "
                "(§1.1).",
            ),
        ),
    ),
)
