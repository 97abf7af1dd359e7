"""One warband: its page, its fighters, the rolls after a game, and trade."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.guests import user_for_write
from accounts.throttle import throttled
from campaigns import market
from campaigns.access import Viewer, changing, require
from campaigns.commands.rolls import Reply
from campaigns.forms.warband import LooksForm, TradeForm
from campaigns.models import Player
from campaigns.pages.debrief import Debrief
from campaigns.pages.next_step import steps_of
from campaigns.pages.story import story_of
from campaigns.rosters import for_paper, odds_link, roster_of
from campaigns.services import aftermath, commands, rounds
from campaigns.views.common import button, campaign_view, page
from rules import campaign as rules
from rules.kit import legal_hands
from warbands.cards import render_cards
from warbands.printing.cards import Printout
from warbands.printing.forms import RosterForm
from warbands.services import create_warband
from web.figures import FigureGroup, figure_choices
from web.forms import form_page, posted, refusals_in
from web.refusals import Refused


@require_safe
@campaign_view
def player_page(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    is_own, campaign = player.pk in viewer.own, viewer.campaign
    trading, steps = _trading(viewer, player), steps_of(viewer) if is_own else []
    others = campaign.players.exclude(pk=player.pk).defer("document")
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
@campaign_view
def fighter_page(
    request: HttpRequest, viewer: Viewer, player: Player, fighter: int
) -> HttpResponse:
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
@campaign_view
def looks(request: HttpRequest, viewer: Viewer, player: Player, fighter: int) -> HttpResponse:
    require(player.pk in viewer.own)
    if not (veteran := player.warband.find(fighter)):
        raise Http404
    initial = {"name": veteran.name, "figure": veteran.sheet.figure}
    if (form := LooksForm(posted(request), initial=initial)).is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            commands.restyle(fresh.player(player.pk), fighter, **form.cleaned_data)
            return redirect("campaigns:fighter", viewer.key, player.pk, fighter)
    groups = figure_choices(*sorted(FigureGroup, key=lambda one: one is not FigureGroup.FIGHTER))
    return page(request, viewer, "looks", player=player, veteran=veteran, form=form, groups=groups)


@button(back="players/{player}/")
def trade(request: HttpRequest, viewer: Viewer, player: Player) -> None:
    _trade(request, viewer, player)


@button(back="players/{player}/fighters/{fighter}/")
def equip(request: HttpRequest, viewer: Viewer, player: Player, fighter: int) -> str | None:
    _trade(request, viewer, player)
    return None if player.warband.find(fighter) else f"{player.get_absolute_url()}#trade"


def _trade(request: HttpRequest, viewer: Viewer, player: Player) -> None:
    require(player.pk in viewer.own)
    if not (form := TradeForm(request.POST)).is_valid():
        raise Refused(gettext("That is no longer there. Reload the page."))
    commands.trade(player, form.cleaned_data["version"], form.cleaned_data["do"])


@form_page
@campaign_view
def after_game(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    """An organiser may roll for a player who is away."""
    require(player.pk in viewer.own or viewer.is_organiser)
    if request.method == "POST":
        return _reply(request, viewer.key, player=player.pk)
    if not (last := player.aftermath_due or player.aftermaths.order_by("pk").last()):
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
