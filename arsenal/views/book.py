"""The editor of a ruleset's own text: all of it at a glance, one rule, and one chapter."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from arsenal.access import editable_ruleset, editor_of
from arsenal.editor.book import (
    NEW_CHAPTER,
    BookForm,
    ChapterForm,
    ConfirmForm,
    RuleForm,
    proposed_grid,
)
from arsenal.revisions import newest_tables
from arsenal.values.grid import RowKey
from rules.book import RULES
from rules.book.edition import edition_of
from rules.own_text import ChapterPlace
from web.forms import form_page, posted


@form_page
@login_required
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    tables = newest_tables(ruleset)
    ticked = list(edition_of(tables).confirmed)
    if proposal := request.GET.get("proposal"):
        ticked = ConfirmForm.ticks_in(proposed_grid(ruleset, proposal), edition_of(tables))
    form = ConfirmForm(ruleset, posted(request), {"confirmed": ticked})
    left_out = [one for one in tables.club_rules if one.retired]
    return _page(request, "overview", form, ticked=form["confirmed"].value(), left_out=left_out)


@form_page
@login_required
def edit_rule(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    if number not in RULES:
        raise Http404
    grid = proposed_grid(ruleset, request.GET.get("proposal", ""))
    form = RuleForm(ruleset, posted(request), grid, RULES[number])
    return _page(request, "edit", form, rule=edition_of(newest_tables(ruleset)).rules[number])


@form_page
@login_required
def edit_chapter(request: HttpRequest, slug: str, chapter: str = "") -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    grid = proposed_grid(ruleset, request.GET.get("proposal", ""))
    key = RowKey("club_rules", chapter) if chapter else NEW_CHAPTER
    if chapter and key not in grid:
        raise Http404
    place = request.GET.get("place", ChapterPlace.AFTER.value)
    form = ChapterForm(ruleset, posted(request), grid, key, place)
    return _page(request, "edit", form, is_new=not chapter)


def _page(request: HttpRequest, name: str, form: BookForm, **context: Any) -> HttpResponse:
    if proposal := form.propose(editor_of(request), request.path):
        return redirect(proposal)
    edition = edition_of(newest_tables(form.ruleset))
    context |= {"ruleset": form.ruleset, "may_edit": True, "form": form, "edition": edition}
    return render(request, f"arsenal/book/{name}.html", context, status=422 if form.errors else 200)
