"""The one door through which a battle in progress changes."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import Visitor
from combat.access import view_battle
from combat.game import Game
from combat.models import Status

Move = Callable[[Game], None]


class Stale(Exception):
    """The battle has moved on since the page that sent this was drawn."""


@transaction.atomic
def make_move(user: Visitor, key: str, step: int, move: Move, digest: str = "") -> Game:
    """Make `move` if the battle is still at `step`.

    `digest` stands for the whole request. If it made the latest step, this is a double tap or a
    retry, and gets the same result without a second roll.
    """
    game = Game(view_battle(user, key, lock=True))
    battle = game.battle
    if game.viewer.is_spectator:
        raise PermissionDenied
    if digest and digest == battle.last_request:
        return game
    if step != battle.step or battle.status == Status.WAITING:
        raise Stale
    move(game)
    battle.step = max(battle.step, step + 1)
    battle.last_request = digest
    game.save()
    return game
