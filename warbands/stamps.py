"""The stamp that a page sends with each edit: the version that it shows, and a random part.

Every answer brings a new stamp. So a repeat of one tap has the same stamp and the same
parameters, and is applied once; a second pistol, or the same tap in another tab, has another.
"""

import hashlib
import re

from django.http import HttpRequest

from warbands.models import Warband
from web.tokens import new_token

_STAMP = re.compile(r"([0-9]{1,9})\.[-\w]+")


def new_stamp(warband: Warband) -> str:
    return f"{warband.version}.{new_token()}"


def version_seen(request: HttpRequest) -> int | None:
    stamp = _STAMP.fullmatch(request.POST.get("stamp", ""))
    return int(stamp[1]) if stamp else None


def request_key(request: HttpRequest) -> str:
    if version_seen(request) is None:
        return ""
    sent = sorted(pair for pair in request.POST.items() if pair[0] != "csrfmiddlewaretoken")
    return hashlib.blake2s(repr((request.path, sent)).encode(), digest_size=16).hexdigest()
