"""What a player may do alone, and what waits for his opponent's word on two devices."""

from django.utils import timezone
from django.utils.translation import gettext

from combat.play import actions, clock, undo
from combat.play.loaded import HOST, LoadedBattle
from combat.play.pending import ConsentKind, ConsentRequest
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
from rules.refusals import forbid
from web.refusals import Refused

_BY_HAND = Agree | Correct | RecordRound | RecordShot | SetPoints | SetTurnLimit


def act(game: LoadedBattle, *wanted: Action) -> None:
    """Do at once what the player may do alone, and ask his opponent for the rest in one request.

    The engine judges an action as it runs it, so only one that has to wait is judged here.
    """
    asked = []
    for action in wanted:
        side = _authorised_side(game, action)
        if isinstance(action, Concede):
            actions.abandon(game)
        else:
            require_no_request(game)
        actions.require_no_pause(game)
        if game.may.needs_consent and _concerns_opponent(game, action):
            forbid(why_not(game.state, action))
            asked.append(action)
        elif isinstance(action, Fight) and _is_out_of_turn(game, action):
            forbid(why_not(game.state, action))
            game.declare_lunge(action)
        else:
            actions.begin(game, action, side)
    if asked:
        ask(game, ConsentKind.ACTION, *asked)


def ask(game: LoadedBattle, kind: ConsentKind, *wanted: Action) -> None:
    """With no opponent on another device, the request is granted at once."""
    require_no_request(game)
    request = ConsentRequest(kind, game.own_side, timezone.now(), wanted)
    if game.may.needs_consent:
        game.battle.consent_request = request.as_json()
        clock.reset(game.battle, 1 - request.side)  # or requests could use his time up
    else:
        grant(game, request)


def grant(game: LoadedBattle, request: ConsentRequest) -> None:
    game.battle.consent_request = None
    match request.kind:
        case ConsentKind.ACTION:
            for action in request.actions:
                actions.begin(game, action, request.side)
        case ConsentKind.UNDO:
            undo.undo(game, request.side)
        case ConsentKind.REDO:
            undo.redo(game, request.side)
        case ConsentKind.ONE_DEVICE:
            game.share(request.side, by=request.side)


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


def require_no_request(game: LoadedBattle) -> None:
    if reason := why_answer_first(game):
        raise Refused(reason)


def require_silence_counts(game: LoadedBattle) -> None:
    """As a yes, to a request for both sides."""
    if not game.may.is_at_a_table:
        raise Refused(gettext("On a battlefield only your opponent can hand his side over."))
    if not game.may.take_both_sides:
        raise Refused(gettext("Your opponent has gone. Claim the game by forfeit on its page."))


def _authorised_side(game: LoadedBattle, action: Action) -> int:
    """The side that takes the action. Raises, unless the viewer may take it for that side."""
    game.may.require(game.may.enter_by_hand or not isinstance(action, _BY_HAND))
    game.require(side := _side_of(game, action))
    for lunger in action.lunging if isinstance(action, Fight) else ():
        game.require(game.fighter(lunger).side)
    return side


def _side_of(game: LoadedBattle, action: Action) -> int:
    if isinstance(action, Begin):
        return game.own_side if game.may_begin else HOST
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
