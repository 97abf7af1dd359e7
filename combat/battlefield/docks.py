"""The docks that a battlefield has of its own. Questions, dice and panels are those of a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from combat.battlefield.plans import Plan
from combat.commands import command
from combat.log.hexes import hex_name
from combat.page import orders
from combat.page.dock import Dock
from combat.page.orders import Choice
from combat.page.selection import Panel, Selection
from combat.play.loaded import LoadedBattle
from rules import battle as engine
from rules.battle import actions, whereabouts
from rules.battlefield import Hex
from web.wording import local

MOST_TARGETS_LISTED = 12
MOST_NAMED = 2


class TargetLink(NamedTuple):
    id: str
    name: str
    href: str
    can_shoot: bool
    can_charge: bool
    can_preempt: bool


class Victim(NamedTuple):
    id: str
    name: str
    is_friend: bool


def next_to_act(game: LoadedBattle, after: int | None) -> int | None:
    """The roster is gone through in a ring, so that a fighter who was passed over comes last."""
    idle = engine.yet_to_act(game.state)
    later = [one for one in idle if after is None or one > after]
    return next(iter(later or idle), None)


def orders_dock(game: LoadedBattle, plan: Plan) -> Dock:
    fighter, state = plan.fighter, game.state
    following = next_to_act(game, fighter.id)
    context = _about(game, plan) | {
        "targets": _targets(game, plan),
        "no_shot": "" if plan.shots or not plan.to else _why_no_shot(plan),
    }
    if plan.to:
        return Dock("field_move", context, fighter.side)
    context |= {
        "steps": {"move": str(fighter.move), "charge": str(fighter.charge)},
        "orders": list(_orders(plan)),
        "can_move": bool(plan.moves),
        "may_use_gear": any(not why for _, why in engine.use_offers(state, fighter.id)),
        "may_change_hands": plan.may(actions.ChangeHands),
        "is_leaving": plan.is_leaving,
        "following": "" if following in (None, fighter.id) else Selection(following).query,
        "has_pairs": bool(state.unfought),
        "some_are_idle": following is not None,
    }
    return Dock("field_orders", context, fighter.side, shows_last=True)


def attack_dock(game: LoadedBattle, plan: Plan, target: int) -> Dock:
    fighter, shot, state = plan.fighter, plan.shot, game.state
    seen = whereabouts.sighting(state, plan.origin, target)
    why_no_charge = None if plan.to else engine.why_not(state, actions.Charge(fighter.id, target))
    context = _about(game, plan) | {
        "target_id": str(target),
        "target_name": game.lineup.called(target),
        "back": Selection(fighter.id, hex=plan.to).query,
        "distance": plan.distance_to(target),
        "cover": seen and _cover_name(seen.cover),
        "weapons": list(_weapons(plan, target)),
        "shoot": shot and command("shoot", fighter.id, shot.weapon, target, plan.to),
        "can_preempt": plan.can_preempt(target),
        "charge": plan.charge_end and command("charge", fighter.id, target, plan.charge_end),
        "why_no_charge": orders.reason(why_no_charge),
        "victims": [
            Victim(str(one), game.lineup.called(one), state.fighters[one].side == fighter.side)
            for one in (plan.template.covered if plan.template else ())
        ],
    }
    return Dock("field_attack", context, fighter.side)


def melee_dock(game: LoadedBattle, round_: orders.Round) -> Dock:
    context = {
        "round": round_,
        "others": len(game.state.unfought) - 1,
        "idle": _names(game, engine.yet_to_act(game.state)),
    }
    return Dock("field_melee", context, game.state.active, shows_last=True)


def deployment_dock(game: LoadedBattle, fighter: int | None) -> Dock:
    side = game.state.active
    context = {
        "name": "" if fighter is None else game.lineup.called(fighter),
        "side_name": game.lineup.side_names[side],
        "deploy": command("deploy", side),
        "places": fighter is not None and Selection(fighter, panel=Panel.PLACES).query,
    }
    return Dock("field_deployment", context, side)


def placing_dock(game: LoadedBattle, fighter: int, hex_: Hex) -> Dock:
    context = {
        "name": game.lineup.called(fighter),
        "hex_name": hex_name(hex_),
        "place": command("place", fighter, hex_),
        "back": Selection(fighter, panel=Panel.CORRECT).query,
    }
    return Dock("field_placing", context, game.state.fighters[fighter].side)


def _about(game: LoadedBattle, plan: Plan) -> dict[str, object]:
    id_ = plan.fighter.id
    context: dict[str, object] = {"id": str(id_), "name": game.lineup.called(id_)}
    if plan.to:
        context |= {
            "back": Selection(id_).query,
            "hex_name": hex_name(plan.to),
            "terrain": local(game.state.ground.terrain(plan.to).label),
            "move": command("leave" if plan.is_leaving else "move", id_, plan.to),
            "is_leaving": plan.is_leaving,
            "shooters": _names(game, plan.threats.shooters),
            "chargers": _names(game, plan.threats.chargers),
        }
    return context


def _names(game: LoadedBattle, fighters: Sequence[int]) -> str:
    """Many go by their numbers alone, or they would crowd out the battlefield."""
    if len(fighters) > MOST_NAMED:
        numbers = ", ".join(str(game.lineup.number_of(one)) for one in fighters)
        return gettext("numbers %(numbers)s") % {"numbers": numbers}
    return ", ".join(game.lineup.called(one) for one in fighters)


def _targets(game: LoadedBattle, plan: Plan) -> list[TargetLink]:
    enemies = list(dict.fromkeys((*plan.shots, *plan.charges)))[:MOST_TARGETS_LISTED]
    return [
        TargetLink(
            str(enemy),
            game.lineup.called(enemy),
            plan.aimed_at(enemy).query,
            enemy in plan.shots,
            enemy in plan.charges,
            plan.can_preempt(enemy),
        )
        for enemy in enemies
    ]


def _why_no_shot(plan: Plan) -> str:
    return "" if plan.is_leaving else orders.reason(next(iter(plan.weapons.values()), None))


def _orders(plan: Plan) -> Iterator[Choice]:
    """Those that need neither a hex nor a target."""
    fighter = plan.fighter
    if plan.may(actions.Stand):
        yield Choice(gettext("Stand up"), command("stand", fighter.id), "arrow-up-from-line")
    if plan.may(actions.PutOut):
        yield Choice(gettext("Put out the fire"), command("put_out", fighter.id), "droplet")
    unloaded = [i for i, refusal in engine.reload_offers(plan.state, fighter.id) if not refusal]
    for index in unloaded:
        note = orders.weapon_name(fighter, index) if unloaded[1:] else ""
        yield Choice(gettext("Reload"), command("reload", fighter.id, index), "refresh-cw", note)


def _weapons(plan: Plan, target: int) -> Iterator[Choice]:
    for index in plan.weapons:
        yield Choice(
            orders.weapon_name(plan.fighter, index),
            plan.selection._replace(weapon=index).query,
            reason=orders.reason(engine.why_not(plan.state, plan.shot_with(index, target))),
            is_on=bool(plan.shot and plan.shot.weapon == index),
        )


def _cover_name(level: int) -> str:
    return (
        pgettext("battlefield", "no cover"),
        pgettext("battlefield", "light cover, −1"),
        pgettext("battlefield", "heavy cover, −2"),
    )[level]
