from functools import partial

from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from accounts.throttle import throttled
from arsenal.access import use_ruleset
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from odds.page import figures
from odds.page.address import read_address
from odds.page.comparison import Comparison
from odds.page.rosters import Rosters
from warbands.rulesets import rulesets_known_to
from web.heavy import run_in_pool
from web.htmx import render_page_or_partial, wants_fragment
from web.pool import Priority


@require_safe
@throttled("odds")
def odds_page(request: HttpRequest) -> HttpResponse:
    slug = request.GET.get("ruleset") or DEFAULT_SLUG
    if not slug_re.fullmatch(slug):
        raise Http404
    rosters = Rosters(request, get_object_or_404(Ruleset, slug=slug))
    ruleset, steps = rosters.ruleset, request.GET.getlist("do")
    tables = newest_tables(ruleset)
    use_ruleset(ruleset)
    address = read_address(request.GET, ruleset.slug, tables, rosters.picked)
    link = request.path + address.query
    if (rosters.picked or steps) and not wants_fragment(request):
        return redirect(link)  # The address that he may share must not hold his warband's key.
    earlier_change = request.path if wants_fragment(request) else None
    calculate = partial(run_in_pool, request, priority=Priority.PAGE, replaces=earlier_change)
    comparison = Comparison(address, tables, calculate)
    context = {
        "ruleset": ruleset,
        "rulesets": rulesets_known_to(request.user, also=ruleset),
        "rosters": rosters.groups(),
        "is_fighter_lost": rosters.is_lost,
        "address": address,
        "is_last_new": "add" in steps,
        "link": link,
        "comparison": comparison,
        **figures.of(comparison),
    }
    response = render_page_or_partial(request, "odds/page.html", "odds", context)
    return replace_url(response, link) if wants_fragment(request) else response
