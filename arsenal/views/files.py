"""Importing a table on the page, and downloading a ruleset's tables."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from accounts.throttle import throttled
from arsenal.access import editable_ruleset, editor_of
from arsenal.exporting import FORMATS, write_file
from arsenal.importing.formats import limits
from arsenal.importing.forms import ImportForm
from arsenal.importing.reading import read_file
from arsenal.importing.report import FileRefused
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from arsenal.revisions.proposals import propose
from web.forms import form_page


@form_page
@login_required
@throttled("imports")
def import_tables(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    if request.method != "POST":
        return _page(request, ruleset, ImportForm())
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(request, ruleset, form, status=422)
    tables = newest_tables(ruleset)
    try:
        imported = read_file(form.content(), tables, form.cleaned_data["encoding"])
    except FileRefused as refused:
        return _page(request, ruleset, form, 422, errors=refused.errors, notices=refused.notices)
    if imported.tables == tables:
        return _page(request, ruleset, form, unchanged=True, notices=imported.notices)
    proposal = propose(
        ruleset,
        imported.tables,
        base=ruleset.newest_revision_id,
        author=editor_of(request),
        notices=[str(notice) for notice in imported.notices],
    )
    return redirect(proposal)


def _page(
    request: HttpRequest, ruleset: Ruleset, form: ImportForm, status: int = 200, **outcome: Any
) -> HttpResponse:
    context = {"ruleset": ruleset, "form": form, **limits.FIGURES}
    return render(request, "arsenal/files/import.html", context | outcome, status=status)


@require_safe
@throttled("downloads")
def export_tables(request: HttpRequest, slug: str, format: str) -> HttpResponse:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if format not in FORMATS:
        raise Http404
    name = f"{slugify(ruleset.name, allow_unicode=True) or 'osechka'}.{format}"
    return HttpResponse(
        write_file(newest_tables(ruleset), format),
        content_type=FORMATS[format],
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
