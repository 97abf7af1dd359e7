"""Coming back to a page: by Back, after a language switch, or after signing in."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render, resolve_url
from django.urls import is_valid_path
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext

from web.htmx import wants_fragment
from web.refusals import Gone, refusal


def page_address(request: HttpRequest) -> str:
    """The address of the page that the user is on, which a form's own address may not be."""
    if request.method in ("GET", "HEAD") and not wants_fragment(request):
        return request.get_full_path()
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return request.get_full_path()
    page = urlsplit(referrer)
    return "/" + page.path.lstrip("/\\") + (f"?{page.query}" if page.query else "")


class ReturningMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Gone) and not wants_fragment(request):
            return render(request, "refusal.html", error.page, status=404)
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _needs_sign_in(request, response):
            response = _to_sign_in(request)
        elif response.status_code == 405 and _is_opened_in_browser(request):
            response = redirect(_page_above(request.path))
        elif response.status_code == 405 and "Allow" in response:  # Django's is a blank page.
            advice = gettext(
                "This address is not opened that way. Go back and use the page’s buttons."
            )
            allowed = {"Allow": response["Allow"]}
            response = refusal(request, 405, gettext("No way through"), advice, allowed)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and "Cache-Control" not in response:
            # Back must ask again: the page may be out of date, or its reader signed out.
            patch_cache_control(response, private=True, no_store=True)
        return response


def _needs_sign_in(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Whether a request from a page has failed because its reader is signed out."""
    if "Was-Signed-In" in request.headers and response.status_code in (403, 404):
        return not request.user.is_authenticated
    is_from_page = request.method == "POST" or wants_fragment(request)
    sign_in = f"{resolve_url(settings.LOGIN_URL)}?next=" if "Location" in response else None
    return is_from_page and sign_in is not None and response["Location"].startswith(sign_in)


def _to_sign_in(request: HttpRequest) -> HttpResponseBase:
    response = redirect_to_login(page_address(request))
    if not wants_fragment(request):
        return response
    # Not a 200, which the page would take to mean that what was typed has been saved.
    return HttpResponse(status=401, headers={"HX-Redirect": response.url})


def _is_opened_in_browser(request: HttpRequest) -> bool:
    is_for_reading = "text/html" in request.headers.get("Accept", "")
    return request.method == "GET" and is_for_reading and not request.path.startswith("/api/")


def _page_above(path: str) -> str:
    """The address of a form is no page, but it lies under one."""
    while True:
        path = path.rstrip("/").rpartition("/")[0] + "/"
        if is_valid_path(path):
            return path
