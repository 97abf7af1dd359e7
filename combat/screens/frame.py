"""All that a table and a battlefield draw alike: the bar, the tiles, the log and the dock."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import get_language

from combat.models import NOTE_LENGTH
from combat.play import clock
from combat.play.loaded import LoadedBattle
from combat.screens.absence import Absence
from combat.screens.board import Tap, render_board
from combat.screens.journal import journal_of
from combat.screens.news import news_of
from combat.screens.parts import part
from combat.screens.scenes.base import Dock, Scene
from combat.screens.scenes.panels import why_closed
from combat.screens.score import render_briefing, render_score
from combat.screens.selection import NOTHING, Panel
from combat.screens.under_way import so_far
from rules.battle import Fighter

_IN_MENU = (Panel.PREFERENCES, Panel.STANDING_ORDERS, Panel.CORRECT, Panel.SCENARIO, Panel.FINISH)


class Clock(NamedTuple):
    side_name: str
    seconds_left: int
    is_shown: bool
    is_awaited: bool  # The viewer has nothing to do but wait for the other's time to run out.


def frame(
    scene: Scene, dock: Dock, tap: Callable[[Fighter], Tap], absence: Absence | None
) -> dict[str, Any]:
    """The context of battle.html."""
    game, lineup = scene.game, scene.lineup
    viewer, battle = game.viewer, game.battle
    panels = tuple(panel for panel in _IN_MENU if viewer.sides and not why_closed(game, panel))
    menu = {"key": viewer.key, "panels": panels, "is_quick": battle.is_quick}
    shown = so_far(game.state, game.pause.progress.events) if game.pause else game.state
    journal = journal_of(battle, lineup)
    return {
        "scene": scene,
        "dock": dock,
        "query": str(scene.selection),
        "viewer": viewer,
        "may": game.may,
        "battle": battle,
        "lesson": game.lesson,
        "step": str(battle.step),
        "version": str(battle.version),
        "lineup": lineup,
        "state": game.state,
        "shown": shown,
        "active_name": lineup.side_names[game.state.active],
        "is_my_turn": viewer.sides == (game.awaited,) and not game.is_delegated(game.awaited),
        "menu": part("page/menu.html", language=get_language(), **menu),
        "score": render_score(lineup, game.state, viewer.reader),
        "briefing": partial(
            render_briefing, lineup, game.state.turn_limit, viewer.reader, game.lesson
        ),
        "board": render_board(lineup, shown, tap),
        "journal": journal,
        "news": (absence and absence.news) or (news_of(game, journal) if dock.shows_news else None),
        "absence": absence,
        "clock": _clock(scene),
        "note_length": str(NOTE_LENGTH),
        "asked": _asked(game),
    }


def _clock(scene: Scene) -> Clock | None:
    battle, side = scene.game.battle, scene.game.battle.on_clock
    if side is None or battle.deadline is None:
        return None
    seconds = max(0, ceil((battle.deadline - timezone.now()).total_seconds()))
    is_awaited = scene.game.viewer.sides == (1 - side,) and scene.selection == NOTHING
    return Clock(scene.lineup.side_names[side], seconds, clock.is_running(battle), is_awaited)


def _asked(game: LoadedBattle) -> str:
    """Tells one question from the next, so that a tap or a tick for one never answers another."""
    if request := game.consent_request:
        return request.asked_at.isoformat()
    if game.pause and game.question:
        rounds, answers = len(game.state.fought), len(game.pause.progress.answers)
        return f"{rounds} {game.question.purpose} {answers}"
    return ""
