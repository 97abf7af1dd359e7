"""The count of warbands in the preview of a change to the tables."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from arsenal.access import editable_ruleset
from arsenal.revisions import newest_tables
from arsenal.revisions.proposals import preview_of
from warbands.impact import Impact, impact_of
from warbands.ready_made import spoilt_by
from web.idempotency import safe_to_repeat


class CountSoFarForm(forms.Form):
    repriced = forms.IntegerField(min_value=0)
    illegal = forms.IntegerField(min_value=0)
    counted = forms.IntegerField(min_value=0)
    next_id = forms.IntegerField(min_value=1)


@safe_to_repeat
@require_POST
def impact(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    """Asked for after the preview has loaded, and again for each further batch of warbands."""
    ruleset = editable_ruleset(request, slug)
    tables = preview_of(get_object_or_404(ruleset.proposals, pk=pk), request.POST).tables
    form = CountSoFarForm(request.GET)
    so_far = Impact(**form.cleaned_data) if form.is_valid() else None
    context = {
        "impact": impact_of(ruleset, newest_tables(ruleset), tables, so_far) if tables else None,
        "spoilt": spoilt_by(newest_tables(ruleset), tables) if tables else [],
        "is_counting_all": so_far is not None,
    }
    return render(request, "arsenal/editor/preview.html#impact", context)
