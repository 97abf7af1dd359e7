"""An editor's pages of his ruleset's ready-made warbands."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from arsenal.access import editable_ruleset, editor_of
from arsenal.revisions import newest_tables
from arsenal.revisions.single_rows import propose_row, proposed_row
from rules.ready_made import ReadyMade
from rules.tables_format import InvalidTables
from warbands.models import Warband
from warbands.ready_made import in_english, shortfalls
from warbands.ready_made_form import ReadyMadeForm
from web.forms import form_page, posted
from web.wording import local


@require_safe
@login_required
def listed(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    tables = newest_tables(ruleset)
    demos = {demo.ready_made: demo for demo in Warband.objects.demos(ruleset)}
    rows = [
        (ready, in_english(ready, tables), demos.get(ready), shortfalls(ready, tables))
        for ready in sorted(tables.ready_made, key=lambda one: one.retired)
    ]
    context = {"ruleset": ruleset, "may_edit": True, "rows": rows, "has_any": bool(demos)}
    return render(request, "warbands/ready_made/list.html", context)


@form_page
@login_required
def edit(request: HttpRequest, slug: str, ready_made: str = "") -> HttpResponse:
    ruleset, editor = editable_ruleset(request, slug), editor_of(request)
    tables = newest_tables(ruleset)
    if (ready := tables.ready_made_by_slug.get(ready_made)) is None and ready_made:
        raise Http404
    previewed = proposed_row(ruleset, request.GET.get("proposal", ""))
    if isinstance(previewed, ReadyMade) and previewed.slug == ready_made:
        ready = previewed
    form = ReadyMadeForm(posted(request), ready, editor, request.GET.get("warband", ""))
    if form.is_valid():
        row, notices = form.row_on(tables)
        base, back = ruleset.newest_revision_id, request.path
        try:
            return redirect(
                propose_row(
                    ruleset, row, base=base, author=editor, editor_url=back, notices=notices
                )
            )
        except InvalidTables as invalid:
            for reason in dict.fromkeys(problem.reason for problem in invalid.problems):
                form.add_error(None, local(reason))
    context = {"ruleset": ruleset, "form": form, "ready": ready}
    status = 422 if form.is_bound else 200
    return render(request, "warbands/ready_made/edit.html", context, status=status)
