"""Commands that say how much a player leaves to the app, and to the computer."""

from enum import IntEnum

from django.http import QueryDict
from django.utils.translation import gettext

from combat.play import actions, standing_orders
from combat.play.commands.base import BattleCommand, Side
from combat.play.loaded import LoadedBattle
from combat.play.preferences import is_asked
from combat.play.standing_orders import CHOICES, StandingOrder
from web.buttons import NotAChoice
from web.refusals import Refused


class Dice(IntEnum):
    APP = 0
    REAL = 1
    ATTACKS = 2  # real ones only to hit and attack


class UseDice(BattleCommand, verb="real_dice"):
    side: Side
    dice: Dice

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        is_real, is_partly = self.dice is not Dice.APP, self.dice is Dice.ATTACKS
        game.may.require(game.may.roll_real_dice or not is_real)
        _set_preferences(game, self.side, real_dice=is_real, app_rolls_the_rest=is_partly)


class DecideForMe(BattleCommand, verb="decide"):
    side: Side
    is_on: bool

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        _set_preferences(game, self.side, decide_for_me=self.is_on)


class GiveStandingOrder(BattleCommand, verb="standing"):
    is_aside = True

    choice: str
    order: StandingOrder | None  # None withdraws it.
    fighter: int | None = None  # None for the whole warband.

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        choice = next((one for one in CHOICES if one == self.choice), None)
        if not (choice and game.may.give_standing_orders):
            raise NotAChoice
        if self.fighter is not None:
            game.require(game.fighter(self.fighter).side)
        standing_orders.give(game, game.own_side, choice, self.fighter, self.order)


class Delegate(BattleCommand, verb="delegate"):
    """The computer plays the rest of his activation, until he takes it back."""

    is_on: bool

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.require(game.state.active if game.battle.delegated else game.own_side)
        if self.is_on and not game.may_ask:
            not_now = gettext("The computer can play for you only in your own activation.")
            raise Refused(game.may.why_restricted or not_now)
        game.battle.delegated = self.is_on


class Skip(BattleCommand, verb="skip"):
    """No more pauses, until the computer has finished."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.require(game.own_side)
        game.battle.skips_pauses = True


def _set_preferences(game: LoadedBattle, side: int, **preferences: bool) -> None:
    """They apply at once, to a waiting question too."""
    game.require(side)
    seat = game.seats[side]
    for name, on in preferences.items():
        setattr(seat, name, on)
    seat.save(update_fields=list(preferences))
    pause, question = game.pause, game.question
    if pause and question and question.side == side and not is_asked(game, pause.action, question):
        actions.go_on(game)
