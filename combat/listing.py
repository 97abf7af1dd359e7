"""A player's own battles."""

from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext

from accounts.models import Visitor
from combat.access import Viewer
from combat.models import Battle, Seat, Status
from warbands.models import Warband


@dataclass(frozen=True)
class Summary:
    battle: Battle
    seats: tuple[Seat, ...]
    standing: str
    tone: str = ""


def battles_of(user: Visitor, warband: Warband | None = None) -> "QuerySet[Seat, int]":
    """Their ids, the latest played first.

    Each seat looks its battle up. Given a join, Postgres would read every battle of the site.
    """
    seats = Seat.objects.filter(Q(user=user.pk) | Q(stand_in=user.pk))
    if not user.is_authenticated:
        seats = seats.none()
    battle = Battle.objects.filter(pk=OuterRef("battle"), is_quick=False)
    dated = seats.annotate(played_at=Subquery(battle.values("played_at")))
    if warband:  # It is in no quick fight, which spares each seat a second look-up.
        listed = dated.filter(battle__in=warband.seats.values("battle"))
    else:
        listed = dated.filter(played_at__isnull=False)
    return listed.order_by("-played_at", "-battle").values_list("battle", flat=True).distinct()


def summaries(ids: list[int], user: Visitor) -> list[Summary]:
    light = Battle.objects.defer("lineup", "state", "paused", "plea").prefetch_related("seats")
    battles = light.filter(pk__in=ids).order_by("-played_at", "-pk")
    return [_summarise(battle, user) for battle in battles]


def _summarise(battle: Battle, user: Visitor) -> Summary:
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
