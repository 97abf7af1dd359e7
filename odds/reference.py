"""The fighters that hints and the first odds page measure against.

They are named by slugs, so each ruleset gives them its own values. Retired rows still serve.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rules.kit import hand_problems
from rules.odds import (
    Contender,
    DuelOdds,
    Kind,
    OddsScenario,
    ShotOdds,
    TooLarge,
    answer,
    objections,
)
from rules.odds.limits import size_problem
from rules.options import Options
from rules.refusals import Forbidden
from rules.sheet import Sheet, without
from rules.tables import Item, Profile, Tables
from rules.text import Text, join

STANDARD_TARGET = "fighter sword light-armour"


class Rules(NamedTuple):
    """All of the tables that a call to the pool must carry."""

    options: Options
    unarmed: Item


def equipped(profile: Profile, *items: Item) -> Sheet:
    """He holds whatever can be held, as far as his hands allow. His starting kit (2.9) comes
    after these items, wherever they leave room for it."""
    sheet = Sheet(profile)
    for item in items:
        sheet = with_item(sheet, item) or sheet
    for item in profile.starting_kit:
        if not (item.is_ranged or (item.is_armour and sheet.armour)):
            sheet = with_item(sheet, item) or sheet
    return sheet


def own_gun(items: Iterable[Item]) -> Item | None:
    """Of two ranged weapons he takes the dearer."""
    return max((item for item in items if item.is_ranged), key=lambda gun: gun.price, default=None)


def with_item(sheet: Sheet, item: Item) -> Sheet | None:
    """None if it is to be held and he cannot hold it."""
    main, off = sheet.hands
    if item.can_be_held and not (main or item.is_shield):
        main = item
    elif item.can_be_held:
        if off:
            return None
        off = item
    grown = replace(sheet, items=(*sheet.items, item), main=main, off=off)
    return None if hand_problems(grown.hands, grown.items) else grown


def reference_fighter(slugs: str, tables: Tables) -> Sheet | None:
    """A profile and its kit. Another profile stands in for one that is missing or past the
    calculator's limits, and such kit is left out."""
    profile_slug, *kit = slugs.split()
    profiles = sorted(tables.profiles, key=lambda one: (one.slug != profile_slug, one.retired))
    profile = next((one for one in profiles if not size_problem(Sheet(one))), None)
    if profile is None:
        return None
    free = [item for item in profile.starting_kit if not item.is_ranged]
    items = without(filter(None, map(tables.items_by_slug.get, kit)), free)
    return equipped(profile, *(item for item in items if not size_problem(equipped(profile, item))))


def kit_name(items: tuple[Item, ...], tables: Tables, separator: str = " + ") -> Text:
    return join((item.name for item in items or (tables.unarmed,)), separator)


def answered(shot: OddsScenario) -> OddsScenario | None:
    """4.11: the same shot with the target's pre-emptive fire, if he is able to give it."""
    exchange = replace(shot, preempt=True)
    return None if any(objections(exchange)) else exchange


def even_duels(one: Sheet, other: Sheet, rules: Rules) -> tuple[DuelOdds, DuelOdds] | None:
    """Both from `one`'s side: with him charging, and charged. None past the limits."""
    with suppress(TooLarge):
        charging, charged = (
            answer(OddsScenario(Kind.DUEL, Contender(a), Contender(b), *rules))
            for a, b in ((one, other), (other, one))
        )
        assert isinstance(charging, DuelOdds)
        assert isinstance(charged, DuelOdds)
        return charging, charged.turned()
    return None


def clear_shot(
    shooter: Sheet, weapon: Item, target: Sheet, distance: float, rules: Rules
) -> ShotOdds | None:
    """Standing, at a target in the open, who fires pre-emptively if he has a gun that reaches.

    None if it cannot be fired, or past the limits.
    """
    gun = own_gun(target.items)
    kept = (item for item in shooter.items if item.is_gear or (gun and item.is_armour))
    armed = replace(shooter, items=(weapon, *kept), main=None, off=None)
    a, b = Contender(armed, weapon), Contender(target, gun)
    scenario = OddsScenario(Kind.SHOT, a, b, *rules, distance)
    with suppress(TooLarge, Forbidden):
        odds = answer(answered(scenario) or scenario)
        assert isinstance(odds, ShotOdds)
        return odds
    return None


def tried_with(
    weapon: Item, sheet: Sheet, target: Sheet, rules: Rules
) -> tuple[DuelOdds, DuelOdds] | tuple[ShotOdds, ShotOdds] | None:
    """Even duels with a melee weapon; with any other, shots at short and at long range."""
    if weapon.is_melee:
        return even_duels(with_item(sheet, weapon) or sheet, target, rules)
    near, far = (clear_shot(sheet, weapon, target, d, rules) for d in (0, sheet.range_of(weapon)))
    return (near, far) if near and far else None
