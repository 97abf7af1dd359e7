"""1.8: a test that the players call for, of any characteristic."""

from typing import NamedTuple

from rules.battle.actions import TakeTest
from rules.effects import Boost, Named
from rules.events import TestCalled
from rules.fighter import Body
from rules.modifiers import Modifiers, Reason, Source, modifiers
from rules.naming import STAT_NAMES
from rules.procedures import ratings
from rules.procedures.play import Play, passes_test
from rules.purposes import Purpose
from rules.text import Text


class Testable(NamedTuple):
    name: Text
    parts: Modifiers  # all that he adds to the die


def testable(body: Body) -> dict[str, Testable]:
    """By the key that `TakeTest` names. An extra characteristic's slug may be any word."""
    sheet, always = body.sheet, body.sheet.boost(Boost.ANY_TEST)

    def plain(name: Text, value: int, effects: Modifiers) -> Testable:
        return Testable(name, ratings.itemised(Source(name), value, effects) + always)

    def stat(what: Boost, value: int) -> Testable:
        effects = ratings.effects_in(getattr(sheet.stats, what), sheet, what)
        return plain(STAT_NAMES[what], value, effects)

    def extra(what: Named, value: int) -> tuple[str, Testable]:
        return f"extra-{what.slug}", plain(what.name, value, sheet.boost(what))

    of_the_engine = {
        Reason.MOBILITY: ratings.mobility_test(body),
        Reason.MELEE: ratings.rating_of(sheet, Reason.MELEE) + always,
        Reason.SHOOTING: ratings.rating_of(sheet, Reason.SHOOTING) + always,
        Reason.TOUGHNESS: ratings.toughness_test(sheet),
        Reason.CURRENT_TOUGHNESS: ratings.current_toughness_test(body),
    }
    return {
        **{reason.value: Testable(reason.label, parts) for reason, parts in of_the_engine.items()},
        "attacks": stat(Boost.ATTACKS, sheet.stats.attacks),
        "wounds": stat(Boost.WOUNDS, body.wounds),
        **dict(extra(one.characteristic, one.value) for one in sheet.characteristics),
    }


def take_test(play: Play, body: Body, action: TakeTest) -> None:
    name, parts = testable(body)[action.characteristic]
    play.report(TestCalled, body.who.id, name)
    passes_test(play, Purpose.TEST, body.who, parts + modifiers(circumstances=action.modifier))
