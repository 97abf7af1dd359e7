"""Judging the answers to a question by their odds."""

from typing import NamedTuple

from combat.play.pending import Pause
from rules.battle import actions
from rules.battle.whereabouts import has_a_template
from rules.odds import DuelOdds, ShotOdds, TooLarge, choice_odds
from rules.procedures.play import Value

HAIR = 0.02  # of a chance
HAIR_OF_A_WOUND = 0.1
# This is worked out under the battle's lock, so it gets a thirtieth of the calculator's budget.
MOST_WORK = 50_000


class Worth(NamedTuple):
    """Of an answer, to the player who gives it. What is at stake in the end weighs first."""

    in_the_end: float  # the chance to win the duel, or to take the enemy out less that of being out
    at_once: float  # the chance to win the round, or the wounds dealt less those suffered


class Weighing(NamedTuple):
    best: Value
    is_close: bool  # All the answers differ by a hair.


def worth_of(odds: ShotOdds | DuelOdds, is_a: bool) -> Worth:
    """As exact as the page shows it."""
    if isinstance(odds, DuelOdds):
        duel = odds if is_a else odds.turned()
        return Worth(round(duel.a_wins, 2), round(duel.first_round.a_wins, 2))
    own, enemy = (odds.a, odds.b) if is_a else (odds.b, odds.a)
    wounds = enemy.expected_damage - own.expected_damage
    return Worth(round(enemy.out - own.out, 2), round(wounds, 2))


def weigh(pause: Pause) -> Weighing | None:
    """None where the odds cannot say: dice, the real table, a template, or too much work."""
    action, state, question = pause.action, pause.progress.battle, pause.progress.question
    if not (question and isinstance(action, actions.Shoot | actions.Fight)) or _has_template(pause):
        return None
    try:
        outcomes = choice_odds(state, action, pause.progress.answers, MOST_WORK)
    except TooLarge:
        return None
    if not outcomes:
        return None
    is_a = state.fighters[action.fighter].side == question.side
    worths = {answer: worth_of(odds, is_a) for answer, odds in outcomes.items()}
    best = max(worths, key=lambda answer: (worths[answer], answer == question.suggestion))
    in_the_end, at_once = (
        round(max(all_) - min(all_), 2) for all_ in zip(*worths.values(), strict=True)
    )
    hair = HAIR_OF_A_WOUND if isinstance(action, actions.Shoot) else HAIR
    return Weighing(best, in_the_end <= HAIR and at_once <= hair)


def _has_template(pause: Pause) -> bool:
    """The odds are those of the two, and a template concerns the fighters around them as well."""
    action, fighters = pause.action, pause.progress.battle.fighters
    if not isinstance(action, actions.Shoot):
        return False
    items = (fighters[action.fighter].item(action.weapon), *fighters[action.target].sheet.items)
    return any(map(has_a_template, items))
