"""The plainest sensible player. It is the yardstick for the others, so it must never change.

Those with a ranged weapon act first. Each fighter stands up if he is down; else shoots if he can
from anywhere in his reach, standing still if that will do, and from as near as he can; else makes
the shortest charge; else reloads a weapon of range over 12; else walks toward the nearest enemy.
"""

from random import Random

from computer.survey import survey_of
from rules.battle import (
    Action,
    BattleState,
    Fighter,
    Phase,
    actions,
    legal_targets,
    reload_offers,
    yet_to_act,
)
from rules.battle.whereabouts import charge_reach, move_reach
from rules.battlefield import Hex, distance
from rules.procedures.readiness import why_not_fire

LONG_RANGE = 12


def choose(battle: BattleState, source: Random) -> Action:
    if battle.phase is Phase.DEPLOYMENT:
        return _deploy(battle, source)
    waiting = [battle.fighters[fighter] for fighter in yet_to_act(battle)]
    waiting.sort(key=lambda one: not any(item.is_ranged for item in one.sheet.items))
    for one in waiting:
        if one.is_down:
            return actions.Stand(one.id)
        for attempt in (_shoot, _charge, _reload, _walk):
            if action := attempt(battle, one):
                return action
    pairs = battle.unfought
    return actions.Fight(*pairs[0].fighters) if pairs else actions.EndActivation()


def _deploy(battle: BattleState, source: Random) -> Action:
    """At random along the front row, and behind it when that is full."""
    zone, enemy_row = (
        list(battle.ground.zone(battle.active)),
        battle.ground.zone(1 - battle.active)[0].row,
    )
    source.shuffle(zone)
    zone.sort(key=lambda hex_: abs(hex_.row - enemy_row))
    return actions.Deploy(tuple(zone[: len(battle.side(battle.active))]))


def _shoot(battle: BattleState, one: Fighter) -> Action | None:
    ranged = [weapon for weapon, item in enumerate(one.sheet.items) if item.is_ranged]
    ready = [weapon for weapon in ranged if not why_not_fire(one, weapon, moved=False)]
    mobile = [weapon for weapon in ready if not why_not_fire(one, weapon, moved=True)]
    for weapon in ready:
        if shot := _nearest_shot(battle, one, weapon, None):
            return shot
    for away, to in _by_nearness(battle, one) if mobile else ():
        for weapon in mobile:
            in_range = away <= one.sheet.range_of(one.item(weapon))
            if in_range and (shot := _nearest_shot(battle, one, weapon, to)):
                return shot
    return None


def _nearest_shot(battle: BattleState, one: Fighter, weapon: int, to: Hex | None) -> Action | None:
    if not (targets := legal_targets(battle, one.id, weapon, to)):
        return None
    target = min(targets, key=lambda enemy: distance(to or one.place, battle.fighters[enemy].place))
    return actions.Shoot(one.id, weapon, target, to=to)


def _by_nearness(battle: BattleState, one: Fighter) -> list[tuple[int, Hex]]:
    """The hexes that he can move to, each with the distance to the nearest enemy in sight."""
    survey = survey_of(battle.ground)
    views = [survey.view(place).in_sight for place in battle.places[1 - one.side]]
    ends = [(end, survey.place[end]) for end in move_reach(battle, one.id).moves()]
    found = [(min([view[place] for view in views]), end) for end, place in ends]
    return sorted(found, key=lambda pair: pair[0])


def _charge(battle: BattleState, one: Fighter) -> Action | None:
    reach = charge_reach(battle, one.id)
    charges = [
        (min(ends.values()), enemy.id)
        for enemy in battle.side(1 - one.side)
        if not enemy.is_out and (ends := reach.charges(enemy.place))
    ]
    return actions.Charge(one.id, min(charges)[1]) if charges else None


def _reload(battle: BattleState, one: Fighter) -> Action | None:
    for weapon, refusal in reload_offers(battle, one.id):
        if not refusal and one.sheet.range_of(one.item(weapon)) > LONG_RANGE:
            return actions.Reload(one.id, weapon)
    return None


def _walk(battle: BattleState, one: Fighter) -> Action | None:
    survey = survey_of(battle.ground)
    nearest = min(battle.places[1 - one.side], key=lambda place: distance(one.place, place))
    steps, away = survey.walk(nearest, one.is_heavy), survey.view(nearest).away
    ends = (one.place, *move_reach(battle, one.id).moves())
    to = min(ends, key=lambda end: (steps[survey.place[end]], away[survey.place[end]]))
    return None if to == one.place else actions.Move(one.id, to)
