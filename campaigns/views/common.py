"""What the views share. Each gets a Viewer for its address's key, and the player or game named."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import Viewer, changing, view_campaign
from web.htmx import wants_fragment
from web.refusals import Refused

View = Callable[..., HttpResponse]


def campaign_view(view: View) -> View:
    @wraps(view)
    def opened(request: HttpRequest, key: str, **parts: Any) -> HttpResponse:
        viewer = view_campaign(request.user, key)
        if wants_fragment(request) and request.GET.get("seen") == viewer.version:
            return HttpResponse(status=204)  # An open page asked whether it is behind.
        return view(request, viewer, **_looked_up(viewer, parts))

    return opened


def button(back: str = "") -> Callable[[Callable[..., str | None]], View]:
    """For a view that runs under the lock, and may return the address to go to.

    Otherwise that is `back`, below the campaign's address. A refusal is shown there.
    """

    def decorate(view: Callable[..., str | None]) -> View:
        @require_POST
        @wraps(view)
        def pressed(request: HttpRequest, key: str, **parts: Any) -> HttpResponse:
            viewer, target = view_campaign(request.user, key), None
            try:
                with changing(viewer) as fresh:
                    target = view(request, fresh, **_looked_up(fresh, parts))
            except Refused as refusal:
                messages.error(request, str(refusal))
            return redirect(target or viewer.url + back.format(**parts))

        return pressed

    return decorate


def page(request: HttpRequest, viewer: Viewer, name: str, /, **context: Any) -> HttpResponse:
    """A page that answers a POST shows a refused form."""
    context |= {"viewer": viewer, "campaign": viewer.campaign, "base": viewer.url}
    status = 422 if request.method == "POST" else 200
    return render(request, f"campaigns/{name}.html", context, status=status)


def _looked_up(viewer: Viewer, parts: dict[str, Any]) -> dict[str, Any]:
    finders = {"player": viewer.player, "game": viewer.game}
    return parts | {name: find(parts[name]) for name, find in finders.items() if name in parts}
