"""How the queue is shared: each time round, everybody who waits gets the same time."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django_tasks_db.models import DBTaskResult

TURN_SECONDS = 2.0
_ASKER = "args_kwargs__kwargs__asker"


class Place(NamedTuple):
    ahead: int  # the jobs that have a turn before this one's next
    others: int  # the people with whom its asker shares the workers


def turn_seconds(asker: int | None) -> float:
    """It is split between this job and his others, so that asking for more gains nothing."""
    waiting = list(DBTaskResult.objects.ready().values_list(_ASKER, flat=True))
    return TURN_SECONDS / (1 + waiting.count(asker))


def place_of(task_id: UUID | None, asker: int | None, since: datetime) -> Place:
    """A task that was started before `since` is taken for a dead worker's."""
    tasks = DBTaskResult.objects
    running = list(tasks.running().filter(started_at__gte=since).values_list("pk", _ASKER))
    waiting = list(tasks.ready().values_list("pk", _ASKER))
    ids = [pk for pk, _ in waiting]
    ahead = len(running) + ids.index(task_id) if task_id in ids else 0
    return Place(ahead, len({other for _, other in running + waiting} - {asker}))
