"""One warband: its page, its fighters, the rolls after a game, and trade."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import user_for_write
from accounts.throttle import throttled
from campaigns import market
from campaigns.access import Viewer, require, view_campaign
from campaigns.forms.warband import LooksForm, TradeForm
from campaigns.models import Player
from campaigns.pages.debrief import Debrief
from campaigns.pages.next_step import steps_of
from campaigns.pages.story import story_of
from campaigns.rosters import for_paper, odds_link, roster_of
from campaigns.services import aftermath, commands, rounds
from campaigns.views.common import act, number_in, page, saved
from rules import campaign as rules
from rules.kit import legal_hands
from warbands.cards import render_cards
from warbands.printing.cards import Printout
from warbands.printing.forms import RosterForm
from warbands.services import create_warband
from web.figures import FigureGroup, figure_choices
from web.forms import form_page, posted
from web.refusals import Refused


@require_safe
def player_page(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    player = viewer.player(number)
    is_own, campaign = player.pk in viewer.own, viewer.campaign
    trading, steps = _trading(viewer, player), steps_of(viewer) if is_own else []
    others = campaign.players.exclude(pk=number).defer("document")
    return page(
        request,
        viewer,
        "player",
        **trading,
        steps=[one for one in steps if not one.url.startswith(f"{request.path}#")],
        problems=rules.problems(player.warband, campaign.tables),
        fighters=_cards(player, player.warband.fighters),
        recruits=market.recruits(player) if trading["may_trade"] else [],
        rivals=[one for one in others if one.is_active] if campaign.takes_challenges else [],
    )


@require_safe
def fighter_page(request: HttpRequest, key: str, number: int, fighter: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    player = viewer.player(number)
    warband = player.warband
    found = [one for one in (*warband.fighters, *warband.fallen) if one.id == fighter]
    if not found:
        raise Http404
    [veteran], context = found, _trading(viewer, player)
    context |= _cards(player, found)[0] | {"is_dead": veteran in warband.fallen}
    context |= {"odds": odds_link(player, veteran), "story": story_of(player, fighter)}
    if context["may_trade"] and not context["is_dead"]:
        context["shelves"] = market.shelves(player, veteran)
        context["kit"] = market.for_sale(player, veteran.sheet.bought)
        context["grips"] = legal_hands(veteran.sheet)
    return page(request, viewer, "fighter", **context)


@form_page
def looks(request: HttpRequest, key: str, number: int, fighter: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    player = viewer.player(number)
    require(player.pk in viewer.own)
    if not (veteran := player.warband.find(fighter)):
        raise Http404
    initial = {"name": veteran.name, "figure": veteran.sheet.figure}
    form = LooksForm(posted(request), initial=initial)

    def change(fresh: Viewer) -> None:
        commands.restyle(fresh.player(number), fighter, **form.cleaned_data)

    if saved(form, viewer, change):
        return redirect("campaigns:fighter", key, number, fighter)
    groups = figure_choices(*sorted(FigureGroup, key=lambda one: one is not FigureGroup.FIGHTER))
    return page(request, viewer, "looks", player=player, veteran=veteran, form=form, groups=groups)


@require_POST
def trade(request: HttpRequest, key: str, number: int, fighter: int = 0) -> HttpResponse:
    form, home = TradeForm(request.POST), f"players/{number}/"

    def change(viewer: Viewer) -> str | None:
        player = viewer.player(number)
        require(player.pk in viewer.own)
        if not form.is_valid():
            raise Refused(gettext("That is no longer there. Reload the page."))
        data = form.cleaned_data
        commands.trade(player, data["version"], data["do"])
        return None if player.warband.find(fighter) else f"{viewer.url}{home}#trade"

    back = f"{home}fighters/{fighter}/" if fighter else home
    return act(request, view_campaign(request.user, key), change, back)


@form_page
def after_game(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """An organiser may roll for a player who is away."""
    viewer = view_campaign(request.user, key)
    player = viewer.player(number)
    require(viewer.may_act_for(player))

    def change(fresh: Viewer) -> None:
        ticket, how = request.POST.get("ticket", ""), request.POST.get("do", "")
        faces = [number_in(request.POST[name]) for name in request.POST if name.startswith("die")]
        aftermath.answer(fresh.player(number), ticket, how, faces)

    if request.method == "POST":
        return act(request, viewer, change, f"players/{number}/after/")
    if not (last := player.aftermath_due or player.aftermaths.order_by("pk").last()):
        return redirect("campaigns:player", key, number)
    steps = steps_of(viewer) if last.record_id else []
    return page(request, viewer, "after", player=player, debrief=Debrief(player, last), steps=steps)


@require_POST
def leave(request: HttpRequest, key: str, number: int) -> HttpResponse:
    def change(viewer: Viewer) -> str:
        require(number in viewer.own)
        rounds.leave(viewer.player(number))
        return reverse("campaigns:list")

    return act(request, view_campaign(request.user, key), change)


@require_POST
def copy(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """For the builder, the odds and trials. Nothing done to the copy comes back."""

    def change(viewer: Viewer) -> str:
        revision, roster = viewer.campaign.revision, roster_of(viewer.player(number))
        user = user_for_write(request)
        made = create_warband(user, revision.ruleset, roster, revision_id=revision.pk)
        return made.get_absolute_url()

    return act(request, view_campaign(request.user, key), change, f"players/{number}/")


@require_safe
@throttled("long_pages")
def print_page(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    player = viewer.player(number)
    path = reverse("campaigns:player", args=[viewer.campaign.watch_key, number])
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


def _trading(viewer: Viewer, player: Player) -> dict[str, Any]:
    is_own = player.pk in viewer.own
    obstacle = commands.why_no_trade(player) if is_own else ""
    return {
        "player": player,
        "is_own": is_own,
        "obstacle": obstacle,
        "may_trade": is_own and not obstacle,
        "stash": market.for_sale(player, player.warband.stash),
    }


def _cards(player: Player, veterans: Sequence[rules.Veteran]) -> list[dict[str, Any]]:
    cards, tables = render_cards(roster_of(player, veterans)), player.campaign.tables
    return [
        {"veteran": one, "card": cards[f"f{one.id}"], "goal": rules.next_threshold(one, tables)}
        for one in veterans
    ]
