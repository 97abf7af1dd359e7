"""Signing up, in and out."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.first_admin import accept_invitation, open_invitation
from accounts.forms import SignInForm, SignUpForm
from accounts.guests import BACKEND, View, guest_of, keeping_open_forms, merges_guest
from accounts.models import NAME_TAKEN, AdminInvitation, User
from accounts.throttle import throttled
from web.forms import form_page, posted


def sign_in_view(sign_in: View) -> View:
    """What the site's sign-in page and the admin's have in common."""
    return throttled("sign_in")(merges_guest(sign_in))


sign_in = sign_in_view(
    LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm)
)


def next_url(request: HttpRequest) -> str:
    url = request.POST.get("next") or request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(url, request.get_host(), request.is_secure())
    return url if is_ours and url.startswith("/") else ""


def sign_up_form(request: HttpRequest) -> SignUpForm:
    return SignUpForm(posted(request), instance=guest_of(request))


def open_account(request: HttpRequest, form: SignUpForm, save: Callable[[User], None]) -> bool:
    """Save the form's user and sign him in, unless the form has errors."""
    if not form.is_valid():
        return False
    user = form.save(commit=False)
    try:
        with transaction.atomic():
            save(user)
    except IntegrityError:  # Somebody took the name since the form checked it.
        form.add_error("username", NAME_TAKEN)
        return False
    if user.pk == request.user.pk:
        update_session_auth_hash(request, user)
    with keeping_open_forms(request):
        login(request, user, backend=BACKEND)
    return True


@form_page
@throttled("sign_up")
def sign_up(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.is_guest:
        return redirect("accounts:profile")
    form = sign_up_form(request)
    if open_account(request, form, User.save):
        messages.success(request, gettext("Your account is ready."))
        return redirect(next_url(request) or "warbands:list")
    return render(request, "accounts/sign_up.html", {"form": form, "next": next_url(request)})


@form_page
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    form = sign_up_form(request)
    try:
        open_invitation(token).get()
        is_done = open_account(request, form, lambda user: accept_invitation(token, user))
    except AdminInvitation.DoesNotExist as used:
        raise Http404 from used
    if is_done:
        messages.success(request, gettext("You are now this site's admin."))
        return redirect("accounts:profile")
    return render(request, "accounts/first_admin.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)  # The service worker sees this request, and drops its private pages.
    return redirect("home")
