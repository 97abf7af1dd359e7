"""3.1, 3.5 and chapter 10: the order of play, and the end of the battle."""

from rules.battle import scoring
from rules.battle.deployment import begin_deploying, take_fixed_places
from rules.events import (
    ActivationBegan,
    BattleEnded,
    ConditionChanged,
    Deployed,
    EngagementSet,
    RolledOff,
    WentFirst,
)
from rules.fighter import NOBODY, Fighter, Fighters, Posture, Who
from rules.options import InitiativeRule
from rules.outcomes import Condition, Ending
from rules.procedures.hits import burn
from rules.procedures.melee import can_go_on, finish_rising
from rules.procedures.play import Play, passes_test
from rules.purposes import Purpose
from rules.scenarios import Moment, scorers
from rules.state import SIDES, BattleState, Phase, Result


def begin(play: Play, battle: BattleState) -> BattleState:
    first = _roll_off(play)
    play.report(WentFirst, first)
    battle = battle.changed(first=first, turn=1)
    if battle.battlefield is None:
        return _activate(play, battle, first)
    return _deploy_next(play, take_fixed_places(battle), (first, 1 - first))


def _roll_off(play: Play) -> int:
    """3.1: a roll-off, with ties re-rolled, decides who goes first."""
    faces = [0, 0]
    while faces[0] == faces[1]:
        for side in SIDES:
            faces[side] = play.roll(Purpose.ROLL_OFF, Who(side, NOBODY))
            play.report(RolledOff, side, faces[side])
    return faces.index(max(faces))


def deploy(play: Play, battle: BattleState) -> BattleState:
    """9.13: the side that won the roll-off deploys, then the other."""
    play.report(Deployed, battle.active)
    return _deploy_next(play, battle, (1 - battle.first,) if battle.active == battle.first else ())


def _deploy_next(play: Play, battle: BattleState, sides: tuple[int, ...]) -> BattleState:
    """The first of these sides whose places the scenario does not fix; else the battle is on."""
    for side in sides:
        if not battle.scenario.places(side):
            return begin_deploying(battle, side)
    return _activate(play, battle, battle.first)


def end_activation(play: Play, battle: BattleState) -> BattleState:
    if battle.phase is Phase.FREE:  # only the fires have anything to do with time
        return _burn(play, battle, SIDES)
    taken: scoring.Taken = {}
    battle = scoring.count_at(play, battle, Moment.OWN_ACTIVATION, taken, (battle.active,))
    is_second = battle.active != battle.first
    if is_second:
        battle = scoring.count_at(play, battle, Moment.TURN, taken)
    if battle.met:
        return _finish(play, battle, Ending.OBJECTIVE)
    if not is_second:
        return _activate(play, battle, 1 - battle.first)
    if battle.turn_limit is not None and battle.turn >= battle.turn_limit:
        return _finish(play, battle, Ending.TURN_LIMIT)
    if scoring.ends_with_this_turn(battle):
        return _finish(play, scoring.hold_the_field(play, battle, turn_is_over=True), Ending.BROKEN)
    fighters = Fighters(
        one._replace(used=frozenset(), has_fired=False) if one.used or one.has_fired else one
        for one in battle.fighters
    )
    first = (
        _roll_off(play) if battle.options.initiative is InitiativeRule.EACH_TURN else battle.first
    )
    battle = battle.changed(fighters=fighters, turn=battle.turn + 1, first=first)
    return _activate(play, battle, first)


def end_battle(play: Play, battle: BattleState, winner: int | None, ending: Ending) -> BattleState:
    play.report(BattleEnded, winner, ending)
    return battle.changed(phase=Phase.OVER, result=Result(winner, ending))


def end_on_points(play: Play, battle: BattleState, ending: Ending) -> BattleState:
    return end_battle(play, battle, scoring.leader_on_points(battle), ending)


def _finish(play: Play, battle: BattleState, ending: Ending) -> BattleState:
    """10.2: the last count, and then points name the winner unless a sudden objective does."""
    if not scoring.sudden_result(battle):
        battle = scoring.last_count(play, battle)
    if sudden := scoring.sudden_result(battle):
        return end_battle(play, battle, *sudden)
    return end_on_points(play, battle, ending)


def settle(play: Play, before: BattleState, battle: BattleState) -> BattleState:
    """What follows any action: pairs part, fighters recover, points move, the battle may end."""
    for scorer in scorers(battle.scenario):
        battle = scorer.settle(play, battle)
    battle = _part_pairs(play, battle)
    fighters = battle.fighters
    rising = Posture.RISING
    for fighter in [one for one in fighters if one.body.stunned or one.body.posture is rising]:
        body = fighter.body
        if not any(fighter.id in pair.fighters for pair in battle.unfought):
            body = finish_rising(play, body)
        if body.stunned and not battle.opponents(fighter.id):
            play.report(ConditionChanged, fighter.id, Condition.STUNNED, 0, "6.6")
            body = body._replace(stunned=False)
        fighters = fighters.put_body(body)

    if battle.phase is Phase.FREE:  # each action is a turn of its own
        battle = battle.changed(fought=())
        fighters = Fighters(Fighter(fighter.body, fighter.gear) for fighter in fighters)
    if fighters is not battle.fighters:
        battle = battle.with_fighters(fighters)
    battle = scoring.recount(play, before, battle)
    if battle.phase is Phase.OVER:
        return battle
    if sudden := scoring.sudden_result(battle):
        return end_battle(play, battle, *sudden)
    if any(scoring.has_nobody_left(battle, side) for side in SIDES):
        ending = Ending.WIPE_OUT if scoring.is_wiped_out(battle) else Ending.ALL_GONE
        return _finish(play, scoring.hold_the_field(play, battle, turn_is_over=False), ending)
    return battle


def _part_pairs(play: Play, battle: BattleState) -> BattleState:
    """3.3, 9.7: a pair ends when one is out, or when the two are no longer next to each other."""
    pairs = []
    for pair in battle.pairs:
        if can_go_on(battle.fighters, *pair.fighters):
            pairs.append(pair)
        elif not any(battle.fighters[one].is_out for one in pair.fighters):
            play.report(EngagementSet, *pair.fighters, False)
    return battle if len(pairs) == len(battle.pairs) else battle.changed(pairs=tuple(pairs))


def _activate(play: Play, battle: BattleState, side: int) -> BattleState:
    """3.1: an activation runs burning, the rout test (10.3), actions, melee."""
    play.report(ActivationBegan, battle.turn, side)
    fighters = Fighters(
        one._replace(moved=one.moved and one.side != side, acted=False, may_fire=False)
        if one.acted or one.moved or one.may_fire
        else one
        for one in battle.fighters
    )
    battle = battle.changed(fighters=fighters, active=side, phase=Phase.ACTIONS, fought=())
    battle = _burn(play, battle, (side,))
    must_test = battle.losses_before_rout(side) == 0 and not (
        scoring.has_nobody_left(battle, side) or scoring.sudden_result(battle)
    )
    if must_test and not passes_test(play, Purpose.ROUT, *scoring.rout_test(battle, side)):
        return end_battle(play, battle, 1 - side, Ending.ROUT)
    return battle


def _burn(play: Play, battle: BattleState, sides: tuple[int, ...]) -> BattleState:
    fighters = battle.fighters
    for fighter in battle.fighters:
        if fighter.body.burning and fighter.side in sides:
            fighters = fighters.put_body(burn(play, fighter.body))
    return battle.with_fighters(fighters)
