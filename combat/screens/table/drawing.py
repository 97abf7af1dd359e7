"""The page of a battle at a real table."""

from dataclasses import replace
from typing import Any

from combat.play.commands.orders import Order
from combat.screens.absence import Absence
from combat.screens.board import Tap
from combat.screens.frame import frame
from combat.screens.scenes.base import Choice, Scene, reason
from combat.screens.scenes.orders import AttackScene, OrdersScene
from combat.screens.scenes.questions import cover_words
from rules import battle as engine
from rules.battle import Fighter, actions
from rules.procedures.surroundings import COVERS
from rules.properties.ranged import SNIPER, TEARDROP_TEMPLATE, THROWN
from rules.text import signed
from web.wording import steps

TEMPLATE = "combat/battle.html"


def draw(scene: Scene, absence: Absence | None = None) -> dict[str, Any]:
    asked = scene.game.question.fighter if scene.game.question else None

    def tap(fighter: Fighter) -> Tap:
        leads = scene.tap(fighter)
        if leads.mark == "in-sights":
            return leads._replace(charge=_charge_at(scene, fighter))
        return leads._replace(mark="selected") if fighter.id == asked else leads

    context = frame(scene, scene.dock, tap, absence)
    if isinstance(scene, AttackScene) and scene.plan.shot:
        context["aim"] = _aim(scene, scene.plan.shot)
    return context


def _charge_at(scene: Scene, enemy: Fighter) -> Order | None:
    """A charge rolls no dice, so it needs no look at the odds. A quick fight's does roll."""
    if type(scene) is not OrdersScene or scene.game.battle.is_quick:
        return None
    charge = actions.Charge(scene.fighter.id, enemy.id)
    return None if engine.why_not(scene.state, charge) else Order(charge)


def _aim(scene: AttackScene, shot: actions.Shoot) -> dict[str, object]:
    """All that the rules need to know about a shot, as far as there is more than one answer."""
    weapon = scene.fighter.item(shot.weapon)
    kept = scene.request.POST  # what was chosen before a refusal, or a switch of dice
    bands = engine.distance_bands(scene.state, shot.fighter, shot.weapon, shot.target)
    cover = next((level for level in COVERS if kept.get("cover") == str(level)), 0)
    why_not_moving = reason(engine.why_not(scene.state, replace(shot, moved=True)))
    return {
        "command": Order(shot),
        "weapon": weapon,
        "is_thrown": weapon.properties.has(THROWN),
        "is_sniper": weapon.properties.has(SNIPER),
        "bands": [
            Choice(
                f"≤{steps(band.up_to)}",
                str(band.up_to),
                "zap" if band.can_preempt else "",
                signed(band.modifier) if band.modifier else "",
                is_on=len(bands) == 1 or kept.get("distance") == str(band.up_to),
            )
            for band in bands
        ],
        "covers": []
        if weapon.properties.has(TEARDROP_TEMPLATE)
        else [cover_words(level, scene.state.options) for level in COVERS],
        "cover": cover,
        "why_not_moving": why_not_moving,
        "is_moving": bool(kept.get("moved")) and not why_not_moving,
    }
