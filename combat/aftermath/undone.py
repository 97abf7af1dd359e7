"""How often Undo took back dice that had been rolled."""

from django.db.models import Q

from combat.models import Step, StepKind
from combat.play.loaded import LoadedBattle
from rules.battle import Form, read_answers
from rules.battle.actions import Concede


def rolls_taken_back(game: LoadedBattle) -> int:
    """One undo counts once, with any replies of the computer's, and not at all if it was redone."""
    steps = game.battle.steps.filter(Q(undone=True) | Q(kind__in=[StepKind.UNDO, StepKind.REDO]))
    standing: list[Step] = []
    undos: list[list[Step]] = []
    for step in steps.only("battle", "kind", "side", "action", "answers").order_by("number"):
        if step.kind == StepKind.UNDO:
            undos.append(_last_order(game, standing))
        elif step.kind == StepKind.REDO:
            standing += undos.pop()
        elif step.action and step.action["kind"] != Concede.kind:
            standing.append(step)  # A concession is skipped for the action that it cut short.
    return sum(any(map(_has_dice, undone)) for undone in undos)


def _last_order(game: LoadedBattle, standing: list[Step]) -> list[Step]:
    """Removes and returns a person's last action, and the computer's since."""
    taken: list[Step] = []
    while standing and (not taken or game.seats[taken[0].side or 0].computer):
        taken.insert(0, standing.pop())
    return taken


def _has_dice(step: Step) -> bool:
    return any(answer.purpose.form is Form.DICE for answer in read_answers(step.answers))
