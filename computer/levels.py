"""The four levels, and the two things that each is asked."""

from enum import StrEnum
from random import Random

from computer import choices, planner, rusher
from computer.weights import HARD, NORMAL, Weights
from rules.battle import Action, Answer, BattleState, Phase, Question, actions
from rules.text import Text


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"

    @property
    def label(self) -> Text:
        return _LEVELS[self][0]

    @property
    def character(self) -> Text:
        return _LEVELS[self][1]


_LEVELS = {
    Level.EASY: (
        Text("Easy", "Лёгкий"),
        Text("Rushes at whoever is nearest.", "Бросается на того, кто ближе."),
    ),
    Level.NORMAL: (
        Text("Normal", "Обычный"),
        Text("Picks its fights, and plays the objectives.", "Выбирает цели и помнит о задачах."),
    ),
    Level.HARD: (
        Text("Hard", "Трудный"),
        Text("Also thinks of what you will do next.", "Вдобавок думает о вашем ответе."),
    ),
    Level.MASTER: (
        Text("Master", "Мастер"),
        Text("Has learned from thousands of games.", "Выучился на тысячах партий."),
    ),
}
_WEIGHTS = {Level.NORMAL: NORMAL, Level.HARD: HARD, Level.MASTER: HARD}

# Weights stand in for a level while they are being tuned.
Player = Level | Weights


def choose_action(battle: BattleState, player: Player, seed: int = 0) -> Action:
    """The next action of the active side, on a battlefield. It is always a legal one."""
    if battle.phase is Phase.SETUP:
        return actions.Begin()
    if player is Level.MASTER:
        from computer.master.search import choose  # Only a process that plays it loads numpy.

        return choose(battle, seed)
    if weights := _weights_of(player):
        return planner.choose(battle, weights, seed)
    return rusher.choose(battle, Random(seed))


def choose_answer(
    battle: BattleState, action: Action, question: Question, player: Player
) -> Answer:
    """For a choice at which the action is paused. Dice are not the computer's to answer."""
    weights = _weights_of(player)
    value = choices.choose(battle, action, question, weights) if weights else question.suggestion
    return question.answer(value)


def plainest_action(battle: BattleState) -> Action:
    """Legal whatever the position, and it takes no thought."""
    if battle.phase is Phase.SETUP:
        return actions.Begin()
    if battle.phase is Phase.DEPLOYMENT:
        return actions.Deploy()
    pairs = battle.unfought
    return actions.Fight(*pairs[0].fighters) if pairs else actions.EndActivation()


def _weights_of(player: Player) -> Weights | None:
    return player if isinstance(player, Weights) else _WEIGHTS.get(player)
