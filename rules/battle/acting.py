"""Carrying out an action that is known to be legal."""

from functools import partial, reduce

from rules import events
from rules.battle import actions, deeds, deployment, gear, turns, whereabouts
from rules.battle.actions import Action, FighterAction
from rules.battle.characteristics import take_test
from rules.battle.corrections import apply_changes, correct
from rules.battle.engagements import begin_round, charge
from rules.battlefield import Hex
from rules.fighter import Fighter, Gear, Posture
from rules.outcomes import Condition, Ending
from rules.procedures.melee import fight_round, leave_melee
from rules.procedures.misfires import spend_shot
from rules.procedures.play import Play
from rules.procedures.preemption import shoot
from rules.procedures.shooting import Shot
from rules.scenarios import scorers
from rules.state import BattleState, Phase


def carry_out(play: Play, battle: BattleState, action: Action) -> BattleState:
    after = _act(play, battle, action)
    if _only_moves(battle, action):
        return after
    return turns.settle(play, battle, gear.open_ammunition(play, after))


def _only_moves(battle: BattleState, action: Action) -> bool:
    """Most actions hurt nobody, part no pair and score nothing, so they leave nothing to settle."""
    return (
        isinstance(action, (actions.Move, actions.Charge))
        and battle.phase is Phase.ACTIONS
        and not any(scorer.counts_hexes for scorer in scorers(battle.scenario))
    )


def declare_shot(battle: BattleState, action: actions.Shoot) -> tuple[BattleState, Shot]:
    """The battle with the shooter's action spent, and the shot that he takes."""
    shooter, distance, cover = battle.fighters[action.fighter], action.distance, action.cover
    if battle.battlefield:
        shooter = _having_shot(shooter._replace(hex=action.to or shooter.hex), bool(action.to))
        seen = whereabouts.sighting(battle, shooter.place, action.target)
        assert seen is not None
        distance, cover = seen
    else:
        shooter = _having_shot(shooter, action.moved)
    shot = Shot(shooter.id, action.weapon, action.target, distance, cover, shooter.moved)
    return battle.put(shooter), shot


def _act(play: Play, battle: BattleState, action: Action) -> BattleState:
    match action:
        case FighterAction():
            return _act_with(play, battle, battle.fighters[action.fighter], action)
        case actions.March(moves):
            return reduce(partial(_act, play), moves, battle)
        case actions.Begin():
            return turns.begin(play, battle)
        case actions.Place(fighter, hex_):
            return deployment.place(play, battle, fighter, hex_)
        case actions.Deploy(hexes):
            return turns.deploy(play, deployment.arrange(battle, hexes) if hexes else battle)
        case actions.EndActivation():
            return turns.end_activation(play, battle)
        case actions.Concede(side, is_late):
            ending = Ending.OUT_OF_TIME if is_late else Ending.CONCESSION
            return turns.end_battle(play, battle, 1 - side, ending)
        case actions.Agree(winner):
            return turns.end_battle(play, battle, winner, Ending.AGREEMENT)
        case actions.SetPoints(side, points, other):
            play.report(events.PointsSet, side, points)
            if other is None:
                other = battle.points[1 - side]
            else:
                play.report(events.PointsSet, 1 - side, other)
            battle = battle.changed(points=(other, points) if side else (points, other))
            result = battle.result
            return turns.end_on_points(play, battle, result.ending) if result else battle
        case actions.SetTurnLimit(limit):
            play.report(events.TurnLimitSet, limit)
            return battle.changed(turn_limit=limit)
        case actions.TakeTest(fighter):
            take_test(play, battle.fighters[fighter].body, action)
            return battle
        case actions.Correct():
            return correct(play, battle, action)
    raise TypeError(f"not an action: {action!r}")


