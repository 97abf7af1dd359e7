"""Previewing and applying a change, the list of changes, and reverting one."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.throttle import throttled
from arsenal.access import editable_ruleset, editor_of, use_ruleset
from arsenal.editor.book import book_changes
from arsenal.editor.drafts import take_into_draft
from arsenal.editor.forms import ApplyForm
from arsenal.models import Proposal, Ruleset
from arsenal.revisions import EditConflict, newest_tables, proposals
from arsenal.revisions.changelog import changelog_entries, propose_revert
from arsenal.revisions.single_rows import LISTS
from web.forms import form_page

REVISIONS_A_PAGE = 10
CHANGES_IN_THE_LIST = 40


@form_page
@login_required
def preview(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    proposal = ruleset.proposals.filter(pk=pk).first()
    if proposal is None:
        messages.warning(request, gettext("That preview is out of date. Open a new one."))
        return redirect("arsenal:edit", slug)
    if proposal.applied_as:
        return redirect(proposal.applied_as)

    # Answers to clashes hold only for the tables that they were given on.
    is_stale = request.method == "POST" and request.POST.get("seen") != str(ruleset.head_id)
    shown = proposals.preview_of(proposal, {} if is_stale else request.POST)
    form = ApplyForm(request.POST or None, initial={"comment": proposal.comment})
    wants_to_apply = "apply" in request.POST and not is_stale
    if wants_to_apply and shown.tables and shown.is_ready and form.is_valid():
        try:
            revision = proposals.apply(
                proposal,
                shown.tables,
                seen=ruleset.newest_revision_id,
                author=editor_of(request),
                comment=form.cleaned_data["comment"],
            )
        except EditConflict:
            return preview(request, slug, pk)  # Now stale: he must look again.
        messages.success(request, gettext("The changes are applied."))
        if proposal.source in LISTS and shown.changes:
            anchor = "-".join(shown.changes[0].row)
            return redirect(reverse(LISTS[proposal.source], args=[slug], fragment=anchor))
        return redirect(revision)

    notices, notice_count = proposals.notices_of(proposal)
    context = {
        "ruleset": ruleset,
        "proposal": proposal,
        "notices": notices,
        "notice_count": notice_count,
        "preview": shown,
        "book": book_changes(newest_tables(ruleset), shown.tables),
        "form": form,
        "is_stale": is_stale,
        "refused": wants_to_apply,
    }
    if proposal.source in LISTS:
        context["editor_url"] = proposals.edited_row_of(proposal)[1]
    status = 409 if is_stale else 422 if wants_to_apply else 200
    return render(request, "arsenal/editor/preview.html", context, status=status)


@require_POST
@login_required
def adjust(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    proposal = get_object_or_404(Proposal, ruleset=ruleset, pk=pk, applied_as=None)
    is_stale = request.POST.get("seen") != str(ruleset.head_id)
    choices = proposals.choices_in({} if is_stale else request.POST)
    take_into_draft(proposal, editor_of(request), choices)
    return redirect("arsenal:edit", slug)


@require_safe
@throttled("long_pages")
def changes(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """Every revision, or one in full. Players see what changed; editors also see who did it."""
    ruleset = get_object_or_404(Ruleset, slug=slug)
    use_ruleset(ruleset)
    revisions = ruleset.revisions.select_related("author", "reverts").order_by("-number")
    revisions = revisions.defer("document", "reverts__document")
    context = {"ruleset": ruleset, "may_edit": ruleset.may_be_edited_by(request.user)}
    if number is None:
        page = Paginator(revisions, REVISIONS_A_PAGE).get_page(request.GET.get("page"))
        shown = {"page": page, "entries": changelog_entries(ruleset, page, CHANGES_IN_THE_LIST)}
    else:
        revision = get_object_or_404(revisions, number=number)
        shown = {"entries": changelog_entries(ruleset, [revision])}
    return render(request, "arsenal/editor/changes.html", context | shown)


@require_POST
@login_required
def revert(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    revision = get_object_or_404(editable_ruleset(request, slug).revisions, number=number)
    return redirect(propose_revert(revision, editor_of(request), request.POST.get("cell", "")))
