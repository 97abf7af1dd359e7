"""The battle page. A GET shows it with what is selected; a POST makes a move and shows it."""

from functools import partial
from hashlib import blake2b

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh, replace_url, trigger_client_event

from combat.lineup import lineup_of
from combat.models import Status
from combat.play import commands
from combat.play.access import view_battle, view_started_battle
from combat.play.loaded import LoadedBattle
from combat.play.moves import Stale, make_aside, make_move
from combat.screens.absence import Absence, absence_of
from combat.screens.battlefield import drawing as battlefield
from combat.screens.choosing import scene_of
from combat.screens.journal import journal_of
from combat.screens.scenes.advice import AdviceScene, selection_for
from combat.screens.scenes.base import Scene
from combat.screens.selection import NOTHING, Selection, after_move, read_selection
from combat.screens.table import drawing as table
from combat.views.invitations import lobby
from computer.advice import advise
from web.forms import form_page, number_in
from web.heavy import run_in_pool
from web.htmx import render_page_or_partial, wants_fragment
from web.idempotency import safe_to_repeat
from web.pool import Priority
from web.refusals import Refused


@safe_to_repeat
@form_page
def battle_page(request: HttpRequest, key: str) -> HttpResponse:
    return _move(request, key) if request.method == "POST" else _look(request, key)


@require_safe
def older_steps(request: HttpRequest, key: str, before: int) -> HttpResponse:
    viewer = view_started_battle(request.user, key)
    battle = viewer.battle
    journal = journal_of(battle, lineup_of(battle), min(before, battle.step + 1))
    context = {"viewer": viewer, "journal": journal}
    return render_page_or_partial(request, "combat/older_steps.html", "steps", context)


def _look(request: HttpRequest, key: str) -> HttpResponse:
    viewer = view_battle(request.user, key)
    is_catching_up = "seen" in request.GET and wants_fragment(request)
    if is_catching_up and request.GET["seen"] == str(viewer.battle.version):
        return HttpResponse(status=204)
    if is_catching_up and "lobby" in request.GET:
        return HttpResponseClientRefresh()
    if viewer.battle.status == Status.WAITING:
        return lobby(request, viewer)
    game = LoadedBattle(viewer)
    if is_catching_up:
        is_back = game.is_slow and number_in(request.GET["seen"]) + 1 < viewer.battle.version
        scene = scene_of(request, game, _selection_if_undisturbed(request, game))
        return _show(scene, absence=absence_of(game) if is_back else None)
    if "advice" in request.GET and game.may_ask:
        calculation = partial(
            advise, game.state, game.lineup.names, with_odds=not game.battle.odds_hidden
        )
        (advice,) = run_in_pool(request, [calculation], Priority.BATTLE, replaces="advice")
        behind = scene_of(request, game, selection_for(advice.action))
        return _show(AdviceScene(request, game, behind.selection, behind, advice))
    selection = read_selection(request.GET, game.state)
    is_back = not (wants_fragment(request) or selection.panel or selection.target or selection.hex)
    return _show(scene_of(request, game, selection), absence=absence_of(game) if is_back else None)


def _move(request: HttpRequest, key: str) -> HttpResponse:
    data = request.POST
    try:
        command = commands.parse(data.get("do", ""))
        move = partial(command.carry_out, form=data)
        if command.is_aside:
            game = make_aside(request.user, key, move)
        else:
            step = number_in(data.get("step", ""))
            game = make_move(request.user, key, step, move, _digest(request))
    except Refused as refusal:
        game = LoadedBattle(view_battle(request.user, key))
        scene = scene_of(request, game, read_selection(request.GET, game.state))
        return _show(scene, str(refusal), 422)
    except Stale:
        return _stale(request, key)
    selection = after_move(read_selection(request.GET, game.state), command)
    if not wants_fragment(request):
        return redirect(request.path + str(selection).rstrip("?"))
    return _show(scene_of(request, game, selection))


def _stale(request: HttpRequest, key: str) -> HttpResponse:
    viewer = view_battle(request.user, key)
    notice = gettext("The battle had moved on, so that tap did nothing. This is how it stands.")
    if not wants_fragment(request) or viewer.battle.status == Status.WAITING:
        messages.warning(request, notice)
        return redirect(request.path)
    game = LoadedBattle(viewer)
    response = _show(scene_of(request, game, _selection_if_undisturbed(request, game)), status=409)
    return trigger_client_event(response, "toast", {"value": notice})


def _selection_if_undisturbed(request: HttpRequest, game: LoadedBattle) -> Selection:
    """A question for this player, or the battle's end, displaces whatever he was looking at."""
    is_asked = (game.consent_request or game.question) and game.awaited in game.viewer.sides
    is_disturbed = (is_asked and not game.computer_to_move) or game.state.result
    return NOTHING if is_disturbed else read_selection(request.GET, game.state)


def _digest(request: HttpRequest) -> str:
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    return blake2b(ascii((request.user.pk, fields)).encode(), digest_size=16).hexdigest()


def _show(
    scene: Scene, error: str = "", status: int = 200, absence: Absence | None = None
) -> HttpResponse:
    request, drawing = scene.request, battlefield if scene.state.battlefield else table
    context = drawing.draw(scene, absence) | {"error": error}
    response = render_page_or_partial(request, drawing.TEMPLATE, "battle", context, status)
    return replace_url(response, request.path + context["query"].rstrip("?"))
