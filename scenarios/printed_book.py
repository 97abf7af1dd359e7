"""A ruleset as one book to print. It lives here because it needs the scenarios' sheets."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from accounts.throttle import throttled
from arsenal.access import readable_ruleset
from arsenal.public.book import book_context
from arsenal.public.page import arsenal_context
from arsenal.revisions import newest_tables
from rules.tables import Tables
from scenarios.pages import scenario_context, sheet_context
from warbands.printing.forms import PaperForm
from web.wording import Reader, reader

INCH = 2.54


@require_safe
@throttled("long_pages")
def printed_book(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = readable_ruleset(slug)
    pages = _pages(newest_tables(ruleset), reader(), "" if ruleset.is_default else str(ruleset))
    context = {"ruleset": ruleset, "form": PaperForm(request.GET), "pages": pages}
    return render(request, "arsenal/book/print.html", context)


@lru_cache(maxsize=8)
def _pages(tables: Tables, reader: Reader, name: str) -> SafeString:
    in_use = [one for one in tables.scenarios if not one.retired]
    sheets = [sheet_context(scenario_context(one, tables), INCH) for one in in_use]
    context = arsenal_context(tables) | book_context(tables)
    context |= {
        "name": name,
        # The glossary has the special rules.
        "others": [each for each in context["others"] if each[0] != "special_rules"],
        "sheets": [
            (one["scenario"], render_to_string("scenarios/print.html#sheet", one)) for one in sheets
        ],
    }
    return render_to_string("arsenal/book/paper.html", context)
