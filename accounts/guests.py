"""Playing without an account."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib.auth import SESSION_KEY, login
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import get_token
from django.utils import timezone

from accounts.models import User
from accounts.throttle import spend
from web.tokens import new_token

BACKEND = "django.contrib.auth.backends.ModelBackend"
IDLE_AFTER = timedelta(days=30)

View = Callable[..., HttpResponseBase]


def user_for_write(request: HttpRequest) -> User:
    """The signed-in user, or a new guest: nobody is stored until he makes something."""
    if isinstance(request.user, User):
        return request.user
    spend(request, "guests")
    guest = User.objects.create_user(f"guest-{new_token()}", is_guest=True)
    with keeping_open_forms(request):
        login(request, guest, backend=BACKEND)
    return guest


@contextmanager
def keeping_open_forms(request: HttpRequest) -> Iterator[None]:
    """Signing in replaces the CSRF secret, which would break every form that is on screen."""
    secret = request.META.get("CSRF_COOKIE")
    yield
    if secret and secret != request.META["CSRF_COOKIE"]:
        request.META["CSRF_COOKIE"] = secret
        get_token(request)  # Django's own views have put the new one in their response already.


def guest_of(request: HttpRequest) -> User | None:
    """A fresh copy of the request's guest, which a form may change without changing the page."""
    if isinstance(request.user, User) and request.user.is_guest:
        return User.objects.filter(pk=request.user.pk).first()
    return None


def references() -> list[ManyToOneRel]:
    """Every foreign key to a user, those of many-to-many tables included."""
    fields = User._meta.get_fields(include_hidden=True)
    return [field for field in fields if isinstance(field, ManyToOneRel)]


def rows_referring(reference: ManyToOneRel, user: User | OuterRef) -> QuerySet[Any]:
    model: Any = reference.related_model
    rows: QuerySet[Any] = model._base_manager.filter(**{reference.field.name: user})
    return rows


@transaction.atomic
def absorb(guest: User, account: User) -> None:
    """Give the account all that the guest made, and remove the guest."""
    for reference in references():
        rows = rows_referring(reference, guest)
        # A many-to-many row is a right, which signing in does not pass on.
        if not rows.model._meta.auto_created:
            rows.update(**{reference.field.name: account})
    if guest.nickname and not account.nickname:
        account.nickname = guest.nickname
        account.save(update_fields=["nickname"])
    guest.delete()


def merges_guest(sign_in: View) -> View:
    """Wrap a view that signs people in, so that a guest loses nothing by it."""

    @wraps(sign_in)
    def view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        guest = guest_of(request)
        with keeping_open_forms(request):
            response = sign_in(request, *args, **kwargs)
        if guest and isinstance(request.user, User) and request.user.pk != guest.pk:
            absorb(guest, request.user)
        return response

    return view


def remove_idle_guests() -> int:
    """Delete the old guests to whom nothing refers."""
    return _old_guests_with_only(None).delete()[0]


def remove_lost_guests(expendable: QuerySet[Any]) -> int:
    """Delete the guests whom no browser knows any longer, and who have nothing but these rows."""
    lost = set(_old_guests_with_only(expendable).values_list("pk", flat=True))
    if lost:
        sessions = Session.objects.filter(expire_date__gt=timezone.now())
        lost -= {int(one.get_decoded().get(SESSION_KEY, 0)) for one in sessions.iterator()}
    for guest in User.objects.in_bulk(lost).values():
        guest.delete()
    return len(lost)


def _old_guests_with_only(expendable: QuerySet[Any] | None) -> QuerySet[User]:
    since = timezone.now() - IDLE_AFTER
    guests = User.objects.filter(is_guest=True, carry_token=None, date_joined__lt=since)
    for reference in references():
        rows = rows_referring(reference, OuterRef("pk"))
        if expendable is not None and rows.model is expendable.model:
            rows = rows.exclude(Exists(expendable.filter(pk=OuterRef("pk"))))
        guests = guests.exclude(Exists(rows))
    return guests
