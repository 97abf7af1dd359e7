"""Importing a warband: the form, the preview, and only then the write."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.guests import user_for_write
from accounts.throttle import throttled
from arsenal.revisions import default_ruleset, newest_tables
from warbands.cards import render_cards
from warbands.exchange.forms import ImportForm
from warbands.exchange.from_file import MAX_MEGABYTES
from warbands.exchange.matching import MatchedFile
from warbands.rulesets import ruleset_at, rulesets_known_to
from warbands.services import create_warband
from web.forms import form_page, refusals_in
from web.markup import joined
from web.refusals import Refused
from web.wording import use_names


@form_page
@throttled("imports")
def import_warband(request: HttpRequest) -> HttpResponse:
    is_sent = request.method == "POST"
    slug = (request.POST if is_sent else request.GET).get("ruleset", "")
    sent = (request.POST, request.FILES) if is_sent else ()
    ruleset = ruleset_at(slug)
    rulesets = rulesets_known_to(request.user, also=ruleset)
    form = ImportForm(rulesets, *sent, initial={"ruleset": slug})
    if not form.is_valid():
        context = {"form": form, "megabytes": MAX_MEGABYTES}
        status = 422 if is_sent else 200
        return render(request, "warbands/exchange/import.html", context, status=status)

    file = form.cleaned_data["warband"]
    origin = ruleset_at(file.ruleset.slug) if file.ruleset else None
    ruleset = ruleset or origin or default_ruleset()
    use_names(tables := newest_tables(ruleset))
    match = MatchedFile(file, tables)
    if "confirm" in request.POST:
        with refusals_in(form):
            if request.POST["confirm"] != str(ruleset.newest_revision_id):
                raise Refused(
                    gettext(
                        "The tables are not the ones that you previewed. Check the preview again."
                    )
                )
            warband = create_warband(user_for_write(request), ruleset, match.roster)
            messages.success(request, gettext("The warband is imported."))
            return redirect(warband)

    form.show_chosen(ruleset, origin)
    context = {
        "form": form,
        "match": match,
        "cards": joined(render_cards(match.roster).values()),
        "ruleset": ruleset,
        "text": match.file.model_dump_json(),
    }
    status = 409 if form.errors else 200
    return render(request, "warbands/exchange/preview.html", context, status=status)
