"""How a warband's battles went."""

from typing import NamedTuple

from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce

from combat.models import Battle, Status
from warbands.models import Warband

NOBODY = 2


class WinsAndLosses(NamedTuple):
    won: int
    drawn: int
    lost: int


def results_of(warband: Warband) -> WinsAndLosses:
    # A look-up for each seat, not a join, as in combat.listing.
    finished = Battle.objects.filter(pk=OuterRef("battle"), status=Status.OVER)
    seats = warband.seats.annotate(winner=Subquery(finished.values(won=Coalesce("winner", NOBODY))))
    tally = seats.values_list("side", "winner").annotate(Count("pk"))
    return WinsAndLosses(
        won=sum(count for side, winner, count in tally if winner == side),
        drawn=sum(count for _, winner, count in tally if winner == NOBODY),
        lost=sum(count for side, winner, count in tally if winner == 1 - side),
    )
