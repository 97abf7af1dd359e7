"""10.4: one module for each kind of objective. Nothing outside asks which one is being played."""

from functools import lru_cache

from rules.scenario_tables import Objective, Scenario
from rules.scenarios.by_hand import ByHand
from rules.scenarios.carry import Carry
from rules.scenarios.get_through import GetThrough
from rules.scenarios.hold import Hold
from rules.scenarios.leader import Leader
from rules.scenarios.losses import Losses
from rules.scenarios.scorer import Deed, Goal, Moment, Scorer
from rules.scenarios.survive import Survive

__all__ = [
    "DEEDS",
    "KINDS",
    "Deed",
    "Goal",
    "Moment",
    "Scorer",
    "scorer_of",
    "scorers",
    "scorers_for",
]

KINDS: dict[str, type[Scorer]] = {
    kind.key: kind for kind in (Hold, Losses, Leader, GetThrough, Carry, Survive, ByHand)
}
DEEDS: dict[str, Deed] = {deed.key: deed for kind in KINDS.values() for deed in kind.all_deeds}


def scorer_of(objective: Objective) -> Scorer:
    return KINDS[objective.kind](objective)


@lru_cache(maxsize=256)
def scorers(scenario: Scenario) -> tuple[Scorer, ...]:
    """In the order of its objectives."""
    return tuple(map(scorer_of, scenario.objectives))


def scorers_for(scenario: Scenario, side: int) -> list[Scorer]:
    return [one for one in scorers(scenario) if scenario.is_for(one.objective, side)]
