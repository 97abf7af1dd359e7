"""The table editor's page, and the requests that its script makes."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from arsenal.access import editable_ruleset, editor_of
from arsenal.editor.actions import apply_request
from arsenal.editor.columns import find_cell, picker_for
from arsenal.editor.drafts import discard_draft, editing_draft, open_draft, propose_draft
from arsenal.editor.drawing import draw_states, draw_tables
from arsenal.editor.layout import Layout
from arsenal.models import Ruleset
from arsenal.values.wording import row_name
from rules.tables_format import COLUMNS
from web.htmx import go_to
from web.idempotency import safe_to_repeat
from web.wording import NAMING


@require_safe
@login_required
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    sheet = open_draft(ruleset, editor_of(request), ruleset.newest_revision_id)
    layout = Layout(sheet)
    NAMING.set(layout.names.names)
    context = {"ruleset": ruleset, "layout": layout, "tables": draw_tables(layout)}
    return render(request, "arsenal/editor/edit.html", context)


@safe_to_repeat
@require_POST
def save_draft(request: HttpRequest, slug: str) -> HttpResponse:
    response = _saved(request, slug)
    response["Draft-Saved"] = "yes"  # The way to the sign-in page is a success to htmx too.
    return response


def _saved(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset, author = editable_ruleset(request, slug), editor_of(request)
    form = {name: str(request.POST[name]) for name in request.POST}
    seen = _revision_id(ruleset, form.get("seen", ""))
    with editing_draft(ruleset, author, seen) as sheet:
        outcome = apply_request(sheet, form)
    if outcome.is_stale:
        return HttpResponseClientRefresh()
    if form.get("action") == "preview" and (proposal := propose_draft(ruleset, author, seen)):
        return go_to(request, proposal.get_absolute_url())

    layout = Layout(sheet)
    NAMING.set(layout.names.names)
    context = {
        "ruleset": ruleset,
        "layout": layout,
        "is_behind": seen != ruleset.head_id,
        "states": draw_states(layout, layout.rows_to_refresh(outcome)),
        "added": layout.rows(filter(None, [outcome.added])),
        "removed": [".".join(key) for key in outcome.touched if key not in sheet.grid],
    }
    return render(request, "arsenal/editor/saved.html", context)


@require_POST
@login_required
def discard(request: HttpRequest, slug: str) -> HttpResponse:
    discard_draft(editable_ruleset(request, slug), editor_of(request))
    return redirect("arsenal:edit", slug)


@require_safe
def picker(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    seen = _revision_id(ruleset, request.GET.get("seen", ""))
    grid = open_draft(ruleset, editor_of(request), seen).grid
    cell = find_cell(grid, request.GET.get("cell", ""))
    if cell is None or not COLUMNS[cell.field].kind.picker:
        raise Http404
    context = {
        "subject": row_name(grid, cell.row),
        "column": COLUMNS[cell.field],
        "picker": picker_for(grid, cell),
    }
    return render(request, "arsenal/editor/picker.html", context)


def _revision_id(ruleset: Ruleset, text: str) -> UUID:
    try:
        return get_object_or_404(ruleset.revisions.only("pk", "ruleset"), pk=UUID(text)).pk
    except ValueError:
        raise BadRequest from None
