"""3.1, 3.5 and chapter 10: the order of play, and the end of the battle."""

from dataclasses import replace

from rules.battle import scoring
from rules.battle.deployment import begin_deploying
from rules.events import (
    ActivationBegan,
    BattleEnded,
    ConditionChanged,
    Deployed,
    EngagementSet,
    RolledOff,
    WentFirst,
)
from rules.fighter import NOBODY, Fighter, Fighters, Who
from rules.outcomes import Condition, Ending
from rules.procedures.hits import burn
from rules.procedures.melee import can_go_on, finish_rising
from rules.procedures.play import Play, passes_test
from rules.purposes import Purpose
from rules.state import SIDES, BattleState, Phase, Result


def begin(play: Play, battle: BattleState) -> BattleState:
    """3.1: a roll-off, with ties re-rolled, decides who goes first."""
    faces = [0, 0]
    while faces[0] == faces[1]:
        for side in SIDES:
            faces[side] = play.roll(Purpose.ROLL_OFF, Who(side, NOBODY))
            play.report(RolledOff, side, faces[side])
    first = faces.index(max(faces))
    play.report(WentFirst, first)
    battle = replace(battle, first=first, turn=1)
    return begin_deploying(battle, first) if battle.battlefield else _activate(play, battle, first)


def deploy(play: Play, battle: BattleState) -> BattleState:
    """9.13: the side that won the roll-off deploys, then the other."""
    play.report(Deployed, battle.active)
    if battle.active == battle.first:
        return begin_deploying(battle, 1 - battle.first)
    return _activate(play, battle, battle.first)


def end_activation(play: Play, battle: BattleState) -> BattleState:
    if battle.phase is Phase.FREE:  # only the fires have anything to do with time
        return _burn(play, battle, SIDES)
    if battle.active == battle.first:
        return _activate(play, battle, 1 - battle.first)
    is_last = battle.turn_limit is not None and battle.turn >= battle.turn_limit
    battle = scoring.score_turn(play, battle, is_last)
    if is_last:
        return end_on_points(play, battle)
    fighters = Fighters(one._replace(used=frozenset(), has_fired=False) for one in battle.fighters)
    return _activate(play, replace(battle, fighters=fighters, turn=battle.turn + 1), battle.first)


def end_battle(play: Play, battle: BattleState, winner: int | None, ending: Ending) -> BattleState:
    play.report(BattleEnded, winner, ending)
    return replace(battle, phase=Phase.OVER, result=Result(winner, ending))


def end_on_points(play: Play, battle: BattleState) -> BattleState:
    lead = battle.points[0] - battle.points[1]
    return end_battle(play, battle, int(lead < 0) if lead else None, Ending.TURN_LIMIT)


def settle(play: Play, battle: BattleState) -> BattleState:
    """What follows any action: pairs part, fighters recover, and the battle may end."""
    battle = _part_pairs(play, battle)
    fighters = battle.fighters
    still_to_fight = {fighter for pair in battle.unfought for fighter in pair.fighters}
    for fighter in fighters:
        body = fighter.body
        if fighter.id not in still_to_fight:
            body = finish_rising(play, body)
        if body.stunned and not battle.opponents(fighter.id):
            play.report(ConditionChanged, fighter.id, Condition.STUNNED, 0, "6.6")
            body = body._replace(stunned=False)
        if body is not fighter.body:
            fighters = fighters.put_body(body)

    if battle.phase is Phase.FREE:  # each action is a turn of its own
        battle = replace(battle, fought=())
        fighters = Fighters(Fighter(fighter.body, fighter.gear) for fighter in fighters)
    battle = scoring.recount(replace(battle, fighters=fighters))
    if battle.phase is not Phase.OVER and (lost := scoring.defeats(battle)):
        winner = next((side for side in SIDES if side not in lost), None)
        return end_battle(play, battle, winner, next(iter(lost.values())))
    return battle


def _part_pairs(play: Play, battle: BattleState) -> BattleState:
    """3.3, 9.7: a pair ends when one is out, or when the two are no longer next to each other."""
    pairs = []
    for pair in battle.pairs:
        if can_go_on(battle.fighters, *pair.fighters):
            pairs.append(pair)
        elif not any(battle.fighters[one].is_out for one in pair.fighters):
            play.report(EngagementSet, *pair.fighters, False)
    return battle if len(pairs) == len(battle.pairs) else replace(battle, pairs=tuple(pairs))


def _activate(play: Play, battle: BattleState, side: int) -> BattleState:
    """3.1: an activation runs burning, the rout test (10.2), actions, melee."""
    play.report(ActivationBegan, battle.turn, side)
    fighters = Fighters(
        one._replace(moved=one.moved and one.side != side, acted=False, may_fire=False)
        for one in battle.fighters
    )
    battle = replace(battle, fighters=fighters, active=side, phase=Phase.ACTIONS, fought=())
    battle = _burn(play, battle, (side,))
    must_test = scoring.losses_before_rout(battle, side) == 0 and not scoring.defeats(battle)
    if must_test and not passes_test(play, Purpose.ROUT, *scoring.rout_test(battle, side)):
        return end_battle(play, battle, 1 - side, Ending.ROUT)
    return battle


def _burn(play: Play, battle: BattleState, sides: tuple[int, ...]) -> BattleState:
    fighters = battle.fighters
    for fighter in battle.fighters:
        if fighter.burning and fighter.side in sides:
            fighters = fighters.put_body(burn(play, fighter.body))
    return replace(battle, fighters=fighters)
