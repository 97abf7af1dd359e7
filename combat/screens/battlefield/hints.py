"""The line of help on a battlefield."""

from django.utils.translation import gettext

from combat.screens.scenes.base import Scene
from combat.screens.scenes.orders import AttackScene, MoveScene, OrdersScene
from combat.screens.scenes.panels import CorrectionScene
from combat.screens.scenes.questions import ChoiceScene
from combat.screens.scenes.turn import ActivationScene, ComputerScene, MeleeScene
from rules.scenarios import scorers_for
from web.wording import local

_MOMENTS: dict[type[Scene], str] = {
    MoveScene: "move",
    AttackScene: "attack",
    MeleeScene: "melee",
    ActivationScene: "end",
    ComputerScene: "enemy",
}


def hint_for(scene: Scene) -> str:
    if type(scene) is CorrectionScene:
        return gettext("To stand him elsewhere, tap a hex.")
    if lesson := scene.game.lesson:
        prompt = next(filter(None, map(lesson.prompts.get, _moments(scene))), None)
        return local(prompt) if prompt else ""
    return _for_the_first_orders(scene)


def _moments(scene: Scene) -> list[str]:
    """The keys of the lesson's prompts that fit now, the closest first."""
    game, state = scene.game, scene.state
    if isinstance(scene, ChoiceScene) and game.question:
        return [game.question.purpose.value]
    if type(scene) is not OrdersScene:
        return [_MOMENTS.get(type(scene), "")]
    if state.turn > 1:
        return ["later"]
    return ["orders"] if any(one.acted for one in state.fighters) else ["start", "orders"]


def _for_the_first_orders(scene: Scene) -> str:
    """One thing at a time."""
    game = scene.game
    if game.state.turn != 1:
        return ""
    if isinstance(scene, ComputerScene) and game.viewer.sides and not game.battle.delegated:
        return gettext("You lead: %(side)s.") % {"side": game.lineup.side_names[game.own_side]}
    given = sum(one.acted for one in game.state.side(game.state.active))
    if isinstance(scene, MoveScene) and not given:
        return gettext("Confirm below, or tap another hex.")
    if type(scene) is not OrdersScene:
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
    own = scorers_for(game.state.scenario, game.state.active)
    hints[1:1] = dict.fromkeys(local(scorer.hint) for scorer in own if scorer.hint)
    return hints[given] if given < len(hints) else ""
