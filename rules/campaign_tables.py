"""A ruleset's numbers and tables for campaigns (chapter 11), and the ones that ship.

A ruleset that has none of its own gets the shipped ones, and its stored revisions leave them out.
So once released they never change: newer figures go in arsenal/data/tables.json.
"""

from dataclasses import dataclass, fields

from rules.described import Described
from rules.dice import Dice
from rules.effects import Boost, Effect, Trait
from rules.text import Phrased, Text

INJURY_DICE = Dice(2, 6)
INJURY_FIELDS = ("lowest_roll", "highest_roll", "fate", "extra_experience", "added_price")
ADVANCE_FIELDS = ("face", "times", "teaches_skill", "added_price")


class Fate(Phrased):
    """What an injury does, besides its effects and experience."""

    LIVES = "lives", "stays in the ranks", "остаётся в строю"
    DIES = "dies", "dies with his kit", "гибнет со снаряжением"
    LAID_UP = "laid_up", "misses the next battle", "пропускает следующий бой"
    ROBBED = "robbed", "loses his dearest weapon", "теряет самое дорогое оружие"


@dataclass(frozen=True, kw_only=True)
class Injury(Described):
    """A row of 11.4. A roll that no row has is a full recovery."""

    lowest_roll: int
    highest_roll: int
    fate: Fate = Fate.LIVES
    effects: tuple[Effect, ...] = ()
    experience: int = 0
    worth: int = 0  # what its effects add to his price
    provisional: tuple[str, ...] = INJURY_FIELDS

    @property
    def rolls(self) -> range:
        return range(self.lowest_roll, self.highest_roll + 1)

    @property
    def trait(self) -> Trait:
        return Trait(f"injury:{self.slug}", self.name, self.effects, self.worth)


@dataclass(frozen=True, kw_only=True)
class Advance(Described):
    """A row of 11.5. The owner chooses among the rows of one face."""

    face: int
    effects: tuple[Effect, ...] = ()
    teaches_skill: bool = False  # one that he may learn, at the skill's own price
    times: int | None = None  # the most for one fighter; None is any number
    worth: int = 0
    provisional: tuple[str, ...] = ADVANCE_FIELDS

    @property
    def trait(self) -> Trait:
        return Trait(f"advance:{self.slug}", self.name, self.effects, self.worth)


@dataclass(frozen=True, kw_only=True)
class _Numbers:
    experience_for_battle: int = 1
    experience_for_win: int = 1
    experience_for_kill: int = 1
    advance_1: int | None = 4
    advance_2: int | None = 9
    advance_3: int | None = 15
    advance_4: int | None = 22
    advance_5: int | None = 30
    income: int = 10
    income_dice: Dice | None = Dice(3, 6)  # noqa: RUF009 - frozen
    income_for_win: int = 10
    underdog_percent: int = 20
    sale_percent: int = 50
    earning_turn: int = 3  # to concede before it, with nobody out, earns nothing
    points_for_win: int = 3
    points_for_draw: int = 1


NUMBER_FIELDS = tuple(field.name for field in fields(_Numbers))


@dataclass(frozen=True, kw_only=True)
class CampaignNumbers(_Numbers):
    provisional: tuple[str, ...] = NUMBER_FIELDS

    @property
    def advances(self) -> tuple[int | None, ...]:
        return self.advance_1, self.advance_2, self.advance_3, self.advance_4, self.advance_5

    @property
    def thresholds(self) -> tuple[int, ...]:
        """The experience at which a fighter gains each advance."""
        return tuple(sorted(one for one in self.advances if one is not None))


def _injury(slug: str, en: str, ru: str, lowest: int, highest: int, fate: Fate) -> Injury:
    return Injury(slug=slug, name=Text(en, ru), lowest_roll=lowest, highest_roll=highest, fate=fate)


def _scar(slug: str, en: str, ru: str, roll: int, what: Boost, worth: int) -> Injury:
    name, effects = Text(en, ru), (Effect(what, -1),)
    return Injury(
        slug=slug, name=name, lowest_roll=roll, highest_roll=roll, effects=effects, worth=worth
    )


def _gain(slug: str, en: str, ru: str, face: int, what: Boost, times: int, worth: int) -> Advance:
    name, effects = Text(en, ru), (Effect(what, 1),)
    return Advance(slug=slug, name=name, face=face, effects=effects, times=times, worth=worth)


SHIPPED_NUMBERS = CampaignNumbers()
SHIPPED_INJURIES = (
    _injury("dead", "Dead", "Гибель", 2, 3, Fate.DIES),
    _scar("lame", "Lame", "Хромота", 4, Boost.MOBILITY, -4),
    _scar("old-wound", "Old wound", "Старая рана", 5, Boost.WOUNDS, -3),
    _injury("laid-up", "Laid up", "Лазарет", 6, 6, Fate.LAID_UP),
    _injury("full-recovery", "Full recovery", "Полное выздоровление", 7, 9, Fate.LIVES),
    _injury("robbed", "Robbed", "Ограбление", 10, 10, Fate.ROBBED),
    _scar("lost-an-eye", "Lost an eye", "Выбитый глаз", 11, Boost.SHOOTING, -4),
    Injury(
        slug="hardened",
        name=Text("Hardened", "Закалка"),
        lowest_roll=12,
        highest_roll=12,
        experience=2,
    ),
)
SHIPPED_ADVANCES = (
    _gain("fleet", "Fleet", "Лёгкий шаг", 1, Boost.MOBILITY, 2, 4),
    _gain("scrapper", "Scrapper", "Боевая выучка", 2, Boost.MELEE, 2, 12),
    _gain("keen-eye", "Keen eye", "Верный глаз", 3, Boost.SHOOTING, 2, 4),
    _gain("thick-hide", "Thick hide", "Дублёная шкура", 4, Boost.TOUGHNESS, 2, 2),
    _gain("hard-to-kill", "Hard to kill", "Двужильность", 5, Boost.WOUNDS, 3, 3),
    _gain("quick-hands", "Quick hands", "Быстрые руки", 6, Boost.ATTACKS, 1, 8),
    Advance(slug="new-skill", name=Text("A new skill", "Новый навык"), face=6, teaches_skill=True),
)
