"""The stored steps of one battle."""

from collections.abc import Iterator

from django.db.models import QuerySet

from combat.lineup import Lineup
from combat.models import Battle, Step, StepKind
from rules.battle import BattleState, read_battle, read_events
from rules.events import Event
from rules.formats import Document, Json
from web import rows


def state_of(lineup: Lineup, stored: Json) -> BattleState:
    """From a step's state, or from the battle's own."""
    return read_battle(stored, lineup.tables, lineup.sheets, lineup.scenario, lineup.battlefield)


def standing_steps(battle: Battle) -> QuerySet[Step]:
    """The battle as it stands: its start, and every action that was not undone."""
    kinds = [StepKind.START, StepKind.ACTION]
    return battle.steps.filter(kind__in=kinds, undone=False).order_by("number")


def events_in(steps: QuerySet[Step]) -> Iterator[Event]:
    for stored in steps.filter(kind=StepKind.ACTION).values_list("events", flat=True):
        yield from read_events(stored)


class History:
    """All that a move does to the steps. A playtest swaps it for a list in memory."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def append(self, step: Step) -> None:
        step.battle = self.battle
        rows.insert(step)

    def last_standing_action(self) -> Step | None:
        actions = standing_steps(self.battle).filter(kind=StepKind.ACTION)
        return actions.defer("state", "answers").last()

    def mark_undone(self, step: Step) -> Document:
        """Mark the step as undone, and return the state as it was before it."""
        Step.objects.filter(pk=step.pk).update(undone=True)
        earlier = self.battle.steps.filter(number__lt=step.number).order_by("-number")
        state: Document = earlier.values_list("state", flat=True)[0]
        return state

    def numbered(self, number: int) -> Step:
        return self.battle.steps.get(number=number)

    def reinstate(self, step: Step) -> None:
        Step.objects.filter(pk=step.pk).update(undone=False)

    def remove(self, step: Step) -> None:
        step.delete()


class UnsavedSteps(History):
    """For moves that are made with no lock held. They only add steps."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.steps: list[Step] = []

    def append(self, step: Step) -> None:
        step.battle = self.battle
        self.steps.append(step)
