"""What only an organiser does."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.models import User
from campaigns.access import Viewer, changing, require
from campaigns.commands.orders import Demote, Drop, Order, Promote, Restore
from campaigns.forms.founding import ComputerForm, CoOrganiserForm, TermsForm
from campaigns.forms.warband import CorrectionForm
from campaigns.models import Player
from campaigns.services import corrections, founding
from campaigns.views.common import button, campaign_view, page
from web.forms import form_page, number_in, posted, refusals_in
from web.link_previews import link_to_send
from web.refusals import Refused


@form_page
@campaign_view
def organise(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    require(viewer.is_organiser)
    if (form := TermsForm(posted(request), request, viewer.campaign)).is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            founding.amend(fresh.campaign, **form.cleaned_data)
            return redirect(viewer.campaign)
    return _organise_page(request, viewer, form, CoOrganiserForm())


@require_POST
@campaign_view
def add_organiser(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    require(viewer.is_organiser)
    if (form := CoOrganiserForm(request.POST)).is_valid():
        with refusals_in(form, "username"), changing(viewer) as fresh:
            user = User.objects.member_named(form.cleaned_data["username"])
            founding.add_organiser(fresh.campaign, user, fresh.user_id)
            return redirect(f"{viewer.url}organise/#organisers")
    return _organise_page(request, viewer, TermsForm(None, request, viewer.campaign), form)


def _organise_page(
    request: HttpRequest, viewer: Viewer, form: TermsForm, naming: CoOrganiserForm
) -> HttpResponse:
    campaign = viewer.campaign
    token = campaign.invitation
    named = campaign.co_organisers.select_related("user")
    players = campaign.players.defer("document").select_related("user")
    return page(
        request,
        viewer,
        "organise",
        form=form,
        computer_form=ComputerForm(),
        naming=naming,
        co_organisers={one.user_id: (one, Demote(one.user_id)) for one in named},
        players=[(one, Promote(one.pk), Restore(one.pk), Drop(one.pk)) for one in players],
        invitation=token and link_to_send(request, "campaigns:invitation", token),
        has_newer_tables=campaign.revision.ruleset.newest_revision_id != campaign.revision_id,
    )


@button(back="organise/")
def order(request: HttpRequest, viewer: Viewer) -> str | None:
    require(viewer.is_organiser)
    return Order.parse(request.POST.get("do", "")).carry_out(viewer, request.POST)


@form_page
@campaign_view
def newer_tables(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    require(viewer.is_organiser)
    if request.method == "POST":
        return _move_to_tables(request, viewer.key)
    ruleset = viewer.campaign.revision.ruleset
    newest = ruleset.revisions.get(pk=ruleset.newest_revision_id)
    try:
        moves, obstacle = founding.preview_tables(viewer.campaign, newest), ""
    except Refused as refusal:
        moves, obstacle = [], str(refusal)
    return page(request, viewer, "tables", revision=newest, moves=moves, obstacle=obstacle)


@button()
def _move_to_tables(request: HttpRequest, viewer: Viewer) -> None:
    """The preview names a revision, so the move is to the one that he saw."""
    current = viewer.campaign.revision
    newer = current.ruleset.revisions.filter(number__gt=current.number)
    revision = get_object_or_404(newer, number=number_in(request.POST.get("revision", "")))
    founding.move_to_tables(viewer.campaign, revision)


@form_page
@campaign_view
def correct(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    require(viewer.is_organiser)
    veteran = player.warband.find(number_in(request.GET.get("fighter", "")))
    if (form := CorrectionForm(posted(request), player, veteran)).is_valid():
        data = form.cleaned_data
        with refusals_in(form), changing(viewer) as fresh:
            latest = fresh.player(player.pk)
            corrections.correct_warband(latest, data["do"], data["number"], data["reason"])
            return redirect(player)
    return page(request, viewer, "correct", player=player, veteran=veteran, form=form)
