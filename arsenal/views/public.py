"""The pages that anyone may read: a ruleset's tables, and the rules."""

from collections.abc import Iterable
from typing import Any

from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from arsenal.access import readable_ruleset
from arsenal.models import DEFAULT_SLUG
from arsenal.public.cards import DRAWN_APART, search
from arsenal.public.listings import campaign_listings, setting_listings
from arsenal.revisions import newest_tables
from arsenal.revisions.newer_values import is_offered, newer_values
from arsenal.values.wording import LABELS, TITLES
from rules.book import CHAPTERS, PRIMER
from rules.options import STANDARD
from rules.properties import PROPERTIES
from rules.tables import Table, WrittenRule
from web.htmx import render_page_or_partial
from web.search import search_key
from web.wording import local

LONGEST_QUERY = 100
TAB_NAMES = {
    Table.MELEE: pgettext_lazy("arsenal page", "Melee"),
    Table.THROWN: pgettext_lazy("arsenal page", "Thrown"),
    Table.FIREARM: pgettext_lazy("arsenal page", "Firearms"),
    Table.PROTECTION: pgettext_lazy("arsenal page", "Armour"),
}


@require_safe
def tables_page(request: HttpRequest, slug: str = DEFAULT_SLUG) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    tables = newest_tables(ruleset)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    found = search(tables, query)
    titled = [(table, TITLES[table], cards) for table, cards in found.items()]
    context = {
        "ruleset": ruleset,
        "may_edit": (may_edit := ruleset.may_be_edited_by(request.user)),
        "has_newer_values": may_edit and bool(newer_values(ruleset)),
        "offers_newer_values": may_edit and is_offered(ruleset),
        "query": query,
        "longest_query": LONGEST_QUERY,
        "found": found,
        "count": sum(map(len, found.values())),
        "sections": [each for each in titled if each[0] in TAB_NAMES],
        "gear": [each for each in titled if each[0] == Table.GEAR],
        "others": [each for each in titled if each[0] not in (*DRAWN_APART, Table.GEAR)],
        "has_factions": any(not faction.retired for faction in tables.factions),
        "has_club_rules": any(_in_use(tables.club_rules)),
        "tabs": [(table.value, name) for table, name in TAB_NAMES.items() if table in found],
        "unarmed": tables.unarmed,
        "options": tables.options,
        "titles": TITLES,
        "labels": LABELS,
        "setting_listings": setting_listings(tables),
        "campaign_listings": campaign_listings(tables),
    }
    return render_page_or_partial(request, "arsenal/public/tables.html", "found", context)


def _in_use(rules: Iterable[WrittenRule]) -> list[WrittenRule]:
    return [rule for rule in rules if not rule.retired]


@require_safe
def club_page(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    context = {
        "ruleset": ruleset,
        "may_edit": ruleset.may_be_edited_by(request.user),
        "title": TITLES["club_rules"],
        "rules": _in_use(newest_tables(ruleset).club_rules),
    }
    return render(request, "arsenal/public/club.html", context)


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    glossary = sorted(PROPERTIES.values(), key=lambda prop: search_key(local(prop.name)))
    context: dict[str, Any] = {"primer": PRIMER, "chapters": CHAPTERS, "glossary": glossary}
    tables = None
    if slug_re.fullmatch(slug := request.GET.get("ruleset", "")):
        ruleset = readable_ruleset(slug)
        tables = newest_tables(ruleset)
        context |= {"ruleset": ruleset, "special_rules": _in_use(tables.special_rules)}
    context["options"] = tables.options if tables else STANDARD
    context["campaign_listings"] = campaign_listings(tables)
    return render(request, "arsenal/public/rules.html", context)
