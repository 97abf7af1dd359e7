"""Chapter 9: the battlefield, where the app knows where everyone stands."""

from rules.battlefield import TERRAINS
from rules.book.structure import ours, ruling
from rules.text import Text, join

BATTLEFIELD = (
    ruling(
        "9.1",
        Text("Hexes", "Клетки"),
        Text(
            "A battle on screen is played on hexes, each one step across, with one fighter to a "
            "hex. Distance is counted in hexes, and beyond the edge everything is wall. Where "
            "chapters 9 and 10 differ from the earlier ones, they prevail.",
            "Бой на экране идёт на шестиугольных клетках шириной в шаг, по одному бойцу на "
            "клетку. Расстояние считают в клетках, а всё за краем поля — стена. Где главы 9 и 10 "
            "расходятся с прежними, верны они.",
        ),
        Text(
            "A fighter who is out of action leaves the battlefield when the shot, with its "
            "answer, or the round that felled him is over. Until then his body can be thrown, but "
            "it stops nobody and is behind nobody.",
            "Выбывший боец покидает поле, когда закончится сваливший его выстрел (вместе с "
            "ответным) или раунд. До тех пор тело может отбросить, но оно никому не мешает и не "
            "считается стоящим за целью.",
        ),
    ),
    ruling(
        "9.2",
        Text("Terrain", "Местность"),
        join((terrain.rule for terrain in TERRAINS), " "),
        Text(
            "Barricades and water are barred to a fighter whose armour lets him neither swim nor "
            "climb (§1.5).",
            "Баррикады и вода недоступны бойцу, чей доспех не даёт ни плавать, ни лазать (§1.5).",
        ),
    ),
    ruling(
        "9.3",
        Text("The line", "Линия"),
        Text(
            "The line between two hexes takes one hex for each step of the straight way between "
            "their centres, and goes on past the second in the same way. Along an edge there are "
            "two lines, the left and the right, as one who stands on the first hex sees them. A "
            "rule that says just “the line” means the right one.",
            "Линия между двумя клетками — это по одной клетке на каждый шаг прямой между их "
            "центрами; за второй клеткой она продолжается так же. Вдоль границы клеток линий две, "
            "левая и правая, если смотреть с первой клетки. Когда в правиле сказано просто "
            "«линия», имеется в виду правая.",
        ),
    ),
    ruling(
        "9.4",
        Text("Sight", "Обзор"),
        Text(
            "Two fighters see each other if either line has no wall between them. Fighters "
            "neither block sight nor give cover.",
            "Два бойца видят друг друга, если хотя бы на одной линии между ними нет стены. Бойцы "
            "не закрывают обзор и не дают укрытия.",
        ),
    ),
    ruling(
        "9.5",
        Text("Cover", "Укрытие"),
        Text(
            "A target has the lightest grade of cover that a line without walls gives him. It is "
            "heavy if the hex just before him is a barricade. Otherwise it is light if he stands "
            "in rubble, or if any hex between the two, bar the one next to the shooter, is rubble "
            "or a barricade. The shooter’s own hex gives the target nothing.",
            "Цель получает самое лёгкое из укрытий, которые дают линии без стен. Укрытие "
            "надёжное, если клетка прямо перед целью — баррикада. Иначе оно лёгкое, если цель "
            "стоит в завалах или между ними есть завалы либо баррикада — не считая клетки рядом "
            "со стрелком. Клетка самого стрелка цели ничего не даёт.",
        ),
    ),
    ruling(
        "9.6",
        Text("Moving", "Движение"),
        Text(
            "A move goes from hex to hex, within the steps of §3.2. It may pass through friends "
            "but not end on one, and it never enters a hex next to an enemy. However short his "
            "move, a standing fighter can enter one hex that is not barred to him.",
            "Боец идёт с клетки на клетку, пока хватает шагов (§3.2). Через своих проходить "
            "можно, но нельзя на них останавливаться, а на клетку рядом с врагом входить нельзя "
            "вовсе. Как бы мало ни было шагов, на одну доступную ему клетку стоящий боец войти "
            "может.",
        ),
        Text(
            "A fighter who leaves a melee (§3.3) names such a move, and cannot leave if he has "
            "none. He makes it after the test and any hits. If they knock him down he stays, "
            "still engaged.",
            "Выходя из схватки (§3.3), боец называет такой путь; если идти некуда, выйти нельзя. "
            "Он уходит после теста и ударов вдогонку. Если они сбили его с ног, он остаётся на "
            "месте и в схватке.",
        ),
    ),
    ruling(
        "9.7",
        Text("Charging", "Натиск"),
        Text(
            "A charge is at an enemy whom the fighter sees before he starts. Of the hexes that he "
            "enters only the last is next to enemies, his target among them. One who already "
            "stands next to the target may also charge without moving. A charge never falls "
            "short: it is allowed or it is not.",
            "Натиск возможен на врага, которого боец видит с места. Из клеток его пути только "
            "последняя граничит с врагами, и среди них — цель. Кто уже стоит рядом с целью, может "
            "атаковать и не сходя с места. Не добежать нельзя: натиск либо возможен, либо нет.",
        ),
        Text(
            "Only a charge engages: enemies who merely stand side by side may shoot, charge or "
            "walk away. A pair ends at once when its two are no longer next to each other, with "
            "whatever was left of its round.",
            "Схватку завязывает только натиск: враги, которые просто стоят рядом, могут стрелять, "
            "атаковать или уйти. Пара распадается, как только её бойцы перестали быть соседями, "
            "и остаток раунда не играется.",
        ),
    ),
    ruling(
        "9.8",
        Text("Choosing a target", "Выбор цели"),
        (
            ours(
                "A shot goes at the nearest enemy in sight who is not in melee, or at any of them "
                "on a tie.",
                "Стреляют в ближайшего видимого врага вне схватки, а при равенстве — в любого из "
                "ближайших.",
                nearest_target=True,
            ),
            ours(
                "A shot goes at any enemy in sight who is not in melee.",
                "Стреляют в любого видимого врага вне схватки.",
                nearest_target=False,
            ),
            ours(
                "A sniper’s goes at any enemy in sight, in melee or not. A fighter who moves and "
                "fires does it in that order, and measures from his new hex.",
                "Снайпер бьёт в любого видимого врага, даже в схватке. Кто идёт и стреляет, "
                "сначала идёт, а меряет с новой клетки.",
            ),
        ),
        Text(
            "A pre-emptive answer may be a template, which hits all whom it covers. The loser of "
            "§4.12 fires from where both now stand, and keeps his shot if the other is no longer "
            "in sight and range. Each later shot of rapid fire is measured anew in the same way.",
            "Ответить на опережение можно и шаблоном: он бьёт всех, кого накрыл. Проигравший "
            "бросок (§4.12) стреляет с того места, где оба теперь стоят, и сохраняет выстрел, "
            "если противника уже не видно или не достать. Так же заново меряют каждый следующий "
            "выстрел скорострельного оружия.",
        ),
        Text(
            "The pistol shot of §5.1 ignores this rule and cover, but not §9.11 and §9.12.",
            "На выстрел в упор (§5.1) это правило и укрытия не действуют, а §9.11 и §9.12 — "
            "действуют.",
        ),
    ),
    ruling(
        "9.9",
        Text("Blasts", "Взрывы"),
        Text(
            "A blast covers {blast_hexes}, and is aimed at the target’s hex. When it scatters, or "
            "is moved forward (§4.8), it follows the line for the rolled steps and stops short of "
            "a wall. Twelve o’clock is toward the first side’s edge; the odd hours point at the "
            "six neighbours, and the even hours between them. A flamer’s blowback is a blast on "
            "the shooter’s own hex.",
            "Взрыв накрывает {blast_hexes}, а целят им в клетку цели. Отклоняясь или смещаясь "
            "вперёд (§4.8), он идёт по линии на выпавшее число шагов и останавливается перед "
            "стеной. Двенадцать часов — к краю первой стороны; нечётные часы указывают на шесть "
            "соседних клеток, чётные — между ними. Вспышка огнемёта — это взрыв на клетке самого "
            "стрелка.",
        ),
    ),
    ruling(
        "9.10",
        Text("Teardrops", "Шаблон-капля"),
        Text(
            "A teardrop covers hexes 1 to {teardrop_length} of the line from the shooter through "
            "the target, and the neighbours of the two before the last of them, but only hexes "
            "that the shooter sees. When it is moved forward (§4.8), each of these numbers grows "
            "by the roll.",
            "Капля накрывает клетки с 1-й по {teardrop_length}-ю на линии от стрелка через цель и "
            "соседей двух клеток перед последней из них, но только те, что стрелку видны. Когда "
            "шаблон смещается вперёд (§4.8), каждое из этих чисел растёт на выпавшее.",
        ),
        Text(
            "With either template, who is hit is fixed first. The farthest from the shooter is "
            "resolved first, in the order of the rosters on a tie, and all are resolved even if "
            "the shooter falls.",
            "Для любого шаблона сначала определяют, кого он накрыл. Попадания разыгрывают начиная "
            "с самого дальнего от стрелка, при равенстве — в порядке списков отрядов, и "
            "разыгрывают все, даже если стрелок выбыл.",
        ),
    ),
    ruling(
        "9.11",
        Text("Behind the target", "За целью"),
        Text(
            "Behind the target (§6.11) is the first fighter on the next three hexes of the line "
            "from the shooter, unless a wall comes first.",
            "За целью (§6.11) стоит первый боец на следующих трёх клетках линии от стрелка, если "
            "раньше не встретится стена.",
        ),
    ),
    ruling(
        "9.12",
        Text("Thrown back", "Отбрасывание"),
        Text(
            "A fighter thrown back (§6.8) follows the line from the shooter through him. He stops "
            "short of another fighter, or of a wall, a barricade or water, and has then met it. "
            "A fighter who stands on such an obstacle is met in its place.",
            "Отброшенный боец (§6.8) летит по линии от стрелка. Он останавливается перед другим "
            "бойцом, стеной, баррикадой или водой — и считается, что он в них врезался. Если на "
            "препятствии стоит боец, столкновение происходит с ним.",
        ),
        Text(
            "A blast throws away from its centre, and the man at the centre away from the "
            "thrower. Nobody is thrown by a blast of his own that is centred on him.",
            "Взрыв отбрасывает от своего центра, а стоящего в центре — от метателя. Собственный "
            "взрыв на своей же клетке бойца не отбрасывает.",
        ),
    ),
    ruling(
        "9.13",
        Text("Deployment", "Расстановка"),
        Text(
            "The side that wins the roll-off deploys, then the other, each anywhere in its own "
            "zone. A standard battlefield is 20 hexes by 30, with zones three rows deep, so 24 "
            "steps of ground lie between the sides. A battlefield needs room for both warbands, "
            "and markers if they are to be held.",
            "Первой расставляется сторона, выигравшая бросок за первый ход, затем вторая — каждая "
            "как угодно в своей зоне. Стандартное поле — 20 клеток на 30, зоны по три ряда, так "
            "что между сторонами 24 шага. На поле должно хватать места обоим отрядам, а для "
            "удержания нужны метки.",
        ),
    ),
)