def _act_with(
    play: Play, battle: BattleState, fighter: Fighter, action: FighterAction
) -> BattleState:
    match action:
        case actions.Move(_, to):
            play.report(events.Moved, fighter.id, _path(play, battle, fighter.id, to))
            return battle.put(fighter._replace(acted=True, moved=True, may_fire=True, hex=to))
        case actions.Shoot():
            return _shoot(play, battle, action)
        case actions.Charge(_, target, falls_short, to):
            return charge(play, battle, fighter.id, target, falls_short, to)
        case actions.Fight(_, opponent, lunging):
            battle, bout = begin_round(play, battle, fighter.id, opponent, lunging)
            return battle.with_fighters(fight_round(play, battle.fighters, bout))
        case actions.Leave(_, to):
            return _leave(play, battle, fighter, to)
        case actions.Use(_, item, on):
            return gear.use(play, battle, fighter, item, on)
        case actions.Do(_, deed, to, moved):
            if to or moved:
                play.report(events.Moved, fighter.id, _path(play, battle, fighter.id, to))
                fighter = fighter._replace(hex=to, moved=True)
            return deeds.do(play, battle, fighter, deed)
        case actions.RecordShot(_, weapon, target, moved, changes):
            play.report(events.OutcomeRecorded, fighter.id, target, fighter.item(weapon).slug)
            battle = battle.put(spend_shot(_having_shot(fighter, moved), weapon))
            return apply_changes(play, battle, changes, (fighter.id, target))
        case actions.RecordRound(_, opponent, changes):
            battle, bout = begin_round(play, battle, fighter.id, opponent)
            play.report(events.OutcomeRecorded, *bout.fighters, None)
            return apply_changes(play, battle, changes, bout.fighters)
    return battle.put(_act_alone(play, fighter, action))


def _act_alone(play: Play, fighter: Fighter, action: FighterAction) -> Fighter:
    """2.2 and 3.2: the actions that touch nobody else."""
    body, done = fighter.body, fighter._replace(acted=True)
    match action:
        case actions.ChangeHands(_, main, off):
            body = body._replace(main=main, off=off)
            slugs = [item.slug if item else None for item in body.hands]
            play.report(events.HandsChanged, fighter.id, slugs[0], slugs[1])
            return fighter._replace(body=body)
        case actions.Reload(_, weapon):  # 4.9: it cannot fire in the turn it is reloaded
            ready = fighter.gear[weapon] is Gear.UNLOADED
            play.report(events.Reloaded, fighter.id, fighter.item(weapon).slug, ready)
            done = done.with_gear(weapon, Gear.READY if ready else Gear.UNLOADED)
            return done._replace(used=done.used | {weapon})
        case actions.Stand():
            play.report(events.ConditionChanged, fighter.id, Condition.DOWN, 0, "3.2")
            return done._replace(body=body._replace(posture=Posture.STANDING))
        case actions.PutOut():
            play.report(events.ConditionChanged, fighter.id, Condition.BURNING, 0, "3.2")
            return done._replace(body=body._replace(burning=0, lit_by=None))
    raise TypeError(f"not an action: {action!r}")


def _shoot(play: Play, battle: BattleState, action: actions.Shoot) -> BattleState:
    if action.to:
        play.report(events.Moved, action.fighter, _path(play, battle, action.fighter, action.to))
    battle, shot = declare_shot(battle, action)
    weapon = battle.fighters[shot.shooter].item(shot.weapon).slug
    play.report(
        events.ShotDeclared,
        shot.shooter,
        weapon,
        shot.target,
        shot.distance,
        shot.cover,
        shot.moved,
    )
    volley = shoot(play, battle.fighters, shot, bool(battle.opponents(shot.target)))
    return battle.with_fighters(volley.fighters)


def _leave(play: Play, battle: BattleState, fighter: Fighter, to: Hex | None) -> BattleState:
    """3.3, and 9.6: on a battlefield, one who is knocked down as he goes stays engaged."""
    path = _path(play, battle, fighter.id, to)
    fighters = battle.fighters.put(fighter._replace(moved=True, acted=True))
    fighters = leave_melee(play, fighters, fighter.id, battle.opponents(fighter.id))
    battle = battle.with_fighters(fighters)
    if to:
        if not fighters[fighter.id].body.is_standing:
            return battle
        play.report(events.Moved, fighter.id, path)
        battle = battle.put(fighters[fighter.id]._replace(hex=to))
    return battle.without_pairs_of(fighter.id)


def _path(play: Play, battle: BattleState, fighter: int, to: Hex | None) -> tuple[Hex, ...]:
    return whereabouts.move_reach(battle, fighter).path(to) if to and play.keeps_a_log else ()


def _having_shot(shooter: Fighter, moved: bool) -> Fighter:
    return shooter._replace(moved=moved or shooter.may_fire, acted=True, may_fire=False)
