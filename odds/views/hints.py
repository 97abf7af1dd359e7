from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.throttle import throttled
from odds.hints import PATIENCE_SECONDS, hints_for, standard_target
from odds.reference import kit_name, own_gun
from rules.kit import items_on_sale
from warbands.access import visible_or_404
from web.heavy import Dropped, run_in_pool
from web.pool import Busy, Priority
from web.wording import local


@require_safe
@never_cache
@throttled("odds")
def offer_hints(request: HttpRequest, key: str, fighter: str) -> HttpResponse:
    """Out-of-band pieces for the places that the shop has left."""
    warband = visible_or_404(request, key)
    roster = warband.roster
    buyer = roster.fighter(fighter)
    target = standard_target(roster.tables)
    if buyer is None or target is None:  # He may have been dismissed with the shop still open.
        return HttpResponse(status=204)
    calculate = partial(
        run_in_pool,
        request,
        priority=Priority.PAGE,
        replaces=request.path,
        seconds=PATIENCE_SECONDS,
    )
    on_sale = items_on_sale(roster.tables, [buyer.sheet.profile])
    shop = replace(roster.tables, items=tuple(on_sale))
    try:
        hints = list(hints_for(buyer.sheet, target, shop, calculate))
    except (Busy, Dropped):  # He did not ask for them, so he is not told.
        return HttpResponse(status=204)
    kit = kit_name(target.items, roster.tables, ", ")
    context = {
        "key": key,
        "ruleset": warband.ruleset,
        "fighter": buyer,
        "target": f"{local(target.profile.name)} ({local(kit)})",
        "can_fire_first": own_gun(target.items) is not None,
        "hints": hints,
        "shelves": dict.fromkeys(item.table for item in on_sale if item.damage),
    }
    return render(request, "odds/hints.html", context)
