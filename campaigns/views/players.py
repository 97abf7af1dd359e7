"""One warband: its page, its fighters, and the rolls after a game."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.guests import user_for_write
from accounts.throttle import throttled
from campaigns import market
from campaigns.access import Viewer, changing, require
from campaigns.commands.orders import RenewPlace
from campaigns.commands.rolls import Reply
from campaigns.commands.trade import why_no_trade
from campaigns.forms.warband import LooksForm
from campaigns.models import Player
from campaigns.pages.debrief import Debrief
from campaigns.pages.next_step import steps_of
from campaigns.pages.story import story_of
from campaigns.rosters import for_paper, odds_link, roster_of
from campaigns.services import aftermath, entering, rounds
from campaigns.services.warbands import restyle
from campaigns.views.common import button, campaign_view, page
from campaigns.views.trade import belongings, cards_of, shelves_of
from rules.campaign import limits
from warbands.printing.cards import Printout
from warbands.printing.forms import RosterForm
from warbands.services import create_warband
from web.figures import FIGHTERS_FIRST, figure_choices
from web.forms import form_page, posted, refusals_in


@require_safe
@campaign_view
def player_page(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    is_own, campaign = viewer.commands(player), viewer.campaign
    steps = steps_of(viewer) if player.pk in viewer.own else []
    obstacle = why_no_trade(player) if is_own else ""
    place = player.is_unclaimed and is_own and reverse("campaigns:place", args=[player.place_key])
    may_trade = is_own and not obstacle
    others = (one for one in viewer.board.players.values() if one != player)
    return page(
        request,
        viewer,
        "player",
        player=player,
        is_own=is_own,
        place=place and request.build_absolute_uri(place),
        renew=RenewPlace(player.pk),
        may_bring=is_own and entering.may_bring_warband(player),
        obstacle=obstacle,
        may_trade=may_trade,
        stash=market.for_sale(player, None),
        steps=[one for one in steps if not one.url.startswith(f"{request.path}#")],
        problems=limits.problems(player.warband, campaign.tables),
        fighters=cards_of(player, *player.warband.fighters),
        recruits=market.recruits(player.warband, campaign.tables) if may_trade else [],
        rivals=[one for one in others if one.is_active] if campaign.takes_challenges else [],
    )


@require_safe
@campaign_view
def fighter_page(
    request: HttpRequest, viewer: Viewer, player: Player, fighter: int
) -> HttpResponse:
    warband = player.warband
    found = [one for one in (*warband.fighters, *warband.fallen) if one.id == fighter]
    if not found:
        return _without_fighter(request, viewer, player, fighter)
    [veteran], is_own = found, viewer.commands(player)
    obstacle, is_dead = why_no_trade(player) if is_own else "", veteran in warband.fallen
    context = cards_of(player, veteran)[0] | {
        "player": player,
        "is_own": is_own,
        "is_dead": is_dead,
    }
    context |= {
        "odds": odds_link(player, veteran),
        "story": story_of(player, fighter, viewer.version),
    }
    if is_own and not obstacle and not is_dead:
        context |= belongings(player, veteran)
        context["shelves"] = shelves_of(player, fighter)
    return page(request, viewer, "fighter", obstacle=obstacle, **context)


@form_page
@campaign_view
def looks(request: HttpRequest, viewer: Viewer, player: Player, fighter: int) -> HttpResponse:
    require(viewer.commands(player))
    if not (veteran := player.warband.find(fighter)):
        return _without_fighter(request, viewer, player, fighter)
    initial = {"name": veteran.name, "figure": veteran.sheet.figure}
    if (form := LooksForm(posted(request), initial=initial)).is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            restyle(fresh.player(player.pk), fighter, **form.cleaned_data)
            return redirect("campaigns:fighter", viewer.key, player.pk, fighter)
    groups = figure_choices(*FIGHTERS_FIRST)
    return page(request, viewer, "looks", player=player, veteran=veteran, form=form, groups=groups)


@form_page
@campaign_view
def after_game(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    """An organiser may roll for a player who is away."""
    require(player.pk in viewer.own or viewer.is_organiser)
    if request.method == "POST":
        return _reply(request, viewer.key, player=player.pk)
    if not (
        last := player.aftermath_due
        or player.aftermaths.exclude(record=None).order_by("record").last()
    ):
        return redirect(player)
    steps = steps_of(viewer) if last.record_id else []
    return page(request, viewer, "after", player=player, debrief=Debrief(player, last), steps=steps)


@button(back="players/{player}/after/")
def _reply(request: HttpRequest, viewer: Viewer, player: Player) -> None:
    reply = Reply.parse(request.POST.get("do", ""))
    aftermath.answer(player, request.POST.get("ticket", ""), partial(reply.respond, request.POST))


@button()
def leave(request: HttpRequest, viewer: Viewer, player: Player) -> str:
    require(player.pk in viewer.own)
    rounds.leave(player)
    return reverse("campaigns:list")


@button(back="players/{player}/")
def copy(request: HttpRequest, viewer: Viewer, player: Player) -> str:
    """For the builder, the odds and trials. Nothing done to the copy comes back."""
    revision, user = viewer.campaign.revision, user_for_write(request)
    made = create_warband(user, revision.ruleset, roster_of(player), revision_id=revision.pk)
    return made.get_absolute_url()


@require_safe
@throttled("long_pages")
@campaign_view
def print_page(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    path = reverse("campaigns:player", args=[viewer.campaign.watch_key, player.pk])
    return page(
        request,
        viewer,
        "print",
        player=player,
        warband={"title": player.name},
        ruleset=viewer.campaign,
        printout=Printout(for_paper(player)),
        link=request.build_absolute_uri(path),
        form=RosterForm(request.GET),
    )


def _without_fighter(
    request: HttpRequest, viewer: Viewer, player: Player, fighter: int
) -> HttpResponse:
    """Back, or a page left open, leads to one who was dismissed."""
    if not 0 < fighter <= player.warband.last_id:
        raise Http404
    messages.info(request, gettext("That fighter is no longer in the warband."))
    return redirect("campaigns:player", viewer.key, player.pk)
