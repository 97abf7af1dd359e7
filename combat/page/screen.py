"""The whole battle page, or the fragment that each tap replaces."""

from collections.abc import Callable
from functools import lru_cache

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from combat.models import NOTE_LENGTH
from combat.page import orders
from combat.page.board import Tap, render_board, side_class
from combat.page.dock import Dock, fighter_dock, resting_dock
from combat.page.journal import journal_of
from combat.page.panels import card_dock, panel_dock, why_closed
from combat.page.score import render_score
from combat.page.selection import NOTHING, Panel, Selection
from combat.page.under_way import so_far
from combat.play.loaded import LoadedBattle
from rules.battle import Fighter, actions, why_not

_IN_MENU = (Panel.HABITS, Panel.CORRECT, Panel.SCENARIO, Panel.FINISH)


def screen(
    request: HttpRequest, game: LoadedBattle, selection: Selection, error: str
) -> dict[str, object]:
    dock = _dock(request, game, selection)
    state = so_far(game.state, game.pause.progress.events) if game.pause else game.state
    board = render_board(game.lineup, state, _taps(game, selection, dock))
    return frame(game, dock, error) | {"query": selection.query, "board": board}


def frame(game: LoadedBattle, dock: Dock, error: str) -> dict[str, object]:
    """All around the fighters, wherever they stand: the bar, the log and the dock."""
    viewer, battle, lineup = game.viewer, game.battle, game.lineup
    journal = journal_of(battle, lineup)
    panels = tuple(panel for panel in _IN_MENU if viewer.sides and not why_closed(game, panel))
    is_remote = len(viewer.sides) == 1
    return {
        "viewer": viewer,
        "battle": battle,
        "step": str(battle.step),
        "version": str(battle.version),
        "state": game.state,
        "side_names": lineup.side_names,
        "crests": lineup.crests,
        "active_name": lineup.side_names[game.state.active],
        "active_class": side_class(game.state.active),
        "is_my_turn": is_remote and game.awaited in viewer.sides and not battle.delegated,
        "menu": _menu(viewer.key, panels, battle.is_quick, get_language()),
        "score": render_score(lineup, game.state),
        "journal": journal,
        "may": game.may,
        "may_ask": game.may_ask,
        "note_length": str(NOTE_LENGTH),
        "may_undo": bool(battle.paused or journal.entries),
        "asked": _asked(game),
        "dock_name": dock.name,
        "dock_template": f"combat/dock/{dock.name}.html",
        "dock_class": "" if dock.side is None else side_class(dock.side),
        "news": journal.news if dock.shows_last else [],
        "error": error,
        **dock.context,
    }


def _asked(game: LoadedBattle) -> str:
    """Tells one question from the next, so that a tap or a tick for one never answers another."""
    if request := game.consent_request:
        return request.asked_at.isoformat()
    if game.pause and game.question:
        rounds, answers = len(game.state.fought), len(game.pause.progress.answers)
        return f"{rounds} {game.question.purpose} {answers}"
    return ""


def _dock(request: HttpRequest, game: LoadedBattle, selection: Selection) -> Dock:
    if selection.panel and (panel := panel_dock(request, game, selection)):
        return panel
    if selection.fighter is None:
        return resting_dock(game)
    fighter = game.state.fighters[selection.fighter]
    if selection.panel is Panel.CARD or orders.why_idle(game, fighter):
        return card_dock(game, fighter)
    return fighter_dock(game, selection, request.POST)


def _taps(game: LoadedBattle, selection: Selection, dock: Dock) -> Callable[[Fighter], Tap]:
    """A tap picks a fighter; with one picked who can act, a tap on an enemy picks his target."""
    aiming = dock.side if dock.name in ("orders", "attack") else None
    correcting = "&panel=correct" if dock.name == "correct" else ""
    asked = game.question.fighter if game.question else None

    def charge_at(target: int) -> str:
        """A charge rolls no dice, so it needs no look at the odds. A quick fight's does roll."""
        charger = selection.fighter
        if charger is None or dock.name != "orders" or game.battle.is_quick:
            return ""
        is_allowed = not why_not(game.state, actions.Charge(charger, target))
        return f"charge:{charger}:{target}" if is_allowed else ""

    def tap(fighter: Fighter) -> Tap:
        id_ = fighter.id
        if id_ == selection.fighter:
            return Tap(NOTHING.query, "selected")
        if aiming is not None and fighter.side != aiming and not fighter.is_out:
            mark = "selected" if id_ == selection.target else "in-sights"
            return Tap(selection._replace(target=id_).query, mark, charge_at(id_))
        return Tap(f"?fighter={id_}{correcting}", "selected" if id_ == asked else "")

    return tap


@lru_cache(maxsize=1024)
def _menu(key: str, panels: tuple[Panel, ...], is_quick: bool, language: str) -> SafeString:
    context = {"key": key, "panels": panels, "is_quick": is_quick}
    return render_to_string("combat/page/menu.html", context)
