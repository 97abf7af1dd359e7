"""Making, revoking and opening a guest's private link."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts import carrying
from accounts.guests import guest_of
from accounts.throttle import throttled
from web.forms import form_page
from web.refusals import Refused


@require_POST
def own_link(request: HttpRequest) -> HttpResponse:
    if not (guest := guest_of(request)):
        raise PermissionDenied
    if "revoke" in request.POST:
        carrying.revoke_link(request, guest, signs_others_out="everywhere" in request.POST)
        messages.success(request, gettext("Your private link is revoked."))
    else:
        carrying.make_link(guest)
    return redirect("accounts:profile")


@form_page
@throttled("sign_in")
def carry(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/carry.html")
    link = request.POST.get("link", "")
    try:
        carrying.follow_link(request, link, may_merge="merge" in request.POST)
    except Refused as refusal:
        return render(request, "accounts/carry.html", {"error": refusal, "link": link}, status=422)
    messages.success(request, gettext("Your warbands, battles and campaigns are here."))
    return redirect("warbands:list")
