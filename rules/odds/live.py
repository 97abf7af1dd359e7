"""Odds for a battle in progress: before an action, and at a choice in the middle of one.

Everyone else is taken to follow the standard policy, and a duel is these two fighters alone.
Each function raises Forbidden for an action that is not allowed, or TooLarge.
"""

from collections.abc import Sequence
from functools import lru_cache

from rules.battle import Answer, BattleState, Form, actions, answers_to, perform, why_not
from rules.battle.acting import declare_shot
from rules.battle.engagements import begin_round, charge
from rules.battlefield import distance, line
from rules.battlefield.impacts import BEHIND_DEPTH
from rules.dice import D2
from rules.fighter import Fighters
from rules.odds.calculator import Calculator, Chances
from rules.odds.duels import Duel
from rules.odds.limits import WORK_BUDGET, TooLarge, size_problem
from rules.odds.results import DuelOdds, Fate, ShotOdds
from rules.odds.shots import summarise_shot
from rules.procedures.play import Value
from rules.procedures.preemption import shoot
from rules.procedures.shooting import Shot, Volley
from rules.properties.hits import KNOCK_BACK, PASS_THROUGH
from rules.properties.ranged import BLAST_TEMPLATE, RAPID_FIRE, TEARDROP_TEMPLATE
from rules.refusals import forbid
from rules.tables import Item, MisfireTable


@lru_cache(maxsize=256)
def shot_odds(
    battle: BattleState,
    action: actions.Shoot,
    script: tuple[Value, ...] = (),
    budget: int = WORK_BUDGET,
) -> ShotOdds:
    """The whole exchange: a target who can fire pre-emptively does. `a` is the shooter."""
    return summarise_shot(*_exchange(battle, action, action.target, script, budget))


def hit_chance(battle: BattleState, action: actions.Shoot) -> float | None:
    """For a list of targets, where one exchange that is too large must not hide the others."""
    try:
        return shot_odds(battle, action).hit
    except TooLarge:
        return None


@lru_cache(maxsize=256)
def bystander_odds(battle: BattleState, action: actions.Shoot, bystander: int) -> Fate:
    """On a battlefield, what the same exchange does to a third fighter, friend or foe."""
    fighters, _, volleys = _exchange(battle, action, bystander)
    ends = ((volley.fighters[bystander].body, chance) for volley, chance in volleys.items())
    return Fate.of(fighters[bystander].body, ends)


@lru_cache(maxsize=256)
def melee_odds(
    battle: BattleState,
    action: actions.Charge | actions.Fight,
    script: tuple[Value, ...] = (),
    budget: int = WORK_BUDGET,
) -> DuelOdds:
    """The duel, and in `first_round` the round to come. `a` is the action's fighter."""
    opponent = action.target if isinstance(action, actions.Charge) else action.opponent
    calculator = _calculator(battle, action, opponent, script, budget)
    lunging = action.lunging if isinstance(action, actions.Fight) else ()
    play = calculator.bookkeeping
    if isinstance(action, actions.Charge):
        battle = charge(play, battle, action.fighter, opponent, falls_short=False, to=action.to)
    battle, bout = begin_round(play, battle, action.fighter, opponent, lunging)
    odds = Duel(calculator, battle.fighters, bout).to_the_end()
    return odds if bout.fighters[0] == action.fighter else odds.turned()


def choice_odds(
    battle: BattleState,
    action: actions.Action,
    answers: Sequence[Answer],
    budget: int = WORK_BUDGET,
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
        return {o: shot_odds(battle, action, (*given, o), budget) for o in question.options}
    if isinstance(action, actions.Fight):
        return {o: melee_odds(battle, action, (*given, o), budget) for o in question.options}
    return {}


def _exchange(
    battle: BattleState,
    action: actions.Shoot,
    watched: int,
    script: Sequence[Value] = (),
    budget: int = WORK_BUDGET,
) -> tuple[Fighters, Shot, Chances[Volley]]:
    calculator = _calculator(battle, action, watched, script, budget)
    answers = [battle.fighters[action.target].item(one) for one in answers_to(battle, action)]
    battle, shot = declare_shot(battle, action)
    firing = [(shot.shooter, battle.fighters[shot.shooter].item(shot.weapon), shot.target)]
    firing += [(shot.target, weapon, shot.shooter) for weapon in answers]
    fighters = _concerned(battle, firing, watched)
    is_engaged = bool(battle.opponents(shot.target))
    return fighters, shot, calculator.chances(shoot, fighters, shot, is_engaged)


def _concerned(
    battle: BattleState, firing: Sequence[tuple[int, Item, int]], watched: int
) -> Fighters:
    """Without those who cannot change the fate of the two, or of the watched.

    Everyone under a template would multiply the outcomes, and he matters to another only by
    standing in the way of a body, or of a bullet that has passed through one of the two.
    `firing` has each shooter, weapon and target that the exchange may see.
    """
    fighters = battle.fighters
    if battle.battlefield is None or any(_throws_anywhere(weapon) for _, weapon, _ in firing):
        return fighters
    kept = {watched}
    for shooter, weapon, target in firing:
        kept |= {shooter, target}
        start, through = fighters[shooter].place, fighters[target].place
        steps = distance(start, through)
        way = line(start, through, steps + max(D2.maximum, BEHIND_DEPTH))[steps:]
        behind = {one.id for one in fighters if one.hex in way}
        effects = weapon.critical_effects
        if effects.has(KNOCK_BACK) or (effects.has(PASS_THROUGH) and watched in behind):
            kept |= behind
    return Fighters(
        one if one.id in kept else one._replace(body=one.body.with_wounds(0)) for one in fighters
    )


def _throws_anywhere(weapon: Item) -> bool:
    """Whether it can knock back anybody but its target, or him more than once."""
    effects = weapon.critical_effects
    spreads = any(map(effects.has, (BLAST_TEMPLATE, TEARDROP_TEMPLATE, RAPID_FIRE, PASS_THROUGH)))
    return effects.has(KNOCK_BACK) and (spreads or weapon.misfire_table is MisfireTable.FLAMER)


def _calculator(
    battle: BattleState,
    action: actions.FighterAction,
    opponent: int,
    script: Sequence[Value],
    budget: int,
) -> Calculator:
    forbid(why_not(battle, action))
    for fighter in (action.fighter, opponent):
        if reason := size_problem(battle.fighters[fighter].sheet):
            raise TooLarge(reason)
    return Calculator(battle.options, battle.unarmed, script, battle.battlefield, budget)
