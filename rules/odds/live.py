"""Odds for a battle in progress: before an action, and at a choice in the middle of one.

Everyone else is taken to follow the standard policy, and a duel is these two fighters alone.
Each function raises Forbidden for an action that is not allowed, or TooLarge.
"""

from collections.abc import Sequence
from functools import lru_cache

from rules.battle import Answer, Battle, Form, Purpose, actions, perform, why_not
from rules.battle.acting import declare_shot
from rules.battle.engagements import begin_round, charge
from rules.dice import Dice
from rules.fighter import Who
from rules.odds.calculator import Calculator
from rules.odds.duels import Duel
from rules.odds.limits import TooLarge, size_problem
from rules.odds.results import DuelOdds, ShotOdds
from rules.odds.shots import summarise_shot
from rules.procedures.play import Play, Value
from rules.procedures.preemption import shoot
from rules.procedures.shooting import fire
from rules.refusals import Forbidden


@lru_cache(maxsize=256)
def shot_odds(battle: Battle, action: actions.Shoot) -> ShotOdds:
    """If the target does not pre-empt."""
    calculator = _calculator(battle, action, action.target)
    battle, shot = declare_shot(battle, action)
    return summarise_shot(battle.fighters, shot, calculator.chances(fire, battle.fighters, shot))


@lru_cache(maxsize=256)
def melee_odds(
    battle: Battle, action: actions.Charge | actions.Fight, script: tuple[Value, ...] = ()
) -> DuelOdds:
    """The duel, and in `first_round` the round to come. `a` is the action's fighter."""
    opponent = action.target if isinstance(action, actions.Charge) else action.opponent
    calculator = _calculator(battle, action, opponent, script)
    lunging = action.lunging if isinstance(action, actions.Fight) else ()
    if isinstance(action, actions.Charge):
        battle = charge(_Silent(battle), battle, action.fighter, opponent, falls_short=False)
    battle, bout = begin_round(_Silent(battle), battle, action.fighter, opponent, lunging)
    odds = Duel(calculator, battle.fighters, bout).to_the_end()
    return odds if bout.fighters[0] == action.fighter else odds.turned()


def choice_odds(
    battle: Battle, action: actions.Action, answers: Sequence[Answer]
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
def _answered_shot(battle: Battle, action: actions.Shoot, script: tuple[Value, ...]) -> ShotOdds:
    calculator = _calculator(battle, action, action.target, script)
    battle, shot = declare_shot(battle, action)
    volleys = calculator.chances(shoot, battle.fighters, shot, bool(battle.opponents(shot.target)))
    return summarise_shot(battle.fighters, shot, volleys)


def _calculator(
    battle: Battle, action: actions.FighterAction, opponent: int, script: Sequence[Value] = ()
) -> Calculator:
    if refusal := why_not(battle, action):
        raise Forbidden(refusal)
    for fighter in (action.fighter, opponent):
        if reason := size_problem(battle.fighters[fighter].sheet):
            raise TooLarge(reason)
    return Calculator(battle.options, battle.unarmed, script)


class _Silent(Play):
    """For the bookkeeping before a round, which reports events but rolls nothing."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle.options, battle.unarmed)

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        raise AssertionError("nothing is rolled before a round")
