"""The numbers that are added to a die, each with its reason."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.text import Text


class Reason(StrEnum):
    rule: str
    label: Text

    def __new__(cls, key: str, rule: str, en: str, ru: str) -> "Reason":
        member = str.__new__(cls, key)
        member._value_, member.rule, member.label = key, rule, Text(en, ru)
        return member

    MOBILITY = "mobility", "1.4", "‹Mobility›", "‹Подвижность›"
    MELEE = "melee", "5.5", "‹Melee›", "‹Боевое умение›"
    SHOOTING = "shooting", "4.4", "‹Shooting›", "‹Стрелковое умение›"
    TOUGHNESS = "toughness", "1.1", "‹Toughness›", "‹Стойкость›"
    CURRENT_TOUGHNESS = "current_toughness", "1.2", "‹Current Toughness›", "‹Текущая Стойкость›"
    CIRCUMSTANCES = "circumstances", "1.8", "circumstances", "обстоятельства"
    TEST_TARGET = "test_target", "1.3", "difficulty", "сложность"
    SHORT_RANGE = "short_range", "4.2", "short range", "ближняя дистанция"
    LONG_RANGE = "long_range", "4.2", "long range", "дальняя дистанция"
    MOVED = "moved", "4.3", "moved", "двигался"
    COVER = "cover", "4.3", "cover", "укрытие"
    RELIABILITY = "reliability", "4.6", "Reliability", "Надёжность"
    HASTE = "haste", "4.12", "pre-emptive shot", "выстрел на опережение"
    GRENADE = "grenade", "4.13", "grenade in flight", "граната в полёте"
    POINT_BLANK = "point_blank", "5.1", "point-blank shot", "выстрел в упор"
    FUMBLES = "fumbles", "5.5", "for the opponent's ones", "за единицы противника"
    CHARGE = "charge", "5.5", "charge", "натиск"
    KEEPS_AT_BAY = "keeps_at_bay", "5.5", "keeps at bay", "не подпускает близко"
    FRIENDS = "friends", "5.5", "friends", "помощь товарищей"
    EXTRA_SIXES = "extra_sixes", "5.5", "for further sixes", "за лишние шестёрки"
    WEAPON = "weapon", "6.4", "weapon", "оружие"
    ARMOUR = "armour", "6.3", "armour", "доспех"
    SHIELD = "shield", "6.3", "shield", "щит"
    WEAK_WEAPON = "weak_weapon", "6.3", "weak against armour", "слабость перед доспехами"
    PIERCING = "piercing", "6.3", "armour piercing", "бронебойность"
    HELMET = "helmet", "6.6", "sturdy helmet", "крепкий шлем"
    KNOCK_OUT = "knock_out", "6.7", "heavy blow", "тяжёлый удар"
    FORTRESS = "fortress", "6.8", "walking fortress", "ходячая крепость"
    LOSSES = "losses", "10.2", "heavy losses", "тяжёлые потери"


@dataclass(frozen=True, slots=True)
class Source:
    """A reason that comes from the tables: the name of a skill, say, or of a piece of gear."""

    label: Text


class Modifier(NamedTuple):
    reason: Reason | Source
    value: int


Modifiers = tuple[Modifier, ...]


def modifiers(**values: int) -> Modifiers:
    """Modifiers named by their reasons' keys, without those that are zero.

    >>> [(m.reason.value, m.value) for m in modifiers(shooting=3, moved=0, cover=-1)]
    [('shooting', 3), ('cover', -1)]
    """
    return tuple([Modifier(_REASONS[key], value) for key, value in values.items() if value])


def total(parts: Iterable[Modifier]) -> int:
    return sum([part.value for part in parts])


def negated(parts: Modifiers) -> Modifiers:
    return tuple([Modifier(reason, -value) for reason, value in parts])


_REASONS = {reason.value: reason for reason in Reason}
