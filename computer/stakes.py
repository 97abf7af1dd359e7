"""What the objectives make worth doing, in fighters' worth. It knows no kind of objective."""

from dataclasses import replace
from functools import lru_cache

from computer.weights import Weights
from rules.battle import BattleState, Fighter
from rules.scenario_tables import Scenario
from rules.scenarios import Goal, Scorer, scorer_of


class Stakes:
    def __init__(self, battle: BattleState, weights: Weights) -> None:
        self._battle = battle
        # All the points of a battle are worth so many fighters, and more as it nears its end.
        lateness = battle.turn / battle.turn_limit if battle.turn_limit else 0.5
        all_points = weights.points * (1 + weights.late_points * lateness)
        self._point = point_values(battle, all_points) if weights.points else {}
        self._bounties: list[tuple[float, dict[int, float]]] = []
        self.errands: dict[int, float] = {}  # the part that he loses if he is only held up
        in_all = 0.0
        for scorer, worth in self._point.items():
            self._bounties.append((worth, bounties := scorer.bounties(battle)))
            in_all += worth * sum(bounties.values())
            for id_, points in bounties.items() if scorer.all_deeds else ():
                self.errands[id_] = self.errands.get(id_, 0) + worth * points
        # Divided by this, the average fighter is worth 1 in any scenario.
        self.scale = 1 + weights.bounty * in_all / len(battle.fighters)

    def bounty(self, fighter: int) -> float:
        """What his fall would cost, beyond himself."""
        return sum([worth * points.get(fighter, 0) for worth, points in self._bounties])

    def goals(self, fighter: Fighter) -> list[tuple[list[Goal], float]]:
        """For each objective that has any: his goals, and the worth of one."""
        return [
            (goals, goals[0].points * worth / self.scale)
            for one, worth in self._point.items()
            if (goals := [*one.goals(self._battle, fighter)])
        ]


def point_values(battle: BattleState, all_points: float = 1) -> dict[Scorer, float]:
    """What a point of each objective is worth. A sudden one is worth all the others together."""
    whole = whole_stake(battle)
    return {
        one: all_points / ((one.objective.sudden and one.stake(battle)) or whole)
        for one in _scorers_of(battle.scenario)
    }


def whole_stake(battle: BattleState) -> float:
    scorers = _scorers_of(battle.scenario)
    return sum([one.stake(battle) for one in scorers if not one.objective.sudden]) or 1


@lru_cache(maxsize=64)
def _scorers_of(scenario: Scenario) -> tuple[Scorer, ...]:
    """A sudden objective may have no points, and still has its goals and bounties."""
    return tuple(
        scorer_of(replace(objective, points=1) if objective.sudden else objective)
        for objective in scenario.objectives
    )
