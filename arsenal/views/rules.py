"""The rules page."""

from uuid import UUID

from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from arsenal.access import readable_ruleset
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.public.book import drawn_rules
from arsenal.revisions import tables_at
from rules.book.edition import edition_of
from web.wording import reader, use_book, use_names


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    """`?ruleset=` gives a ruleset's newest rules, and `?revision=` those of a battle or a warband.

    A spectator knows only the revision, and must not learn the ruleset's slug from its page.
    """
    if "revision" in request.GET:
        revision = _uuid(request.GET["revision"])
        ruleset = get_object_or_404(Ruleset, revisions=revision)
        slug = DEFAULT_SLUG if ruleset.is_default else ""
        use_names(tables_at(revision))
        use_book(revision=revision)
    else:
        asked = request.GET.get("ruleset", "")
        ruleset = readable_ruleset(asked if slug_re.fullmatch(asked) else DEFAULT_SLUG)
        revision, slug = ruleset.newest_revision_id, ruleset.slug
    tables, is_newest = tables_at(revision), revision == ruleset.head_id
    may_edit = is_newest and ruleset.may_be_edited_by(request.user)
    slug = ruleset.slug if may_edit else slug
    context = {
        "ruleset": ruleset,
        "slug": slug,
        "is_newest": is_newest,
        "may_edit": may_edit,
        "edition": edition_of(tables),
        "drawn": drawn_rules(tables, reader(), slug),
    }
    return render(request, "arsenal/book/rules.html", context)


def _uuid(text: object) -> UUID:
    try:
        return UUID(str(text))
    except ValueError:
        raise Http404 from None
