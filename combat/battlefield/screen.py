"""The whole page of a battle on a battlefield, or the fragment that each tap replaces."""

from collections.abc import Callable
from typing import NamedTuple, cast

from django.http import HttpRequest
from django.utils.translation import gettext

from combat.battlefield import docks, overlays
from combat.battlefield.chances import has_chances
from combat.battlefield.missed import missed_since
from combat.battlefield.picture import Overlay, picture
from combat.battlefield.places import places_dock
from combat.battlefield.plans import Plan
from combat.page import orders
from combat.page.board import Tap, render_board
from combat.page.dock import Dock, resting_dock
from combat.page.journal import Journal
from combat.page.panels import card_dock, panel_dock
from combat.page.screen import frame
from combat.page.selection import NOTHING, Panel, Selection, read_selection, read_step
from combat.page.under_way import so_far
from combat.play.loaded import LoadedBattle
from rules.battle import Fighter, Phase, actions
from rules.events import Event
from rules.missions import Mission
from web.htmx import wants_fragment


class Scene(NamedTuple):
    """What the page is about just now."""

    dock: Dock
    overlay: Overlay
    plan: Plan | None = None


def screen(
    request: HttpRequest, game: LoadedBattle, selection: Selection, error: str
) -> dict[str, object]:
    selection = _or_next_fighter(request, game, selection)
    scene = _scene(request, game, selection)
    context = frame(game, scene.dock, error)
    state = game.state
    events: tuple[Event, ...] = ()
    if game.pause:
        events = tuple(game.pause.progress.events)
        state = so_far(state, events)
    elif latest := cast(Journal, context["journal"]).latest:
        events = latest.events
    tap, is_whole = _taps(selection, scene), not wants_fragment(request)
    missed = missed_since(game, read_step(request.POST or request.GET), events)
    return context | {
        "query": selection.query,
        "selection": selection,
        "query_for_hex": selection._replace(hex=None, panel=_kept_panel(scene)).query,
        "board": render_board(game.lineup, state, tap),
        "picture": picture(
            game.lineup, state, events, scene.overlay, tap, with_scenery=is_whole, missed=missed
        ),
        "is_deploying": state.phase is Phase.DEPLOYMENT,
        "has_chances": scene.plan and not game.battle.odds_hidden and has_chances(scene.plan),
        "hint": _hint(game, scene),
    }


def _is_my_move(game: LoadedBattle) -> bool:
    battle = game.battle
    is_held_up = battle.paused or battle.consent_request or battle.delegated
    return game.state.active in game.viewer.sides and not is_held_up


def _or_next_fighter(request: HttpRequest, game: LoadedBattle, selection: Selection) -> Selection:
    """With nobody selected, the fighter after the one who has just had his order."""
    if selection.fighter is not None or selection.panel or not _is_my_move(game):
        return selection
    return Selection(docks.next_to_act(game, read_selection(request.GET, game.state).fighter))


def _scene(request: HttpRequest, game: LoadedBattle, selection: Selection) -> Scene:
    state, id_ = game.state, selection.fighter
    if selection.panel and (panel := panel_dock(request, game, selection)):
        return _panel(game, selection, panel)
    if state.phase is Phase.DEPLOYMENT and _is_my_move(game):
        return _deployment(game, selection)
    if id_ is None:
        return _resting(game)
    plan = Plan(state, state.fighters[id_], selection)
    if selection.panel is Panel.CARD or not _is_my_move(game):
        return Scene(card_dock(game, plan.fighter), overlays.for_fighters(state, id_))
    pairs = [pair.fighters for pair in state.unfought if id_ in pair.fighters]
    if selection.panel is Panel.MELEE and state.unfought:
        return _melee(game, *(pairs[0] if pairs else state.unfought[0].fighters))
    if any(map(plan.may, (actions.Shoot, actions.Stand, actions.Leave))):
        return _orders(game, plan)
    if pairs:
        return _melee(game, *pairs[0])
    return Scene(card_dock(game, plan.fighter), overlays.for_fighters(state, id_))


def _panel(game: LoadedBattle, selection: Selection, dock: Dock) -> Scene:
    state, id_ = game.state, selection.fighter
    if id_ is None:
        return Scene(dock, Overlay())
    if dock.name != "correct":
        return Scene(dock, overlays.for_fighters(state, id_))
    dock = docks.placing_dock(game, id_, selection.hex) if selection.hex else dock
    return Scene(dock, overlays.for_correction(state, state.fighters[id_], selection.hex))


