"""What django-axes needs to lock one name out at one address after too many wrong passwords."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.throttle import too_many_requests
from web.search import search_key

LONGEST_STORED = 255  # By django-axes. Folding can lengthen a name: ß becomes ss.


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Folded as at sign-in, or each way of writing a name would get its own attempts."""
    return search_key((credentials or request.POST).get("username") or "")[:LONGEST_STORED]


def locked_out(
    request: HttpRequest, response: HttpResponse, credentials: dict[str, Any] | None
) -> HttpResponse:
    return too_many_requests(request, settings.AXES_COOLOFF_TIME)
