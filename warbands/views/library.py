"""A player's warbands: listed, made, copied, deleted and restored."""

from dataclasses import replace

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import user_for_write
from arsenal.access import use_ruleset
from arsenal.revisions import newest_tables
from rules.kit.hiring import factions_on_offer
from warbands import services
from warbands.access import owned_or_404, visible_or_404
from warbands.forms import SAMPLE, NewWarbandForm
from warbands.limits import DAYS_TO_RESTORE
from warbands.models import Warband
from warbands.names import suggest_warband_name
from warbands.ready_made import starts_on
from warbands.roster import Roster
from warbands.rulesets import ruleset_at, rulesets_known_to
from warbands.samples import filled
from web.forms import form_page, refusals_in
from web.htmx import go_to, render_page_or_partial
from web.refusals import Refused
from web.search import search_key

PAGE_SIZE = 12


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")[:100]
    warbands = Warband.objects.of(request.user)
    for word in search_key(query).split():
        warbands = warbands.filter(search_key__contains=word)
    context = {
        "page": Paginator(warbands, PAGE_SIZE).get_page(request.GET.get("page")),
        "query": query,
        "demos": Warband.objects.demos(),
        "has_deleted": Warband.objects.restorable_by(request.user).exists,
    }
    return render_page_or_partial(request, "warbands/list.html", "results", context)


@require_safe
def deleted(request: HttpRequest) -> HttpResponse:
    warbands = Warband.objects.restorable_by(request.user)
    page = Paginator(warbands, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "warbands/deleted.html", {"page": page, "days": DAYS_TO_RESTORE})


@form_page
def new(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    sent = request.POST if is_post else request.GET
    linked = ruleset_at(sent.get("ruleset", ""))
    rulesets = rulesets_known_to(request.user, also=linked)
    ruleset = linked or rulesets[0]
    tables = newest_tables(ruleset)
    use_ruleset(ruleset)
    initial = {"ruleset": ruleset.slug} | {key: sent.get(key, "") for key in ("start", "faction")}
    factions = factions_on_offer(tables)
    starts = starts_on(tables)
    rosters = {start.slug: roster for start, roster in starts.items()}
    slugs = [*rosters, SAMPLE] if factions else list(rosters)
    form = NewWarbandForm(
        sent if is_post else None,
        rulesets=rulesets,
        starts=slugs,
        factions=factions,
        initial=initial,
    )
    if form.is_valid():
        chosen = form.cleaned_data
        faction = tables.factions_by_slug.get(chosen.get("faction", ""))
        roster = rosters.get(chosen["start"]) or Roster(
            suggest_warband_name(), tables, faction=faction
        )
        roster = replace(roster, name=chosen["name"] or roster.name, own_budget=chosen["budget"])
        roster = filled(roster) if chosen["start"] == SAMPLE else roster
        with refusals_in(form):
            return redirect(services.create_warband(user_for_write(request), ruleset, roster))
    context = {
        "form": form,
        "starts": starts.items(),
        "has_start": initial["start"] in slugs,
        "factions": factions,
    }
    return render(request, "warbands/new.html", context, status=422 if is_post else 200)


@require_POST
def copy(request: HttpRequest, key: str) -> HttpResponse:
    original = visible_or_404(request, key)
    try:
        warband = services.copy_warband(original, user_for_write(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return go_to(request, reverse("warbands:list"))
    messages.success(request, gettext("This copy is yours to change."))
    return go_to(request, warband.get_absolute_url())


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    services.delete_warband(owned_or_404(request, key))
    messages.success(request, gettext("The warband is now under “Recently deleted”."))
    return go_to(request, reverse("warbands:list"))


@require_POST
def restore(request: HttpRequest, key: str) -> HttpResponse:
    warband = get_object_or_404(Warband.objects.restorable_by(request.user), key=key)
    try:
        services.restore_warband(warband)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("warbands:deleted")
    return redirect(warband)
