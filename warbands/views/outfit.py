"""The panel in which one fighter, or the stash, is equipped."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from arsenal.revisions import newest_tables
from warbands.access import owned_or_404
from warbands.cards import kit_lines
from warbands.forms import FighterForm
from warbands.names import suggest_name
from warbands.news import news_between
from warbands.shop import Ware, shelves
from web.figures import FIGHTERS_FIRST, figure_choices

STASH = "stash"  # Stands in an address where a fighter's key would.


@require_safe
def panel(request: HttpRequest, key: str, holder: str) -> HttpResponse:
    context = _context(request, key, holder)
    if context is None:
        raise Http404
    if context["fighter"]:
        taken = {other.name for other in context["roster"].fighters}
        context["names"] = "|".join(suggest_name(taken) for _ in range(20))
    tabs = [shelf.slug for shelf in context["shelves"]]
    if tab := request.GET.get("tab"):  # He may be sold nothing of the kind that was asked for.
        context["tab"] = tab if tab in tabs else next(iter(tabs), "")
    response = render(request, "warbands/outfit.html", context)
    return trigger_client_event(response, "panel-opened", {"target": "body"}, after="settle")


@require_safe
def panel_state(request: HttpRequest, key: str, holder: str) -> HttpResponse:
    """The parts of an open panel that an edit can change. It closes if its fighter is gone."""
    context = _context(request, key, holder) or {}
    return render(request, "warbands/outfit_state.html", context | {"oob": True})


@require_safe
def figures(request: HttpRequest, key: str, holder: str) -> HttpResponse:
    """The figures that a fighter can have. They are many, so the panel comes without them."""
    warband = owned_or_404(request, key)
    if not (fighter := warband.roster.fighter(holder)):
        return HttpResponse(status=204)  # The panel is closing.
    groups = figure_choices(*FIGHTERS_FIRST)
    context = {"here": warband.get_absolute_url(), "fighter": fighter, "groups": groups}
    return render(request, "warbands/figure.html", context)


def _context(request: HttpRequest, key: str, holder: str) -> dict[str, Any] | None:
    warband = owned_or_404(request, key)
    roster = warband.roster
    fighter = roster.fighter(holder)
    if fighter is None and holder != STASH:
        return None
    lines = kit_lines(fighter.sheet.items, fighter.sheet) if fighter else kit_lines(roster.stash)
    skills = fighter.sheet.skills if fighter else ()
    owner, keys = fighter.id if fighter else None, request.GET.get("together", "").split()
    party = roster.alike(fighter, among=keys) if fighter else []
    free = fighter.sheet.starting_kit if fighter else ()
    owned = [Ware(line.item, owner, line.count, free=free.count(line.item)) for line in lines]
    news = news_between(roster.tables, newest_tables(warband.ruleset))
    return {
        "warband": warband,
        "news": news,
        "key": key,
        "here": warband.get_absolute_url(),
        "roster": roster,
        "holder": holder,
        "fighter": fighter,
        "form": fighter and FighterForm.showing(fighter),
        "party": party,
        "alike": roster.alike(fighter) if fighter else [],
        "lines": lines,
        "to_pass_on": [ware.row for ware in owned if ware.bought],
        "owned": [*owned, *(Ware(skill, owner) for skill in skills)],
        "others": [other for other in roster.fighters if other is not fighter],
        "holdable": [line.item for line in lines if line.item.can_be_held],
        "spares": [Ware(one.item, owner, one.count) for one in kit_lines(roster.stash)],
        "problems": roster.problems_of(fighter) if fighter else (),
        "shelves": shelves(roster, party, news.withdrawn),
    }
