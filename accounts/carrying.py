"""A guest's private link, which opens his things on another device or at another address.

Its token stands after the `#`, which a browser never sends. So no log, referrer or messenger's
preview sees it, and it reaches the site only in the body of a form.
"""

from django.contrib.auth import login, update_session_auth_hash
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from accounts.guests import BACKEND, absorb, keeping_open_forms
from accounts.models import User
from web.refusals import Refused
from web.tokens import TOKEN_LENGTH, new_token


def carry_link(request: HttpRequest, user: User) -> str:
    if not (user.is_guest and user.carry_token):
        return ""
    return f"{request.build_absolute_uri(reverse('accounts:carry'))}#{user.carry_token}"


def make_link(guest: User) -> None:
    User.objects.filter(pk=guest.pk, carry_token=None).update(carry_token=new_token())


def revoke_link(request: HttpRequest, guest: User, *, signs_others_out: bool) -> None:
    guest.carry_token = None
    if signs_others_out:
        guest.set_unusable_password()  # It is random, and each session holds a hash of it.
        guest.end_push()
    guest.save(update_fields=["carry_token", "password"])
    update_session_auth_hash(request, guest)


def follow_link(request: HttpRequest, link: str, *, may_merge: bool) -> None:
    """Raises Refused. The link's address may be one that the site no longer has."""
    guest, here = _guest_with(link.strip().rpartition("#")[2]), request.user
    if guest.pk == here.pk:
        return
    if isinstance(here, User):
        if not may_merge:
            raise Refused(gettext("Tick the box to put them together, or use another browser."))
        if not here.is_guest:
            absorb(guest, here)
            return
        absorb(here, guest)
    with keeping_open_forms(request):
        login(request, guest, backend=BACKEND)


def _guest_with(token: str) -> User:
    guests = User.objects.filter(is_guest=True, is_active=True)
    is_a_token = len(token) == TOKEN_LENGTH and token.isprintable()
    if is_a_token and (guest := guests.filter(carry_token=token).first()):
        return guest
    raise Refused(gettext("This link is incomplete or revoked, or its guest now has an account."))
