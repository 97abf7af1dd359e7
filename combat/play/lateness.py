"""What can be done about a side whose time has run out, besides waiting."""

from django.utils.translation import gettext

from combat.models import StepKind
from combat.play import actions, clock
from combat.play.loaded import LoadedBattle
from rules.battle.actions import Concede
from web.refusals import Refused


def late_opponent(game: LoadedBattle) -> int | None:
    """The viewer's opponent, if his time has run out."""
    side = clock.late_side(game.battle)
    return side if side is not None and game.viewer.sides == (1 - side,) else None


def hand_to_the_computer(game: LoadedBattle) -> None:
    """For the rest of this activation. If it is not his own, the app answers what he was asked."""
    side = _late_side(game)
    game.battle.consent_request, game.battle.redoable = None, []
    game.log(StepKind.LATE, side)
    game.battle.delegated = side == game.state.active
    actions.answer_all_for(game, side)


def claim(game: LoadedBattle) -> None:
    side = _late_side(game)
    game.battle.consent_request = None
    actions.abandon(game)
    actions.begin(game, Concede(side, is_late=True), 1 - side)


def _late_side(game: LoadedBattle) -> int:
    if (side := late_opponent(game)) is None:
        raise Refused(gettext("Time has not run out."))
    return side
