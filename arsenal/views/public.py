"""The arsenal: a ruleset's tables, which anyone may read."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from arsenal.access import readable_ruleset
from arsenal.models import DEFAULT_SLUG
from arsenal.public.page import arsenal_context
from arsenal.revisions import newest_tables
from arsenal.revisions.newer_values import is_offered, newer_values
from web.htmx import render_page_or_partial

LONGEST_QUERY = 100


@require_safe
def tables_page(request: HttpRequest, slug: str = DEFAULT_SLUG) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    context = arsenal_context(newest_tables(ruleset), query) | {
        "ruleset": ruleset,
        "may_edit": (may_edit := ruleset.may_be_edited_by(request.user)),
        "has_newer_values": may_edit and bool(newer_values(ruleset)),
        "offers_newer_values": may_edit and is_offered(ruleset),
        "query": query,
        "longest_query": LONGEST_QUERY,
    }
    return render_page_or_partial(request, "arsenal/public/tables.html", "found", context)
