"""A warband's link and its downloads."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.throttle import throttled
from warbands import services
from warbands.access import owned_or_404, visible_or_404
from warbands.exchange.to_file import FORMATS, as_text, file_name


@require_safe
def share_page(request: HttpRequest, key: str) -> HttpResponse:
    warband = visible_or_404(request, key)
    path = warband.get_absolute_url() if warband.is_demo else warband.shared_url
    context = {
        "warband": warband,
        "key": key,
        "is_owner": warband.is_owned_by(request.user),
        "link": path and request.build_absolute_uri(path),
        "text": as_text(warband),
    }
    return render(request, "warbands/exchange/share.html", context)


@require_POST
def make_link(request: HttpRequest, key: str) -> HttpResponse:
    """Or choose what its link shows. A page from before a revocation makes no new link by that."""
    warband = owned_or_404(request, key)
    if "show_notes" in request.POST:
        services.show_notes(warband, request.POST["show_notes"] == "yes")
    else:
        services.share(warband, with_notes="notes" in request.POST)
    return redirect("warbands:share", key)


@require_POST
def revoke_link(request: HttpRequest, key: str) -> HttpResponse:
    services.revoke_link(owned_or_404(request, key))
    messages.success(request, gettext("The link is revoked, and the warband is private again."))
    return redirect("warbands:share", key)


@require_safe
@never_cache
@throttled("downloads")
def export(request: HttpRequest, key: str, extension: str) -> HttpResponse:
    warband = visible_or_404(request, key)
    if extension not in FORMATS:
        raise Http404
    content_type, write = FORMATS[extension]
    headers = {
        "Content-Disposition": content_disposition_header(True, file_name(warband, extension))
    }
    return HttpResponse(write(warband), content_type=content_type, headers=headers)
