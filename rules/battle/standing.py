"""How a battle stands, for a list or a report."""

from typing import NamedTuple

from rules.outcomes import Ending
from rules.scenario_tables import Scenario
from rules.scenarios import scorers


class Standing(NamedTuple):
    scenario: Scenario
    turn: int
    points: tuple[int, int]
    taken_out: tuple[int, int]  # how many of each side's enemies are out of action
    fallen: frozenset[int]  # the ids of all those
    ending: Ending | None

    @property
    def is_on_points(self) -> bool:
        """Players of their own scenario may count none."""
        return any(self.points) or any(one.keeps_score for one in scorers(self.scenario))

    @property
    def score(self) -> tuple[int, int]:
        return self.points if self.is_on_points else self.taken_out
