"""Turning notices on and off."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views import i18n
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.throttle import throttled
from accounts.views.entry import next_url
from notices import push, subscribing
from notices.models import Channel, Subscription
from web.forms import form_page
from web.refusals import Refused


@require_safe
@login_required
def choices(request: HttpRequest) -> HttpResponse:
    own = [one for one in _user(request).subscriptions.all() if one.is_current]
    context = {
        "browsers": [one.address for one in own if one.channel == Channel.PUSH],
        "mailbox": next((one for one in own if one.channel == Channel.MAIL), None),
        "public_key": push.public_key(),
        "has_mail": bool(settings.EMAIL_HOST),
        "next": next_url(request),
    }
    return render(request, "notices/choices.html", context)


@require_POST
@login_required
def add_browser(request: HttpRequest) -> HttpResponse:
    subscription = request.POST.get("subscription", "")
    try:
        subscribing.add_browser(_user(request), subscription, _origin(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return _back_to_choices(request)
    messages.success(request, gettext("This device will get your notices."))
    return redirect(next_url(request) or "notices:choices")


@require_POST
@login_required
@throttled("password_reset")
def add_mailbox(request: HttpRequest) -> HttpResponse:
    try:
        subscribing.add_mailbox(_user(request), _origin(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return _back_to_choices(request)


@require_POST
@login_required
def turn_off(request: HttpRequest) -> HttpResponse:
    """One browser, or else a whole channel."""
    chosen = _user(request).subscriptions.filter(channel=request.POST.get("channel", ""))
    address = request.POST.get("address")
    (chosen.filter(address=address) if address else chosen).delete()
    return _back_to_choices(request)


@form_page
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a tap, since a mail filter may open the link."""
    mailbox = get_object_or_404(Subscription, channel=Channel.MAIL, token=token)
    if request.method == "POST":
        Subscription.objects.filter(pk=mailbox.pk).update(is_confirmed=True)
        return redirect(request.path)
    return render(request, "notices/confirm.html", {"mailbox": mailbox})


@csrf_exempt  # RFC 8058: a mail service posts here itself, and follows no redirect.
@form_page
def stop(request: HttpRequest, token: str) -> HttpResponse:
    mailbox = Subscription.objects.filter(channel=Channel.MAIL, token=token)
    if request.method == "POST":
        mailbox.delete()
    return render(request, "notices/stop.html", {"is_on": mailbox.exists()})


def set_language(request: HttpRequest) -> HttpResponse:
    """Django's view, which notices follow."""
    language = request.POST.get("language")
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        outdated = request.user.subscriptions.exclude(language=language)
        if outdated.exists():  # For all others it stays a read, which a full disk allows.
            outdated.update(language=language)
    return i18n.set_language(request)


def _user(request: HttpRequest) -> User:
    return get_object_or_404(User, pk=request.user.pk)


def _origin(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").removesuffix("/")


def _back_to_choices(request: HttpRequest) -> HttpResponse:
    way_on = next_url(request)
    return redirect(reverse("notices:choices", query={"next": way_on} if way_on else None))