def _deployment(game: LoadedBattle, selection: Selection) -> Scene:
    state, id_ = game.state, selection.fighter
    if id_ is not None and state.fighters[id_].side != state.active:
        return Scene(card_dock(game, state.fighters[id_]), overlays.for_fighters(state, id_))
    overlay = overlays.for_deployment(state, id_)
    if id_ is not None and selection.panel is Panel.PLACES:
        return Scene(places_dock(game, state.fighters[id_], overlay.reach), overlay)
    return Scene(docks.deployment_dock(game, id_), overlay)


def _resting(game: LoadedBattle) -> Scene:
    state, question = game.state, game.question
    if _is_my_move(game) and state.unfought and not state.result:
        return _melee(game, *state.unfought[0].fighters)
    asked = () if question is None or question.fighter is None else (question.fighter,)
    overlay = overlays.for_fighters(state, *asked)
    if state.result:
        overlay.in_view = [one.hex for one in state.fighters if one.hex and not one.is_out]
    return Scene(resting_dock(game), overlay)


def _melee(game: LoadedBattle, one: int, other: int) -> Scene:
    dock = docks.melee_dock(game, orders.round_between(game, *sorted((one, other))))
    overlay = overlays.for_fighters(game.state, one, other)
    overlay.is_close_up = True
    return Scene(dock, overlay)


def _orders(game: LoadedBattle, plan: Plan) -> Scene:
    target = plan.selection.target
    if target is not None and game.state.fighters[target].is_out:
        return _orders(game, Plan(plan.state, plan.fighter, plan.selection._replace(target=None)))
    if plan.selection.panel is Panel.PLACES:
        dock = places_dock(game, plan.fighter, plan.moves)
    elif target is None:
        dock = docks.orders_dock(game, plan)
    else:
        dock = docks.attack_dock(game, plan, target)
    return Scene(dock, overlays.for_plan(plan), plan)


def _kept_panel(scene: Scene) -> Panel | None:
    """A correction goes on through taps on fighters and hexes."""
    return Panel.CORRECT if scene.dock.name in ("correct", "field_placing") else None


def _taps(selection: Selection, scene: Scene) -> Callable[[Fighter], Tap]:
    """A tap picks a fighter; with one picked who can act, a tap on an enemy picks his target."""
    plan = scene.plan
    panel = _kept_panel(scene)

    def tap(fighter: Fighter) -> Tap:
        id_ = fighter.id
        if plan and fighter.side != plan.fighter.side and not fighter.is_out:
            mark = "selected" if id_ == selection.target else "in-sights"
            return Tap(plan.aimed_at(id_).query, mark)
        if id_ == selection.fighter:
            return Tap((Selection(id_) if plan else NOTHING).query, "selected")
        return Tap(f"?fighter={id_}&panel={panel}" if panel else f"?fighter={id_}")

    return tap


def _hint(game: LoadedBattle, scene: Scene) -> str:
    """One thing at a time, for a side's first few orders."""
    if scene.dock.name == "correct" and scene.overlay.reach:
        return gettext("To stand him elsewhere, tap a hex.")
    if game.state.turn != 1:
        return ""
    if scene.dock.name == "computer" and game.viewer.sides and not game.battle.delegated:
        return gettext("You lead: %(side)s.") % {"side": game.lineup.side_names[game.own_side]}
    given = sum(one.acted for one in game.state.side(game.state.active))
    if scene.dock.name == "field_move" and not given:
        return gettext("Confirm below, or tap another hex.")
    if scene.dock.name != "field_orders":
        return ""
    hints = [
        gettext("Tap a lit hex to move there, or an enemy to attack him."),
        gettext("Drag the battlefield to look around, and pinch it to zoom."),
        gettext("To move and fire, tap a hex and then an enemy."),
    ]
    if game.may.get_advice:
        hints.insert(
            1, gettext("Not sure? Tap the bulb above, and the computer suggests an order.")
        )
    if game.state.mission is Mission.HOLD:
        hints.insert(1, gettext("Make for the banners: a fighter on or next to one holds it."))
    return hints[given] if given < len(hints) else ""
