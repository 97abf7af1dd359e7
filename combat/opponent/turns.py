"""Making the computer's moves as they fall due.

It thinks in the pool with no lock held, and then goes through `make_move` like a person. If two
processes do think of one move, the second finds its own stale. After Skip it plays on in memory,
and stores all those steps as one move.
"""

import logging
from contextlib import suppress
from functools import partial
from time import monotonic

from django.db import DatabaseError
from django.http import Http404

from combat.models import Battle
from combat.play import actions, consent
from combat.play.access import Computer, view_battle
from combat.play.loaded import LoadedBattle
from combat.play.moves import Move, Stale, make_move
from combat.play.steps import UnsavedSteps
from computer import Level, choose_action, choose_answer
from computer.levels import plainest_action
from web.heavy import run_in_background
from web.pool import Priority
from web.scheduler import DueRows

MOST_SECONDS_UNSAVED = 3  # well within the lease

log = logging.getLogger(__name__)


def play_move(battle_id: int) -> None:
    with suppress(Battle.DoesNotExist, Http404, Stale):
        key, side = Battle.objects.values_list("key", "awaited").get(pk=battle_id)
        computer = Computer(side or 0)
        viewer = view_battle(computer, key)
        game = LoadedBattle(viewer, UnsavedSteps(viewer.battle))
        if not (level := game.computer_to_move) or game.awaited != side:
            return
        step = game.battle.step
        try:
            choose = _choose_moves if game.battle.skips_pauses else _choose_move
            make_move(computer, key, step, choose(game, level))
        except (Http404, Stale, DatabaseError):
            raise  # No fault of the move's.
        except Exception:
            log.exception("The computer's move failed in battle %d, so it passes.", battle_id)
            make_move(computer, key, step, _pass)


def _choose_moves(game: LoadedBattle, level: Level) -> Move:
    """Up to a person's next decision. Nobody sees their dice until they are stored."""
    side, version, until = game.awaited, game.battle.version, monotonic() + MOST_SECONDS_UNSAVED
    while True:
        _choose_move(game, level)(game)
        if game.computer_to_move is not level or game.awaited != side or monotonic() > until:
            break

    def store(locked: LoadedBattle) -> None:
        if locked.battle.version != version:
            raise Stale
        locked.continue_as(game)

    return store


def _choose_move(game: LoadedBattle, level: Level) -> Move:
    if game.is_pause_outdated:
        return actions.restart
    if game.state.battlefield is None:  # For a late player: it can only fight the rounds and end.
        return _plainly
    if game.pause and game.question:
        choice = partial(choose_answer, game.state, game.pause.action, game.question, level)
        answer = run_in_background(choice)
        return lambda locked: actions.answer(locked, answer.value)
    priority = Priority.SEARCH if level is Level.MASTER else Priority.BACKGROUND
    action = run_in_background(partial(choose_action, game.state, level, game.battle.pk), priority)
    return lambda locked: consent.act(locked, action)


def _pass(game: LoadedBattle) -> None:
    """The one fallback. It never concedes, and never spends an activation that is a person's."""
    if game.battle.delegated:
        game.battle.delegated = False
    else:
        _plainly(game)


def _plainly(game: LoadedBattle) -> None:
    if game.question:
        actions.answer_for_me(game)
    else:
        consent.act(game, plainest_action(game.state))


COMPUTER_MOVES = DueRows(Battle.objects.all(), "computer_due", play_move, at_once=32)
