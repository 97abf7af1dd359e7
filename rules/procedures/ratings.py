"""A characteristic as the parts of a sum, so that the log can name each effect in it (1.7)."""

from collections.abc import Sequence

from rules.bonuses import NO_OCCASION, Occasion
from rules.effects import Boost
from rules.fighter import Body
from rules.modifiers import Modifier, Modifiers, Reason, Source, total
from rules.options import ToughnessRule
from rules.sheet import STAT_BOOSTS, Sheet
from rules.tables import Item


def rating_of(
    sheet: Sheet, reason: Reason, occasion: Occasion = NO_OCCASION, weapons: Sequence[Item] = ()
) -> Modifiers:
    """His Melee, Shooting or Toughness."""
    if not sheet.bonuses:
        return itemised(reason, getattr(sheet.stats, reason), ())
    what = STAT_BOOSTS[reason]
    value = sheet.rating(what, occasion, weapons)
    return itemised(reason, value, effects_in(value, sheet, what, occasion, weapons))


def effects_in(
    value: int,
    sheet: Sheet,
    stat: Boost,
    occasion: Occasion = NO_OCCASION,
    weapons: Sequence[Item] = (),
) -> Modifiers:
    """None where `value` was cut off, by a bound or by his wounds: they would not add up to it."""
    effects = sheet.boost(stat, occasion, weapons)
    return effects if effects and value == sheet.unbounded(stat, occasion, weapons) else ()


def mobility_of(body: Body) -> Modifiers:
    """1.4"""
    return itemised(Reason.MOBILITY, body.mobility, body.sheet.boost(Boost.MOBILITY))


def mobility_test(body: Body) -> Modifiers:
    sheet = body.sheet
    return mobility_of(body) + sheet.boost(Boost.MOBILITY_TEST) + sheet.boost(Boost.ANY_TEST)


def toughness_test(sheet: Sheet, occasion: Occasion = NO_OCCASION) -> Modifiers:
    return rating_of(sheet, Reason.TOUGHNESS) + _for_toughness_tests(sheet, occasion)


def current_toughness_test(body: Body, occasion: Occasion = NO_OCCASION) -> Modifiers:
    """1.2"""
    sheet, value = body.sheet, body.current_toughness
    is_wounds = sheet.options.current_toughness is ToughnessRule.WOUNDS
    effects = () if is_wounds else effects_in(value, sheet, Boost.TOUGHNESS)
    parts = itemised(Reason.CURRENT_TOUGHNESS, value, effects)
    return parts + _for_toughness_tests(sheet, occasion)


def _for_toughness_tests(sheet: Sheet, occasion: Occasion) -> Modifiers:
    if not sheet.bonuses:
        return ()
    return sheet.boost(Boost.TOUGHNESS_TEST, occasion) + sheet.boost(Boost.ANY_TEST)


def itemised(reason: Reason | Source, value: int, effects: Modifiers) -> Modifiers:
    """`value` has the effects in it. Where it was cut off at 0, they would not add up to it."""
    if effects and value and (own := value - total(effects)) >= 0:
        return (Modifier(reason, own), *effects) if own else effects
    return (Modifier(reason, value),) if value else ()
