"""How a scene is marked on the battlefield."""

from typing import Any

from combat.screens.battlefield.dangers import enemy_in_question
from combat.screens.battlefield.picture import Overlay, Stroke
from combat.screens.battlefield.plane import outline
from combat.screens.plans import Plan
from combat.screens.scenes.base import Scene, TurnScene
from combat.screens.scenes.fighter import CardScene
from combat.screens.scenes.march import MarchScene
from combat.screens.scenes.orders import OrdersScene
from combat.screens.scenes.panels import CorrectionScene
from combat.screens.scenes.turn import DeploymentScene, MeleeScene, OverScene
from rules.battle import BattleState, Fighter, whereabouts
from rules.battlefield import Hex


def overlay_of(scene: Scene) -> Overlay:
    state, selected, question = scene.state, scene.selection.fighter, scene.game.question
    match scene:
        case OrdersScene():
            return _for_plan(scene.plan)
        case MarchScene():
            return _for_march(scene)
        case MeleeScene():
            return _around(state, *(one.id for one in scene.round.fighters), is_close_up=True)
        case DeploymentScene() if selected is not None:
            zone = state.ground.zone(state.active)
            return _around(state, selected, reach=zone, placed=selected, is_close_up=True)
        case DeploymentScene():
            return Overlay(in_view=list(state.ground.hexes))
        case CorrectionScene(fighter=fighter, selection=selection):
            anywhere = [hex_ for hex_, kind in state.ground.hexes.items() if not kind.is_solid]
            ghosts = [fighter._replace(hex=selection.hex)] if selection.hex else []
            return _around(state, fighter.id, reach=anywhere, ghosts=ghosts, is_close_up=True)
        case CardScene(fighter=fighter) if enemy_in_question(scene):
            reach = whereabouts.charge_reach(state, fighter.id)
            return _around(state, fighter.id, near_view=reach.moves())
        case OverScene():
            return Overlay(
                in_view=[one.hex for one in state.fighters if one.hex and not one.is_out]
            )
    if selected is None and question and isinstance(scene, TurnScene):
        selected = question.fighter
    return Overlay() if selected is None else _around(state, selected)


def _around(state: BattleState, *ids: int, **more: Any) -> Overlay:
    """Those whom the dock is about."""
    places = [hex_ for id_ in ids if (hex_ := state.fighters[id_].hex)]
    return Overlay(dict.fromkeys(ids, "selected"), in_view=places, **more)


def _for_plan(plan: Plan) -> Overlay:
    state, fighter, target = plan.state, plan.fighter, plan.selection.target
    overlay = Overlay(reach=plan.moves, in_view=[fighter.place, *plan.moves], is_close_up=True)
    overlay.mark([fighter.id], "selected")
    overlay.mark(plan.shots, "can-shoot")
    overlay.mark(plan.charges, "can-charge")
    if plan.to:
        _walk(overlay, fighter, whereabouts.move_reach(state, fighter.id).path(plan.to), "path")
    if target is not None:
        _aim(overlay, plan, state.fighters[target])
        return overlay
    overlay.deed_hexes = [hex_ for hexes in plan.deed_hexes.values() for hex_ in hexes]
    overlay.near_view = [state.fighters[enemy].place for enemy in (*plan.shots, *plan.charges)]
    for enemy in plan.shots:
        overlay.join("sight", (plan.origin, state.fighters[enemy].place))
    if plan.to:
        overlay.mark(plan.threats.shooters, "would-shoot")
        overlay.mark(plan.threats.chargers, "would-charge")
        for enemy in {*plan.threats.shooters, *plan.threats.chargers}:
            overlay.join("threat", (state.fighters[enemy].place, plan.to))
    return overlay


def _for_march(scene: MarchScene) -> Overlay:
    """Everybody is in view, but while the player gives out hexes one by one."""
    fighters, paths, lit = scene.state.fighters, scene.plan.paths, scene.lit_hexes()
    overlay = _around(scene.state, scene.fighter.id, reach=lit, is_close_up=scene.is_placing())
    shown = lit if overlay.is_close_up else [hex_ for path in paths.values() for hex_ in path]
    overlay.in_view = [*overlay.in_view, *shown]
    for id_, path in paths.items():
        _walk(overlay, fighters[id_], path, "path")
    return overlay


def _aim(overlay: Overlay, plan: Plan, target: Fighter) -> None:
    fighter = plan.fighter
    overlay.mark([target.id], "targeted")
    overlay.in_view, overlay.is_close_up = [fighter.place, plan.origin, target.place], False
    if end := plan.charge_end:
        overlay.charge_ends = plan.charge_ends
        _walk(overlay, fighter, whereabouts.charge_reach(plan.state, fighter.id).path(end), "rush")
    if plan.shot or not end:
        overlay.join("aim" if plan.shot else "barred", (plan.origin, target.place))
    if template := plan.template:
        overlay.lines.insert(0, Stroke("template", outline(template.hexes)))
        overlay.in_view = [*overlay.in_view, *template.hexes]
        for one in (plan.state.fighters[id_] for id_ in template.covered):
            overlay.mark([one.id], "endangered" if one.side == fighter.side else "covered")


def _walk(overlay: Overlay, fighter: Fighter, path: tuple[Hex, ...], kind: str) -> None:
    if path[1:]:
        overlay.join(kind, path)
        overlay.ghosts.append(fighter._replace(hex=path[-1]))
