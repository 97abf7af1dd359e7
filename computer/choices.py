"""The choices in the middle of an action. Where the standard policy is as good, it is followed."""

from computer.hands import holding
from computer.outlook import Outlook
from computer.shots import bystanders_gain
from computer.weights import Weights
from rules.battle import Action, BattleState, Purpose, Question, actions
from rules.battle.acting import declare_shot
from rules.battle.whereabouts import sighting
from rules.procedures.play import Value
from rules.procedures.readiness import spare_dagger


def choose(battle: BattleState, action: Action, question: Question, weights: Weights) -> Value:
    if question.purpose is Purpose.PREEMPT and isinstance(action, actions.Shoot):
        return _answering_weapon(
            Outlook(declare_shot(battle, action)[0], question.side, weights), question
        )
    if question.purpose is Purpose.LUNGE:
        return _is_a_lunge_better(Outlook(battle, question.side, weights), question)
    return question.suggestion


def _answering_weapon(outlook: Outlook, question: Question) -> int | None:
    """4.11: the one that does most, unless it would do more to his friends."""
    battle = outlook.battle
    assert question.fighter is not None
    target, shooter = battle.fighters[question.fighter], battle.fighters[question.showing[0]]
    seen = sighting(battle, target.place, shooter.id)
    assert seen is not None

    def gain(weapon: int | None) -> float:
        if weapon is None:
            return 0
        lost, dealt = outlook.shot(target, weapon, shooter, seen.distance, seen.cover, target.moved)
        return dealt - lost + bystanders_gain(outlook, battle, target, weapon, shooter, None)

    return max((None, *(one for one in question.options if isinstance(one, int))), key=gain)


def _is_a_lunge_better(outlook: Outlook, question: Question) -> bool:
    """5.2: when the dagger alone would serve him better than what he holds."""
    assert question.fighter is not None
    fighter, opponent = (
        outlook.battle.fighters[i] for i in (question.fighter, question.showing[0])
    )
    dagger = spare_dagger(fighter)
    if not isinstance(dagger, int):
        return False
    lost, dealt = outlook.melee(fighter, opponent, charging=False)
    lost_then, dealt_then = outlook.melee(
        holding(fighter, (dagger, None)), opponent, charging=False
    )
    return dealt_then - lost_then > dealt - lost
