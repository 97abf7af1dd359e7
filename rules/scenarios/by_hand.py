"""By hand: whatever the players enter (3.5)."""

from collections.abc import Sequence

from rules.scenarios.scorer import Scorer
from rules.state import BattleState
from rules.text import Text


class ByHand(Scorer):
    key = "by_hand"
    name = Text("By hand", "Вручную")

    @property
    def rule(self) -> Text:
        return Text(
            "Agree on the goal, and enter victory points by hand.",
            "Договоритесь о цели и вносите победные очки вручную.",
        )

    @property
    def sudden_rule(self) -> Text:
        return Text(
            "When the goal is met, end the battle by agreement.",
            "Когда цель достигнута, завершите бой по договорённости.",
        )

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        return Text("Points are entered by hand", "Очки вносятся вручную")

    @property
    def goes_without_saying(self) -> bool:
        return True

    @property
    def keeps_score(self) -> bool:
        return False

    def count(self, battle: BattleState, side: int) -> int:
        return 0

    def rests_on_players(self, battle: BattleState) -> bool:
        return True

    def stake(self, battle: BattleState) -> float:
        return 0
