"""A player's own battles."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.utils.translation import gettext, pgettext

from accounts.models import Visitor
from combat.lineup import crests_of
from combat.models import Battle, Seat, Status
from combat.play.access import Viewer
from rules.battle import Standing, read_scenario, read_standing
from rules.formats import TooNew
from rules.outcomes import Ending
from rules.scenario_tables import TieBreak
from warbands.models import Warband
from web.figures import Crest
from web.wording import local


class ListedSide(NamedTuple):
    title: str
    player: str
    crest: Crest | None  # These two only once the battle has started.
    score: int | None


@dataclass(frozen=True)
class Summary:
    battle: Battle
    sides: list[ListedSide]
    standing: Standing | None
    status: str
    tone: str

    @property
    def scenario(self) -> str:
        if self.battle.is_quick:
            return gettext("Quick fight")
        return local(read_scenario(self.battle.scenario).name)

    @property
    def decided_by(self) -> str:
        """Why a side that is not ahead on points may have won. It suits the loser as well."""
        if self.standing is None or self.battle.winner is None:
            return ""
        match self.standing.ending, self.standing.points:
            case Ending.ROUT, _:
                return pgettext("listed ending", "by rout")
            case Ending.CONCESSION, _:
                return pgettext("listed ending", "by concession")
            case Ending.OUT_OF_TIME, _:
                return pgettext("listed ending", "on time")
            case Ending.AGREEMENT, _:
                return pgettext("listed ending", "by agreement")
            case Ending.HEADHUNT | Ending.OBJECTIVE, _:
                return pgettext("listed ending", "by a deciding objective")
            case _, (one, other) if (
                one == other and self.standing.scenario.tie_break is TieBreak.LOSSES
            ):
                return pgettext("listed ending", "on losses")
        return ""


def battles_of(user: Visitor) -> "QuerySet[Seat, int]":
    """Their ids, the latest played first.

    Each seat looks its battle up. Given a join, Postgres would read every battle of the site.
    """
    battle = Battle.objects.filter(pk=OuterRef("battle"))
    dated = seats_of(user).annotate(played_at=Subquery(battle.values("played_at")))
    listed = dated.filter(played_at__isnull=False).order_by("-played_at", "-battle")
    return listed.values_list("battle", flat=True).distinct()


def battles_with(user: Visitor, warband: Warband) -> "QuerySet[Seat, int]":
    """The ids of his battles in which it fought, the latest begun first.

    The work must grow with his seats alone, not with the site's or a demo warband's. So each seat
    looks the warband up, and the order is an expression, which no index of all seats can give.
    """
    its_seat = warband.seats.filter(battle=OuterRef("battle")).values("battle")[:1]
    listed = seats_of(user).filter(battle=Subquery(its_seat))
    return listed.order_by(-F("battle")).values_list("battle", flat=True).distinct()


def summaries(ids: list[int], user: Visitor) -> list[Summary]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    light = Battle.objects.defer("lineup", "paused", "consent_request")
    battles, crests = light.prefetch_related(seats).in_bulk(ids), crests_of(ids)
    return [_summarise(battles[id_], crests.get(id_), user) for id_ in ids if id_ in battles]


def seats_of(user: Visitor) -> QuerySet[Seat]:
    if not user.is_authenticated:
        return Seat.objects.none()
    return Seat.objects.filter(Q(user=user.pk) | Q(stand_in=user.pk))


def _summarise(battle: Battle, crests: tuple[Crest, Crest] | None, user: Visitor) -> Summary:
    seats = tuple(sorted(battle.seats.all(), key=lambda seat: seat.side))
    viewer = Viewer(battle, seats, battle.key, user.pk)
    standing = None
    if battle.state:
        with suppress(TooNew):  # It is still listed, and its page says why it cannot open.
            standing = read_standing(battle.state, read_scenario(battle.scenario))
    sides = [
        ListedSide(
            seat.title,
            _player(viewer, seat),
            crests[seat.side] if crests else None,
            standing.score[seat.side] if standing else None,
        )
        for seat in seats
    ]
    return Summary(battle, sides, standing, *_status(viewer))


def _player(viewer: Viewer, seat: Seat) -> str:
    if seat.level:
        return " · ".join([gettext("The computer"), local(seat.level.label)])
    if seat.side in viewer.held:
        return gettext("You")
    if seat.user:
        return seat.user.public_name
    return gettext("On this device") if viewer.may.play_both else ""


def _status(viewer: Viewer) -> tuple[str, str]:
    battle = viewer.battle
    if battle.status == Status.WAITING:
        return gettext("Waiting for an opponent"), "warn"
    if battle.status == Status.PLAYING:
        return _progress(viewer)
    if battle.winner is None:
        return gettext("Draw"), ""
    if viewer.may.play_both and not viewer.seats[1].user_id:
        return gettext("Won by %(side)s") % {"side": viewer.seats[battle.winner].title}, ""
    return (
        (gettext("Victory"), "good") if battle.winner in viewer.held else (gettext("Defeat"), "bad")
    )


def _progress(viewer: Viewer) -> tuple[str, str]:
    battle = viewer.battle
    if battle.is_sealed:
        return gettext("Left unfinished"), ""
    if battle.is_quick:
        return gettext("The battle goes on"), "warn"
    turn = gettext("Turn %(turn)d") % {"turn": battle.turn} if battle.turn else gettext("Not begun")
    if len(viewer.sides) != 1 or battle.awaited is None:
        return turn, "warn"
    if battle.awaited in viewer.sides:
        return " · ".join([gettext("Your turn"), turn]), "good"
    return " · ".join([gettext("Opponent’s turn"), turn]), ""
