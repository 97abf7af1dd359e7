"""Taking back the last action, whole, and putting it back with the same dice.

Nothing is erased: the log keeps an undone action, struck through. Against the computer, all that
it has done since the player's last action goes and comes back with that action.
"""

from django.utils.translation import gettext

from combat.models import Step, StepKind
from combat.play.actions import abandon
from combat.play.loaded import LoadedBattle
from combat.play.pending import read_pause
from combat.play.steps import state_of
from rules.battle import read_events, write_events
from web.refusals import Refused


def check_undoable(game: LoadedBattle) -> Step | None:
    """The step that would be struck out, or None for the action in progress."""
    if game.battle.paused:
        return None
    if step := game.history.last_standing_action():
        return step
    raise Refused(gettext("There is nothing to undo."))


def undo(game: LoadedBattle, side: int) -> None:
    earlier = len(game.battle.redoable)
    while game.seats[_take_back_one(game)].computer and game.history.last_standing_action():
        pass
    game.battle.delegated = False
    undone = game.battle.redoable[earlier:]
    events = read_events(game.history.numbered(undone[-1][0]).events) if undone else ()
    game.log(StepKind.UNDO, side, events=write_events(events[:1]))  # The log names it by the first.


def _take_back_one(game: LoadedBattle) -> int:
    """Returns the side that had begun the action."""
    if step := check_undoable(game):
        game.set_state(state_of(game.lineup, game.history.mark_undone(step)))
        game.battle.redoable.append([step.number, True])
        return step.side or 0
    side = game.pause.side if game.pause else game.own_side
    if abandon(game):
        game.battle.redoable.append([game.battle.step, False])
    return side


def check_redoable(game: LoadedBattle) -> Step:
    if not game.battle.redoable:
        raise Refused(gettext("There is nothing to redo."))
    number, _ = game.battle.redoable[-1]
    return game.history.numbered(number)


def redo(game: LoadedBattle, side: int) -> None:
    _put_back_one(game)
    while game.battle.redoable and game.seats[check_redoable(game).side or 0].computer:
        _put_back_one(game)
    game.log(StepKind.REDO, side)


def _put_back_one(game: LoadedBattle) -> None:
    step = check_redoable(game)
    _, was_finished = game.battle.redoable.pop()
    if was_finished:
        game.history.reinstate(step)
        game.set_state(state_of(game.lineup, step.state))
    else:  # Its dice go back to the action in progress, and are logged when that ends.
        stored = {"side": step.side, "action": step.action, "answers": step.answers}
        game.history.remove(step)
        game.set_pause(read_pause(stored, game.state))
