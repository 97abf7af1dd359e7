"""What a change does to warbands. They live a layer above, and register their count here."""

from collections.abc import Callable
from dataclasses import dataclass

from arsenal.models import Ruleset
from rules.tables import Tables


@dataclass(frozen=True)
class Impact:
    repriced: int = 0
    illegal: int = 0


Count = Callable[[Ruleset, Tables, Tables], Impact]
_counts: set[Count] = set()


def register(count: Count) -> None:
    _counts.add(count)


def impact_of(ruleset: Ruleset, old: Tables, new: Tables) -> Impact:
    impacts = [count(ruleset, old, new) for count in _counts]
    return Impact(sum(each.repriced for each in impacts), sum(each.illegal for each in impacts))
