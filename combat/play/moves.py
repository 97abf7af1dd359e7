"""The one door through which a battle in progress changes."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Visitor
from combat.models import Status
from combat.play import clock
from combat.play.access import Computer, view_battle
from combat.play.loaded import LoadedBattle
from web.refusals import Refused, refusing_the_forbidden

Move = Callable[[LoadedBattle], None]


class Stale(Exception):
    """The battle has moved on since the page that sent this was drawn."""


@transaction.atomic
def make_move(
    user: Visitor | Computer, key: str, step: int, move: Move, idempotency_key: str = ""
) -> LoadedBattle:
    """Make `move` if nothing but notes has come since `step`.

    If `idempotency_key` is that of the latest move, this is a double tap or a retry, and gets the
    same result without a second roll. The computer's moves make no tap of a person's stale, or he
    could never stop or undo it.
    """
    game = _lock(user, key)
    battle = game.battle
    if idempotency_key and idempotency_key == battle.last_request:
        return game
    latest, is_computer = battle.step, isinstance(user, Computer)
    harmless = battle.notes_in_a_row + (0 if is_computer else battle.computer_steps)
    if not latest - harmless <= step <= latest:
        raise Stale
    if battle.is_sealed:
        sealed = gettext("The result is confirmed, so this battle can no longer change.")
        raise Stale if is_computer else Refused(sealed)
    with refusing_the_forbidden():
        move(game)
    battle.step, battle.notes_in_a_row = max(battle.step, latest + 1), 0
    if is_computer:
        battle.computer_steps += battle.step - latest
    else:
        battle.last_request, battle.computer_steps = idempotency_key, 0
        for side in game.viewer.sides:
            clock.count_move(battle, side)
            battle.last_moves[str(side)] = battle.step
    game.save()
    return game


@transaction.atomic
def make_aside(user: Visitor, key: str, aside: Move) -> LoadedBattle:
    """A note or a standing order moves nothing, so it is never stale, and makes no tap stale."""
    game = _lock(user, key)
    latest = game.battle.step
    aside(game)
    if game.battle.step != latest:  # A new note. Nobody else may learn of an order.
        game.save()
    return game


def _lock(user: Visitor | Computer, key: str) -> LoadedBattle:
    game = LoadedBattle(view_battle(user, key, lock=True))
    if game.viewer.is_spectator:
        raise PermissionDenied
    if game.battle.status == Status.WAITING:
        raise Stale
    return game
