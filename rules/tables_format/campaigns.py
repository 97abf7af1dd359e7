"""The sections of a ruleset that chapter 11 reads."""

from collections.abc import Iterator

from rules import campaign_tables
from rules.campaign_tables import INJURY_DICE, Advance, CampaignNumbers, Fate, Injury
from rules.dice import D6
from rules.tables import Tables
from rules.tables_format import bounds, kinds
from rules.tables_format.columns import EFFECTS
from rules.tables_format.problems import TableProblem
from rules.tables_format.sense import BELOW_MINIMUM, Faults
from rules.tables_format.structure import Column, one_table
from rules.text import Text

_EXPERIENCE, _MONEY = kinds.Number(bounds.EXPERIENCE), kinds.Number(bounds.PRICE)
_PERCENT, _POINTS = kinds.Number(bounds.PERCENT), kinds.Number(bounds.POINTS)
_INJURY_ROLL = kinds.Number((INJURY_DICE.minimum, INJURY_DICE.maximum))
_ADDED_PRICE = Column(
    "added_price",
    Text("Adds to his price", "Поправка к цене"),
    kinds.Number(bounds.ADDED_PRICE, default=0, signed=True),
    Text("It counts only toward the rating.", "Учитывается только в рейтинге."),
    attribute="worth",
)


def _of_numbers(numbers: CampaignNumbers) -> Faults:
    if numbers.points_for_draw > numbers.points_for_win:
        reason = Text("A draw cannot be worth more than a win.", "Ничья не дороже победы.")
        yield "points_for_draw", reason


def _of_injury(injury: Injury) -> Faults:
    if injury.highest_roll < injury.lowest_roll:
        yield "highest_roll", BELOW_MINIMUM
    if injury.worth and (not injury.effects or injury.fate is Fate.DIES):
        reason = Text(
            "Only a lasting effect changes his price.", "Цену меняет только постоянный эффект."
        )
        yield "added_price", reason


def _of_advance(advance: Advance) -> Faults:
    if advance.teaches_skill and (advance.effects or advance.worth or advance.times):
        reason = Text(
            "A row that teaches a skill has no effects, price or limit of its own.",
            "У строки с навыком не бывает своих эффектов, цены и предела.",
        )
        yield "teaches_skill", reason


def _shared_rolls(tables: Tables) -> Iterator[TableProblem]:
    """One roll is one injury."""
    reason = Text("A roll of {} is already “{}”.", "Результат {} уже занят: «{}».")
    taken: dict[int, Injury] = {}
    for position, injury in enumerate(tables.injuries):
        rolls = () if injury.retired else injury.rolls
        if roll := next((roll for roll in rolls if roll in taken), None):
            why = reason.format(roll, taken[roll].name)
            yield TableProblem("injuries", injury.slug, "lowest_roll", roll, why, position)
        taken = dict.fromkeys(rolls, injury) | taken


NUMBERS = one_table(
    "campaign",
    CampaignNumbers,
    Text("Campaign numbers", "Числа кампании"),
    Column("experience_for_battle", Text("Experience for a battle", "Опыт за бой"), _EXPERIENCE),
    Column("experience_for_win", Text("Experience for a win", "Опыт за победу"), _EXPERIENCE),
    Column("experience_for_kill", Text("Experience for an enemy", "Опыт за врага"), _EXPERIENCE),
    *(
        Column(
            f"advance_{number}",
            Text("Experience for advance {}", "Опыт для повышения {}").format(number),
            kinds.Ceiling(bounds.THRESHOLD),
            Text("Empty for no such advance.", "Пусто — такого повышения нет."),
        )
        for number in range(1, 6)
    ),
    Column("income", Text("Base income", "Базовый доход"), _MONEY),
    Column("income_dice", Text("Income dice", "Кубики дохода"), kinds.Roll(optional=True)),
    Column("income_for_win", Text("Income for a win", "Доход за победу"), _MONEY),
    Column(
        "underdog_percent",
        Text("Underdog’s share in %", "Доля отстающего в %"),
        _PERCENT,
        Text("Of the difference in ratings.", "От разницы рейтингов."),
    ),
    Column("sale_percent", Text("Sale price in %", "Выручка от продажи в %"), _PERCENT),
    Column(
        "earning_turn",
        Text("Early concession is before turn", "Ранняя сдача до хода"),
        kinds.Number(bounds.TURN),
        Text(
            "To concede before it, with nobody out, earns nothing.",
            "Кто сдался раньше и без потерь, ничего не получает.",
        ),
    ),
    Column("points_for_win", Text("Points for a win", "Очки за победу"), _POINTS),
    Column("points_for_draw", Text("Points for a draw", "Очки за ничью"), _POINTS),
    faults=_of_numbers,
    is_named=False,
    provisional=campaign_tables.NUMBER_FIELDS,
).shipping(campaign_tables.SHIPPED_NUMBERS)

INJURIES = one_table(
    "injuries",
    Injury,
    Text("Injuries", "Травмы"),
    Column("lowest_roll", Text("Lowest roll", "Бросок от"), _INJURY_ROLL),
    Column("highest_roll", Text("Highest roll", "Бросок до"), _INJURY_ROLL),
    Column("fate", Text("His fate", "Участь"), kinds.Choice(Fate)),
    Column(
        "extra_experience",
        Text("Extra experience", "Доп. опыт"),
        kinds.Number(bounds.EXPERIENCE, default=0),
        attribute="experience",
    ),
    _ADDED_PRICE,
    EFFECTS,
    help=Text(
        "In a campaign, 2D6 for each fighter who ended a battle out of action. "
        "A roll that no row has is a full recovery.",
        "В кампании — 2D6 за каждого выбывшего в бою. "
        "Результат, которого нет в таблице, — полное выздоровление.",
    ),
    most=50,
    faults=_of_injury,
    check=_shared_rolls,
    provisional=campaign_tables.INJURY_FIELDS,
).shipping(campaign_tables.SHIPPED_INJURIES)

ADVANCES = one_table(
    "advances",
    Advance,
    Text("Advances", "Повышения"),
    Column("face", Text("Face of the die", "Грань кубика"), kinds.Number((D6.minimum, D6.maximum))),
    Column(
        "times",
        Text("Times for a fighter", "Раз на бойца"),
        kinds.Ceiling(bounds.TIMES),
        Text("Empty for no limit.", "Пусто — без ограничения."),
    ),
    Column("teaches_skill", Text("Teaches a skill", "Даёт навык"), kinds.Flag(False)),
    _ADDED_PRICE,
    EFFECTS,
    help=Text(
        "In a campaign, roll a D6 twice and keep any row of either face.",
        "В кампании бросьте D6 дважды и выберите любую строку с одной из выпавших граней.",
    ),
    most=50,
    faults=_of_advance,
    provisional=campaign_tables.ADVANCE_FIELDS,
).shipping(campaign_tables.SHIPPED_ADVANCES)
