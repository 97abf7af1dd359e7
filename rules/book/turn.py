"""Chapter 3: the turn."""

from rules.book.structure import Rule, ours
from rules.text import Text

TURN = (
    Rule(
        "3.1",
        Text("The start, and the order of play", "Начало боя и порядок хода"),
        (
            (
                ours(
                    "Each player rolls a D6, again on a tie; the higher deploys first and goes "
                    "first.",
                    "Игроки бросают по D6, при равенстве — заново; у кого больше, тот первым "
                    "расставляет бойцов и первым ходит.",
                ),
                ours(
                    "The sides start 24 steps apart.",
                    "В начале боя между сторонами 24 шага.",
                ),
            ),
            (
                ours(
                    "In every turn each side has one activation, always in that order.",
                    "В каждом ходу у каждой стороны одна активация, всегда в том же порядке.",
                    initiative="once",
                ),
                ours(
                    "In every turn each side has one activation. Each turn after the first begins "
                    "with a new roll-off, whose winner goes first.",
                    "В каждом ходу у каждой стороны одна активация. Каждый ход после первого "
                    "начинается с нового броска, и его победитель ходит первым.",
                    initiative="each_turn",
                ),
                ours(
                    "An activation has three parts: burning (§6.9), actions, and melee.",
                    "Активация состоит из трёх частей: горение (§6.9), действия и рукопашная.",
                ),
                ours(
                    "The first round of melee closes the actions, and the activation ends only "
                    "when every pair has fought.",
                    "С первым раундом рукопашной действия заканчиваются, а завершить активацию "
                    "можно, только когда отыграны все пары.",
                ),
            ),
        ),
    ),
    Rule(
        "3.2",
        Text("Actions", "Действия"),
        (
            (
                ours(
                    "Each standing fighter who is not in melee may do one thing: move, fire one "
                    "weapon, or both; charge an enemy; reload one weapon; or put himself out if "
                    "he is burning.",
                    "Каждый боец, который стоит на ногах и не связан схваткой, может сделать "
                    "что-то одно: передвинуться и (или) выстрелить из одного оружия; пойти в "
                    "натиск; перезарядить одно оружие; потушить себя, если горит.",
                ),
                ours(
                    "One who is knocked down and not in melee may only stand up.",
                    "Сбитый с ног боец вне схватки может только встать.",
                ),
                ours(
                    "A fighter who has moved may still fire later in the same activation.",
                    "Передвинувшийся боец может выстрелить и позже в ту же активацию.",
                ),
                ours(
                    "One who has fired as standing still may not move afterwards.",
                    "А вот выстрелив с места, двигаться уже нельзя.",
                ),
                ours(
                    "Standing up is not a move, and putting out a fire needs no roll.",
                    "Подъём на ноги движением не считается, а чтобы потушить себя, бросок не "
                    "нужен.",
                ),
            ),
            (
                ours(
                    "A fighter moves up to {move} steps, and charges {charge}.",
                    "Дальность движения в шагах — {move}, а в натиск боец идёт {charge}.",
                ),
                ours(
                    "A charge engages one enemy in sight, counts as moving, and cannot be "
                    "pre-empted.",
                    "Натиск связывает схваткой одного видимого врага, считается движением, и "
                    "стрелять на опережение в ответ на него нельзя.",
                ),
                ours(
                    "A charge that falls short is just a move.",
                    "Если боец не добежал, это обычное движение.",
                ),
                ours("He may not fire after it.", "Стрелять после него нельзя."),
            ),
            (
                ours(
                    "At a real table, where the models move, the players state distance, movement, "
                    "cover and who is under a template.",
                    "За настоящим столом, где двигаются миниатюры, дистанцию, движение, "
                    "укрытие и тех, кто попал под шаблон, называют сами игроки.",
                ),
            ),
        ),
    ),
    Rule(
        "3.3",
        Text("Fighting, and leaving a melee", "Схватки и выход из них"),
        (
            (
                ours(
                    "After the actions every engaged pair fights one round, in the order that the "
                    "active player picks.",
                    "После действий каждая пара, связанная схваткой, проводит один раунд; порядок "
                    "выбирает активный игрок.",
                ),
                ours(
                    "So a melee has two rounds a turn, one in each side’s activation.",
                    "Получается два раунда за ход — по одному в активацию каждой стороны.",
                ),
                ours(
                    "A pair stays engaged until one of the two is out or leaves.",
                    "Схватка длится, пока один из двоих не выйдет из строя или не отступит.",
                ),
            ),
            (
                ours(
                    "A standing fighter may spend his action to leave all his pairs at once.",
                    "Боец, стоящий на ногах, может потратить действие и выйти сразу из всех своих "
                    "схваток.",
                ),
                ours(
                    "He takes one ‹Mobility› test; if he fails, each standing opponent strikes "
                    "one normal hit with his first weapon as he goes.",
                    "Он проходит один тест на ‹Подвижность:acc›; при провале каждый стоящий на "
                    "ногах противник наносит ему вдогонку один обычный удар своим первым оружием.",
                ),
                ours(
                    "Leaving counts as a move, but he may not fire after it.",
                    "Выход из схватки считается движением, но стрелять после него нельзя.",
                ),
            ),
        ),
    ),
    Rule(
        "3.4",
        Text("Several against one", "Несколько на одного"),
        (
            (
                ours(
                    "A fighter in several pairs uses all his dice and all his blocks in each.",
                    "Боец, который дерётся с несколькими, в каждой паре использует все свои "
                    "кубики и все блоки.",
                ),
                ours(
                    "Each new pair has its own first round, but a fighter who was already engaged "
                    "gets neither Keeps at bay nor a pistol shot in it.",
                    "У каждой новой пары свой первый раунд, но тот, кто уже был связан схваткой, "
                    "не получает в нём ни бонуса «Не подпускает близко», ни выстрела из "
                    "пистолета.",
                ),
                ours(
                    "What counts is whether he was engaged at the moment of the charge, whichever "
                    "pair fights first.",
                    "Важно, был ли он связан схваткой в момент натиска; порядок, в котором "
                    "дерутся пары, этого не меняет.",
                ),
            ),
        ),
    ),
    Rule(
        "3.5",
        Text("The end of the battle", "Конец боя"),
        (
            (
                ours(
                    "The battle ends when one side has nobody left, or concedes, or when both "
                    "agree on a result.",
                    "Бой заканчивается, когда у одной из сторон не осталось бойцов, когда она "
                    "сдаётся или когда игроки договорились об исходе.",
                ),
                ours(
                    "If neither side has anybody left, it is a draw.",
                    "Если бойцов не осталось ни у кого, это ничья.",
                ),
                ours(
                    "For a scenario of their own, the players may set a turn limit and count "
                    "victory points.",
                    "Для своего сценария можно ограничить число ходов и считать победные очки.",
                ),
                ours(
                    "At the turn limit the side with more points wins, and equal points are a "
                    "draw.",
                    "Когда ходы кончились, побеждает сторона, у которой больше очков; при "
                    "равенстве — ничья.",
                ),
            ),
        ),
    ),
)
