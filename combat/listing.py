"""A player's own battles."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from accounts.models import Visitor
from combat.access import Viewer
from combat.models import Battle, Seat, Status


@dataclass(frozen=True)
class Summary:
    battle: Battle
    seats: tuple[Seat, ...]
    standing: str
    tone: str = ""


def battles_of(user: Visitor) -> QuerySet[Battle]:
    """The latest played first."""
    if not user.is_authenticated:
        return Battle.objects.none()
    seats = Seat.objects.filter(Q(user=user.pk) | Q(stand_in=user.pk))
    return (
        Battle.objects.filter(pk__in=seats.values("battle"), is_quick=False)
        .defer("lineup", "state", "paused", "plea")
        .prefetch_related("seats")
        .order_by("-played_at", "-pk")
    )


def summarise(battle: Battle, user: Visitor) -> Summary:
    seats = tuple(sorted(battle.seats.all(), key=lambda seat: seat.side))
    return Summary(battle, seats, *_standing(Viewer(battle, seats, battle.key, user.pk)))


def _standing(viewer: Viewer) -> tuple[str, str]:
    battle = viewer.battle
    if battle.status == Status.WAITING:
        return gettext("Waiting for an opponent"), "warn"
    if battle.status == Status.PLAYING:
        turn = gettext("Turn %(turn)d") % {"turn": battle.turn}
        return (turn if battle.turn else gettext("Not begun")), "warn"
    if battle.winner is None:
        return gettext("Draw"), ""
    if viewer.plays_both and not viewer.seats[1].user_id:
        return gettext("Won by %(side)s") % {"side": viewer.seats[battle.winner].name}, ""
    return (
        (gettext("Victory"), "good") if battle.winner in viewer.held else (gettext("Defeat"), "bad")
    )
