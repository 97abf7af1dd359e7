"""Each way in which a fighter or a warband can be illegal, and its wording."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from rules.text import Text


class ProblemKind(Enum):
    """Each is declared as its rule, then its words in English and in Russian."""

    TOO_MANY_MELEE_WEAPONS = (
        "2.1",
        "Too many melee weapons: the limit is {0}, not counting daggers (up to {1}).",
        "Слишком много рукопашного оружия: не больше {0}, не считая кинжалов (до {1} шт.).",
    )
    TOO_MANY_RANGED_WEAPONS = (
        "2.1",
        "Too many ranged weapons: the limit is {0} (up to {1} of a single-use kind count as one).",
        "Слишком много стрелкового оружия: не больше {0} (одноразовое — до {1} шт. за одно).",
    )
    TOO_MANY_ARMOURS = ("2.1", "Only one armour can be worn.", "Доспех может быть только один.")
    TOO_MANY_SHIELDS = ("2.1", "Only one shield can be carried.", "Щит может быть только один.")
    SKILL_TWICE = ("1.6", "He already has the skill “{0}”.", "Навык «{0}» у бойца уже есть.")
    NOT_OWNED = ("2.2", "{0}: he holds more than he owns.", "{0}: нет в снаряжении бойца.")
    CANNOT_BE_HELD = (
        "2.2",
        "{0}: only melee weapons, pistols and shields are held.",
        "{0}: в руках держат только рукопашное оружие, пистолеты и щиты.",
    )
    SHIELD_IN_MAIN_HAND = ("2.2", "{0} goes in the off hand.", "{0}: только во второй руке.")
    TWO_HANDED = ("2.3", "{0} needs both hands.", "{0} занимает обе руки.")
    UNWIELDY = (
        "2.3",
        "{0} allows only a shield in the other hand.",
        "{0}: в другой руке может быть только щит.",
    )
    DIFFICULT = (
        "2.3",
        "{0} allows no second melee weapon.",
        "{0}: второе рукопашное оружие взять нельзя.",
    )
    TOO_FEW_FIGHTERS = (
        "",
        "Too few fighters: {0}, and the minimum is {1}.",
        "Мало бойцов: {0}, а нужно не меньше {1}.",
    )
    TOO_MANY_FIGHTERS = (
        "",
        "Too many fighters: {0}, and the maximum is {1}.",
        "Слишком много бойцов: {0}, а можно не больше {1}.",
    )
    OVER_BUDGET = ("", "Over budget by {0}.", "Бюджет превышен на {0}.")
    TOO_FEW_OF_PROFILE = (
        "",
        "{0}: the warband needs at least {1}.",
        "{0}: в отряде должно быть не меньше {1}.",
    )
    TOO_MANY_OF_PROFILE = (
        "",
        "{0}: the warband may have at most {1}.",
        "{0}: в отряде может быть не больше {1}.",
    )
    NO_FACTION = ("2.7", "The warband has no faction yet.", "У отряда ещё нет фракции.")
    NOT_OF_FACTION = (
        "2.7",
        "{0}: the faction “{1}” does not hire this profile.",
        "{0}: фракция «{1}» таких бойцов не нанимает.",
    )
    TOO_FEW_OF_GROUP = (
        "2.7",
        "{0}: the warband needs at least {1} of these.",
        "{0}: таких бойцов в отряде должно быть не меньше {1}.",
    )
    TOO_MANY_OF_GROUP = (
        "2.7",
        "{0}: the warband may have at most {1} of these in all.",
        "{0}: всего таких бойцов в отряде может быть не больше {1}.",
    )
    NOT_ON_KIT_LISTS = (
        "2.8",
        "{0}: not allowed for the profile “{1}”.",
        "{0}: недоступно профилю «{1}».",
    )
    NOT_ON_SKILL_LISTS = (
        "2.8",
        "The skill “{0}” is not allowed for the profile “{1}”.",
        "Навык «{0}» недоступен профилю «{1}».",
    )
    NEVER_SOLD = ("2.8", "{0}: never sold.", "{0}: не продаётся.")
    TOO_MANY_ON_FIGHTER = (
        "2.8",
        "{0}: a fighter may have at most {1}.",
        "{0}: у бойца может быть не больше {1} шт.",
    )
    TOO_MANY_IN_WARBAND = (
        "2.8",
        "{0}: the warband may buy at most {1}.",
        "{0}: отряд может купить не больше {1} шт.",
    )


@dataclass(frozen=True, slots=True)
class Problem:
    kind: ProblemKind
    rule: str  # "" for the limits of a warband, which have no numbered rule
    text: Text
    slug: str = ""  # the item, skill or profile at fault, if there is one
    hand: str = ""  # "main" or "off", for a problem with what is held
    culprits: tuple[int, ...] = ()  # of a warband's problem, the fighters who came past its limit


def problem(
    kind: ProblemKind,
    *values: object,
    slug: str = "",
    hand: str = "",
    culprits: Iterable[int] = (),
) -> Problem:
    rule, english, russian = kind.value
    return Problem(kind, rule, Text(english, russian).format(*values), slug, hand, tuple(culprits))
