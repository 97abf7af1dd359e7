"""A warband's page, and the edits that are made on it."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from operator import attrgetter
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from arsenal.revisions import newest_tables
from warbands import edits, history
from warbands.access import owned_or_404, visible_or_404
from warbands.cards import kit_lines, render_cards, render_hiring, replacing
from warbands.edits import Edited, RosterCommand
from warbands.forms import FighterForm
from warbands.history import EditResult
from warbands.limits import HIRED_AT_ONCE
from warbands.models import Warband
from warbands.news import news_between
from warbands.prices import by_kind
from warbands.roster import Roster
from warbands.shop import in_use
from web.htmx import wants_fragment
from web.markup import joined
from web.refusals import Refused

VIEW_COOKIE = "roster_view"
_HEADING = attrgetter("name", "notes", "faction", "crest")  # No fragment redraws these.


@require_safe
def detail(request: HttpRequest, key: str) -> HttpResponse:
    warband = visible_or_404(request, key)
    roster, is_owner = warband.roster, warband.is_owned_by(request.user)
    is_editable = is_owner and key == warband.key
    view = request.GET.get("view") or request.COOKIES.get(VIEW_COOKIE)
    is_compact = view == "compact"
    cards = render_cards(roster, editable=is_editable, compact=is_compact)
    context = _context(warband, roster, request.path) | {
        "key": key,
        "is_owner": is_owner,
        "edits_ruleset": is_editable and warband.ruleset.may_be_edited_by(request.user),
        "is_compact": is_compact,
        "cards": joined(cards.values()),
        "stash": kit_lines(roster.stash),
    }
    context |= _for_its_owner(warband, roster) if is_editable else {"in_use": in_use(roster)}
    response = render(request, f"warbands/{'builder' if is_editable else 'view'}.html", context)
    if "view" in request.GET:
        chosen = "compact" if is_compact else "cards"
        response.set_cookie(VIEW_COOKIE, chosen, max_age=timedelta(days=365), samesite="Lax")
    return response


def _for_its_owner(warband: Warband, roster: Roster) -> dict[str, Any]:
    context = {"hiring": render_hiring(roster), "counts": HIRED_AT_ONCE}
    if not warband.is_outdated:
        return context
    newest = newest_tables(warband.ruleset)
    news = news_between(roster.tables, newest)
    return context | {"repriced": warband.roster_on(newest), "news": news}


@require_POST
def act(request: HttpRequest, key: str, command: str) -> HttpResponse:
    def edit(roster: Roster) -> Edited:
        together = request.POST.get("together", "").split()
        return RosterCommand.sent(command, request.POST).apply_together(roster, together)

    return _apply(request, key, partial(history.change, edit))


@require_POST
def describe_fighter(request: HttpRequest, key: str, fighter: str) -> HttpResponse:
    warband, form = owned_or_404(request, key), FighterForm(request.POST)
    template = "warbands/outfit.html#description"
    context = {"here": warband.get_absolute_url(), "holder": fighter, "oob": True}
    if not form.is_valid():
        return render(request, template, context | {"form": form}, status=422)
    edit = partial(edits.describe_fighter, key=fighter, **form.changes)
    applied = _apply(request, key, partial(history.change, edit))
    if applied.status_code == 200 and (saved := owned_or_404(request, key).roster.fighter(fighter)):
        applied.write(
            render(request, template, context | {"form": FighterForm.showing(saved)}).text
        )
        if form.changes or form.cleaned_data == {"name": saved.name, "notes": saved.notes}:
            news = gettext("Name and notes saved.")
        else:
            news = gettext("They were changed in another tab. This is how they stand.")
        _trigger(applied, "described", news)
    return applied


@require_POST
def undo(request: HttpRequest, key: str, number: int) -> HttpResponse:
    return _apply(request, key, partial(history.undo, number))


def _apply(request: HttpRequest, key: str, write: Callable[..., EditResult]) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Http404
    try:
        # The lookup is the access check: it saves a query on the commonest request.
        outcome = write(seen=request.POST.get("seen", ""), key=key, owner=request.user.pk)
    except Warband.DoesNotExist:
        raise Http404 from None
    except Refused as refusal:
        return _refuse(request, key, refusal)
    if not wants_fragment(request):
        return redirect(outcome.warband)
    before, after = outcome.before, outcome.after
    if before.tables is not after.tables or _HEADING(before) != _HEADING(after):
        return HttpResponseClientRefresh()
    return _show(request, outcome)


def _refuse(request: HttpRequest, key: str, refusal: Refused) -> HttpResponse:
    """Say why, and show the roster as it is: another tab has usually changed it."""
    warband = owned_or_404(request, key)
    if not wants_fragment(request):
        messages.error(request, str(refusal))
        return redirect(warband)
    roster = warband.roster
    response = _show(request, EditResult(warband, roster, roster, is_fresh=False), status=409)
    return _trigger(response, "toast", str(refusal))


def _show(request: HttpRequest, outcome: EditResult, status: int = 200) -> HttpResponse:
    """The totals, and of the rest only what differs from the page that asked."""
    warband, before, after = outcome.warband, outcome.before, outcome.after
    here = warband.get_absolute_url()
    is_compact = request.POST.get("view") == "compact"
    old, new = (render_cards(one, editable=True, compact=is_compact) for one in (before, after))
    context = _context(warband, after, here) | {"oob": True}
    if outcome.is_fresh and list(new)[: len(old)] == list(old):
        context["changed"] = joined(replacing(new[id_]) for id_ in old if new[id_] != old[id_])
        context["hired"] = joined(card for id_, card in new.items() if id_ not in old)
    else:
        context |= {"is_whole": True, "cards": joined(new.values())}
    if not outcome.is_fresh or len(before.fighters) != len(after.fighters):
        context["hiring"] = render_hiring(after)
    if not outcome.is_fresh or before.stash != after.stash:
        context["stash"] = kit_lines(after.stash)
    response = render(request, "warbands/changes.html", context, status=status)
    return _trigger(response, "roster-changed")


def _trigger(response: HttpResponse, event: str, value: str = "") -> HttpResponse:
    """Raise an event on the body: the control that asked may have been replaced by now."""
    return trigger_client_event(response, event, {"target": "body", "value": value})


def _context(warband: Warband, roster: Roster, here: str) -> dict[str, Any]:
    return {
        "warband": warband,
        "roster": roster,
        "here": here,
        "kinds": by_kind(roster.tables, roster.fighters, roster.stash),
    }
