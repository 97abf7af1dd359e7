"""Chapter 4: pre-emptive fire."""

from rules.book.structure import Rule, ours, printed
from rules.text import Text

PREEMPTIVE = (
    Rule(
        "4.11",
        Text("Declaring pre-emptive fire", "Стрельба на опережение"),
        (
            (
                printed(
                    "A fighter who is shot at may try to fire first, if one of his weapons has "
                    "not fired this turn.",
                    "Боец, в которого стреляют, может попытаться выстрелить первым, если какое-то "
                    "его оружие в этом ходу ещё молчало.",
                ),
                ours(
                    "He must be able to fire it at the shooter under §4.1, §4.2 and §4.3.",
                    "Выстрел по нападающему должен быть возможен по §4.1, §4.2 и §4.3.",
                ),
                ours(
                    "The shooter need not be the nearest enemy.",
                    "Ближайшим врагом тот быть не обязан.",
                    nearest_target=True,
                ),
                ours(
                    "This uses the weapon’s shot for the turn, but not the fighter’s action.",
                    "На это уходит выстрел оружия в этом ходу, но не действие бойца.",
                ),
                ours(
                    "He counts as having moved if he did so in his side’s latest activation.",
                    "Он считается двигавшимся, если двигался в последнюю активацию своей стороны.",
                ),
                ours(
                    "Only the declared target may answer, and an answer cannot be answered.",
                    "Ответить может только объявленная цель, а на ответный выстрел ответить уже "
                    "нельзя.",
                ),
            ),
        ),
    ),
    Rule(
        "4.12",
        Text("Who fires first", "Кто стреляет первым"),
        (
            (
                printed(
                    "Both fighters roll D6 + ‹Mobility›, and the higher total fires first; a tie "
                    "goes to the one who declared the shot.",
                    "Оба бойца бросают D6 + ‹Подвижность›, и первым стреляет тот, у кого больше; "
                    "при равенстве — тот, кто начал.",
                ),
                printed(
                    "A target who wins fires in haste, at −1.",
                    "Опередившая цель стреляет навскидку, с −1.",
                ),
                ours(
                    "The −1 applies to every shot of rapid fire and to a grenade’s throw, but not "
                    "to a teardrop template.",
                    "Этот −1 действует на каждый выстрел скорострельного оружия и на бросок "
                    "гранаты, но не на каплевидный шаблон.",
                ),
                ours(
                    "The loser then fires with no such penalty, if both are still in action and "
                    "he is standing.",
                    "Затем стреляет проигравший, уже без этого штрафа, если оба ещё в строю и он "
                    "стоит на ногах.",
                ),
                ours(
                    "If he does not fire, his weapon stays loaded.",
                    "Если он не выстрелил, его оружие остаётся заряженным.",
                ),
                ours(
                    "It has not used its shot for the turn either.",
                    "Выстрел этого хода оно тоже не тратит.",
                ),
                ours(
                    "Cover and movement are counted for each shot separately.",
                    "Укрытие и движение учитываются для каждого выстрела отдельно.",
                ),
            ),
        ),
    ),
    Rule(
        "4.13",
        Text("Shooting a grenade down", "Выстрел по гранате"),
        (
            (
                printed(
                    "A target who loses that roll to a grenade’s thrower may shoot at the grenade "
                    "itself, if he is a Master shooter and his weapon has Masterly pre-emptive "
                    "fire.",
                    "Проиграв этот бросок метателю гранаты, цель может выстрелить по самой "
                    "гранате, если у неё есть навык «Мастер-стрелок», а у оружия — свойство "
                    "«Мастерская стрельба на опережение».",
                ),
                printed(
                    "He takes a ‹Shooting› test at −2, and on a pass the grenade bursts in the "
                    "air.",
                    "Нужен тест на ‹Стрелковое умение:acc› с −2: при успехе граната разрывается, "
                    "не долетев.",
                ),
                ours(
                    "As with any shot, the die is added: the total must be {test_target} or more, "
                    "a 1 always fails, and a 6 always passes.",
                    "Как при любом выстреле, кубик прибавляют: нужна сумма {test_target} и "
                    "больше, единица — всегда провал, шестёрка — всегда успех.",
                ),
                ours(
                    "No other modifier applies, the burst harms nobody, and the grenade is spent.",
                    "Другие модификаторы не действуют, разрыв никому не вредит, а граната "
                    "потрачена.",
                ),
                ours(
                    "On a failure the throw goes on.",
                    "При провале бросок гранаты разыгрывается как обычно.",
                ),
            ),
            (
                ours(
                    "This replaces his shot at the thrower.",
                    "Такой выстрел заменяет выстрел по метателю.",
                ),
                ours(
                    "Any thrown weapon with a blast template counts as a grenade.",
                    "Гранатой считается любое метательное оружие с шаблоном взрыва.",
                ),
                ours(
                    "A 1 on the die calls for a reliability roll.",
                    "Единица на кубике требует броска на надёжность.",
                ),
                ours(
                    "A 6 on the misfire table hits the grenade.",
                    "Шестёрка по таблице осечек означает попадание в гранату.",
                    misfire_tables=True,
                ),
            ),
        ),
    ),
)
