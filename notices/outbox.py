"""Queueing notices, in the transaction of the change that they tell of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from notices.models import Channel, Notice, Subscription
from web.scheduler import scheduler

GRACE = timedelta(minutes=2)  # Whoever is at the game acts in this time, and hears nothing.


@dataclass(frozen=True)
class Message:
    title: str
    body: str
    path: str
    not_before: datetime | None = None
    expires: datetime | None = None


# Words a notice in the active language, or gives None if its reader needs it no longer.
Kind = Callable[[Notice], Message | None]
KINDS: dict[str, Kind] = {}


def kind(compose: Kind) -> Kind:
    """Its name is stored, so it must not change."""
    KINDS[compose.__name__] = compose
    return compose


def subscriptions_of(user_ids: Iterable[int | None]) -> list[Subscription]:
    return list(Subscription.objects.filter(user__in=list(user_ids), is_confirmed=True))


def queue(
    kind: Kind, to: Sequence[Subscription], about: int, mark: int = 0, wait: timedelta = timedelta()
) -> None:
    """It replaces an unsent one. A mail cannot be replaced once sent, so it always waits."""
    if not to:
        return
    withdraw(kind, to, about)
    now = timezone.now()
    for one in to:
        is_patient = one.channel == Channel.MAIL and one.is_confirmed
        due = now + (max(wait, GRACE) if is_patient else wait)
        one.notices.create(kind=kind.__name__, about=about, mark=mark, due=due)
    transaction.on_commit(scheduler.wake)


def withdraw(kind: Kind, to: Sequence[Subscription], about: int) -> None:
    Notice.objects.filter(subscription__in=to, kind=kind.__name__, about=about).delete()


class Undelivered(Exception):
    """It may go through later. The text is for the log, so it names no address."""

    def __init__(self, reason: str, retry_after: timedelta = timedelta()) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Unsubscribed(Exception):
    """The browser has ended its subscription."""
