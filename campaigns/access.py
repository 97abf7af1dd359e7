"""Who a request is to a campaign: an organiser, a player, a spectator, or a stranger."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts.models import Visitor
from campaigns.board import Board
from campaigns.models import Campaign, CoOrganiser, Game, Player
from campaigns.permissions import GameRights
from campaigns.services.computers import play_waiting_games
from campaigns.services.locking import locked
from web.wording import use_book, use_names


@dataclass(frozen=True)
class Viewer:
    """A campaign as one visitor has it. A stranger never gets one."""

    campaign: Campaign
    key: str  # The key he came by. Every link on his page uses it: a spectator knows no other.
    user_id: int | None  # None for a spectator, whoever he is.

    @cached_property
    def board(self) -> Board:
        return Board(self.campaign)

    @cached_property
    def version(self) -> str:
        """Of what its pages show. To rename or delete an account leaves the stamp as it was."""
        names = [one.nickname for one in self.board.players.values()]
        return f"{self.campaign.stamp}.{crc32(repr(names).encode())}"

    @cached_property
    def people(self) -> list[Player]:
        """Those who have an account, with any who have left at the end."""
        players = (one for one in self.board.players.values() if one.user_id)
        return sorted(players, key=lambda one: one.has_left)

    @cached_property
    def own(self) -> list[int]:
        """The ids of his players."""
        people = self.people if self.user_id else ()
        return [one.pk for one in people if one.user_id == self.user_id]

    @cached_property
    def is_organiser(self) -> bool:
        """With every organiser's account deleted, the earliest player takes over."""
        if self.user_id is None:
            return False
        if self.user_id == self.campaign.founder_id:
            return True
        named = list(self.campaign.co_organisers.values_list("user", flat=True))
        if named or self.campaign.founder_id:
            return self.user_id in named
        return self.user_id in [one.user_id for one in self.people[:1]]

    @cached_property
    def url(self) -> str:
        return reverse("campaigns:campaign", args=[self.key])

    def commands(self, player: Player) -> bool:
        """It is his, or he organises and it is of somebody who has no phone."""
        return player.pk in self.own or (player.is_unclaimed and self.is_organiser)

    def player(self, number: int) -> Player:
        return get_object_or_404(self.campaign.players, pk=number)

    def game(self, number: int) -> Game:
        return get_object_or_404(self.campaign.games, pk=number)

    def rights_in(self, game: Game) -> GameRights:
        ids = (game.one_id, game.other_id)
        sides = tuple(side for side, id_ in enumerate(ids) if id_ in self.own)
        return GameRights(game, sides, self.is_organiser)


def require(is_allowed: object) -> None:
    if not is_allowed:
        raise PermissionDenied


def view_campaign(user: Visitor, key: str) -> Viewer:
    """Open a campaign by either of its keys, or raise Http404."""
    campaign = get_object_or_404(Campaign, Q(key=key) | Q(watch_key=key))
    viewer = Viewer(campaign, key, user.pk if key == campaign.key else None)
    if key == campaign.key and not (viewer.own or viewer.is_organiser):
        raise Http404
    use_names(campaign.tables)
    use_book(revision=campaign.revision_id)
    return viewer


def campaigns_of(user: Visitor) -> QuerySet[Campaign]:
    if not user.is_authenticated:
        return Campaign.objects.none()
    joined = Player.objects.filter(user=user.pk).values("campaign")
    organised = CoOrganiser.objects.filter(user=user.pk).values("campaign")
    his = Q(founder=user.pk) | Q(pk__in=joined) | Q(pk__in=organised)
    return Campaign.objects.filter(his).order_by("is_over", "-pk")


@contextmanager
def changing(viewer: Viewer) -> Iterator[Viewer]:
    """The same viewer, with the campaign locked and read afresh."""
    require(viewer.user_id)
    with locked(viewer.campaign.pk) as campaign:
        yield Viewer(campaign, viewer.key, viewer.user_id)
        play_waiting_games(campaign)
