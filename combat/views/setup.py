"""The list of battles, and the ways into one."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import user_for_write
from accounts.models import User
from accounts.names import introduced_user
from accounts.throttle import throttled
from combat.forms.setup import NewBattleForm
from combat.listing import battles_of, summaries
from combat.models import Battle
from combat.starting import setup
from warbands.models import Warband
from web.forms import form_page, posted, refusals_in
from web.htmx import render_page_or_partial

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
            return redirect(_start(introduced_user(request), form))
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
