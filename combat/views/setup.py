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
from web.refusals import Refused

BATTLES_A_PAGE = 12
PRESET = ("devices", "where", "level", "mission")  # by a link to a new battle


@require_safe
def battle_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(battles_of(request.user), BATTLES_A_PAGE).get_page(request.GET.get("page"))
    rows = summaries(list(page), request.user)
    return render(request, "combat/list.html", {"page": page, "rows": rows})


@form_page
@throttled("battles")
def new_battle(request: HttpRequest) -> HttpResponse:
    data = posted(request)
    sent = data or request.GET
    offered = candidates(request.user, wanted=[sent.get("warband", ""), sent.get("opponent", "")])
    keys = {candidate.warband.key for candidate in offered}
    initial = {name: sent[name] for name in PRESET if name in sent}
    initial |= {name: sent[name] for name in ("warband", "opponent") if sent.get(name) in keys}
    form = NewBattleForm(data, offered, initial=initial)
    if form.is_valid():
        with refusals_in(form, "devices"):
            return redirect(_start(user_for_write(request), form))
    return render(request, "combat/new.html", {"form": form}, status=422 if data else 200)


def _start(host: User, form: NewBattleForm) -> Battle:
    chosen = form.cleaned_data
    if chosen["devices"] == "two":
        return setup.invite(host, chosen["warband"], form.terms, form.preferences)
    both = [chosen["warband"], chosen["opponent"]]
    computer = chosen["level"] if chosen["devices"] == "computer" else None
    return setup.start_battle(host, both, form.terms, form.preferences, computer)


@require_POST
@throttled("battles")
def try_battle(request: HttpRequest) -> HttpResponse:
    demos = [warband for warband in Warband.objects.demos() if not setup.why_unfit(warband)]
    if len(demos) < 2:
        messages.warning(request, gettext("This site has no demo warbands. Choose your own."))
        return redirect("combat:new")
    return redirect(setup.start_demo(user_for_write(request), demos[:2]))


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
    if host.warband is None or host.warband.deleted_at:
        return render(request, "combat/used_link.html", status=404)
    data = posted(request)
    offered = candidates(request.user, ruleset=host.warband.ruleset)
    form = JoinForm(data, sorted(offered, key=lambda one: one.warband == host.warband))
    if form.is_valid():
        warband = form.cleaned_data["warband"]
        with refusals_in(form, "warband"):
            return redirect(
                setup.join(user_for_write(request), seat.token, warband, form.preferences)
            )
    context = {
        "form": form,
        "terms": terms_of(seat.battle),
        "ruleset": host.warband.ruleset,
        "host": setup.side_roster(host.warband),
    }
    return render(request, "combat/join.html", context, status=422 if form.errors else 200)


@require_POST
def withdraw(request: HttpRequest, key: str) -> HttpResponse:
    setup.withdraw_invitation(request.user, key)
    return redirect("combat:list")
