"""Which of a fighter's orders leaves the best position."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from computer import planner
from computer.candidates import Candidate, candidates, may_be_given
from computer.hands import grips
from computer.master.arrays import Prospect
from computer.master.measures import measure
from computer.master.network import Network, learned
from computer.master.prospects import Prospects
from computer.outlook import Outlook
from computer.weights import HARD
from rules.battle import Action, BattleState, Fighter, actions
from rules.battle.scoring import marked
from rules.battlefield import Hex, distance

WEIGHTS = HARD._replace(breadth=64)
_CERTAIN = 8.0  # the log-odds of a battle that is won


def choose(battle: BattleState, seed: int) -> Action:
    acted = sum(one.acted for one in battle.fighters)
    return Master(learned(), Random(f"{seed} {battle.turn} {acted}")).choose(battle)


class Master(NamedTuple):
    networks: Sequence[Network]  # Their errors partly cancel.
    dice: Random  # for choosing among nearly equal orders
    heed: float = 0.2  # how much Hard's own score of an order counts, beside the log-odds
    whim: float = 0.002  # in log-odds
    fidgeting: float = 0.02  # against a bare move: the best of many hexes owes something to error
    hoarding: float = 3  # against passing up a good shot: the network overrates a loaded gun

    def choose(self, battle: BattleState) -> Action:
        return planner.choose(battle, WEIGHTS, self.dice.getrandbits(32), self.judge)

    def judge(self, outlook: Outlook, fighter: Fighter, must_act: bool) -> Action | None:
        if grips(outlook, fighter) != [(fighter.main, fighter.off)]:
            order = planner.best_order(outlook, fighter).action
            if isinstance(order, actions.ChangeHands):
                return order
        orders = [one for one in candidates(outlook, fighter) if one.action or not must_act]
        if len(orders) > 1:
            scores = self.scores(outlook, fighter, orders)
            orders = [orders[number] for number in np.argsort(-scores, kind="stable")]
        for _, order in orders:
            if order and not may_be_given(outlook.battle, order):
                continue
            if must_act or not _strays(outlook, fighter, order):
                return order
            later = planner.yet_to_come(outlook.battle, fighter.id)
            if any(outlook.battle.fighters[id_].wounds for id_ in later):
                return None  # He is asked again after them, and may follow.
        return None

    def scores(
        self, outlook: Outlook, fighter: Fighter, orders: Sequence[Candidate]
    ) -> NDArray[np.float64]:
        prospects = Prospects(outlook, fighter)
        outcomes = [
            (number, *outcome)
            for number, order in enumerate(orders)
            for outcome in prospects.of(order.action)
        ]
        numbers, chances, positions = zip(*outcomes, strict=True)
        wins = np.bincount(numbers, np.multiply(chances, self._wins(positions, fighter.side)))
        found: NDArray[np.float64] = np.log(wins / (1 - wins))
        shots = (order.score for order in orders if isinstance(order.action, actions.Shoot))
        best_shot = max(shots, default=-inf)
        return found + [self._leaning(order, best_shot) for order in orders]

    def _leaning(self, order: Candidate, best_shot: float) -> float:
        fidgeting = self.fidgeting if isinstance(order.action, actions.Move) else 0
        hoarding = self.hoarding * max(0, best_shot - order.score) ** 2
        return self.heed * order.score + self.whim * self.dice.gauss() - fidgeting - hoarding

    def _wins(self, prospects: Sequence[Prospect], side: int) -> NDArray[np.float64]:
        inputs = measure(prospects)
        odds = np.mean([network(inputs) for network in self.networks], axis=0, dtype=np.float64)
        odds = odds.clip(1 - _CERTAIN, _CERTAIN - 1)
        for number, prospect in enumerate(prospects):
            if result := prospect.battle.result:
                sign = 0 if result.winner is None else 1 if result.winner == side else -1
                odds[number] = sign * _CERTAIN
        wins: NDArray[np.float64] = 1 / (1 + np.exp(-odds))
        return wins


def _strays(outlook: Outlook, fighter: Fighter, order: Action | None) -> bool:
    """A hunted fighter would walk ahead of all his men. The network counts on them to follow."""
    is_hunted = len(outlook.friends) > 1 and fighter.id in marked(outlook.battle)
    if not (is_hunted and isinstance(order, actions.Move) and order.to):
        return False

    def from_the_enemy(hex_: Hex) -> int:
        return min(distance(hex_, enemy.place) for enemy in outlook.enemies)

    return from_the_enemy(order.to) < min(from_the_enemy(one.place) for one in outlook.friends)
