"""Reading a battle's stored steps."""

from collections.abc import Iterator

from django.db.models import QuerySet

from combat.models import Battle, Step, StepKind
from rules.battle import read_events
from rules.events import Event


def standing_steps(battle: Battle) -> QuerySet[Step]:
    """The battle as it stands: its start, and every action that was not undone."""
    kinds = [StepKind.START, StepKind.ACTION]
    return battle.steps.filter(kind__in=kinds, undone=False).order_by("number")


def events_in(steps: QuerySet[Step]) -> Iterator[Event]:
    for stored in steps.filter(kind=StepKind.ACTION).values_list("events", flat=True):
        yield from read_events(stored)
