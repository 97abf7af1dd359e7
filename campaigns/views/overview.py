"""The list of campaigns, founding one, and the pages that everybody reads."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts.names import introduced_user
from accounts.throttle import throttled
from campaigns.access import Viewer, campaigns_of
from campaigns.forms.founding import CampaignForm
from campaigns.pages import export
from campaigns.pages.drawing import render_board
from campaigns.pages.next_step import steps_of
from campaigns.services import founding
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
    if form.is_valid():
        with refusals_in(form):
            return redirect(founding.found(introduced_user(request), **form.cleaned_data))
    status = 422 if form.is_bound else 200
    return render(request, "campaigns/new.html", {"form": form}, status=status)


@require_safe
@campaign_view
def campaign_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    board = render_board(viewer.board, viewer.version)
    return page(request, viewer, "campaign", board=board, steps=steps_of(viewer))


@require_safe
@campaign_view
def chronicle(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shown = Paginator(viewer.campaign.chronicle, RECORDS_A_PAGE).get_page(request.GET.get("page"))
    records = [(record, viewer.board.people_in(record)) for record in shown]
    return page(request, viewer, "chronicle", page=shown, records=records)


@require_safe
@throttled("downloads")
@campaign_view
def spreadsheet(request: HttpRequest, viewer: Viewer, table: str) -> HttpResponse:
    if not (rows := {"standings": export.standings, "games": export.games}.get(table)):
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, f"{table}.csv")}
    return HttpResponse(write_csv(rows(viewer.board)), content_type=CSV_TYPE, headers=headers)
