"""Making the computer's moves as they fall due, in a thread of each server process.

All that it must remember is `Battle.computer_due`. A process claims a move by putting that time
off, thinks in the pool with no lock held, and then goes through `make_move` like a person. If it
dies on the way the time comes round again, and if two do think, the second finds its move stale.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import DatabaseError, connection
from django.http import Http404
from django.utils import timezone

from combat.models import Battle
from combat.play import actions, consent
from combat.play.access import Computer, view_battle
from combat.play.loaded import LoadedBattle
from combat.play.moves import Stale, make_move
from combat.play.pace import alarm
from computer import Level, choose_action, choose_answer
from computer.levels import plainest_action
from rules.battle import Action, Answer
from rules.battle.actions import Concede
from web.heavy import in_background
from web.pool import Busy

CLAIM = timedelta(seconds=10)
LONGEST_SLEEP = timedelta(seconds=5)  # Then it looks for what a dead process has left.
MOST_AT_ONCE = 50

log = logging.getLogger(__name__)
_thinking_about: dict[str, int] = {}  # In this process: the step, by the battle's key.


def start() -> None:
    threading.Thread(target=_keep_playing, name="computer", daemon=True).start()


def play_due_moves() -> datetime | None:
    """Begin each move that is due, and say when the next one is."""
    waiting = Battle.objects.filter(computer_due__isnull=False).order_by("computer_due")
    for key, side, due in waiting.values_list("key", "awaited", "computer_due")[:MOST_AT_ONCE]:
        if due is None or due > timezone.now():
            return due
        if waiting.filter(key=key, computer_due=due).update(computer_due=timezone.now() + CLAIM):
            with suppress(Busy, Http404):
                _think(LoadedBattle(view_battle(Computer(side or 0), key)))
    return None


def _keep_playing() -> None:
    while True:
        alarm.clear()
        due = None
        try:
            with closing(connection):
                due = play_due_moves()
        except Exception:
            log.exception("The computer could not begin a move.")
        sleep = min(LONGEST_SLEEP, due - timezone.now()) if due else LONGEST_SLEEP
        alarm.wait(sleep.total_seconds())


def _think(game: LoadedBattle) -> None:
    level, battle, side = game.computer_to_move, game.battle, game.awaited
    if level is None or side is None:
        return
    # To begin again would drop the work so far, and a thought slower than CLAIM would never end.
    if _thinking_about.get(battle.key) == battle.step:
        return
    thought: Callable[[], Action | Answer]
    if game.pause and game.question:
        thought = partial(choose_answer, game.state, game.pause.action, game.question, level)
    else:
        thought = partial(choose_action, game.state, level, battle.pk)
    finish = partial(_make, Computer(side), battle.key, battle.step)
    _thinking_about[battle.key] = battle.step
    try:
        in_background(thought, ("computer", battle.pk), finish)
    except Exception:
        _thinking_about.pop(battle.key, None)
        raise


def _make(computer: Computer, key: str, step: int, decision: Action | Answer | None) -> None:
    if _thinking_about.get(key) == step:
        _thinking_about.pop(key, None)
    # A move that fails is rolled back whole, and a plainer one takes its place.
    moves = (partial(_carry_out, decision), partial(_carry_out, None), _do_the_least, _give_up)
    for move in moves:
        try:
            make_move(computer, key, step, move)
        except (Stale, Http404):
            pass
        except DatabaseError:
            raise  # No fault of the move's, and its time will come round again.
        except Exception:
            log.exception("The computer could not make its move.")
            continue
        return


def _carry_out(decision: Action | Answer | None, game: LoadedBattle) -> None:
    """With no decision, because its thinking failed, it plays on as simply as it can."""
    if game.is_pause_outdated:
        actions.restart(game)
    elif isinstance(decision, Answer):
        actions.answer(game, decision.value)
    elif game.question:
        actions.answer_for_me(game)
    else:
        consent.act(game, decision if isinstance(decision, Action) else _without_thought(game))


def _do_the_least(game: LoadedBattle) -> None:
    actions.abandon(game)
    game.battle.consent_request = None
    if game.state.active in game.viewer.sides:
        consent.act(game, plainest_action(game.state))


def _give_up(game: LoadedBattle) -> None:
    """The rules fail on all that it may do. The person gets his side back, or else the battle."""
    game.battle.consent_request = None
    if game.battle.delegated:
        game.battle.delegated = False
    else:
        consent.act(game, Concede(game.own_side))


def _without_thought(game: LoadedBattle) -> Action:
    try:
        return choose_action(game.state, Level.EASY)
    except Exception:
        log.exception("The computer could not choose an action.")
        return plainest_action(game.state)
