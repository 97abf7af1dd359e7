"""What a battlefield adds to a dock: it knows the distances, and who threatens whom."""

from typing import Any

from combat.lineup import Lineup
from combat.screens.battlefield.dangers import figures_of, named
from combat.screens.plans import MOST_TARGETS_LISTED, Plan, next_to_act
from combat.screens.scenes.base import Dock, Scene
from combat.screens.scenes.orders import AttackScene, MoveScene, OrdersScene
from combat.screens.scenes.turn import MeleeScene
from rules.battle import actions, use_offers, whereabouts, yet_to_act


def dock_of(scene: Scene) -> tuple[Dock, dict[str, Any]]:
    """With what its template needs besides the scene."""
    state, lineup = scene.state, scene.lineup
    match scene:
        case MeleeScene():
            return scene.dock, {
                "idle": figures_of(lineup, state, yet_to_act(state)),
                "others": len(state.unfought) - 1,
            }
        case MoveScene(plan=plan):
            return scene.dock, _of_the_hex(lineup, plan) | _within_reach(scene)
        case AttackScene(plan=plan, target=target):
            covered = plan.template.covered if plan.template else ()
            return Dock("field_attack"), _of_the_hex(lineup, plan) | {
                "distance": plan.distance_to(target.id),
                "seen": whereabouts.sighting(state, plan.origin, target.id),
                "can_preempt": plan.can_preempt(target.id),
                "victims": [state.fighters[one] for one in covered],
            }
        case OrdersScene(plan=plan, fighter=fighter):
            return Dock("field_orders", shows_news=True), {
                **_within_reach(scene),
                "orders": [order for order in scene.orders() if not order.reason],
                "may_use_gear": any(not why for _, why in use_offers(state, fighter.id)),
                "may_change_hands": plan.may(actions.ChangeHands),
                "following": next_to_act(state, fighter.id),
            }
    return scene.dock, {}


def _of_the_hex(lineup: Lineup, plan: Plan) -> dict[str, object]:
    if not plan.to:
        return {}
    return {
        "move": (actions.Leave if plan.is_leaving else actions.Move)(plan.fighter.id, plan.to),
        "terrain": plan.state.ground.terrain(plan.to),
        "threats": named(lineup, plan.state, *plan.threats),
    }


def _within_reach(scene: OrdersScene) -> dict[str, object]:
    deeds = [deed for deed in scene.deeds if not deed.reason]
    return {"deeds": deeds, "targets": _targets(scene.plan)}


def _targets(plan: Plan) -> list[tuple[int, object, bool, actions.Charge | None]]:
    """Each enemy whom he can attack, his link, whether he could fire first, and the charge."""
    enemies = list(dict.fromkeys((*plan.shots, *plan.charges)))[:MOST_TARGETS_LISTED]
    return [
        (enemy, plan.aimed_at(enemy), plan.can_preempt(enemy), _charge_at(plan, enemy))
        for enemy in enemies
    ]


def _charge_at(plan: Plan, enemy: int) -> actions.Charge | None:
    """By the shortest way. It rolls no dice, so it needs no look at the odds."""
    if enemy not in plan.charges:
        return None
    ends = whereabouts.charge_ends(plan.state, plan.fighter.id, enemy)
    return actions.Charge(plan.fighter.id, enemy, to=ends[0])
