from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.cache import cache
from django.core.cache.utils import make_template_fragment_key
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from accounts.throttle import throttled
from combat.aftermath import preview
from combat.aftermath.losses import offers_to, settle_losses
from combat.aftermath.luck import dice_of
from combat.aftermath.replay import frame_at
from combat.aftermath.report import BattleReport
from combat.aftermath.results import results_of
from combat.aftermath.transcript import transcript_of
from combat.listing import battles_with, summaries
from combat.log.markup import render_phrase
from combat.opponent.rematch import rematch_url
from combat.play.access import view_started_battle
from combat.play.loaded import LoadedBattle
from warbands.access import visible_or_404
from web.forms import number_in
from web.heavy import run_in_pool
from web.htmx import render_page_or_partial, wants_fragment
from web.link_previews import in_senders_language, link_to_send
from web.pool import Priority
from web.raster import png_of

BATTLES_A_PAGE = 5
PREVIEW_SECONDS = CACHED_SECONDS = 3600


@require_safe
@throttled("long_pages")
def result(request: HttpRequest, key: str) -> HttpResponse:
    game = _started_game(request, key)
    report = BattleReport(game, game.viewer.reader)
    context = _about(game) | {
        "report": report,
        "sides": zip(game.lineup.side_names, game.lineup.crests, game.seats, strict=True),
        "findings": _once_a_step(game, "findings", partial(_findings, report)),
        "verdict": render_phrase(report.verdict),
        "offers": offers_to(request.user, game),
        "rematch": game.state.result and rematch_url(game.viewer),
        "lesson": game.lesson,
        "is_spectator": game.viewer.is_spectator,
        "link": _for_anybody(request, game, "combat:result"),
    }
    with in_senders_language(request):
        context["tags"] = _link_preview_tags(request, BattleReport(LoadedBattle(game.viewer)))
    return render(request, "combat/aftermath/result.html", context)


@require_safe
@throttled("downloads")
@cache_control(private=True, max_age=PREVIEW_SECONDS)
def preview_picture(request: HttpRequest, key: str) -> HttpResponse:
    with in_senders_language(request):
        drawing = preview.preview_of(BattleReport(_started_game(request, key)))
    (png,) = run_in_pool(request, [partial(png_of, drawing, preview.FONT)], Priority.PAGE)
    return HttpResponse(png, content_type="image/png")


@require_POST
def losses(request: HttpRequest, key: str, side: int) -> HttpResponse:
    if removed := settle_losses(request.user, key, side, remove="remove" in request.POST):
        message = ngettext(
            "%(count)d item was removed from the warband.",
            "%(count)d items were removed from the warband.",
            removed,
        )
        messages.success(request, message % {"count": removed})
    return redirect("combat:result", key)


@require_safe
def replay(request: HttpRequest, key: str) -> HttpResponse:
    game = _started_game(request, key)
    position = number_in(request.GET.get("step", ""))
    frame = frame_at(game, position, with_scenery=not wants_fragment(request))
    is_playing = "play" in request.GET and frame.position < frame.last
    context = _about(game) | {"frame": frame, "is_playing": is_playing}
    return render_page_or_partial(request, "combat/aftermath/replay.html", "frame", context)


@require_safe
@throttled("long_pages")
def dice(request: HttpRequest, key: str) -> HttpResponse:
    game = _started_game(request, key)
    return render(request, "combat/aftermath/dice.html", _about(game) | {"sides": dice_of(game)})


@require_safe
@throttled("long_pages")
def log_text(request: HttpRequest, key: str) -> HttpResponse:
    game = _started_game(request, key)
    text = _once_a_step(game, "log", partial(transcript_of, game.battle))
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@require_safe
def of_warband(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment of the warband's page."""
    warband = visible_or_404(request, key)
    # Only battles that the visitor plays in: a shared roster gives no way into the others.
    page = Paginator(battles_with(request.user, warband), BATTLES_A_PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        # Everybody plays the demo warbands, on either side, so their record would say nothing.
        "record": None if warband.is_demo else results_of(warband),
        "page": page,
        "rows": summaries(list(page), request.user),
    }
    return render(request, "combat/aftermath/of_warband.html", context)


def _started_game(request: HttpRequest, key: str) -> LoadedBattle:
    return LoadedBattle(view_started_battle(request.user, key))


def _once_a_step(game: LoadedBattle, name: str, write: Callable[[], str]) -> str | None:
    """Words that are made from all the steps. Only a new step can change them."""
    key = (
        name,
        game.viewer.key,
        game.battle.step,
        game.battle.played_at,
        translation.get_language(),
    )
    return cache.get_or_set(make_template_fragment_key("aftermath", key), write, CACHED_SECONDS)


def _findings(report: BattleReport) -> str:
    context = _about(report.game) | {"report": report}
    return render_to_string("combat/aftermath/findings.html", context)


def _about(game: LoadedBattle) -> dict[str, Any]:
    return {"key": game.viewer.key, "battle": game.battle, "lineup": game.lineup}


def _for_anybody(request: HttpRequest, game: LoadedBattle, page: str, **query: int) -> str:
    """By the spectators' key, with which nobody can act."""
    return link_to_send(request, page, game.battle.watch_key, **query)


def _link_preview_tags(request: HttpRequest, report: BattleReport) -> dict[str, object]:
    game = report.game
    sentences = (str(report.verdict), report.ending, report.occasion)
    return {
        "type": "article",
        "site_name": gettext("Osechka"),
        "title": report.title,
        "description": " ".join(f"{sentence}." for sentence in sentences if sentence),
        "url": _for_anybody(request, game, "combat:result"),
        # Messengers keep a picture by its address, and a battle can change after its end.
        "image": _for_anybody(request, game, "combat:preview", step=game.battle.step),
        "image:type": "image/png",
        "image:width": str(preview.WIDTH),
        "image:height": str(preview.HEIGHT),
        "image:alt": report.title,
    }
