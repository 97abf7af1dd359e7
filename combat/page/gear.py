"""The docks for using gear (3.6) and for taking a test (1.8)."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext

from combat.log.lines import number
from combat.page.dock import Dock
from combat.page.orders import Choice, reason
from combat.page.selection import Panel, Selection
from combat.play.loaded import LoadedBattle
from rules import battle as engine
from rules.battle import Fighter, Offer, actions
from rules.battle.characteristics import testable
from rules.modifiers import total
from rules.tables import Item
from web.wording import local, signed, wounds_left

TEST_MODIFIERS = range(-3, 4)


class Usable(NamedTuple):
    item: Item
    choices: list[Choice]  # on whom


def gear_dock(game: LoadedBattle, fighter: Fighter) -> Dock:
    offers: dict[int, list[Offer[actions.Use]]] = {}
    for offer in engine.use_offers(game.state, fighter.id):
        offers.setdefault(offer.value.item, []).append(offer)
    context = {
        "name": game.lineup.names[fighter.id],
        "usables": [Usable(fighter.item(i), list(_patients(game, offers[i]))) for i in offers],
        "is_at_a_table": game.state.battlefield is None,
        "back": Selection(fighter.id).query,
    }
    return Dock("gear", context, fighter.side)


def _patients(game: LoadedBattle, offers: list[Offer[actions.Use]]) -> Iterator[Choice]:
    """Himself in any case, so that the reason shows; and the friends who have need of it."""
    for use, refusal in offers:
        patient, is_himself = game.state.fighters[use.on], use.on == use.fighter
        if is_himself or not refusal:
            yield Choice(
                gettext("On himself") if is_himself else game.lineup.names[use.on],
                f"use:{use.fighter}:{use.item}:{use.on}",
                note=wounds_left(patient.wounds, patient.sheet.stats.wounds),
                reason=reason(refusal),
            )


def may_test(game: LoadedBattle, fighter: Fighter) -> bool:
    is_his = fighter.side in game.viewer.sides and not game.battle.paused
    return is_his and not engine.why_not(game.state, actions.TakeTest(fighter.id, "wounds"))


def testing_dock(game: LoadedBattle, fighter: Fighter) -> Dock:
    context = {
        "name": game.lineup.names[fighter.id],
        "modifiers": [Choice(signed(one), str(one), is_on=not one) for one in TEST_MODIFIERS],
        "characteristics": [
            Choice(local(name), f"test:{fighter.id}:{place}", note=number(total(parts)))
            for place, (name, parts) in enumerate(testable(fighter.body).values())
        ],
        "back": Selection(fighter.id, panel=Panel.CARD).query,
    }
    return Dock("test", context, fighter.side)
