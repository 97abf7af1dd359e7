"""Leader: the enemy's dearest fighter being out of action."""

from collections.abc import Sequence

from rules.outcomes import Ending
from rules.scenarios.scorer import Scorer
from rules.scenarios.shares import dearest
from rules.state import BattleState
from rules.text import Text


class Leader(Scorer):
    key = "leader"
    name = Text("Leader", "Главарь")
    sudden_ending = Ending.HEADHUNT

    @property
    def rule(self) -> Text:
        return Text(
            "Score {} if the enemy’s dearest fighter is out of action.",
            "Если самый дорогой боец врага выбыл из строя, вы получаете {}.",
        ).format(self.points_in_words)

    @property
    def sudden_rule(self) -> Text:
        return Text(
            "Take out the enemy’s dearest fighter, and you win at once.",
            "Выведите из строя самого дорогого бойца врага — и победа сразу ваша.",
        )

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        prey = dearest(battle, 1 - side)
        if prey.has_left:
            words = Text("{0} has got away", "Цель ушла с поля: {0}")
        elif self.objective.sudden:
            words = Text("Take out {0} to win", "Цель — {0}: это победа")
        elif prey.has_fallen:
            words = Text("{0} is out: +{1}", "{0} вне игры: +{1}")
        else:
            words = Text("Take out {0}: +{1}", "Цель — {0}: +{1}")
        return words.format(names[prey.id], self.objective.points)

    def count(self, battle: BattleState, side: int) -> int:
        return int(dearest(battle, 1 - side).has_fallen)

    def marked(self, battle: BattleState) -> dict[int, Text]:
        hunted = Text("hunted", "за ним охотятся")
        return {dearest(battle, 1 - side).id: hunted for side in self.sides(battle)}

    def stake(self, battle: BattleState) -> float:
        return self.objective.points

    def bounties(self, battle: BattleState) -> dict[int, float]:
        return dict.fromkeys(self.marked(battle), self.objective.points)
