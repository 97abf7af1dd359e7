"""What a player can ask of the computer that he plays against."""

from django.utils.translation import gettext

from combat.play.loaded import LoadedBattle
from rules.battle import Phase
from web.refusals import Refused


def may_ask(game: LoadedBattle) -> bool:
    """For advice, or to play on for him: only in his own activation."""
    state, battle = game.state, game.battle
    is_his = state.active in game.viewer.sides and not (battle.paused or battle.delegated)
    return is_his and game.may.get_advice and state.phase not in (Phase.SETUP, Phase.OVER)


def delegate(game: LoadedBattle, on: bool) -> None:
    """The computer plays the rest of his activation, until he takes it back."""
    game.require(game.own_side)
    if on and not may_ask(game):
        not_now = gettext("The computer can play for you only in your own activation.")
        raise Refused(game.may.why_restricted or not_now)
    game.battle.delegated = on


def skip(game: LoadedBattle) -> None:
    """No more pauses, until the computer has finished."""
    game.require(game.own_side)
    game.battle.skips_pauses = True
