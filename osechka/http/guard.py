"""Refusing requests that no view should have to think about, and answering a view's refusals."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from accounts.throttle import Throttled, too_many_requests
from osechka.http.static import to_current_version
from rules.formats import TooNew
from web.heavy import Dropped
from web.pool import Busy
from web.refusals import refusal

NUL = "\0"


class GuardMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            advice = "This site does not answer to that name. Its owner can set OSECHKA_URL.\n"
            return HttpResponse(advice, content_type="text/plain", status=400)
        if int(request.META.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return too_large(request)
        texts = [request.path, *request.COOKIES.values()]
        if "%00" in request.META.get("QUERY_STRING", "") or any(NUL in text for text in texts):
            return holds_nul(request)
        return to_current_version(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        title = gettext("Let the barrel cool")
        match error:
            case Throttled():
                return too_many_requests(request, error.wait)
            case Busy():
                advice = gettext("The calculator is busy. Try again in a few seconds.")
                return refusal(request, 429, title, advice, {"Retry-After": "5"})
            case Dropped():
                advice = gettext("A newer request took this one’s place.")
                return refusal(request, 429, title, advice)
            case TooNew():
                advice = gettext(
                    "A newer version of Osechka saved this, and it is untouched. "
                    "It will open when the site’s owner upgrades."
                )
                return refusal(request, 409, gettext("Saved by a newer version"), advice)
            # A form shows a NUL beside its field. This is for one that got as far as Postgres.
            case DataError() if "%00" in request.POST.urlencode():
                return holds_nul(request)
        return None


def too_large(request: HttpRequest) -> HttpResponse:
    megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
    advice = gettext("The site accepts at most %(megabytes)d MB at a time.")
    return refusal(request, 413, gettext("Too much to carry"), advice % {"megabytes": megabytes})


def holds_nul(request: HttpRequest) -> HttpResponse:
    advice = gettext("The request holds a NUL character. Remove it and try again.")
    return refusal(request, 400, gettext("That cannot be read"), advice)
