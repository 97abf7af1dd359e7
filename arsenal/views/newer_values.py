"""Taking or declining the values that a newer version ships."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from arsenal.access import editable_ruleset, editor_of
from arsenal.models import DEFAULT_SLUG
from arsenal.revisions.newer_values import decline_newer_values, propose_newer_values


@require_POST
@login_required
def answer(request: HttpRequest) -> HttpResponse:
    ruleset = editable_ruleset(request, DEFAULT_SLUG)
    if "decline" not in request.POST:
        return redirect(propose_newer_values(ruleset, editor_of(request)))
    decline_newer_values()
    messages.success(request, gettext("Your tables stay. The newer values wait under “More”."))
    return redirect("arsenal:tables")
