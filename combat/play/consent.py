"""What a player may do alone, and what waits for his opponent's word on two devices."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone
from django.utils.translation import gettext

from combat.models import Seat
from combat.play import actions, undo
from combat.play.loaded import HOST, LoadedBattle
from combat.play.pending import ConsentKind, ConsentRequest, FollowUp
from rules.battle import Action, Fighter, Gear, acting_side, why_not
from rules.battle.actions import (
    Agree,
    Begin,
    Change,
    Concede,
    Correct,
    Fight,
    RecordRound,
    RecordShot,
    SetPoints,
    SetTurnLimit,
)
from web.refusals import Refused
from web.tokens import new_token
from web.wording import local

_BY_HAND = Agree | Correct | RecordRound | RecordShot | SetPoints | SetTurnLimit


def act(game: LoadedBattle, *wanted: Action) -> None:
    """Do at once what the player may do alone, and ask his opponent for the rest in one request."""
    asked = []
    for action in wanted:
        game.may.require(game.may.enter_by_hand or not isinstance(action, _BY_HAND))
        if refusal := why_not(game.state, action):
            raise Refused(local(refusal.text))
        side = _side_of(game, action)
        game.require(side)
        for lunger in action.lunging if isinstance(action, Fight) else ():
            game.require(game.state.fighters[lunger].side)
        if isinstance(action, Concede):
            actions.abandon(game)
        else:
            _require_no_request(game)
        actions.require_no_pause(game)
        if game.may.needs_consent and _concerns_opponent(game, action):
            asked.append(action)
        elif isinstance(action, Fight) and _is_out_of_turn(game, action):
            _put_off(game, action)
        else:
            actions.begin(game, action, side)
    if asked:
        _ask(game, ConsentKind.ACTION, *asked)


def fight_all(game: LoadedBattle, follow_up: FollowUp) -> None:
    game.require(game.state.active)
    _require_no_request(game)
    actions.fight_all(game, follow_up)


def why_answer_first(game: LoadedBattle) -> str:
    """A request cannot be played past, or it would be lost. To play on only withdraws an undo."""
    asked = game.consent_request
    if asked is None:
        return ""
    if 1 - asked.side in game.viewer.sides:
        return gettext("Answer your opponent’s request first.")
    if asked.kind in (ConsentKind.UNDO, ConsentKind.REDO):
        return ""
    return gettext("Your request is still waiting. Let your opponent answer it, or withdraw it.")


def ask_to_undo(game: LoadedBattle) -> None:
    game.may.require(game.may.undo)
    _require_no_request(game)
    if game.may.needs_consent:
        undo.check_undoable(game)
        _ask(game, ConsentKind.UNDO)
    else:
        undo.undo(game, game.own_side)


def ask_to_redo(game: LoadedBattle) -> None:
    game.may.require(game.may.undo)
    _require_no_request(game)
    if game.may.needs_consent:
        undo.check_redoable(game)
        _ask(game, ConsentKind.REDO)
    else:
        undo.redo(game, game.own_side)


def ask_for_both_sides(game: LoadedBattle) -> None:
    """The opponent's phone has died. Anyone who still has one can object, or take his side back."""
    _require_two_devices(game)
    if game.state.result:  # Nobody watches a finished battle, so silence would mean nothing.
        raise Refused(gettext("The battle is over"))
    if not game.may.take_both_sides:
        raise Refused(gettext("On a battlefield only your opponent can hand his side over."))
    _require_no_request(game)
    _ask(game, ConsentKind.ONE_DEVICE)


def hand_over(game: LoadedBattle) -> None:
    _require_two_devices(game)
    game.share(1 - game.own_side, by=game.own_side)


def take_back(game: LoadedBattle) -> None:
    """Return to two devices, each player with his own side."""
    # The borrower's own seat may be empty: he can delete his account with both sides in hand.
    lent = None if game.battle.shared_by is None else game.seats[1 - game.battle.shared_by]
    if lent is None or not (lent.user_id or lent.stand_in_id):
        raise Refused(gettext("Open the other side’s link on a second device first."))
    # Its link was shown on the other player's device, and must not outlast the loan.
    _replace_link(game, lent)
    game.share(None, by=game.viewer.held[0])


def shut_out(game: LoadedBattle) -> None:
    """Take the viewer's side away from whoever opened its link, as an opponent can in a loan."""
    own = [seat for seat in game.seats if seat.user_id == game.viewer.user_id]
    if not own:  # He is himself such a device.
        raise PermissionDenied
    for seat in own:
        _replace_link(game, seat)


