"""The list of battles, and the ways into one."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import user_for_write
from accounts.models import User
from accounts.throttle import throttled
from combat.forms.setup import JoinForm, NewBattleForm, candidates
from combat.listing import battles_of, summaries
from combat.models import Battle, Seat, Status
from combat.starting import setup
from combat.terms import terms_of
from warbands.models import Warband
from web.forms import form_page, posted, refusals_in
from web.htmx import render_page_or_partial
from web.refusals import Refused

BATTLES_A_PAGE = 12


@require_safe
def battle_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(battles_of(request.user), BATTLES_A_PAGE).get_page(request.GET.get("page"))
    rows = summaries(list(page), request.user)
    return render(request, "combat/list.html", {"page": page, "rows": rows})


@form_page
@throttled("battles")
def new_battle(request: HttpRequest) -> HttpResponse:
    form = NewBattleForm(posted(request), request.GET, request.user)
    if form.is_valid():
        with refusals_in(form):
            return redirect(_start(user_for_write(request), form))
    status = 422 if form.is_bound else 200
    return render_page_or_partial(request, "combat/new.html", "form", {"form": form}, status)


def _start(host: User, form: NewBattleForm) -> Battle:
    chosen, terms, preferences = form.cleaned_data, form.terms, form.preferences
    if chosen["devices"] == "two":
        return setup.invite(host, chosen["warband"], terms, preferences, form.ruleset)
    both = [chosen["warband"], chosen["opponent"]]
    return setup.start_battle(host, both, terms, preferences, form.computer, form.ruleset)


@require_POST
@throttled("battles")
def try_battle(request: HttpRequest) -> HttpResponse:
    demos = [warband for warband in Warband.objects.demos() if not setup.why_unfit(warband)]
    if not demos:
        messages.warning(request, gettext("This site has no demo warbands. Choose your own."))
        return redirect("combat:new")
    return redirect(setup.start_demo(user_for_write(request), [*demos, *demos][:2]))


@form_page
def seat_link(request: HttpRequest, token: str) -> HttpResponse:
    """An invitation, or a player's way back in from another device."""
    seat = Seat.objects.select_related("battle").defer("battle__lineup").filter(token=token).first()
    if seat is None:
        return render(request, "combat/used_link.html", status=404)
    if seat.battle.status == Status.WAITING:
        return _join(request, seat)
    if seat.is_held_by(request.user.pk):
        return redirect(seat.battle)
    error = None
    if request.method == "POST":
        try:
            return redirect(setup.take_seat(user_for_write(request), token))
        except Refused as refusal:
            error = str(refusal)
    context = {"seat": seat, "seats": seat.battle.seats.order_by("side"), "error": error}
    return render(request, "combat/resume.html", context, status=422 if error else 200)


def _join(request: HttpRequest, seat: Seat) -> HttpResponse:
    host = get_object_or_404(Seat, battle=seat.battle, side=0)
    if host.is_held_by(request.user.pk):
        return redirect(seat.battle)
    if host == seat:
        raise Http404
    terms, ruleset = terms_of(seat.battle), seat.battle.revision.ruleset
    try:
        sides = setup.invitation_sides(terms, ruleset, host)
    except Refused:
        return render(request, "combat/used_link.html", status=404)
    offered = sorted(
        candidates(request.user, ruleset=ruleset), key=lambda o: o.warband == host.warband
    )
    form = JoinForm(posted(request), offered, needs_warband=not sides[seat.side])
    if form.is_valid():
        warband = form.cleaned_data["warband"]
        with refusals_in(form):
            return redirect(
                setup.join(user_for_write(request), seat.token, warband, form.preferences)
            )
    context = {
        "form": form,
        "terms": terms,
        "ruleset": ruleset,
        "host": sides[0],
        "fixed": sides[1],
    }
    return render(request, "combat/join.html", context, status=422 if form.errors else 200)


@require_POST
def withdraw(request: HttpRequest, key: str) -> HttpResponse:
    setup.withdraw_invitation(request.user, key)
    return redirect("combat:list")
