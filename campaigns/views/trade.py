"""A trade, and an answer that holds only what it has changed on the page."""

from functools import lru_cache
from itertools import chain
from typing import Any

from django.contrib import messages
from django.db.models import Exists
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST
from django_htmx.http import reswap

from campaigns import market
from campaigns.access import require, view_campaign
from campaigns.commands.trade import trade
from campaigns.models import Player, games_under_way
from campaigns.rosters import odds_link, roster_of
from campaigns.services.locking import locked
from rules.campaign import advances
from rules.campaign.warband import Company, Veteran
from rules.warband import Force
from warbands.cards import render_cards
from warbands.edits import Dismiss, RosterCommand
from warbands.shop import Ware
from web.htmx import go_to, wants_fragment
from web.markup import joined
from web.refusals import Refused
from web.wording import Reader, reader


@require_POST
def make_trade(
    request: HttpRequest, key: str, player: int, fighter: int | None = None
) -> HttpResponse:
    """From the warband's page, or from a fighter's."""
    home, sent = reverse("campaigns:player", args=[key, player]), request.POST
    back = home if fighter is None else f"{home}fighters/{fighter}/"
    try:
        with locked(key) as campaign:
            players = campaign.players.annotate(was_in_battle=Exists(games_under_way(player)))
            trader: Player | None = players.filter(pk=player, user=request.user.pk or 0).first()
            if trader is None:
                viewer = view_campaign(request.user, key)  # A stranger gets 404.
                require(viewer.commands(trader := viewer.player(player)))
            before, was_ready, stamp = trader.warband, trader.to_spend is not None, campaign.stamp
            update = trade(trader, sent.get("version", ""), RosterCommand.parse(sent.get("do", "")))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(back)
    after = update.warband
    if fighter is None:  # Changed cards, problems and next steps need the whole page.
        is_small = was_ready and after.fighters[: len(before.fighters)] == before.fighters
    elif not (is_small := bool(after.find(fighter) and before.find(fighter))):
        return go_to(request, f"{home}#trade")
    if not (is_small and wants_fragment(request) and sent.get("seen", "").startswith(stamp)):
        return redirect(back)
    context = (
        _of_warband(trader, before) if fighter is None else _of_fighter(trader, before, fighter)
    )
    context |= {
        "player": trader,
        "campaign": campaign,
        "may_trade": True,
        "oob": True,
        "entries": update.entries,
        "base": campaign.get_absolute_url(),
        "viewer": {"version": sent["seen"].replace(stamp, campaign.stamp)},
    }
    return reswap(render(request, "campaigns/traded.html", context), "none")


def belongings(player: Player, veteran: Veteran) -> dict[str, Any]:
    """What he can sell, take and hold, and the button that dismisses him."""
    return {
        "kit": market.for_sale(player, veteran.id),
        "spares": [Ware(item, veteran.id) for item in player.warband.stash],
        "grips": market.grips(veteran),
        "dismiss": Dismiss(veteran.id),
    }


def shelves_of(player: Player, buyer: int) -> dict[str, SafeString]:
    shelves, words = market.shelves(player.warband, player.campaign.tables, buyer), reader()
    return {shelf: joined(_line(one, words) for one in wares) for shelf, wares in shelves.items()}


@lru_cache(maxsize=4096)
def _line(ware: Ware, words: Reader) -> SafeString:
    return render_to_string("campaigns/shop.html#ware", {"offer": ware, "veteran": True})


def cards_of(player: Player, *veterans: Veteran) -> list[dict[str, Any]]:
    roster = roster_of(player, Force(fighters=veterans))
    cards, tables = render_cards(roster), player.campaign.tables
    return [
        {"veteran": one, "card": cards[one.key], "goal": advances.next_threshold(one, tables)}
        for one in veterans
    ]


def _of_warband(player: Player, before: Company) -> dict[str, Any]:
    return {
        "hired": cards_of(player, *player.warband.fighters[len(before.fighters) :]),
        "recruits": market.recruits(player.warband, player.campaign.tables),
        "stash": market.for_sale(player, None),
    }


def _of_fighter(player: Player, before: Company, fighter: int) -> dict[str, Any]:
    veteran, tables = player.warband.get(fighter), player.campaign.tables
    offers = (
        chain(*market.shelves(one, tables, fighter).values()) for one in (before, player.warband)
    )
    return {
        **cards_of(player, veteran)[0],
        **belongings(player, veteran),
        "odds": odds_link(player, veteran),
        "changed": [(old, new) for old, new in zip(*offers, strict=True) if old != new],
    }
