"""The list of campaigns, founding and joining one, and the pages that everybody reads."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from accounts.guests import user_for_write
from accounts.throttle import throttled
from campaigns.access import Viewer, campaigns_of, require
from campaigns.forms.founding import CampaignForm, JoinForm
from campaigns.models import Campaign
from campaigns.pages import export
from campaigns.pages.drawing import render_board
from campaigns.pages.next_step import steps_of
from campaigns.services import founding
from campaigns.services.locking import locked
from campaigns.views.common import campaign_view, page
from web.forms import form_page, posted, refusals_in
from web.spreadsheets import CSV_TYPE, write_csv

RECORDS_A_PAGE = 50


@require_safe
def campaign_list(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/list.html", {"campaigns": campaigns_of(request.user)})


@form_page
@throttled("battles")
def new(request: HttpRequest) -> HttpResponse:
    form = CampaignForm(posted(request), request)
    if "alone" in request.GET:
        form.initial.update(name=gettext("The long war"), computers=3)
    if form.is_valid():
        with refusals_in(form):
            campaign = founding.found(user_for_write(request), **form.cleaned_data)
            is_alone = "alone" in request.GET
            return redirect("campaigns:join" if is_alone else "campaigns:campaign", campaign.key)
    status = 422 if form.is_bound else 200
    return render(request, "campaigns/new.html", {"form": form}, status=status)


@form_page
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    return _join(request, get_object_or_404(Campaign, invitation=token))


@form_page
@campaign_view
def join(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """An organiser needs no invitation."""
    require(viewer.is_organiser)
    return _join(request, viewer.campaign)


def _join(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.user.is_authenticated and campaign.players.filter(user=request.user.pk).exists():
        return redirect(campaign)
    form = JoinForm(posted(request), campaign, request.user)
    if form.is_valid():
        user = user_for_write(request)
        with refusals_in(form), locked(campaign.pk) as fresh:
            founding.join(fresh, user, form.rosters[form.cleaned_data["warband"]])
            return redirect(campaign)
    context = {"campaign": campaign, "form": form}
    return render(request, "campaigns/join.html", context, status=422 if form.is_bound else 200)


@require_safe
@campaign_view
def campaign_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    board = render_board(viewer.board, viewer.version)
    return page(request, viewer, "campaign", board=board, steps=steps_of(viewer))


@require_safe
@campaign_view
def changed(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """An open page asks now and then, and fetches itself again if it is behind."""
    is_current = request.GET.get("seen") == viewer.version
    response = HttpResponse(status=204)
    return response if is_current else trigger_client_event(response, "behind")


@require_safe
@campaign_view
def chronicle(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    records = viewer.campaign.chronicle
    return page(
        request,
        viewer,
        "chronicle",
        page=Paginator(records, RECORDS_A_PAGE).get_page(request.GET.get("page")),
    )


@require_safe
@throttled("downloads")
@campaign_view
def spreadsheet(request: HttpRequest, viewer: Viewer, table: str) -> HttpResponse:
    if not (rows := {"standings": export.standings, "games": export.games}.get(table)):
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, f"{table}.csv")}
    return HttpResponse(write_csv(rows(viewer.board)), content_type=CSV_TYPE, headers=headers)
