from contextlib import suppress
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.throttle import throttled
from combat.play.access import view_started_battle
from combat.play.loaded import LoadedBattle
from combat.screens.battlefield.chances import Chance, chances
from combat.screens.battlefield.plane import view_box
from combat.screens.odds import at_question, before_action
from combat.screens.plans import Plan
from combat.screens.scenes.questions import ChoiceScene
from combat.screens.selection import NOTHING, read_selection
from rules.odds import TooLarge
from web.heavy import Dropped, run_in_pool
from web.pool import Busy, Priority
from web.refusals import Refused, refusing_the_forbidden
from web.wording import local


@require_safe
@never_cache
@throttled("battle_odds")
def battle_odds(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment. The battle may have moved on since it was asked for, so a refusal is no error."""
    game, command = _game_with_odds(request, key), request.GET.get("do")
    calculate = partial(run_in_pool, request, priority=Priority.BATTLE, replaces=(key, command))
    context: dict[str, object] = {}
    try:
        # When the pool is busy, no odds are better than a warning over the buttons.
        with refusing_the_forbidden(), suppress(Busy, Dropped):
            if command:
                context = before_action(game, request.GET, calculate)
            elif game.question and not game.question.dice:
                context = at_question(ChoiceScene(request, game, NOTHING), calculate)
    except Refused as refusal:
        context = {"remark": str(refusal)}
    except TooLarge as error:
        context = {"remark": local(error.reason)}
    return render(request, "combat/odds.html", context)


@require_safe
@never_cache
@throttled("battle_odds")
def chances_on_tokens(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment. With no chances to give, it leaves the page as it is."""
    game = _game_with_odds(request, key)
    state = game.state
    selection = read_selection(request.GET, state)
    is_current = request.GET.get("version") == str(game.battle.version)
    found: list[Chance] = []
    if state.battlefield and selection.fighter is not None and is_current:
        plan = Plan(state, state.fighters[selection.fighter], selection)
        calculate = partial(
            run_in_pool, request, priority=Priority.BATTLE, replaces=(key, "chances")
        )
        with suppress(Busy, Dropped, TooLarge):
            found = chances(plan, calculate)
    if not found:
        return HttpResponse(status=204)
    context = {"chances": found, "view_box": view_box(state.ground)}
    return render(request, "combat/battlefield/chances.html", context)


def _game_with_odds(request: HttpRequest, key: str) -> LoadedBattle:
    viewer = view_started_battle(request.user, key)
    if viewer.battle.odds_hidden:
        raise Http404
    return LoadedBattle(viewer)
