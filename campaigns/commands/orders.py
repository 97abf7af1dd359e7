"""What an organiser does to the campaign and its players."""

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext

from campaigns.access import Viewer
from campaigns.services import entering, founding, rounds
from campaigns.services.chronicle import record_own_ruling
from computer import Level
from web.buttons import ButtonCommand, NotAChoice
from web.forms import number_in
from web.refusals import Refused


class Order(ButtonCommand):
    def carry_out(self, viewer: Viewer, form: QueryDict) -> str | None:
        """It may return the address to go to."""
        raise NotImplementedError


class NextRound(Order, verb="round"):
    after: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> str:
        rounds.next_round(viewer.campaign, self.after)
        return viewer.url


class DrawRound(Order, verb="draw"):
    after: int
    is_anew: bool

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        rounds.draw_round(viewer.campaign, self.after, is_anew=self.is_anew)


class SwapPlayers(Order, verb="swap"):
    digest: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        ticked = set(map(number_in, form.getlist("player")))
        rounds.swap(viewer.board, rounds.seen_draft(viewer.board, self.digest), ticked)


class PublishRound(Order, verb="publish"):
    digest: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        rounds.publish_round(viewer.board, rounds.seen_draft(viewer.board, self.digest))


class LiftDeadline(Order, verb="no_deadline"):
    round: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        founding.set_deadline(viewer.campaign, self.round, None)


class TakeDown(Order, verb="take_down"):
    announcement: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        viewer.campaign.announcements.filter(pk=self.announcement).delete()


class RenewPlace(Order, verb="renew"):
    player: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> str:
        if not (player := viewer.player(self.player)).place_key:
            raise NotAChoice
        entering.renew_place(player)
        return player.get_absolute_url()


class Invite(Order, verb="invite"):
    is_open = True

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        founding.set_invitation(viewer.campaign, is_open=self.is_open)


class Revoke(Invite, verb="revoke"):
    is_open = False


class AddComputer(Order, verb="computer"):
    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        if (level := form.get("level", "")) not in list(Level):
            raise NotAChoice
        entering.add_computer(viewer.campaign, level)


class Promote(Order, verb="promote"):
    player: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        if not (user := viewer.player(self.player).user):
            raise NotAChoice
        founding.add_organiser(viewer.campaign, user, viewer.user_id)


class Demote(Order, verb="demote"):
    user: int  # He may have no warband.

    def carry_out(self, viewer: Viewer, form: QueryDict) -> str | None:
        viewer.campaign.co_organisers.filter(user=self.user).delete()
        return reverse("campaigns:list") if self.user == viewer.user_id else None


class Drop(Order, verb="drop"):
    player: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        player = viewer.player(self.player)
        if player.computer and not all(viewer.rights_in(one).referees for one in player.open_games):
            raise Refused(gettext("Finish your own game against this warband first."))
        for game in player.open_games if viewer.campaign.is_shared else ():
            for rival in game.players:
                if rival != player and rival.pk in viewer.own:
                    record_own_ruling(game, rival)
        rounds.leave(player)


class Restore(Order, verb="restore"):
    player: int

    def carry_out(self, viewer: Viewer, form: QueryDict) -> None:
        rounds.restore(viewer.player(self.player))


class Delete(Order, verb="delete"):
    def carry_out(self, viewer: Viewer, form: QueryDict) -> str:
        founding.delete(viewer.campaign)
        return reverse("campaigns:list")
