"""Saying no in the form that the caller can show."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from web.htmx import wants_fragment


class Refused(Exception):
    """A change that was not made. Its text tells the user why."""


def refusal(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """JSON for the API, plain text for htmx (which shows it as a toast), and otherwise a page."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": advice}, status=status)
    if wants_fragment(request):
        return HttpResponse(advice, content_type="text/plain; charset=utf-8", status=status)
    context = {"status": status, "title": title, "advice": advice}
    return render(request, "refusal.html", context, status=status)
