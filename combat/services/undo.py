"""Taking back the last action, whole. Nothing is erased: the log keeps it, struck through."""

from django.utils.translation import gettext

from combat.game import Game, Refused
from combat.models import Step, StepKind
from combat.records import state_of
from combat.services.actions import abandon


def last_standing_action(game: Game) -> Step | None:
    standing = game.battle.steps.filter(kind=StepKind.ACTION, undone=False)
    return standing.defer("state", "answers").order_by("number").last()


def check_undoable(game: Game) -> Step | None:
    """The step that would be struck out, or None for the action in progress."""
    if game.battle.paused:
        return None
    if step := last_standing_action(game):
        return step
    raise Refused(gettext("There is nothing to undo."))


def undo(game: Game, side: int) -> None:
    if step := check_undoable(game):
        earlier = game.battle.steps.filter(number__lt=step.number).order_by("-number")
        game.move_to(state_of(game.lineup, earlier.values_list("state", flat=True)[0]))
        Step.objects.filter(pk=step.pk).update(undone=True)
    else:
        abandon(game)
    game.battle.plea = None
    game.log(StepKind.UNDO, side)
