"""A warband's battles, and how they went."""

from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from accounts.models import Visitor
from combat.listing import battles_of
from combat.models import Battle, Status
from warbands.models import Warband


class Record(NamedTuple):
    won: int
    drawn: int
    lost: int


def record_of(warband: Warband) -> Record:
    counts = warband.seats.filter(battle__status=Status.OVER).aggregate(
        played=Count("pk"),
        won=Count("pk", filter=Q(battle__winner=F("side"))),
        drawn=Count("pk", filter=Q(battle__winner=None)),
    )
    won, drawn = counts["won"], counts["drawn"]
    return Record(won, drawn, counts["played"] - won - drawn)


def battles_with(warband: Warband, user: Visitor) -> QuerySet[Battle]:
    """Only those that this visitor plays in: a shared roster gives no way into its battles."""
    return battles_of(user).filter(pk__in=warband.seats.values("battle"))
