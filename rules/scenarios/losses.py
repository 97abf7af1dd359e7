"""Losses: each full share of the enemy's price that is out of action."""

from collections.abc import Sequence
from fractions import Fraction

from rules.scenarios.scorer import Scorer
from rules.scenarios.shares import (
    all_shares,
    each_share,
    full_shares,
    share_in_words,
    shares,
)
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
            "Выводите врагов из строя: {points} за {share} их отряда.",
        ).format(points=self.points_in_words, share=each_share(self.objective.parts))

    @property
    def sudden_rule(self) -> Text:
        if self.objective.parts == 1:
            return Text(
                "Take out every enemy, and you win.",
                "Выведите из строя всех врагов — и победа ваша.",
            )
        if self.objective.parts is None:
            return Text(
                "Take out any enemy who has a price, and you win.",
                "Выведите из строя любого врага с ненулевой ценой — и победа ваша.",
            )
        return Text(
            "Take out {} of the enemy’s price, and you win.",
            "Выведите из строя {} вражеского отряда по стоимости — и победа ваша.",
        ).format(share_in_words(Fraction(1, self.objective.parts)))

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        parts, points = self.objective.parts, self.objective.points
        if parts is None:
            words = Text(
                "Fallen enemies score their price{}", "Выбывшие враги приносят свою цену{}"
            )
            return words.format("" if points == 1 else f" ×{points}")
        if parts == 1:
            return Text("Take out every enemy: +{}", "Вывести из строя всех: +{}").format(points)
        return Text("Kills: +{} per 1/{}", "Убитые: +{} за 1/{}").format(points, parts)

    @property
    def goes_without_saying(self) -> bool:
        return self.objective.parts == 1 and not self.objective.points

    def count(self, battle: BattleState, side: int) -> int:
        return full_shares(battle.prices[1 - side], self.objective.parts, battle.fallen)

    def stake(self, battle: BattleState) -> float:
        return max([self._most(battle, side) for side in self.sides(battle)])

    def bounties(self, battle: BattleState) -> dict[int, float]:
        found: dict[int, float] = {}
        for side in self.sides(battle):
            found |= shares(battle, 1 - side, self._most(battle, side))
        return found

    def _most(self, battle: BattleState, side: int) -> int:
        return self.objective.points * all_shares(battle, 1 - side, self.objective.parts)
