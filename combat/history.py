"""The stored steps of one battle, as a move needs them."""

from combat.models import Battle, Step, StepKind
from combat.records import Json


class History:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def append(self, step: Step) -> None:
        step.battle = self.battle
        step.save(force_insert=True)

    def last_standing_action(self) -> Step | None:
        standing = self.battle.steps.filter(kind=StepKind.ACTION, undone=False)
        return standing.defer("state", "answers").order_by("number").last()

    def strike_out(self, step: Step) -> Json:
        """Mark the step as undone, and return the state as it was before it."""
        Step.objects.filter(pk=step.pk).update(undone=True)
        earlier = self.battle.steps.filter(number__lt=step.number).order_by("-number")
        state: Json = earlier.values_list("state", flat=True)[0]
        return state
