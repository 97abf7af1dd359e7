"""Chapter 11: campaigns and leagues."""

from rules.book.structure import ruling
from rules.text import Text

CAMPAIGNS = (
    ruling(
        "11.1",
        Text("Joining", "Вступление"),
        Text(
            "A player joins with a legal warband within the campaign’s starting budget. The "
            "campaign keeps its own copy, and what he did not spend is his treasury.",
            "Игрок вступает с отрядом, собранным по правилам и в пределах начального бюджета. "
            "Кампания хранит свою копию отряда, а непотраченное становится его казной.",
        ),
        Text(
            "In a league warbands never change: only §11.8 and §11.9 apply.",
            "В лиге отряды не меняются: действуют только §11.8 и §11.9.",
        ),
        Text(
            "The figures of this chapter are the standard ones. They and both tables are "
            "provisional, and a ruleset may change them like its prices.",
            "Числа в этой главе — стандартные. И они, и обе таблицы предварительные: в своде "
            "правил их можно менять, как цены.",
        ),
    ),
    ruling(
        "11.2",
        Text("Rating", "Рейтинг"),
        Text(
            "A warband’s rating is the price of its fighters who are fit to fight, with their "
            "kit, advances and injuries. The stash and the treasury do not count. Roster and "
            "rating are fixed when a battle starts.",
            "Рейтинг отряда — цена бойцов в строю вместе со снаряжением, повышениями и травмами. "
            "Схрон и казна в него не входят. Состав и рейтинг фиксируются в начале боя.",
        ),
        Text(
            "The laid-up count toward the warband’s limits. A warband with nobody fit forfeits: "
            "it earns nothing, but its laid-up have served their absence.",
            "Лежащие в лазарете идут в счёт лимитов отряда. Если в строю никого нет, отряду "
            "засчитывают неявку: он ничего не получает, но бой для них считается пропущенным.",
        ),
    ),
    ruling(
        "11.3",
        Text("After a battle", "После боя"),
        Text(
            "When both players, or the organiser, have confirmed the result, each warband rolls "
            "injuries, gains experience and takes its income, in that order and before its next "
            "battle. Then it may trade. Exploded weapons are gone (§7.1), and so is used gear "
            "that does not come back.",
            "Когда результат подтвердили оба игрока или организатор, каждый отряд по порядку "
            "бросает на травмы, получает опыт и доход — всё это до следующего боя. Затем он может "
            "торговать. Взорвавшееся оружие пропадает (§7.1), как и истраченные насовсем припасы.",
        ),
        Text(
            "A side that concedes before turn {earning_turn} with none of its fighters out gets "
            "no experience and no income.",
            "Сторона, сдавшаяся до хода {earning_turn} без единого выбывшего бойца, не получает "
            "ни опыта, ни дохода.",
        ),
        Text(
            "A free challenge that is forfeited or conceded before turn 1 is void: it gives no "
            "points and no income, and serves no absence. Only a warband with nobody fit still "
            "gets its laid-up back (§11.2). Nor does a side that concedes a free challenge too "
            "early to earn anything serve an absence by it.",
            "Если в игре по свободному вызову кто-то не явился или сдался до первого хода, она "
            "не засчитывается: нет ни очков, ни дохода, а лежащие в лазарете там и остаются. "
            "Выходят они лишь у отряда, в строю которого никого нет (§11.2). Остаются они в "
            "лазарете и у того, кто сдал такую игру слишком рано, чтобы что-то получить.",
        ),
        Text(
            "Where others share the standings, a game against the computer is decided on screen "
            "alone: even an organiser is only a player in his own.",
            "Если в таблице есть другие люди, игра с компьютером решается только на экране: даже "
            "организатор в своей игре с ним — просто игрок.",
        ),
    ),
    ruling(
        "11.4",
        Text("Injuries", "Травмы"),
        Text(
            "Roll 2D6 on the table of injuries for each fighter who ended the battle out of "
            "action. An injury that would take a characteristic of his, not counting his kit, "
            "below 1 is a full recovery instead.",
            "За каждого бойца, выбывшего к концу боя, бросьте 2D6 по таблице травм. Если травма "
            "опустила бы его характеристику (без учёта снаряжения) ниже 1, он вместо этого "
            "полностью выздоравливает.",
        ),
        Text(
            "Robbers take the dearest weapon that is not his starting kit, if he has one. The "
            "owner picks on a tie.",
            "При ограблении пропадает самое дорогое оружие бойца, кроме начального, если такое "
            "есть. При равной цене выбирает владелец.",
        ),
    ),
    ruling(
        "11.5",
        Text("Experience and advances", "Опыт и повышения"),
        Text(
            "A fighter who lives gets {experience_for_battle} for taking part, "
            "{experience_for_win} if his side won, and {experience_for_kill} for each enemy whom "
            "he took out, by fire or a collision too.",
            "Выживший боец получает опыт: {experience_for_battle} за участие, "
            "{experience_for_win} за победу отряда и по {experience_for_kill} за каждого врага, "
            "которого он вывел из строя, в том числе огнём или столкновением.",
        ),
        Text(
            "At each of {thresholds} he gains an advance: roll a D6 twice on the table of "
            "advances, and keep either result. Re-roll one that he cannot take. An advance costs "
            "no money: its price only counts toward the rating.",
            "Набрав {thresholds} очков опыта, он каждый раз получает повышение: бросьте D6 дважды "
            "по таблице повышений и выберите любой результат. Недоступный ему результат "
            "перебросьте. Повышение бесплатно: его цена идёт только в рейтинг.",
        ),
    ),
    ruling(
        "11.6",
        Text("Income", "Доход"),
        Text(
            "Income is {income} + {income_dice}, and {income_for_win} more for a win. The side "
            "that began with the lower rating also gets {underdog_percent}% of the difference, "
            "rounded down.",
            "Доход равен {income} + {income_dice}, за победу — ещё {income_for_win}. Сторона, "
            "начавшая бой с меньшим рейтингом, получает вдобавок {underdog_percent}% разницы с "
            "округлением вниз.",
        ),
    ),
    ruling(
        "11.7",
        Text("Trade", "Торговля"),
        Text(
            "Hire and buy from the treasury at the tables’ prices. Kit sells for {sale_percent}%, "
            "rounded down. Whatever was bought, and whoever was hired, since the last battle can "
            "be returned in full. Any other dismissed fighter brings nothing. Either leaves his "
            "kit in the stash. Skills come only by advances. Every limit holds except the budget.",
            "Нанимают и покупают из казны по ценам таблиц. Снаряжение продаётся за "
            "{sale_percent}% цены с округлением вниз. Всё купленное и всех нанятых после "
            "последнего боя можно вернуть за полную цену; за прочих уволенных денег не дают. "
            "Снаряжение уволенного остаётся в схроне. Навыки дают только повышения. Действуют все "
            "лимиты, кроме бюджета.",
        ),
        Text(
            "A warband below a minimum must mend that before it fights, and keeps back the price "
            "of the cheapest fighters who would. If deaths have left it short, it may hire those "
            "on credit, and buys nothing else until it has paid. It may dismiss a fighter whom it "
            "needs only if it can pay for another.",
            "Отряд, в котором не хватает бойцов до минимума, обязан добрать их до боя и держит в "
            "казне цену самых дешёвых подходящих. Если нехватка вызвана гибелью, их можно нанять "
            "в долг, но до расплаты больше ничего не покупают. Уволить необходимого бойца можно, "
            "только если есть деньги на замену.",
        ),
    ),
    ruling(
        "11.8",
        Text("Standings", "Турнирная таблица"),
        Text(
            "A win scores {points_for_win} and a draw {points_for_draw}. An organiser may give "
            "bonus or penalty points, with a reason.",
            "Очки: {points_for_win} за победу и {points_for_draw} за ничью. Организатор может "
            "добавить или снять очки, назвав причину.",
        ),
        Text(
            "The organiser picks the tie-breaks and their order, out of four: points from the "
            "games between those still tied; victory points; opponents’ strength, which is the "
            "points that they earn in a game; and the price of enemies taken out. The last three "
            "are averaged over the games played, so that a bye costs nothing. Unless he says "
            "otherwise, a league uses all four in this order, and a campaign the first and the "
            "last.",
            "Что решает при равенстве очков и в каком порядке, выбирает организатор. Показателей "
            "четыре: очки в играх между теми, кто ещё равен; победные очки; сила соперников, то "
            "есть сколько очков они набирают за игру; цена выведенных из строя врагов. Последние "
            "три берут в среднем за сыгранную игру, так что свободный тур ничего не отнимает. По "
            "умолчанию в лиге действуют все четыре в этом порядке, а в кампании первый и "
            "последний.",
        ),
        Text(
            "A bye, or an opponent’s forfeit, counts as a win. It gives the income of §11.6 with "
            "no bonus, gives no experience, and serves a laid-up fighter’s absence. If both "
            "forfeit, both lose.",
            "Свободный тур и неявка соперника считаются победой. Отряд получает доход по §11.6 "
            "без надбавок и не получает опыта, а для лежащих в лазарете бой считается "
            "пропущенным. Если не явились оба, оба проигрывают.",
        ),
        Text(
            "A bye goes to one of those who have had the fewest, but never to a late joiner in "
            "his first round while another can take it. The first round is drawn by lot.",
            "Свободный тур получает кто-то из тех, у кого их было меньше всего, но не вступивший "
            "позже в свой первый тур, пока есть кому ещё. Пары первого тура определяет жребий.",
        ),
        Text(
            "A round robin keeps its schedule when a player leaves: those who were to meet him "
            "have a bye.",
            "Если из круговой системы кто-то выбыл, расписание не меняется: у тех, кто должен был "
            "с ним играть, свободный тур.",
        ),
    ),
    ruling(
        "11.9",
        Text("Pairings", "Жеребьёвка"),
        Text(
            "In a round robin everybody meets everybody before any two meet again, and the bye "
            "goes round in turn. A late joiner takes a vacant place in the schedule, and from "
            "then on a round has as few rematches as it can. A new cycle is drawn without those "
            "who have left.",
            "По круговой системе каждый играет с каждым, прежде чем пары повторятся, а свободный "
            "тур достаётся всем по очереди. Вступивший позже занимает пустое место в расписании, "
            "и дальше повторных встреч в туре как можно меньше. Новый круг составляют без "
            "выбывших.",
        ),
        Text(
            "In a Swiss round the nearest in points meet, but there is no rematch while one can "
            "be avoided in this round or the next. The bye goes to the lowest-ranked of those who "
            "have had the fewest, unless that would force a rematch. Equals draw lots.",
            "По швейцарской системе встречаются ближайшие по очкам, но без повторных встреч, пока "
            "их можно избежать в этом туре и в следующем. Свободный тур получает последний в "
            "таблице из тех, у кого их было меньше всего, если это не ведёт к повторной встрече. "
            "Между равными решает жребий.",
        ),
        Text(
            "Before a round begins, an organiser may swap any two players. A round robin may go "
            "on while games are open. In a campaign a warband fights one battle at a time, and "
            "what a later round gives it waits until it has rolled for that battle.",
            "До начала тура организатор может поменять местами любых двух игроков. По круговой "
            "системе новый тур можно начать, не дожидаясь всех игр. В кампании отряд ведёт один "
            "бой за раз, а всё, что ему положено за следующие туры, получает после бросков за "
            "этот бой.",
        ),
    ),
)
