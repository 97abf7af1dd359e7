"""Rate limits by client address, counted in the database so that all workers share them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Literal, TypeVar, cast

from django.conf import settings
from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from accounts.models import Allowance
from web.disk import is_out_of_space, note_failed_write
from web.refusals import refusal

Scope = Literal[
    "sign_up",
    "sign_in",
    "password_reset",
    "guests",
    "battles",
    "imports",
    "downloads",
    "long_pages",
    "odds",
    "battle_odds",
    "trials",
    "painting",
]
View = TypeVar("View", bound=Callable[..., Any])


@dataclass(frozen=True)
class Limit:
    requests: int
    minutes: int
    counts_reads: bool = False


# Sized for a tournament of sixty behind one address.
LIMITS: dict[Scope, Limit] = {
    "sign_up": Limit(120, minutes=60),
    "sign_in": Limit(300, minutes=10),  # The lockout does not stop trying name after name.
    "guests": Limit(300, minutes=60),
    "battles": Limit(600, minutes=10),  # Each quick fight is one.
    "imports": Limit(120, minutes=10),
    "downloads": Limit(300, minutes=10, counts_reads=True),
    "long_pages": Limit(600, minutes=10, counts_reads=True),  # A whole battle, roster or history.
    "odds": Limit(600, minutes=1, counts_reads=True),
    "battle_odds": Limit(1800, minutes=1, counts_reads=True),  # Asked for at most taps.
    "trials": Limit(180, minutes=60),
    "painting": Limit(3000, minutes=10),  # Each stroke is drawn again.
    "password_reset": Limit(20, minutes=60),
}


class Throttled(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.wait = wait


def client_address(request: HttpRequest) -> str:
    """Who is asking. Behind a trusted proxy, the server has put the client's address here."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if not isinstance(address, IPv6Address):
        return str(address)
    # One subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False)[0])


@transaction.atomic
def spend(request: HttpRequest, scope: Scope) -> None:
    """Count one use by the request's address, or raise Throttled."""
    limit, now = LIMITS[scope], timezone.now()
    allowance, _ = Allowance.objects.select_for_update().get_or_create(
        key=f"{scope} {client_address(request)}", defaults={"renews_at": now}
    )
    if allowance.renews_at <= now:
        allowance.used, allowance.renews_at = 0, now + timedelta(minutes=limit.minutes)
    if allowance.used >= limit.requests * settings.RATE_LIMIT_SCALE:
        raise Throttled(allowance.renews_at - now)
    allowance.used += 1
    allowance.save()


def too_many_requests(request: HttpRequest, wait: timedelta) -> HttpResponse:
    seconds = math.ceil(wait.total_seconds())
    minutes = math.ceil(seconds / 60)
    advice = ngettext(
        "Too many attempts from your network. Try again in %(minutes)d minute.",
        "Too many attempts from your network. Try again in %(minutes)d minutes.",
        minutes,
    )
    title, headers = gettext("Let the barrel cool"), {"Retry-After": str(seconds)}
    return refusal(request, 429, title, advice % {"minutes": minutes}, headers)


def throttled(scope: Scope) -> Callable[[View], View]:
    """Limit a view or an API operation. Showing a form is free, unless the scope counts reads."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if LIMITS[scope].counts_reads or request.method not in ("GET", "HEAD"):
                try:
                    spend(request, scope)
                except OperationalError as error:
                    if not (LIMITS[scope].counts_reads and is_out_of_space(error)):
                        raise
                    note_failed_write()  # Reading goes on, uncounted.
            return view(request, *args, **kwargs)

        return cast(View, limited)

    return decorate
