"""What a change does to warbands. They live a layer above, and register their count here."""

from collections.abc import Callable
from dataclasses import dataclass

from arsenal.models import Ruleset
from rules.tables import Tables


@dataclass(frozen=True)
class Impact:
    """A running count, from the newest warband back."""

    repriced: int = 0
    illegal: int = 0
    counted: int = 0
    next_id: int | None = None  # The warband to go on from, while any are left.


Count = Callable[[Ruleset, Tables, Tables, Impact], Impact]
_count: Count


def register(count: Count) -> None:
    global _count
    _count = count


def impact_of(ruleset: Ruleset, old: Tables, new: Tables, so_far: Impact | None = None) -> Impact:
    """Count one more batch of warbands, so that no request grows with the site."""
    return _count(ruleset, old, new, so_far or Impact())
