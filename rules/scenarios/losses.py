"""Losses: each full share of the enemy's price that is out of action."""

from collections.abc import Sequence

from rules.scenarios.scorer import Scorer
from rules.scenarios.shares import all_shares, each_share, full_shares, has_fallen, shares
from rules.state import BattleState
from rules.text import Text


class Losses(Scorer):
    key = "losses"
    name = Text("Losses", "Потери")
    parameters = ("parts",)
    sudden_status = Text("the first to score wins", "первые очки — победа")

    @property
    def rule(self) -> Text:
        return Text(
            "Score {points} for {share} of the enemy’s price that is out of action.",
            "За {share} стоимости врага, которая выбыла из строя, — {points}.",
        ).format(points=self.points_in_words, share=each_share(self.objective.parts))

    @property
    def sudden_rule(self) -> Text:
        if self.objective.parts == 1:
            return Text(
                "Take out every enemy, and you win.",
                "Выведите из строя всех врагов — и победа ваша.",
            )
        return Text("The first to score this wins.", "Кто первым получит эти очки, побеждает.")

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        parts, points = self.objective.parts, self.objective.points
        if parts is None:
            return Text("Fallen enemies score their price", "Выбывшие враги приносят свою цену")
        if parts == 1:
            return Text("Take out every enemy", "Выведите из строя всех врагов")
        return Text("Kills: +{} per 1/{}", "Убитые: +{} за 1/{}").format(points, parts)

    @property
    def goes_without_saying(self) -> bool:
        return self.objective.parts == 1 and not self.objective.points

    def count(self, battle: BattleState, side: int) -> int:
        return full_shares(battle, 1 - side, self.objective.parts, has_fallen)

    def stake(self, battle: BattleState) -> float:
        return max(self._most(battle, side) for side in self.sides(battle))

    def bounties(self, battle: BattleState) -> dict[int, float]:
        return {
            id_: share * self._most(battle, side)
            for side in self.sides(battle)
            for id_, share in shares(battle, 1 - side).items()
        }

    def _most(self, battle: BattleState, side: int) -> int:
        return self.objective.points * all_shares(battle, 1 - side, self.objective.parts)
