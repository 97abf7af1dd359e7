"""Idempotency keys: a write that is sent twice is done once, and both get the same response.

htmx sends an `Idempotency-Key` header. A plain form needs no script for that: its CSRF field is
masked anew for each page, so that field and the form's values are its key. A program sends
neither, and each of its requests counts.
"""

import hashlib
import time
import zlib
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from web import rows
from web.htmx import wants_fragment
from web.models import Receipt
from web.refusals import refusal

KEY_LIFETIME = timedelta(hours=6)
WAIT_SECONDS = 15
POLL_SECONDS = 0.05

View = TypeVar("View", bound=Callable[..., Any])


def safe_to_repeat(view: View) -> View:
    """Store no idempotency key for this view: it saves nothing, or detects a repeat itself."""
    vars(view)["is_safe_to_repeat"] = True
    return view


class IdempotencyMiddleware(MiddlewareMixin):
    """It wraps the session's, so that a repeat of a visitor's first write gets his cookie."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: object
    ) -> HttpResponse | None:
        is_exempt = getattr(view, "is_safe_to_repeat", False) or getattr(view, "csrf_exempt", False)
        if request.method != "POST" or is_exempt or not (key := _key_of(request)):
            return None
        browser = _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
        deadline = time.monotonic() + WAIT_SECONDS
        while not _claim(key, browser):
            receipt = Receipt.objects.filter(key=key).first()
            if receipt and receipt.status:
                answer = _stored_response(receipt)
                return answer if _may_replay(browser, receipt, answer) else None
            if time.monotonic() > deadline:
                advice = gettext("That is still being done. Reload the page in a moment.")
                return refusal(request, 425, gettext("Hold your fire"), advice)
            time.sleep(POLL_SECONDS)
        request.META["osechka.idempotency_key"] = key
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "osechka.idempotency_key" not in request.META:
            return response
        receipt = Receipt(key=request.META["osechka.idempotency_key"])
        if isinstance(response, HttpResponse) and _is_done(request, response):
            receipt.status, receipt.headers = response.status_code, dict(response.headers)
            receipt.cookies = [cookie.OutputString() for cookie in response.cookies.values()]
            receipt.body = zlib.compress(response.content, 1)
            rows.update(receipt, ["status", "headers", "cookies", "body"])
        else:
            receipt.delete()
        return response


def _key_of(request: HttpRequest) -> str:
    tap = request.headers.get("Idempotency-Key")
    token = request.POST.get("csrfmiddlewaretoken", "")
    if not tap and len(token) != CSRF_TOKEN_LENGTH:
        return ""
    fields = [pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken"]
    files = hashlib.sha256()
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            files.update(upload.read())
            upload.seek(0)
    return _digest(ascii((tap or token, request.get_full_path(), fields, files.hexdigest())))


def _digest(text: str) -> str:
    return salted_hmac("receipt", text, algorithm="sha256").hexdigest()


def _claim(key: str, browser: str) -> bool:
    try:
        with transaction.atomic():
            rows.insert(Receipt(key=key, browser=browser))
    except IntegrityError:
        return False
    return True


def _is_done(request: HttpRequest, response: HttpResponse) -> bool:
    """A plain form that was saved redirects. What was refused may be tried again."""
    is_redirect = response.status_code in (302, 303)
    return is_redirect or (wants_fragment(request) and response.status_code < 300)


def _stored_response(receipt: Receipt) -> HttpResponse:
    body = zlib.decompress(receipt.body)
    answer = HttpResponse(body, status=receipt.status, headers=receipt.headers)
    for cookie in receipt.cookies:
        answer.cookies.load(cookie)
    return answer


def _may_replay(browser: str, receipt: Receipt, answer: HttpResponse) -> bool:
    """An answer may sign its reader in, so it is only for the browser that first asked.

    Signing in gives that browser a new CSRF cookie, which its second request may carry already.
    """
    renewed = answer.cookies.get(settings.CSRF_COOKIE_NAME)
    return browser == receipt.browser or (renewed is not None and browser == _digest(renewed.value))
