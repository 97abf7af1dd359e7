"""Running a round: the organiser's desk, and the page for a projector."""

from functools import lru_cache

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_safe

from campaigns.access import Viewer, changing, require
from campaigns.board import Board, remark_on
from campaigns.commands.orders import DrawRound, LiftDeadline, NextRound, Order, TakeDown
from campaigns.forms.desk import DESK_FORMS, DeskForm
from campaigns.pages.desk import drafted_round
from campaigns.pages.drawing import render_projection
from campaigns.services import rounds
from campaigns.views.common import button, campaign_view, page
from web.forms import form_page, refusals_in


@form_page
@campaign_view
def desk(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    require(viewer.is_organiser)
    board, campaign = viewer.board, viewer.campaign
    forms: dict[str, DeskForm | str] = {**_blank_forms(board, viewer.version, get_language())}
    if kind := DESK_FORMS.get(request.POST.get("form", "")):
        form = forms[kind.name] = kind(request.POST, board)
        if form.is_valid():
            with refusals_in(form), changing(viewer) as fresh:
                form.save(fresh)
                messages.success(request, gettext("Saved."))
                return redirect(f"{viewer.url}desk/")
    return page(
        request,
        viewer,
        "desk",
        forms=forms,
        drafted=drafted_round(board),
        draw=None if rounds.why_not_draw(board) else DrawRound(campaign.round, False),
        go_on=NextRound(campaign.round),
        obstacle=rounds.why_not_next_round(board, may_overlap=True),
        games=[(game, remark_on(game)) for game in board.current_games],
        late=set(
            campaign.games.filter(battle__deadline__lte=timezone.now()).values_list("pk", flat=True)
        ),
        deadlines=[(*one, LiftDeadline(one[0])) for one in campaign.coming_deadlines],
        stop=LiftDeadline(campaign.round),
        announcements=[(one, TakeDown(one.pk)) for one in campaign.announcements.all()],
    )


@lru_cache(maxsize=16)
def _blank_forms(board: Board, version: str, language: str) -> dict[str, str]:
    return {name: kind(None, board).render() for name, kind in DESK_FORMS.items()}


@button(back="desk/")
def order(request: HttpRequest, viewer: Viewer) -> str | None:
    require(viewer.is_organiser)
    return Order.parse(request.POST.get("do", "")).carry_out(viewer, request.POST)


@require_safe
@campaign_view
def projector(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    link = reverse("campaigns:campaign", args=[viewer.campaign.watch_key])
    projection = render_projection(viewer.board, viewer.version, request.build_absolute_uri(link))
    return page(request, viewer, "projector", projection=projection)
