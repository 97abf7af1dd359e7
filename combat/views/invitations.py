"""Inviting and joining: by a private link, or from the list of open challenges."""

from contextlib import suppress
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Visitor
from accounts.names import introduced_user
from accounts.throttle import throttled
from arsenal.models import Ruleset
from combat.forms.setup import JoinForm, OfferedWarband, candidates
from combat.lineup import SideRoster
from combat.listing import seats_of
from combat.models import Battle, Challenge, Seat, Status
from combat.play.access import Viewer
from combat.play.loaded import HOST
from combat.starting import challenges, setup
from combat.terms import Terms, terms_of
from web.forms import form_page, posted, refusals_in
from web.link_previews import in_senders_language, link_to_send, preview_tags
from web.refusals import Refused
from web.wording import local

CHALLENGES_A_PAGE = 8


class ListedChallenge(NamedTuple):
    challenge: Challenge
    host: Seat
    terms: Terms
    ruleset: Ruleset
    theirs: SideRoster
    is_fixed: bool  # The scenario gives the visitor his warband.
    offer: OfferedWarband | None  # Otherwise, what he would bring with one tap.


def lobby(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    battle = viewer.battle
    context = {"viewer": viewer, "terms": terms_of(battle)}
    if not viewer.is_spectator:
        context |= {
            "invitation": link_to_send(request, "combat:seat", viewer.seats[1].token),
            "challenge": challenges.open_challenges().filter(battle=battle).first(),
            "why_not_list": challenges.why_not_list(request.user, battle),
        }
    return render(request, "combat/lobby.html", context)


@form_page
def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    """An invitation, or a player's way back in from another device."""
    seat = Seat.objects.select_related("battle").defer("battle__lineup").filter(token=token).first()
    if seat is None:
        return _used_link(request, Battle.objects.filter(seats__used_invitation=token).first())
    if seat.battle.status == Status.WAITING:
        return _join(request, seat)
    if seat.is_held_by(request.user.pk):
        return redirect(seat.battle)
    error = None
    if request.method == "POST":
        try:
            return redirect(setup.take_seat(introduced_user(request), token))
        except Refused as refusal:
            error = str(refusal)
    context = {"seat": seat, "seats": seat.battle.seats.order_by("side"), "error": error}
    return render(request, "combat/resume.html", context, status=422 if error else 200)


@require_POST
def withdraw(request: HttpRequest, key: str) -> HttpResponse:
    setup.withdraw_invitation(request.user, key)
    return redirect("combat:list")


@require_safe
def open_challenges(request: HttpRequest) -> HttpResponse:
    hosts = Seat.objects.filter(side=HOST).select_related("user", "warband__ruleset")
    listed = challenges.open_challenges().select_related("battle__revision__ruleset")
    listed = listed.defer("battle__revision__document").prefetch_related(
        Prefetch("battle__seats", hosts, to_attr="hosts")
    )
    page = Paginator(listed, CHALLENGES_A_PAGE).get_page(request.GET.get("page"))
    rows = _rows(list(page), request.user)
    context = {"page": page, "rows": rows, "may_remove": challenges.may_remove(request.user)}
    return render(request, "combat/open.html", context)


@form_page
@throttled("battles")
def accept_challenge(request: HttpRequest, key: str) -> HttpResponse:
    if not (challenge := challenges.open_challenges().filter(key=key).first()):
        if own := seats_of(request.user).filter(battle__challenge__key=key).first():
            return redirect(own.battle)
        return render(request, "combat/used_link.html", {"was_listed": True}, status=404)
    return _join(request, challenge.battle.seats.get(side=1 - HOST))


@require_POST
def change_listing(request: HttpRequest, key: str) -> HttpResponse:
    challenges.hosted_battle(request.user, key)  # before a stranger is made a guest
    try:
        if "unlist" in request.POST:
            challenges.unlist_challenge(request.user, key)
        else:
            challenges.list_challenge(introduced_user(request), key)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("combat:battle", key)


@require_POST
def remove_challenge(request: HttpRequest, key: str) -> HttpResponse:
    challenges.remove_challenge(request.user, key)
    return redirect("combat:open")


def _used_link(request: HttpRequest, battle: Battle | None = None) -> HttpResponse:
    if battle and seats_of(request.user).filter(battle=battle).exists():
        return redirect(battle)
    return render(request, "combat/used_link.html", status=404)


def _join(request: HttpRequest, seat: Seat) -> HttpResponse:
    host = get_object_or_404(Seat, battle=seat.battle, side=HOST)
    if host.is_held_by(request.user.pk):
        return redirect(seat.battle)
    if host == seat:
        raise Http404
    terms, ruleset = terms_of(seat.battle), seat.battle.revision.ruleset
    try:
        theirs, fixed = setup.invitation_sides(terms, ruleset, host)
    except Refused:
        return _used_link(request)
    offered = sorted(
        candidates(request.user, ruleset=ruleset), key=lambda o: o.warband == host.warband
    )
    form = JoinForm(posted(request), offered, needs_warband=not fixed)
    if form.is_valid():
        warband = form.cleaned_data["warband"]
        with refusals_in(form):
            user = introduced_user(request)
            return redirect(setup.join(user, seat.token, warband, form.preferences))
    with in_senders_language(request):
        facts = (host.title, local(terms.scenario.name), terms.place, terms.pace.label)
        tags = preview_tags(request, _headline(host), *facts)
    context = {
        "form": form,
        "terms": terms,
        "ruleset": ruleset,
        "host": theirs,
        "fixed": fixed,
        "headline": _headline(host),
        "tags": tags,
    }
    return render(request, "combat/join.html", context, status=422 if form.errors else 200)


def _headline(host: Seat) -> str:
    if host.nickname:
        return gettext("%(name)s challenges you") % {"name": host.nickname}
    return gettext("You are challenged")


def _rows(listed: list[Challenge], visitor: Visitor) -> list[ListedChallenge]:
    rulesets = {challenge.battle.revision.ruleset for challenge in listed}
    offered = {ruleset: candidates(visitor, ruleset=ruleset) for ruleset in rulesets}
    rows = []
    for challenge in listed:
        battle = challenge.battle
        terms, ruleset, (host,) = terms_of(battle), battle.revision.ruleset, vars(battle)["hosts"]
        with suppress(Refused):  # The host's warband can no longer play.
            theirs, fixed = setup.invitation_sides(terms, ruleset, host)
            assert theirs
            offer = None if fixed else _match_for(theirs, host, offered[ruleset])
            rows.append(
                ListedChallenge(challenge, host, terms, ruleset, theirs, bool(fixed), offer)
            )
    return rows


def _match_for(
    theirs: SideRoster, host: Seat, offered: list[OfferedWarband]
) -> OfferedWarband | None:
    """The first that is legal and within the host's budget, and his mirror image last."""
    for one in sorted(offered, key=lambda one: one.warband == host.warband):
        roster = one.side_roster.roster
        if roster.total <= theirs.roster.budget and roster.is_legal and not one.why_unfit:
            return one
    return None
