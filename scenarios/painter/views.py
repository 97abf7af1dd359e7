from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.throttle import throttled
from arsenal.access import editable_ruleset, editor_of
from arsenal.revisions import newest_tables, tables_at
from arsenal.revisions.single_rows import propose_row, proposed_row
from combat.log.hexes import column_name
from rules.battlefield.layout import LONGEST_SIDE
from rules.scenario_tables import NamedBattlefield
from rules.tables_format import InvalidTables
from scenarios.painter.drawing import brushes, drawn
from scenarios.painter.forms import SHORTEST_SIDE, BattlefieldForm, DrawingForm, new_row
from scenarios.painter.shaping import is_mirrored
from web.forms import form_page, posted
from web.idempotency import safe_to_repeat


@form_page
@login_required
@throttled("painting")
def edit(request: HttpRequest, slug: str, battlefield: str = "") -> HttpResponse:
    """With no `battlefield`, a new one."""
    ruleset = editable_ruleset(request, slug)
    tables = newest_tables(ruleset)
    if battlefield and battlefield not in tables.battlefields_by_slug:
        raise Http404
    stored = tables.battlefields_by_slug.get(battlefield)
    row = stored or new_row(tables, request.GET.get("copy", ""))
    proposed = proposed_row(ruleset, request.GET["proposal"]) if "proposal" in request.GET else None
    if isinstance(proposed, NamedBattlefield) and proposed.slug == row.slug:
        row = proposed

    form = BattlefieldForm(posted(request), ruleset, row)
    if form.is_valid():
        base = form.cleaned_data["base"].pk
        # What this page does not edit stays as it was then, and so is no part of the change.
        edited = form.edited(tables_at(base).battlefields_by_slug.get(battlefield, row))
        try:
            author = editor_of(request)
            return redirect(
                propose_row(ruleset, edited, base=base, author=author, editor_url=request.path)
            )
        except InvalidTables as invalid:
            shown = form.cleaned_data["map"]
            form.add_problems(invalid)
    else:
        shown = getattr(form, "cleaned_data", {}).get("map", row.battlefield)
    context = {
        "ruleset": ruleset,
        "stored": stored,
        "form": form,
        "drawn": drawn(shown),
        "battlefield": shown,
        "is_mirrored": is_mirrored(shown),
        "brushes": brushes(),
        "columns": " ".join(map(column_name, range(LONGEST_SIDE))),
        "originals": [one for one in tables.battlefields if not one.retired],
        "sides": (SHORTEST_SIDE, LONGEST_SIDE),
    }
    status = 422 if form.is_bound else 200
    return render(request, "scenarios/painter/edit.html", context, status=status)


@safe_to_repeat
@require_POST
@login_required
@throttled("painting")
def draw(request: HttpRequest, slug: str) -> HttpResponse:
    tables = newest_tables(editable_ruleset(request, slug))
    form = DrawingForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"refusal": form.refusal}, status=422)
    return JsonResponse(drawn(form.battlefield(tables)))
