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
            ours(
                "The sides take turns. Each of your fighters does one thing: moves and shoots, "
                "charges, or reloads. He walks his Mobility + 2 steps, and charges twice as far "
                "(§3.2). Then everybody in melee fights a round.",
                "Стороны ходят по очереди. Каждый ваш боец делает что-то одно: идёт и стреляет, "
                "бросается в натиск или перезаряжает. Идёт он на Подвижность + 2 шага, в натиск — "
                "вдвое дальше (§3.2). Затем в каждой схватке разыгрывают раунд.",
            ),
        ),
    ),
    Lesson(
        "musket",
        Text("Shooting", "Стрельба"),
        (
            ours(
                "Fire at the nearest enemy in sight. Your D6 + Shooting must match his "
                "D6 + Mobility, and a 6 is a critical hit (§4.4). Range, cover and moving "
                "change your total (§4.3).",
                "Стреляют в ближайшего видимого врага. Ваш D6 + Стрелковое умение должен быть не "
                "меньше его D6 + Подвижность, а шестёрка — критическое попадание (§4.4). "
                "Дальность, укрытие и движение меняют вашу сумму (§4.3).",
            ),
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
            ),
        ),
    ),
    Lesson(
        "crossed-swords",
        Text("Melee", "Рукопашная"),
        (
            ours(
                "Each rolls a D6 for every Attack, and adds Melee to his best die. "
                "The winner strikes as many hits as he won by (§5.6).",
                "Каждый бросает по D6 за Атаку и прибавляет к лучшему кубику Боевое умение. "
                "Победитель наносит столько ударов, на сколько он выиграл (§5.6).",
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
        Text("Armour and wounds", "Доспехи и раны"),
        (
            ours(
                "Armour stops a hit if a D6 + its Protection makes 7 (§6.4). Otherwise roll the "
                "weapon’s damage and take it off his wounds. With none left, he is out of action.",
                "Доспех держит удар, если D6 + Защита дают хотя бы 7 (§6.4). Иначе бросьте урон "
                "оружия и вычтите его из ран. Когда ран не осталось, боец выведен из строя.",
            ),
        ),
    ),
)
