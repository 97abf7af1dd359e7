"""Survive: not being broken at the end."""

from collections.abc import Sequence

from rules.scenarios.scorer import Moment, Scorer
from rules.scenarios.shares import is_broken, shares
from rules.state import BattleState
from rules.text import Text


class Survive(Scorer):
    key = "survive"
    name = Text("Survive", "Выстоять")
    asks_who_is_broken = True

    @property
    def rule(self) -> Text:
        return Text(
            "Score {} if your side is not broken when the battle ends.",
            "Если к концу боя ваш отряд не сломлен, вы получаете {}.",
        ).format(self.points_in_words)

    @property
    def sudden_rule(self) -> Text:
        return Text(
            "End the battle unbroken, and you win whatever the points.",
            "Закончите бой несломленными — и победа ваша при любом счёте.",
        )

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        if self.objective.sudden:
            return Text("End unbroken to win", "Выстоять — это победа")
        return Text("End unbroken: +{}", "Выстоять до конца: +{}").format(self.objective.points)

    def moment(self, battle: BattleState) -> Moment:
        return Moment.BATTLE

    def count(self, battle: BattleState, side: int) -> int:
        return int(not is_broken(battle, side))

    def stake(self, battle: BattleState) -> float:
        return self.objective.points

    def bounties(self, battle: BattleState) -> dict[int, float]:
        return {
            id_: points
            for side in self.sides(battle)
            for id_, points in shares(battle, side, self.objective.points).items()
        }
