"""Copying a ruleset as a club's house rules, and running the copy."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from arsenal.access import (
    editable_ruleset,
    editor_of,
    example_ruleset,
    managed_ruleset,
    rulesets_of,
)
from arsenal.editor.forms import CopyForm, EditorForm, NameForm
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import house_rules
from web.forms import form_page, posted, refusals_in
from web.refusals import Refused


@form_page
def rulesets(request: HttpRequest) -> HttpResponse:
    user = request.user
    member = user if isinstance(user, User) and not user.is_guest else None
    # A shared link's slug is what lets him copy rules that are not his own.
    linked = request.POST.get("original") or request.GET.get("copy") or DEFAULT_SLUG
    sent = posted(request)
    originals = list(dict.fromkeys([*rulesets_of(user, also=linked), example_ruleset()]))
    form = CopyForm(sent, rulesets=originals, initial={"original": linked})

    if form.is_bound and member and form.is_valid():
        chosen = form.cleaned_data
        with refusals_in(form, "name"):
            copy = house_rules.copy_ruleset(chosen["original"], member, chosen["name"])
            return redirect("arsenal:manage", copy.slug)

    listed = [(each, each.may_be_edited_by(user)) for each in rulesets_of(user)]
    context = {"rulesets": listed, "form": form, "member": member}
    status = 200 if not form.is_bound else 422 if member else 403
    return render(request, "arsenal/editor/rulesets.html", context, status=status)


@require_safe
@login_required
def manage(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    if ruleset.is_default:
        raise Http404
    return _manage_page(request, ruleset)


@require_POST
@login_required
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset, form = managed_ruleset(request, slug), NameForm(request.POST)
    if not form.is_valid():
        return _manage_page(request, ruleset, name_form=form)
    house_rules.rename(ruleset, form.cleaned_data["name"])
    messages.success(request, gettext("The rules are renamed."))
    return redirect("arsenal:manage", slug)


@require_POST
@login_required
def add_editor(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset, form = managed_ruleset(request, slug), EditorForm(request.POST)
    if form.is_valid():
        with refusals_in(form, "username"):
            house_rules.add_editor(ruleset, form.cleaned_data["username"])
            return redirect("arsenal:manage", slug)
    return _manage_page(request, ruleset, editor_form=form)


@require_POST
@login_required
def remove_editor(request: HttpRequest, slug: str, user_id: int) -> HttpResponse:
    ruleset = editable_ruleset(request, slug)
    is_leaving = user_id == editor_of(request).pk
    if not is_leaving and not ruleset.may_be_managed_by(request.user):
        raise PermissionDenied
    ruleset.editors.remove(get_object_or_404(ruleset.editors, pk=user_id))
    return redirect("arsenal:rulesets") if is_leaving else redirect("arsenal:manage", slug)


@require_POST
@login_required
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        house_rules.delete_ruleset(managed_ruleset(request, slug))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("arsenal:manage", slug)
    messages.success(request, gettext("The rules are deleted."))
    return redirect("arsenal:rulesets")


def _manage_page(request: HttpRequest, ruleset: Ruleset, **refused: forms.Form) -> HttpResponse:
    context = {
        "ruleset": ruleset,
        "may_manage": ruleset.may_be_managed_by(request.user),
        "editors": ruleset.editors.order_by("name_key"),
        "link": request.build_absolute_uri(ruleset.get_absolute_url()),
        "name_form": NameForm(initial={"name": ruleset.name}),
        "editor_form": EditorForm(),
        **refused,
    }
    return render(request, "arsenal/editor/manage.html", context, status=422 if refused else 200)
