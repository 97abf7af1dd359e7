"""Effects as data: what gets a bonus, how much, and when."""

from dataclasses import dataclass
from enum import StrEnum

from rules.text import Phrased, Text, join, signed


@dataclass(frozen=True, slots=True)
class Named:
    """Another row of the tables: its slug to compare, and its name to show."""

    slug: str
    name: Text


class When(Phrased):
    ALWAYS = "always"
    SHOOTING = "shooting", "in shooting", "при стрельбе"  # whether he fires or is fired at
    MELEE = "melee", "in melee", "в рукопашной"
    CHARGING = "charging", "when charging", "при натиске"
    FIRST_ROUND = "first_round", "in the first round", "в первом раунде"
    WEAPON = "weapon", "with", "с оружием"


_UNCONDITIONAL = (When.ALWAYS,)
_OF_A_SHOT = (When.ALWAYS, When.SHOOTING, When.WEAPON)
_OF_A_ROUND = (When.ALWAYS, When.MELEE, When.CHARGING, When.FIRST_ROUND, When.WEAPON)
_OF_A_TEST = (When.ALWAYS, When.SHOOTING, When.MELEE)
_OF_A_SAVE = (*_OF_A_TEST, When.CHARGING, When.FIRST_ROUND)
_OF_A_HIT = tuple(When)


class Boost(StrEnum):
    """What an effect adds to, with the conditions that can make a difference to it."""

    phrase: Text  # follows the amount: "+1 to hit"
    conditions: tuple[When, ...]

    def __new__(cls, key: str, en: str, ru: str, conditions: tuple[When, ...]) -> "Boost":
        member = str.__new__(cls, key)
        member._value_, member.phrase, member.conditions = key, Text(en, ru), conditions
        return member

    TO_HIT = "to_hit", "to hit", "к попаданию", _OF_A_SHOT
    DODGE = "dodge", "to dodge", "к уклонению", (When.ALWAYS, When.SHOOTING)
    SAVE = "save", "to saves", "к спасброску", _OF_A_SAVE
    COMBAT_RESULT = "combat_result", "to the combat result", "к результату боя", _OF_A_ROUND
    DAMAGE = "damage", "damage", "к урону", _OF_A_HIT
    ARMOUR_PIERCING = "armour_piercing", "armour piercing", "к бронебойности", _OF_A_HIT
    RELIABILITY = "reliability", "reliability", "к надёжности", _OF_A_SHOT
    MOBILITY_TEST = (
        "mobility_test",
        "to ‹Mobility› tests",
        "к тестам на ‹Подвижность:acc›",
        _UNCONDITIONAL,
    )
    TOUGHNESS_TEST = (
        "toughness_test",
        "to ‹Toughness› tests",
        "к тестам на ‹Стойкость:acc›",
        _OF_A_TEST,
    )
    ANY_TEST = "any_test", "to characteristic tests", "к тестам характеристик", _UNCONDITIONAL
    MOBILITY = "mobility", "‹Mobility›", "к ‹Подвижности:dat›", _UNCONDITIONAL
    MELEE = "melee", "‹Melee›", "к ‹Боевому умению:dat›", _OF_A_ROUND
    SHOOTING = "shooting", "‹Shooting›", "к ‹Стрелковому умению:dat›", _OF_A_SHOT
    TOUGHNESS = "toughness", "‹Toughness›", "к ‹Стойкости:dat›", _UNCONDITIONAL
    ATTACKS = "attacks", "‹Attacks›", "к ‹Атакам:dat›", _OF_A_ROUND
    WOUNDS = "wounds", "‹Wounds›", "к ‹Ранам:dat›", _UNCONDITIONAL


@dataclass(frozen=True, slots=True)
class Effect:
    """A bonus, or below zero a penalty. A `Named` stands for an extra characteristic.

    >>> Effect(Boost.DAMAGE, 1, When.CHARGING).phrase
    Text(en='+1 damage when charging', ru='+1 к урону при натиске')
    """

    what: Boost | Named
    amount: int
    when: When = When.ALWAYS
    weapons: tuple[Named, ...] = ()  # any one of them, with When.WEAPON

    @property
    def phrase(self) -> Text:
        amount = signed(self.amount)
        what = self.what.phrase if isinstance(self.what, Boost) else self.what.name
        weapons = join(weapon.name for weapon in self.weapons)
        words = (Text(amount, amount), what, self.when.phrase, weapons)
        return join((word for word in words if word.en), " ")


@dataclass(frozen=True, slots=True)
class Trait:
    """What one fighter has that no table sells, such as an advance or an injury.

    It is stored whole with his sheet. Two alike add up, and the price may be below zero.
    """

    slug: str
    name: Text
    effects: tuple[Effect, ...] = ()
    price: int = 0


def conditions_of(what: Boost | Named) -> tuple[When, ...]:
    return what.conditions if isinstance(what, Boost) else _UNCONDITIONAL
