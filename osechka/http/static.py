"""What WhiteNoise lacks when nothing is collected beforehand."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.gzip import GZipMiddleware

ANY_VERSION = re.compile(r"/static/(?:[0-9a-f]{8}/)?(?P<name>[\w./-]+)")
PACKED = ("font/", "image/png")
WEAK_ETAG = "osechka.weak_etag"


class CompressionMiddleware(GZipMiddleware):
    """Django's would also compress a part of a file, and give a body to "not modified"."""

    def process_request(self, request: HttpRequest) -> None:
        # Compression makes an ETag weak, and WhiteNoise knows only the strong one that it gave.
        if (etag := request.META.get("HTTP_IF_NONE_MATCH", "")).startswith("W/"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
            request.META[WEAK_ETAG] = etag

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 304 and WEAK_ETAG in request.META:
            response["ETag"] = request.META[WEAK_ETAG]
        is_packed = response.get("Content-Type", "").startswith(PACKED)
        if is_packed or (response.streaming and response.status_code != 200):
            return response
        return super().process_response(request, response)


def to_current_version(request: HttpRequest) -> HttpResponse | None:
    """STATIC_URL changes with the files, and a page from before an upgrade has the old one."""
    if request.path.startswith(settings.STATIC_URL):
        return None
    match = ANY_VERSION.fullmatch(request.path)
    return HttpResponseRedirect(settings.STATIC_URL + match["name"]) if match else None
