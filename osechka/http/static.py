"""Static files, compressed once and served from memory.

STATIC_URL holds a digest of all the files, so a browser may keep each for ever, and an upgrade
changes every URL. Nothing has to be collected beforehand.
"""

import gzip
import mimetypes
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, HttpResponseBase

STATIC_PATH = re.compile(r"/static/(?:[0-9a-f]{8}/)?(?P<name>.+)")
FOR_EVER = "public, max-age=31536000, immutable"
# The system's own table may lack these, or be wrong about them.
TYPES = {".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    packed: bytes


@cache
def paths_by_name() -> dict[str, Path]:
    found = [pair for finder in finders.get_finders() for pair in finder.list([])]
    # Reversed, so that the first finder wins, as it does in Django.
    return {Path(name).as_posix(): Path(storage.path(name)) for name, storage in reversed(found)}


@cache
def read_asset(path: Path) -> Asset:
    kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    plain = path.read_bytes()
    content_type = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
    return Asset(content_type, plain, gzip.compress(plain, mtime=0))


def serve(request: HttpRequest, name: str) -> HttpResponse:
    if settings.DEBUG:
        paths_by_name.cache_clear()
        read_asset.cache_clear()
    if name not in paths_by_name():
        return HttpResponse("No such file.\n", content_type="text/plain", status=404)
    asset = read_asset(paths_by_name()[name])
    # A page from before an upgrade gets today's file, but must not keep it under the old URL.
    is_current = request.path.startswith(settings.STATIC_URL) and not settings.DEBUG
    headers = {"Cache-Control": FOR_EVER if is_current else "no-cache", "Vary": "Accept-Encoding"}
    body = asset.plain
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(asset.packed) < len(body):
        body, headers["Content-Encoding"] = asset.packed, "gzip"
    headers["Content-Length"] = str(len(body))
    return HttpResponse(body, content_type=asset.content_type, headers=headers)


class StaticFilesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method in ("GET", "HEAD") and (match := STATIC_PATH.fullmatch(request.path)):
            return serve(request, match["name"])
        return self.get_response(request)
