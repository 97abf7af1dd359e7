"""Chapter 10: scenarios, on a battlefield and at a real table."""

from rules.book.structure import ruling
from rules.fighter import SLOWED_BY_A_LOAD
from rules.text import Text

SCENARIOS = (
    ruling(
        "10.1",
        Text("Scenarios", "Сценарии"),
        Text(
            "A scenario has a briefing, a number of turns, its objectives, a way to end early, "
            "and the battlefields that suit it. An objective is for both sides, or only for the "
            "attacker or the defender. A scenario may also fix either warband, and where its "
            "fighters stand.",
            "В сценарии есть вводная, число ходов, задачи, условие досрочного конца и подходящие "
            "поля. Задача бывает общей либо только для атакующего или защитника. Сценарий может "
            "задать и любой из отрядов, и места его бойцов.",
        ),
        Text(
            "At a real table the players say who holds a marker, picks one up or has got through.",
            "За настоящим столом игроки сами говорят, кто удерживает метку, кто её поднял и кто "
            "прорвался.",
        ),
    ),
    ruling(
        "10.2",
        Text("The winner", "Победитель"),
        Text(
            "Victory points name the winner, however the battle ended, unless a side conceded or "
            "failed a rout test (§10.3), both agreed on a result, or an objective that is marked "
            "sudden was met. If both sides meet one at once, it is a draw.",
            "Победителя называют победные очки, как бы ни закончился бой, — если только сторона "
            "не сдалась и не провалила тест на бегство (§10.3), игроки не договорились об исходе "
            "и не выполнена решающая задача. Если обе стороны выполнили её разом — ничья.",
        ),
        Text(
            "On equal points the side that has lost the smaller share of its price wins, and "
            "failing that it is a draw. A scenario may instead call it a draw at once, or give it "
            "to the side that moves first, since the other has the last word.",
            "При равенстве очков побеждает сторона, потерявшая меньшую долю своей стоимости, а "
            "если равны и потери — ничья. Сценарий может вместо этого сразу объявить ничью или "
            "отдать победу тому, кто ходит первым: ведь последнее слово не за ним.",
        ),
    ),
    ruling(
        "10.3",
        Text("An early end", "Досрочный конец"),
        Text(
            "A side is broken when two thirds of the price that it deployed is out of action, or "
            "the share that the scenario names. The battle then ends with that turn, and no die "
            "is rolled. It ends at once when a side has nobody left. If all of a side’s prices "
            "are 0, count heads.",
            "Отряд сломлен, когда из строя выбыло две трети его начальной стоимости или та доля, "
            "которую называет сценарий. Бой кончается вместе с этим ходом, без всяких бросков. "
            "Если у стороны никого не осталось, он кончается сразу. Если все цены в отряде "
            "нулевые, считают по головам.",
        ),
        Text(
            "The other side, unless it is broken too, holds the field. Whatever it would score "
            "turn by turn if everybody stayed where he is, it scores for each chance that it had "
            "left. If it had an activation left, those who could have walked to the enemy’s zone "
            "in time count as through, and each fighter with no marker gathers one that lies "
            "loose. This may meet a sudden objective. With no turn limit there is time to walk "
            "anywhere, and markers are held only to the end of this turn.",
            "Другая сторона, если не сломлена и она, удерживает поле. Всё, что она получала бы ход "
            "за ходом, останься все на местах, она получает за все оставшиеся ей подсчёты. "
            "Если у неё оставалась активация, то успевавшие дойти до зоны врага считаются "
            "прорвавшимися, а каждый боец без метки подбирает одну из лежащих. Так можно "
            "выполнить и решающую задачу. Если число ходов не ограничено, дойти успевают куда "
            "угодно, а метки удерживают только до конца этого хода.",
        ),
        Text(
            "In place of breaking, a scenario may have no early end, or the rout test. A side "
            "with half or more of its fighters out then starts each of its activations, after "
            "burning, with a test (§1.3) of the best ‹Current Toughness› among the rest, at −1. "
            "On a failure it routs, and loses.",
            "Вместо этого в сценарии может не быть досрочного конца либо быть тест на бегство. "
            "Тогда сторона, у которой выбыла половина бойцов или больше, начинает каждую свою "
            "активацию, после горения, с теста (§1.3) на ‹Текущую Стойкость:acc› лучшего из "
            "оставшихся с модификатором −1. При провале отряд бежит и проигрывает.",
        ),
        Text(
            "Those who flee, or whose side is broken or concedes, are not out of action.",
            "Бежавшие бойцы и бойцы сломленной или сдавшейся стороны выбывшими не считаются.",
        ),
    ),
    ruling(
        "10.4",
        Text("Objectives", "Задачи"),
        Text(
            "Hold scores at the end of each of the side’s own activations, from a given turn: "
            "each marker with a standing fighter of the side on or next to it, and no standing "
            "enemy. A scenario may count it for both sides at the end of the turn instead. A "
            "marker that somebody carries cannot be held; one that he drops can, where it lies.",
            "«Удержание» считают в конце каждой своей активации, начиная с указанного хода: очки "
            "даёт каждая метка, на которой или рядом с которой стоит на ногах свой боец и не "
            "стоит ни один враг. Сценарий может перенести подсчёт для обеих сторон на конец хода. "
            "Метку, которую несут, удержать нельзя, а оброненную — можно там, где она лежит.",
        ),
        Text(
            "Losses scores each full share, such as a quarter, of the enemy’s price that is out "
            "of action; the last share takes every fighter. Leader scores when the enemy’s "
            "dearest fighter is out of action: the first listed, on a tie.",
            "«Потери» дают очки за каждую полную долю стоимости врага, выбывшую из строя, например "
            "за четверть; для последней доли выбыть должны все. «Главарь» даёт очки, когда "
            "выбывает самый дорогой боец врага; при равной цене это первый по списку.",
        ),
        Text(
            "Get through scores each full share of the side’s own price that has left the "
            "battlefield by the enemy’s zone. A standing fighter there who is not in melee leaves "
            "as his action, or after his move in place of a shot. He is not out of action. A "
            "scenario may instead count those who end the battle in that zone.",
            "«Прорыв» даёт очки за каждую полную долю своей стоимости, ушедшую с поля через зону "
            "врага. Стоящий там и не связанный схваткой боец уходит своим действием или после "
            "движения вместо выстрела. Выбывшим он не считается. Сценарий может вместо этого "
            "считать тех, кто закончил бой в этой зоне.",
        ),
        Text(
            "Carry scores each marker that a fighter has picked up and still has, or has delivered "
            "to his zone. He picks one up from his hex or the next, or delivers it, in the same "
            "way as he would get through. He carries only one, it takes {0} steps off his move, "
            "and he drops it on his hex when he is down or out.",
            "«Добыча» даёт очки за каждую метку, которую боец поднял и несёт или сдал в своей "
            "зоне. Поднимает он её со своей или соседней клетки, а времени на это и на сдачу "
            "тратит столько же, сколько на уход с поля. Нести можно только одну, движение с ней "
            "короче на {0} шага, а упав или выбыв, боец роняет её на свою клетку.",
        ).format(SLOWED_BY_A_LOAD),
        Text(
            "Survive scores if the side is not broken when the battle ends. By hand scores "
            "whatever the players enter (§3.5).",
            "«Выстоять» даёт очки, если к концу боя отряд не сломлен. «Вручную» — столько, сколько "
            "внесут игроки (§3.5).",
        ),
    ),
    ruling(
        "10.5",
        Text("The usual scenario", "Обычный сценарий"),
        Text(
            "Unless the players choose another, they play Hold. As it ships, it has 5 turns; a "
            "marker scores 1 from turn 2, and each quarter of the enemy’s price scores 1.",
            "Если игроки не выбрали другой, играют «Удержание». В исходных таблицах оно длится 5 "
            "ходов; метка приносит 1 очко со второго хода, и каждая четверть стоимости врага — 1.",
        ),
    ),
)
