"""A tap on any hex comes to the server, and one that will not do is told why."""

from django.utils.translation import gettext

from combat.log.hexes import hex_name
from combat.screens.scenes.base import Scene, reason
from combat.screens.scenes.march import MarchScene
from combat.screens.scenes.orders import OrdersScene
from combat.screens.scenes.panels import CorrectionScene
from combat.screens.scenes.turn import DeploymentScene
from rules.battle import actions, why_not


def takes_a_hex(scene: Scene) -> bool:
    is_about_one = scene.selection.fighter is not None
    kinds = OrdersScene | MarchScene | DeploymentScene | CorrectionScene
    return is_about_one and isinstance(scene, kinds)


def why_not_there(scene: Scene) -> str:
    """With the hex that is offered in its place, if one is."""
    fighter, hex_, instead = scene.selection.fighter, scene.selection.hex, None
    if fighter is None or hex_ is None:
        return ""
    match scene:
        case OrdersScene(plan=plan):
            refusal, instead = plan.why_not_there, plan.to or plan.charge_end
        case DeploymentScene():
            refusal = why_not(scene.state, actions.Place(fighter, hex_))
        case CorrectionScene():
            change = actions.Change(fighter, hex=hex_)
            refusal = why_not(scene.state, actions.Correct(changes=(change,)))
        case _:
            refusal = None
    if not refusal:
        return ""
    offer = gettext("%(hex)s is offered instead.") % {"hex": hex_name(instead)} if instead else ""
    return f"{hex_name(hex_)}: {reason(refusal)} {offer}".strip()
