"""How a plan, a deployment or a correction is marked on the battlefield."""

from combat.battlefield.picture import Overlay, Stroke
from combat.battlefield.plane import outline
from combat.battlefield.plans import Plan
from rules.battle import BattleState, Fighter, whereabouts
from rules.battlefield import Hex


def for_plan(plan: Plan) -> Overlay:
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
    overlay.near_view = [state.fighters[enemy].place for enemy in (*plan.shots, *plan.charges)]
    for enemy in plan.shots:
        overlay.join("sight", (plan.origin, state.fighters[enemy].place))
    if plan.to:
        overlay.mark(plan.threats.shooters, "would-shoot")
        overlay.mark(plan.threats.chargers, "would-charge")
        for enemy in {*plan.threats.shooters, *plan.threats.chargers}:
            overlay.join("threat", (state.fighters[enemy].place, plan.to))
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
        overlay.ghost = fighter._replace(hex=path[-1])


def for_deployment(state: BattleState, fighter: int | None) -> Overlay:
    zone = state.ground.zone(state.active)
    if fighter is None:
        return Overlay(in_view=list(state.ground.hexes))
    here = [state.fighters[fighter].place]
    return Overlay({fighter: "selected"}, reach=zone, in_view=here, is_close_up=True)


def for_correction(state: BattleState, fighter: Fighter, chosen: Hex | None) -> Overlay:
    anywhere = [hex_ for hex_, kind in state.ground.hexes.items() if not kind.is_solid]
    overlay = for_fighters(state, fighter.id)
    overlay.reach, overlay.is_close_up = anywhere, True
    overlay.ghost = fighter._replace(hex=chosen) if chosen else None
    return overlay


def for_fighters(state: BattleState, *ids: int) -> Overlay:
    """Those whom the dock is about."""
    places = [hex_ for id_ in ids if (hex_ := state.fighters[id_].hex)]
    return Overlay(dict.fromkeys(ids, "selected"), in_view=places)
