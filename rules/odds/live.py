"""Odds for a battle in progress: before an action, and at a choice in the middle of one.

Everyone else is taken to follow the standard policy, and a duel is these two fighters alone.
Each function raises Forbidden for an action that is not allowed, or TooLarge.
"""

from collections.abc import Sequence
from functools import lru_cache

from rules.battle import Answer, BattleState, Form, actions, perform, why_not
from rules.battle.acting import declare_shot
from rules.battle.engagements import begin_round, charge
from rules.fighter import Fighters
from rules.odds.calculator import Calculator
from rules.odds.duels import Duel
from rules.odds.limits import TooLarge, size_problem
from rules.odds.results import DuelOdds, Fate, ShotOdds
from rules.odds.shots import summarise_shot
from rules.procedures.play import Bookkeeping, Value
from rules.procedures.preemption import shoot
from rules.procedures.shooting import Shot, fire
from rules.properties.hits import KNOCK_BACK, PASS_THROUGH
from rules.refusals import Forbidden
from rules.tables import Item


@lru_cache(maxsize=256)
def shot_odds(battle: BattleState, action: actions.Shoot) -> ShotOdds:
    """If the target does not pre-empt."""
    calculator = _calculator(battle, action, action.target)
    battle, shot = declare_shot(battle, action)
    fighters = _concerned(battle, shot, [battle.fighters[shot.shooter].item(shot.weapon)])
    return summarise_shot(fighters, shot, calculator.chances(fire, fighters, shot))


@lru_cache(maxsize=256)
def bystander_odds(battle: BattleState, action: actions.Shoot, bystander: int) -> Fate:
    """On a battlefield, what the same shot does to a third fighter, friend or foe."""
    calculator = _calculator(battle, action, bystander)
    battle, shot = declare_shot(battle, action)
    weapon = battle.fighters[shot.shooter].item(shot.weapon)
    fighters = _concerned(battle, shot, [weapon], bystander)
    volleys = calculator.chances(fire, fighters, shot).items()
    ends = ((volley.fighters[bystander].body, chance) for volley, chance in volleys)
    return Fate.of(fighters[bystander].body, ends)


@lru_cache(maxsize=256)
def melee_odds(
    battle: BattleState, action: actions.Charge | actions.Fight, script: tuple[Value, ...] = ()
) -> DuelOdds:
    """The duel, and in `first_round` the round to come. `a` is the action's fighter."""
    opponent = action.target if isinstance(action, actions.Charge) else action.opponent
    calculator = _calculator(battle, action, opponent, script)
    lunging = action.lunging if isinstance(action, actions.Fight) else ()
    play = Bookkeeping(battle.options, battle.unarmed)
    if isinstance(action, actions.Charge):
        battle = charge(play, battle, action.fighter, opponent, falls_short=False, to=action.to)
    battle, bout = begin_round(play, battle, action.fighter, opponent, lunging)
    odds = Duel(calculator, battle.fighters, bout).to_the_end()
    return odds if bout.fighters[0] == action.fighter else odds.turned()


def choice_odds(
    battle: BattleState, action: actions.Action, answers: Sequence[Answer]
) -> dict[Value, ShotOdds | DuelOdds]:
    """The odds with each option of the choice at which the action is paused.

    `a` is the action's fighter, whoever is choosing. The result is empty at a roll, or at a
    question about the real table, such as who is under a template.
    """
    question = perform(battle, action, answers).question
    if question is None or question.form not in (Form.YES_NO, Form.WEAPON, Form.DIE):
        return {}
    given = tuple(answer.value for answer in answers)
    if isinstance(action, actions.Shoot):
        return {o: _answered_shot(battle, action, (*given, o)) for o in question.options}
    if isinstance(action, actions.Fight):
        return {o: melee_odds(battle, action, (*given, o)) for o in question.options}
    return {}


@lru_cache(maxsize=256)
def _answered_shot(
    battle: BattleState, action: actions.Shoot, script: tuple[Value, ...]
) -> ShotOdds:
    calculator = _calculator(battle, action, action.target, script)
    battle, shot = declare_shot(battle, action)
    weapons = [
        item for one in (shot.shooter, shot.target) for item in battle.fighters[one].sheet.items
    ]
    fighters = _concerned(battle, shot, weapons)
    volleys = calculator.chances(shoot, fighters, shot, bool(battle.opponents(shot.target)))
    return summarise_shot(fighters, shot, volleys)


def _concerned(battle: BattleState, shot: Shot, weapons: Sequence[Item], *watched: int) -> Fighters:
    """Without those who cannot change the fate of the two, or of the watched.

    Everyone under a template would multiply the outcomes, and he matters to another only by
    standing in the way of a bullet or a body.
    """
    if battle.battlefield is None or any(
        weapon.critical_effects.has(prop)
        for weapon in weapons
        for prop in (KNOCK_BACK, PASS_THROUGH)
    ):
        return battle.fighters
    kept = (shot.shooter, shot.target, *watched)
    return Fighters(
        one if one.id in kept else one._replace(body=one.body.with_wounds(0))
        for one in battle.fighters
    )


def _calculator(
    battle: BattleState, action: actions.FighterAction, opponent: int, script: Sequence[Value] = ()
) -> Calculator:
    if refusal := why_not(battle, action):
        raise Forbidden(refusal)
    for fighter in (action.fighter, opponent):
        if reason := size_problem(battle.fighters[fighter].sheet):
            raise TooLarge(reason)
    return Calculator(battle.options, battle.unarmed, script, battle.battlefield)
