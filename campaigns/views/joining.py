"""Getting a place in a campaign, and a warband for it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from accounts.guests import user_for_write
from accounts.names import introduced_user
from accounts.throttle import throttled
from arsenal.revisions import default_ruleset, newest_tables
from campaigns.access import Viewer, changing, require
from campaigns.forms.founding import AloneForm, JoinForm, WarbandChoiceForm
from campaigns.models import Campaign, Player
from campaigns.services import entering, founding
from campaigns.services.locking import locked
from campaigns.views.common import campaign_view, page
from web.forms import form_page, posted, refusals_in
from web.link_previews import in_senders_language, preview_tags


@form_page
@throttled("battles")
def alone(request: HttpRequest) -> HttpResponse:
    ruleset = default_ruleset()
    budget = newest_tables(ruleset).limits.budget
    terms = Campaign(revision_id=ruleset.newest_revision_id, budget=budget)
    if (form := AloneForm(posted(request), terms, request.user)).is_valid():
        with refusals_in(form):
            user, level = user_for_write(request), form.cleaned_data["level"]
            return redirect(founding.found_alone(user, ruleset, form.roster, level))
    return _form_page(request, "alone", form, campaign=terms)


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
        with refusals_in(form):
            user = introduced_user(request)
            with locked(campaign.pk) as fresh:
                entering.join(fresh, user, form.rosters.get(form.cleaned_data["warband"]))
            return redirect(campaign)
    with in_senders_language(request):
        budget = gettext("Bring a warband of up to %(budget)d points") % {"budget": campaign.budget}
        tags = preview_tags(request, campaign.name, gettext("You are invited to play"), budget)
    closed = entering.why_closed(campaign)
    return _form_page(request, "join", form, campaign=campaign, closed=closed, tags=tags)


@form_page
def place(request: HttpRequest, token: str) -> HttpResponse:
    """The link by which somebody whom an organiser entered takes his place."""
    player = get_object_or_404(Player, place_key=token)
    if player.user_id and player.user_id == request.user.pk:
        return redirect(player.campaign)
    if (form := forms.Form(posted(request))).is_valid() and player.is_unclaimed:
        with refusals_in(form):
            user = introduced_user(request)
            with locked(player.campaign_id) as fresh:
                entering.claim_place(get_object_or_404(fresh.players, place_key=token), user)
            return redirect(fresh)
    return _form_page(request, "place", form, campaign=player.campaign, player=player)


@form_page
@campaign_view
def bring_warband(request: HttpRequest, viewer: Viewer, player: Player) -> HttpResponse:
    require(viewer.commands(player))
    if (form := WarbandChoiceForm(posted(request), viewer.campaign, request.user)).is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            entering.bring_warband(fresh.player(player.pk), form.roster)
            return redirect(player)
    return page(request, viewer, "join", form=form, player=player)


def _form_page(
    request: HttpRequest, name: str, form: forms.Form, **context: object
) -> HttpResponse:
    status = 422 if form.is_bound else 200
    return render(request, f"campaigns/{name}.html", {"form": form, **context}, status=status)
