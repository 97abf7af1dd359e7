"""A quick fight: two fighters, no warbands and no turn order."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.guests import user_for_write
from accounts.throttle import throttled
from arsenal.access import use_ruleset
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from combat.forms.quick import QuickFighterForm, side_rosters_of
from combat.forms.setup import PreferencesForm, candidates
from combat.models import Seat
from combat.starting.setup import as_chosen, start_quick_fight
from warbands.models import Warband
from web.forms import form_page, posted

OPENING_PAIR = {
    "a": {"profile": "veteran", "main": "sword", "off": "shield", "ranged": "pistol"},
    "b": {"profile": "fighter", "main": "axe", "armour": "light-armour"},
}
LAST_PAIR = "quick_fight"  # kept in the session, so that a rematch needs no typing


@form_page
@throttled("battles")
def quick_fight(request: HttpRequest, slug: str = DEFAULT_SLUG) -> HttpResponse:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    tables = newest_tables(ruleset)
    use_ruleset(ruleset)
    warbands = [one.warband for one in candidates(request.user, ruleset=ruleset)]
    data = posted(request)
    one, other = (
        QuickFighterForm(data, tables, warbands, prefix=prefix, initial=initial)
        for prefix, initial in request.session.get(LAST_PAIR, OPENING_PAIR).items()
    )
    seats = Seat.objects.filter(user=request.user.pk, battle__is_quick=True)
    last = seats.order_by("battle").last() if request.user.is_authenticated else None
    dice = PreferencesForm(data, initial=as_chosen(last) if last else None)
    if one.is_valid() and other.is_valid() and dice.is_valid():
        wounds = (one.cleaned_data["wounds"], other.cleaned_data["wounds"])
        user, side_rosters = user_for_write(request), side_rosters_of(one, other)
        request.session[LAST_PAIR] = {"a": one.cleaned_data, "b": other.cleaned_data}
        return redirect(start_quick_fight(user, ruleset, side_rosters, wounds, dice.preferences))
    played = Warband.objects.of(request.user).order_by().values("ruleset")
    context = {
        "fighters": (one, other),
        "dice": dice,
        "ruleset": ruleset,
        "rulesets": Ruleset.objects.filter(pk__in=played).exclude(slug=DEFAULT_SLUG).order_by("pk"),
    }
    return render(request, "combat/quick.html", context, status=200 if data is None else 422)
