"""The sample odds in the preview of a change to the tables."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from accounts.throttle import throttled
from arsenal.access import editable_ruleset
from arsenal.revisions import newest_tables
from arsenal.revisions.proposals import preview_of
from odds.samples import sample_calls, warnings_about
from web.heavy import run_in_pool
from web.idempotency import safe_to_repeat
from web.pool import Priority


@safe_to_repeat
@require_POST
@throttled("odds")
def samples(request: HttpRequest, slug: str, pk: UUID) -> HttpResponse:
    """Asked for after the preview has loaded."""
    ruleset = editable_ruleset(request, slug)
    old = newest_tables(ruleset)
    if not (new := preview_of(get_object_or_404(ruleset.proposals, pk=pk), request.POST).tables):
        return HttpResponse()
    calls: list[Callable[[], object]] = [partial(warnings_about, old, new), *sample_calls(old, new)]
    [warnings, *shifted] = run_in_pool(request, calls, Priority.PAGE, replaces=request.path)
    context = {"warnings": warnings, "samples": list(filter(None, shifted))}
    return render(request, "odds/samples.html", context)
