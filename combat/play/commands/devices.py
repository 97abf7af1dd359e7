"""Commands that move a side from one device to another."""

from django.core.exceptions import PermissionDenied
from django.http import QueryDict
from django.utils.translation import gettext

from combat.models import Seat
from combat.play import consent
from combat.play.commands.base import BattleCommand
from combat.play.loaded import LoadedBattle
from combat.play.pending import ConsentKind
from web.refusals import Refused
from web.tokens import new_token


class BothSides(BattleCommand, verb="both_sides"):
    """The opponent's phone has died. Anyone who still has one can object, or take his side back."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        _require_two_devices(game)
        if game.state.result:  # Nobody watches a finished battle, so silence would mean nothing.
            raise Refused(gettext("The battle is over"))
        consent.require_silence_counts(game)
        consent.ask(game, ConsentKind.ONE_DEVICE)


class HandOver(BattleCommand, verb="hand_over"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        _require_two_devices(game)
        game.share(1 - game.own_side, by=game.own_side)


class TakeBack(BattleCommand, verb="take_back"):
    """Return to two devices, each player with his own side."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        # The borrower's own seat may be empty: he can delete his account with both sides in hand.
        lent = None if game.battle.shared_by is None else game.seats[1 - game.battle.shared_by]
        if lent is None or not (lent.user_id or lent.stand_in_id):
            raise Refused(gettext("Open the other side’s link on a second device first."))
        # Its link was shown on the other player's device, and must not outlast the loan.
        _replace_link(game, lent)
        game.share(None, by=game.viewer.held[0])


class ShutOut(BattleCommand, verb="shut_out"):
    """Take the viewer's side away from whoever opened its link, as an opponent can in a loan."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        own = [seat for seat in game.seats if seat.user_id == game.viewer.user_id]
        if not own:  # He is himself such a device.
            raise PermissionDenied
        for seat in own:
            _replace_link(game, seat)


def _replace_link(game: LoadedBattle, seat: Seat) -> None:
    """Only the seat's own player can also turn its stand-in out."""
    seat.token = new_token()
    if seat.user_id == game.viewer.user_id:
        seat.stand_in = None
    seat.save(update_fields=["token", "stand_in"])


def _require_two_devices(game: LoadedBattle) -> None:
    if len(game.viewer.sides) != 1:
        raise PermissionDenied
    if not game.may.hand_over:
        raise Refused(gettext("The computer plays only its own side."))
