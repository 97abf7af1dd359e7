"""Pages that are made to be printed."""

from collections.abc import Mapping

from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.throttle import throttled
from arsenal.access import readable_ruleset
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from rules.book.edition import edition_of
from warbands.access import visible_or_404
from warbands.printing.cards import Printout
from warbands.printing.forms import PaperForm, RosterForm, TemplatesForm
from warbands.printing.shapes import Shapes


@require_safe
@throttled("long_pages")
def roster(request: HttpRequest, key: str) -> HttpResponse:
    """Printing shares nothing: a private warband's QR code is its owner's own address."""
    warband = visible_or_404(request, key)
    context = {
        "warband": warband,
        "key": key,
        "printout": Printout(warband.roster),
        "link": request.build_absolute_uri(warband.shared_url or warband.get_absolute_url()),
        "is_private": not (warband.share_token or warband.is_demo),
        "link_shows_notes": warband.is_owned_by(request.user) and warband.link_shows_notes,
    }
    return _page(request, "roster", RosterForm(request.GET), warband.ruleset, context)


@require_safe
def rules_reference(request: HttpRequest) -> HttpResponse:
    ruleset = _chosen_ruleset(request)
    context = {"edition": edition_of(newest_tables(ruleset))}
    return _page(request, "reference", PaperForm(request.GET), ruleset, context)


@require_safe
def templates(request: HttpRequest) -> HttpResponse:
    form = TemplatesForm(request.GET)
    ruleset = _chosen_ruleset(request)
    shapes = Shapes(float(form.chosen["step"]), newest_tables(ruleset).options)
    return _page(request, "templates", form, ruleset, {"shapes": shapes, "centimetres": range(11)})


def _chosen_ruleset(request: HttpRequest) -> Ruleset:
    return readable_ruleset(request.GET.get("ruleset") or DEFAULT_SLUG)


def _page(
    request: HttpRequest,
    name: str,
    form: PaperForm,
    ruleset: Ruleset,
    context: Mapping[str, object],
) -> HttpResponse:
    """Tabs lead between the three pages, for the same warband, ruleset and paper."""
    key = str(context.get("key") or request.GET.get("warband", ""))
    kept = {
        "warband": key if slug_re.fullmatch(key) else "",
        "ruleset": "" if ruleset.is_default else ruleset.slug,
        "paper": "" if form.chosen["paper"] == "a4" else form.chosen["paper"],
    }
    query = {parameter: value for parameter, value in kept.items() if value}
    labels = {"reference": gettext("Rules"), "templates": gettext("Templates")}
    tabs = [(tab, label, reverse(f"warbands:{tab}", query=query)) for tab, label in labels.items()]
    tabs.append(("book", gettext("The whole book"), reverse("scenarios:book", args=[ruleset.slug])))
    if kept["warband"]:
        url = reverse("warbands:print", args=[key], query={"paper": form.chosen["paper"]})
        tabs.insert(0, ("roster", gettext("Warband"), url))
    shared = {"form": form, "ruleset": ruleset, "tabs": tabs, "current": name, "kept": kept}
    return render(request, f"warbands/print/{name}.html", {**shared, **context})
