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
        self.bounties: dict[int, float] = {}  # what his fall would cost, beyond himself
        self.errands: dict[int, float] = {}  # the part that he loses if he is only held up
        for scorer, worth in self._point.items():
            bounties = scorer.bounties(battle).items()
            for sums in (self.bounties, self.errands) if scorer.all_deeds else (self.bounties,):
                for id_, points in bounties:
                    sums[id_] = sums.get(id_, 0) + worth * points
        # Divided by this, the average fighter is worth 1 in any scenario.
        self.scale = 1 + weights.bounty * sum(self.bounties.values()) / len(battle.fighters)

    def goals(self, fighter: Fighter) -> list[list[tuple[Goal, float]]]:
        """For each objective that has any: his goals, each with its worth."""
        found = (
            [(goal, goal.points * worth / self.scale) for goal in one.goals(self._battle, fighter)]
            for one, worth in self._point.items()
        )
        return [goals for goals in found if goals]


def point_values(battle: BattleState, all_points: float = 1) -> dict[Scorer, float]:
    """What a point of each objective is worth. A sudden one is worth all the others together."""
    whole = whole_stake(battle)
    return {
        one: all_points / ((one.objective.sudden and one.stake(battle)) or whole)
        for one in _scorers_of(battle.scenario)
    }


def whole_stake(battle: BattleState) -> float:
    scorers = _scorers_of(battle.scenario)
    return sum(one.stake(battle) for one in scorers if not one.objective.sudden) or 1


@lru_cache(maxsize=64)
def _scorers_of(scenario: Scenario) -> tuple[Scorer, ...]:
    """A sudden objective may have no points, and still has its goals and bounties."""
    return tuple(
        scorer_of(replace(objective, points=1) if objective.sudden else objective)
        for objective in scenario.objectives
    )
