"""A whole game between two computer players."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from computer.levels import Player, choose_action, choose_answer
from rules.battle import Action, Answer, BattleState, Phase, Progress, Question, perform, roll_dice
from rules.battle.searching import step
from rules.procedures.play import Value


def play_game(
    battle: BattleState, players: Sequence[Player], seed: int
) -> Iterator[tuple[Action, Progress]]:
    """Each action with what came of it, to the end. The battle needs a turn limit."""
    dice = Random(seed)

    def answer(before: BattleState, action: Action, question: Question) -> Answer:
        rolled = roll_dice(question, dice)
        return rolled or choose_answer(before, action, question, players[question.side])

    while battle.phase is not Phase.OVER:
        action = _next_action(battle, players, seed)
        progress = perform(battle, action, answerer=partial(answer, battle, action))
        battle = progress.battle
        yield action, progress


def play_unlogged(
    battle: BattleState, players: Sequence[Player], seed: int
) -> Iterator[tuple[Action, BattleState]]:
    """The same game, die for die, with no events and so sooner."""
    dice = Random(seed)

    def choice(before: BattleState, action: Action, question: Question) -> Value:
        return choose_answer(before, action, question, players[question.side]).value

    while battle.phase is not Phase.OVER:
        action = _next_action(battle, players, seed)
        battle = step(battle, action, dice, partial(choice, battle, action))
        yield action, battle


def _next_action(battle: BattleState, players: Sequence[Player], seed: int) -> Action:
    # The player's seed is not the dice's, so that nothing about a roll can reach him.
    return choose_action(battle, players[battle.active], ~(2 * seed + battle.active))
