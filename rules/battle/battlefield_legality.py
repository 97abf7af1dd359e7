"""What chapter 9 forbids, as objections of the kind that `legality` takes the first of."""

from rules import refusals
from rules.battle import actions, whereabouts
from rules.battlefield import Hex, distance, sees
from rules.fighter import Fighter
from rules.procedures.readiness import why_not_fire
from rules.procedures.surroundings import are_side_by_side
from rules.properties.ranged import SNIPER
from rules.refusals import Objections, unless
from rules.state import BattleState, Phase


def deployment(battle: BattleState, action: actions.Deploy | actions.Place) -> Objections:
    """9.13"""
    yield unless(battle.phase is Phase.DEPLOYMENT, refusals.NOT_DEPLOYING)
    own, zone = battle.side(battle.active), battle.ground.zone(battle.active)
    if isinstance(action, actions.Place):
        yield unless(action.fighter in [one.id for one in own], refusals.NOT_HIS_ACTIVATION)
        yield unless(action.hex in zone, refusals.OUTSIDE_THE_ZONE)
    elif action.hexes:
        yield unless(len(action.hexes) == len(own) == len(set(action.hexes)), refusals.A_HEX_EACH)
        yield unless(set(action.hexes) <= set(zone), refusals.OUTSIDE_THE_ZONE)


def move(battle: BattleState, fighter: Fighter, to: Hex | None) -> Objections:
    """9.6"""
    if battle.battlefield is None or to is None:
        yield unless(battle.battlefield is None, refusals.NO_HEX)
        yield unless(to is None, refusals.NO_BATTLEFIELD)
    elif not whereabouts.move_reach(battle, fighter.id).can_move_to(to):
        yield from _entry(battle, fighter, to)
        enemies = battle.places[1 - fighter.side]
        yield unless(all(distance(to, enemy) > 1 for enemy in enemies), refusals.BESIDE_AN_ENEMY)
        yield refusals.TOO_FAR_TO_MOVE.format(fighter.move)


def charge(battle: BattleState, fighter: Fighter, action: actions.Charge) -> Objections:
    """9.7"""
    if battle.battlefield is None:
        yield unless(action.to is None, refusals.NO_BATTLEFIELD)
        return
    target = battle.fighters[action.target].place
    yield unless(not action.falls_short, refusals.NEVER_FALLS_SHORT)
    yield unless(sees(battle.battlefield, fighter.place, target), refusals.CHARGE_UNSEEN)
    ends = whereabouts.charge_reach(battle, fighter.id).charges(target)
    if not ends:
        yield refusals.TOO_FAR_TO_CHARGE.format(fighter.charge)
    if action.to and action.to not in ends:
        yield from _entry(battle, fighter, action.to)
        yield refusals.NOT_A_CHARGE_END


def shot(
    battle: BattleState, shooter: Fighter, weapon: int, target: int, to: Hex | None
) -> Objections:
    """9.8: from the hex that he moves to, if he moves."""
    origin = to or shooter.place
    seen = whereabouts.sighting(battle, origin, target)
    if seen is None:
        yield refusals.UNSEEN
        return
    yield why_not_fire(shooter, weapon, moved=False, distance=seen.distance)
    if not shooter.item(weapon).properties.has(SNIPER):
        nearest = whereabouts.nearest_in_sight(battle, shooter.id, origin)
        yield unless(target in nearest, refusals.NOT_THE_NEAREST)


def changes(
    before: BattleState, after: BattleState, engage: tuple[tuple[int, int], ...]
) -> Objections:
    """9.1, 9.7: what is entered by hand must leave a position that the rules could have reached."""
    for old, new in zip(before.fighters, after.fighters, strict=True):
        if new.hex and (new.hex != old.hex or (old.is_out and not new.is_out)):
            yield unless(after.battlefield is not None, refusals.NO_BATTLEFIELD)
            yield unless(not after.ground.terrain(new.hex).is_solid, refusals.A_WALL)
            yield unless(new.is_out or new.hex not in after.fighters.by_hex(new.id), refusals.TAKEN)
    for one, other in engage:
        yield unless(are_side_by_side(after.fighters, one, other), refusals.NOT_SIDE_BY_SIDE)


def _entry(battle: BattleState, fighter: Fighter, to: Hex) -> Objections:
    terrain = battle.ground.terrain(to)
    yield unless(not terrain.is_solid, refusals.A_WALL)
    yield unless(to not in battle.fighters.by_hex(), refusals.TAKEN)
    yield unless(terrain.admits(fighter.is_heavy), refusals.TOO_HEAVY)
