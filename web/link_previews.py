"""What a messenger shows with a link. It fetches one in no language, so the link names one."""

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext


def link_to_send(request: HttpRequest, route: str, key: str, **query: int) -> str:
    language = {"lang": translation.get_language()}
    return request.build_absolute_uri(reverse(route, args=[key], query=language | query))


def in_senders_language(request: HttpRequest) -> translation.override:
    language = request.GET.get("lang", "")
    is_known = language in dict(settings.LANGUAGES)
    return translation.override(language if is_known else translation.get_language())


def preview_tags(request: HttpRequest, title: str, *facts: object) -> dict[str, object]:
    """For components/link_preview.html."""
    return {
        "type": "website",
        "site_name": gettext("Osechka"),
        "title": title,
        "description": " · ".join(str(fact) for fact in facts if fact),
        "url": request.build_absolute_uri(),
        "image": request.build_absolute_uri(static("img/icon-512.png")),
    }
