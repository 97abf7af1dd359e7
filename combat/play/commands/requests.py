"""Commands addressed to the opponent: requests, the replies to them, claims, and notes."""

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext

from combat.models import NOTE_LENGTH, StepKind
from combat.play import actions, consent, lateness, undo
from combat.play.commands.base import BattleCommand
from combat.play.loaded import LoadedBattle
from combat.play.pending import ConsentKind, ConsentRequest
from rules.battle.actions import Fight
from web.buttons import NotAChoice
from web.refusals import Refused

MOST_NOTES_IN_A_ROW = 30


class Undo(BattleCommand, verb="undo"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.may.require(game.may.undo)
        if game.may.needs_consent:
            undo.check_undoable(game)
        consent.ask(game, ConsentKind.UNDO)


class Redo(BattleCommand, verb="redo"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.may.require(game.may.undo)
        if game.may.needs_consent:
            undo.check_redoable(game)
        consent.ask(game, ConsentKind.REDO)


class Agree(BattleCommand, verb="agree"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        asked = _waiting_request(game)
        wants_both = asked.kind is ConsentKind.ONE_DEVICE and asked.side in game.viewer.sides
        if wants_both and not asked.time_to_object(timezone.now()):
            consent.require_silence_counts(game)
        else:
            game.require(1 - asked.side)
        consent.grant(game, asked)


class Dismiss(BattleCommand, verb="dismiss"):
    """The opponent refuses, or the one who asked thinks better of it.

    A lunge is a fighter's right, so the opponent can only put it off.
    """

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        asked = _waiting_request(game)
        game.require(game.own_side)
        match asked.actions:
            case [Fight() as lunge] if asked.side not in game.viewer.sides:
                game.battle.consent_request = None
                game.declare_lunge(lunge)
            case _:
                game.drop_request()


class WithdrawLunge(BattleCommand, verb="withdraw_lunge"):
    fighter: int

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        if self.fighter not in dict(game.lunges):
            raise NotAChoice
        game.require(game.fighter(self.fighter).side)
        actions.require_no_pause(game)
        game.battle.lunges = [one for one in game.battle.lunges if one[0] != self.fighter]


class PlayForLate(BattleCommand, verb="play_for_late"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        _require_no_organiser(game)
        lateness.hand_to_the_computer(game)


class Claim(BattleCommand, verb="claim"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        _require_no_organiser(game)
        lateness.claim(game)


class Note(BattleCommand, verb="note"):
    is_aside = True

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        try:
            text = " ".join(forms.CharField(max_length=NOTE_LENGTH).clean(form.get("text")).split())
        except forms.ValidationError as error:
            raise Refused(error.messages[0]) from None
        battle, side = game.battle, game.viewer.held[0]
        if battle.steps.filter(number=battle.step, side=side, note=text).exists():
            return  # The same tap again.
        if battle.notes_in_a_row >= MOST_NOTES_IN_A_ROW:
            raise Refused(gettext("That is enough notes until the next move."))
        game.log(StepKind.NOTE, side, note=text)


def _require_no_organiser(game: LoadedBattle) -> None:
    if game.battle.return_url:
        raise Refused(gettext("In a campaign the organiser decides."))


def _waiting_request(game: LoadedBattle) -> ConsentRequest:
    if asked := game.consent_request:
        return asked
    raise Refused(gettext("Nothing is waiting for an answer."))
