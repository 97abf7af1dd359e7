"""Changes entered by hand: a referee's correction, or an outcome worked out at the table."""

from rules.battle.actions import Change, Correct
from rules.events import ConditionChanged, Corrected, EngagementSet, GearChanged, Placed, WoundsSet
from rules.fighter import Body, Fighter, Posture
from rules.kit import hand_problems
from rules.outcomes import Condition
from rules.procedures.play import Play
from rules.state import BattleState, Pair


def correct(play: Play, battle: BattleState, action: Correct) -> BattleState:
    play.report(Corrected, action.note)
    battle = apply_changes(play, battle, action.changes)
    for one, other in action.disengage:
        play.report(EngagementSet, one, other, False)
        battle = battle.changed(pairs=tuple(p for p in battle.pairs if not p.joins(one, other)))
    for one, other in action.engage:
        if not battle.pair(one, other):
            play.report(EngagementSet, one, other, True)
            battle = battle.changed(pairs=(*battle.pairs, Pair(one, other)))
    return battle


def apply_changes(
    play: Play, battle: BattleState, changes: tuple[Change, ...], between: tuple[int, ...] = ()
) -> BattleState:
    """Wounds lost are credited to whichever of the two fighters `between` is the loser's enemy.

    Only the first of the two, who acted, can have hurt anyone else.
    """
    for change in changes:
        fighter = battle.fighters[change.fighter]
        causes = between if fighter.id in between else between[:1]
        enemies = [one for one in causes if battle.fighters[one].side != fighter.side]
        battle = battle.put(_changed(play, fighter, change, enemies[0] if enemies else None))
    return battle


def _changed(play: Play, fighter: Fighter, change: Change, by: int | None) -> Fighter:
    body = fighter.body
    if change.wounds is not None and change.wounds != body.wounds:
        play.report(WoundsSet, fighter.id, body.wounds, change.wounds, by)
        body = body.with_wounds(change.wounds)
        fighter = fighter._replace(has_left=False)
    fighter = fighter._replace(body=body if body.is_out else _with_conditions(play, body, change))
    if change.hex and change.hex != fighter.hex:
        play.report(Placed, fighter.id, change.hex)
        fighter = fighter._replace(hex=change.hex)
    for index, state in change.gear:
        if state is not fighter.gear[index]:
            play.report(GearChanged, fighter.id, fighter.item(index).slug, state)
            was_gone = fighter.gear[index].is_gone
            fighter = fighter.with_gear(index, state)
            if was_gone and not state.is_gone:
                fighter = fighter._replace(body=_back_in_hand(fighter.body, index))
    return fighter


def _back_in_hand(body: Body, index: int) -> Body:
    """In melee he could not pick it up himself, so what is given back goes to a free hand."""
    for holding in (body._replace(main=index), body._replace(off=index)):
        if len(holding.held) > len(body.held) and not hand_problems(
            holding.hands, body.sheet.items
        ):
            return holding
    return body


def _with_conditions(play: Play, body: Body, change: Change) -> Body:
    fighter = body.who.id
    if change.down is not None:
        if change.down != body.is_down:
            play.report(ConditionChanged, fighter, Condition.DOWN, int(change.down))
        # Set down while rising, he counts as knocked down again (5.8).
        body = body._replace(posture=Posture.DOWN if change.down else Posture.STANDING)
    if change.stunned is not None and change.stunned != body.stunned:
        play.report(ConditionChanged, fighter, Condition.STUNNED, int(change.stunned))
        body = body._replace(stunned=change.stunned)
    if change.burning is not None and change.burning != body.burning:
        play.report(ConditionChanged, fighter, Condition.BURNING, change.burning)
        body = body._replace(burning=change.burning, lit_by=None)
    return body
