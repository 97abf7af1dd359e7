"""The scenarios of a ruleset that has none of its own. Once released they never change.

docs/scenarios.md says how they play, and `python -m tools.strength` measures it.
"""

from rules.scenario_tables import EarlyEnd, Objective, Role, Scenario, TieBreak
from rules.text import Text

DEFAULT_SCENARIO = "hold"

_LONG_FIELDS = ("ruined-street", "fords", "old-works", "ash-flats")
_SHORT_FIELDS = ("toll-road", "dead-fair")
_A_POINT_A_QUARTER = Objective("losses", parts=4)

SHIPPED_SCENARIOS = (
    Scenario(
        slug="hold",
        name=Text("Hold", "Удержание"),
        briefing=Text(
            "The wells still have water, and neither side means to share it. Get to them first, "
            "and stay there.",
            "В колодцах ещё есть вода, и делиться ею никто не намерен. Доберитесь до них первыми "
            "и не отступайте.",
        ),
        turns=5,
        objectives=(Objective("hold", from_turn=2), _A_POINT_A_QUARTER),
        battlefields=_LONG_FIELDS,
    ),
    Scenario(
        slug="skirmish",
        name=Text("Skirmish", "Стычка"),
        briefing=Text(
            "There is nothing here to take, only an old score to settle. Make them pay more for "
            "it than you do.",
            "Брать здесь нечего, зато есть старые счёты. Пусть они заплатят дороже вас.",
        ),
        turns=6,
        objectives=(Objective("losses", parts=10),),
        battlefields=_LONG_FIELDS,
    ),
    Scenario(
        slug="breakthrough",
        name=Text("Breakthrough", "Прорыв"),
        briefing=Text(
            "Each side has somewhere to be, and the other is in the way. Decide who runs, and who "
            "stays to stop their runners.",
            "Обоим отрядам нужно пройти, а дорога одна. Решите, кто побежит, а кто останется "
            "задерживать их бегунов.",
        ),
        turns=5,
        objectives=(Objective("get_through", 2, parts=20), _A_POINT_A_QUARTER),
        early_end=EarlyEnd.NONE,
        tie_break=TieBreak.FIRST_MOVER,
        battlefields=_SHORT_FIELDS,
    ),
    Scenario(
        slug="headhunt",
        name=Text("Headhunt", "Охота за головой"),
        briefing=Text(
            "There is a price on their leader’s head, and one on yours. Yours is also your best "
            "fighter: how far dare you send him?",
            "За голову их главаря назначена награда, за голову вашего — тоже. Но он же ваш лучший "
            "боец: далеко ли вы рискнёте его послать?",
        ),
        turns=6,
        objectives=(Objective("leader", 3), _A_POINT_A_QUARTER),
        tie_break=TieBreak.FIRST_MOVER,
        battlefields=_LONG_FIELDS,
    ),
    Scenario(
        slug="plunder",
        name=Text("Plunder", "Добыча"),
        briefing=Text(
            "A powder wagon has overturned between the lines. The kegs are heavy, and whoever "
            "carries one will need friends about him.",
            "На ничейной земле опрокинулся пороховой обоз. Бочонки тяжёлые, и носильщику "
            "понадобится прикрытие.",
        ),
        turns=5,
        objectives=(Objective("carry", 3), _A_POINT_A_QUARTER),
        early_end=EarlyEnd.NONE,
        markers=6,
        battlefields=_SHORT_FIELDS,
    ),
    Scenario(
        slug="raid",
        name=Text("Raid", "Налёт"),
        briefing=Text(
            "The defender has four stores to guard, and too few men to be strong at all of them. "
            "The attacker picks where to strike, and must hold on to what he takes.",
            "У защитника четыре склада, и на все людей не хватит. Атакующий выбирает, куда "
            "ударить, но взятое ещё нужно удержать.",
        ),
        turns=4,
        objectives=(
            Objective("carry", 4, Role.ATTACKER),
            # The first of these favours whoever moves first, and the second the other.
            Objective("hold", 2, Role.DEFENDER, from_turn=3),
            Objective("hold", 3, Role.DEFENDER, from_turn=4, at_turn_end=True),
        ),
        early_end=EarlyEnd.NONE,
        battlefields=("redoubt", "water-mill"),
    ),
    Scenario(
        slug="own",
        name=Text("Our own scenario", "Свой сценарий"),
        objectives=(Objective("by_hand"),),
        early_end=EarlyEnd.NONE,
    ),
)
