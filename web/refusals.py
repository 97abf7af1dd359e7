"""Error responses, in the form that the caller can show."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from rules.battle import IllegalAnswer
from rules.refusals import Forbidden
from web.htmx import wants_fragment
from web.wording import local


class Refused(Exception):
    """A change that was not made. Its text tells the user why."""


class Gone(Http404):
    """What the reader himself has deleted, and may come Back to. `way_on` is a label and a link."""

    def __init__(self, title: str, advice: str, way_on: tuple[str, str]) -> None:
        super().__init__(title)
        self.page = {"status": 404, "title": title, "advice": advice, "way_on": way_on}


@contextmanager
def refusing_the_forbidden() -> Iterator[None]:
    """What the rules forbid is Refused, in the reader's language."""
    try:
        yield
    except Forbidden as forbidden:
        raise Refused(local(forbidden.refusal.text)) from None
    except IllegalAnswer as illegal:
        raise Refused(local(illegal.reason)) from None


def refusal(
    request: HttpRequest,
    status: int,
    title: str,
    advice: str,
    headers: dict[str, str] | None = None,
) -> HttpResponse:
    """JSON for the API, plain text for htmx (which shows it as a toast), and otherwise a page."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": advice}, status=status, headers=headers)
    if wants_fragment(request):
        return HttpResponse(advice, "text/plain; charset=utf-8", status, headers=headers)
    page = render_to_string(
        "refusal.html", {"status": status, "title": title, "advice": advice}, request
    )
    return HttpResponse(page, status=status, headers=headers)
