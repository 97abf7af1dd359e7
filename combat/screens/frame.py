"""All that a table and a battlefield draw alike: the bar, the tiles, the log and the dock."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import get_language

from combat.models import NOTE_LENGTH
from combat.play.loaded import LoadedBattle
from combat.screens.board import Tap, render_board
from combat.screens.journal import journal_of
from combat.screens.news import news_of
from combat.screens.parts import part
from combat.screens.scenes.base import Dock, Scene
from combat.screens.scenes.panels import why_closed
from combat.screens.score import render_briefing, render_score
from combat.screens.selection import Panel
from combat.screens.under_way import so_far
from rules.battle import Fighter

_IN_MENU = (Panel.PREFERENCES, Panel.CORRECT, Panel.SCENARIO, Panel.FINISH)


def frame(scene: Scene, dock: Dock, tap: Callable[[Fighter], Tap]) -> dict[str, Any]:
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
        "is_my_turn": viewer.sides == (game.awaited,) and not battle.delegated,
        "menu": part("page/menu.html", language=get_language(), **menu),
        "score": render_score(lineup, game.state, viewer.reader),
        "briefing": partial(
            render_briefing, lineup, game.state.turn_limit, viewer.reader, game.lesson
        ),
        "board": render_board(lineup, shown, tap),
        "journal": journal,
        "news": news_of(game, journal) if dock.shows_news else None,
        "note_length": str(NOTE_LENGTH),
        "asked": _asked(game),
    }


def _asked(game: LoadedBattle) -> str:
    """Tells one question from the next, so that a tap or a tick for one never answers another."""
    if request := game.consent_request:
        return request.asked_at.isoformat()
    if game.pause and game.question:
        rounds, answers = len(game.state.fought), len(game.pause.progress.answers)
        return f"{rounds} {game.question.purpose} {answers}"
    return ""
