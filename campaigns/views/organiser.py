"""What only an organiser does."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from campaigns.access import Viewer, require, view_campaign
from campaigns.forms.founding import ComputerForm, CoOrganiserForm, TermsForm
from campaigns.forms.warband import CorrectionForm
from campaigns.services import commands, founding, rounds
from campaigns.views.common import act, number_in, page, saved
from web.forms import form_page, posted
from web.refusals import Refused


def _organiser(request: HttpRequest, key: str) -> Viewer:
    viewer = view_campaign(request.user, key)
    require(viewer.is_organiser)
    return viewer


@form_page
def organise(request: HttpRequest, key: str) -> HttpResponse:
    viewer = _organiser(request, key)
    form = _terms_form(viewer, posted(request))
    if saved(form, viewer, lambda fresh: founding.amend(fresh.campaign, **form.cleaned_data)):
        return redirect(viewer.campaign)
    return _organise_page(request, viewer, form, CoOrganiserForm())


@require_POST
def add_organiser(request: HttpRequest, key: str) -> HttpResponse:
    viewer, form = _organiser(request, key), CoOrganiserForm(request.POST)

    def change(fresh: Viewer) -> None:
        founding.add_organiser(fresh.campaign, form.cleaned_data["username"], fresh.user_id)

    if saved(form, viewer, change):
        return redirect(f"{viewer.url}organise/#organisers")
    return _organise_page(request, viewer, _terms_form(viewer, None), form)


def _terms_form(viewer: Viewer, data: QueryDict | None) -> TermsForm:
    initial = {name: getattr(viewer.campaign, name) for name in TermsForm.base_fields}
    return TermsForm(data, initial=initial)


def _organise_page(
    request: HttpRequest, viewer: Viewer, form: TermsForm, naming: CoOrganiserForm
) -> HttpResponse:
    campaign = viewer.campaign
    path = campaign.invitation and reverse("campaigns:invitation", args=[campaign.invitation])
    co_organisers = {one.user_id: one for one in campaign.co_organisers.select_related("user")}
    return page(
        request,
        viewer,
        "organise",
        form=form,
        computer_form=ComputerForm(),
        naming=naming,
        co_organisers=co_organisers,
        players=campaign.players.defer("document").select_related("user"),
        invitation=path and request.build_absolute_uri(path),
        has_newer_tables=campaign.revision.ruleset.newest_revision_id != campaign.revision_id,
    )


@require_POST
def order(request: HttpRequest, key: str) -> HttpResponse:
    def change(viewer: Viewer) -> str | None:
        campaign = viewer.campaign
        verb, _, digits = request.POST.get("do", "").partition(":")
        number = number_in(digits)
        match verb:
            case "round":
                rounds.next_round(campaign, after=number)
                return viewer.url
            case "invite" | "revoke":
                founding.set_invitation(campaign, is_open=verb == "invite")
            case "computer" if (form := ComputerForm(request.POST)).is_valid():
                founding.add_computer(campaign, form.cleaned_data["level"])
            case "promote" if user := viewer.player(number).user:
                founding.add_organiser(campaign, user, viewer.user_id)
            case "demote":  # This number is a user's, since he may have no warband.
                founding.remove_organiser(campaign, number)
                return reverse("campaigns:list") if number == viewer.user_id else None
            case "drop":
                player = viewer.player(number)
                rights = map(viewer.rights_in, player.open_games)
                if player.computer and not all(one.referees for one in rights):
                    raise Refused(gettext("Finish your own game against this warband first."))
                rounds.leave(player)
            case "restore":
                rounds.come_back(viewer.player(number))
            case "delete":
                founding.delete(campaign)
                return reverse("campaigns:list")
            case _:
                raise Http404
        return None

    return act(request, _organiser(request, key), change, "organise/")


@form_page
def newer_tables(request: HttpRequest, key: str) -> HttpResponse:
    """The preview names a revision, so the move is to the one that he saw."""
    viewer = _organiser(request, key)
    ruleset = viewer.campaign.revision.ruleset
    if request.method == "POST":
        newer = ruleset.revisions.filter(number__gt=viewer.campaign.revision.number)
        revision = get_object_or_404(newer, number=number_in(request.POST.get("revision", "")))
        return act(request, viewer, lambda fresh: founding.move_on(fresh.campaign, revision))
    newest = ruleset.revisions.get(pk=ruleset.newest_revision_id)
    try:
        moves, obstacle = founding.moves_to(viewer.campaign, newest), ""
    except Refused as refusal:
        moves, obstacle = [], str(refusal)
    return page(request, viewer, "tables", revision=newest, moves=moves, obstacle=obstacle)


@form_page
def correct(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = _organiser(request, key)
    player = viewer.player(number)
    veteran = player.warband.find(number_in(request.GET.get("fighter", "")))
    form = CorrectionForm(posted(request), player, veteran)

    def change(fresh: Viewer) -> None:
        data = form.cleaned_data
        commands.correct(fresh.player(number), data["do"], data["number"], data["reason"])

    if saved(form, viewer, change):
        return redirect("campaigns:player", key, number)
    return page(request, viewer, "correct", player=player, veteran=veteran, form=form)