def agree(game: LoadedBattle) -> None:
    asked = _open_consent_request(game)
    unopposed = asked.kind is ConsentKind.ONE_DEVICE and not asked.time_to_object(timezone.now())
    if not (unopposed and asked.side in game.viewer.sides):
        game.require(1 - asked.side)
    game.battle.consent_request = None
    match asked.kind:
        case ConsentKind.ACTION:
            for action in asked.actions:
                actions.begin(game, action, asked.side)
        case ConsentKind.UNDO:
            undo.undo(game, asked.side)
        case ConsentKind.REDO:
            undo.redo(game, asked.side)
        case ConsentKind.ONE_DEVICE:
            game.share(asked.side, by=asked.side)


def dismiss(game: LoadedBattle) -> None:
    """The opponent refuses, or the one who asked thinks better of it.

    A lunge is a fighter's right, so the opponent can only put it off.
    """
    asked = _open_consent_request(game)
    game.require(game.own_side)
    match asked.actions:
        case [Fight() as lunge] if asked.side not in game.viewer.sides:
            game.battle.consent_request = None
            _put_off(game, lunge)
        case _:
            game.drop_request()


def withdraw_lunge(game: LoadedBattle, fighter: int) -> None:
    if fighter not in dict(game.lunges):
        raise Refused(gettext("That is not one of the choices."))
    game.require(game.state.fighters[fighter].side)
    actions.require_no_pause(game)
    game.battle.lunges = [lunge for lunge in game.battle.lunges if lunge[0] != fighter]


def _put_off(game: LoadedBattle, lunge: Fight) -> None:
    """Until the active side fights that round."""
    for fighter in lunge.lunging:
        declared = [fighter, lunge.opponent if fighter == lunge.fighter else lunge.fighter]
        if declared not in game.battle.lunges:
            game.battle.lunges.append(declared)


def _replace_link(game: LoadedBattle, seat: Seat) -> None:
    """A new link. Only the seat's own player can also turn its stand-in out."""
    seat.token = new_token()
    if seat.user_id == game.viewer.user_id:
        seat.stand_in = None
    seat.save(update_fields=["token", "stand_in"])


def _ask(game: LoadedBattle, kind: ConsentKind, *wanted: Action) -> None:
    request = ConsentRequest(kind, game.own_side, timezone.now(), wanted)
    game.battle.consent_request = request.as_json()


def _require_no_request(game: LoadedBattle) -> None:
    if reason := why_answer_first(game):
        raise Refused(reason)


def _open_consent_request(game: LoadedBattle) -> ConsentRequest:
    if asked := game.consent_request:
        return asked
    raise Refused(gettext("Nothing is waiting for an answer."))


def _require_two_devices(game: LoadedBattle) -> None:
    if len(game.viewer.sides) != 1:
        raise PermissionDenied
    if not game.may.hand_over:
        raise Refused(gettext("The computer plays only its own side."))


def _side_of(game: LoadedBattle, action: Action) -> int:
    if isinstance(action, Begin):
        return HOST  # The guest saw the host's warband before he joined; now the host sees his.
    if isinstance(action, Concede | SetPoints):
        return action.side
    if isinstance(action, Fight) and action.lunging:
        return game.own_side  # Even in the opponent's activation.
    side = acting_side(game.state, action)
    return game.own_side if side is None else side


def _concerns_opponent(game: LoadedBattle, action: Action) -> bool:
    if isinstance(action, Correct):
        changed = [(game.state.fighters[change.fighter], change) for change in action.changes]
        return bool(action.engage or action.disengage) or any(
            fighter.side != game.own_side or _helps(fighter, change) for fighter, change in changed
        )
    if isinstance(action, Fight):
        return _is_out_of_turn(game, action)
    if isinstance(action, SetPoints):
        return action.other is not None or action.points > game.state.points[action.side]
    return isinstance(action, _BY_HAND)


def _is_out_of_turn(game: LoadedBattle, round_: Fight) -> bool:
    """The active side says when each round is fought."""
    return acting_side(game.state, round_) not in (None, game.own_side)


def _helps(fighter: Fighter, change: Change) -> bool:
    """Whether he could be the better for it. A player needs no leave to harm his own man."""
    return (
        (change.wounds is not None and change.wounds > fighter.wounds)
        or (change.burning is not None and change.burning < fighter.burning)
        or change.hex is not None
        or False in (change.down, change.stunned)
        or any(fighter.gear[index] is not Gear.READY for index, _ in change.gear)
    )
