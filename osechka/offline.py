"""Installing the site on a phone, and reading it with no signal.

The server says in two headers whose page a response is and whether it may be saved; the
service worker (templates/offline/worker.js) does the saving.
"""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

ALWAYS_SAVED = ("home", "rules", "arsenal:tables")
SAVED_ONCE_OPENED = (
    "arsenal:ruleset",
    "warbands:list",
    "warbands:detail",
    "warbands:prices",
    "warbands:print",
    "warbands:reference",
    "warbands:templates",
)
ASSET_SUFFIXES = {".css", ".js", ".png", ".svg", ".avif", ".woff2"}
SOOT = "#1a1512"


class OfflineMiddleware(MiddlewareMixin):
    """Labels pages for the worker, and keeps its background requests from leaving a trace."""

    def process_view(self, request: HttpRequest, *_: object) -> None:
        if _is_background(request):
            vars(request).pop("_messages", None)  # Toasts are for the page that the user sees.

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _is_background(request):
            response.cookies.clear()  # Arriving late, they would undo a sign-in.
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and response.status_code == 200 and "HX-Request" not in request.headers:
            response["Offline-Reader"] = _reader(request)
            view = request.resolver_match.view_name if request.resolver_match else ""
            if view in ALWAYS_SAVED or view in SAVED_ONCE_OPENED:
                response["Offline-Save"] = "1"
        return response


def _is_background(request: HttpRequest) -> bool:
    return request.method == "GET" and "Offline-Copy" in request.headers


def _reader(request: HttpRequest) -> str:
    return salted_hmac("offline reader", str(request.user.pk), algorithm="sha256").hexdigest()[:16]


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    description = {
        "id": reverse("home"),
        "name": gettext("Osechka"),
        "description": gettext("Warbands, battles and odds for a skirmish game"),
        "lang": translation.get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": SOOT,
        "theme_color": SOOT,
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_worker_source(), content_type="text/javascript; charset=utf-8")


@cache
def _worker_source() -> str:
    folder = Path(settings.STATICFILES_DIRS[0])
    files = sorted(file for file in folder.rglob("*") if file.suffix in ASSET_SUFFIXES)
    # Figures are many, so the worker saves only those of the pages that it has seen.
    names = [file.relative_to(folder).as_posix() for file in files if file.parent.name != "figures"]
    site = {
        "version": settings.STATIC_URL,  # It changes whenever a static file does.
        "assets": [static(name) for name in (*names, "django_htmx/htmx-2.min.js")],
        "alwaysSaved": [reverse(name) for name in ALWAYS_SAVED],
        "offlinePage": reverse("offline"),
        "rules": reverse("rules"),
        "changesOfReader": [
            reverse(f"accounts:{name}") for name in ("sign_in", "sign_out", "delete")
        ],
        "signOut": reverse("accounts:sign_out"),
        "icon": static("img/icon-192.png"),
        "untouched": ["/battles/", "/api/", "/admin/"],
        "notices": {language: _notice(language) for language, _ in settings.LANGUAGES},
    }
    scripts = [render_to_string(f"{part}/worker.js") for part in ("offline", "notices")]
    return "\n".join([f"const SITE = {json.dumps(site)};\n", *scripts])


def _notice(language: str) -> str:
    with translation.override(language):
        return gettext("No connection. This is a copy saved on {date}; it cannot be changed.")


@require_safe
def offline_page(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, so that it names nobody and may outlast a sign-out."""
    return HttpResponse(render_to_string("offline/page.html"))


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service_worker"),
    path("offline/", offline_page, name="offline"),
]
