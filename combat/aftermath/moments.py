"""A battle as the actions that stand, each with the score before and after it."""

from itertools import pairwise
from typing import NamedTuple

from combat.models import Battle
from combat.play.steps import standing_steps
from rules.battle import Standing, read_events, read_standing
from rules.events import Event, Wounded


class Moment(NamedTuple):
    position: int  # in the replay
    events: tuple[Event, ...]
    before: Standing
    after: Standing

    @property
    def turn(self) -> int:
        """An action that ends a turn belongs to it."""
        return max(1, self.before.turn)

    @property
    def wounds(self) -> int:
        return sum(event.lost for event in self.events if isinstance(event, Wounded))


def moments_of(battle: Battle) -> list[Moment]:
    rows = standing_steps(battle).values_list("events", "state")
    steps = [(events, read_standing(state)) for events, state in rows]
    return [
        Moment(position, read_events(events), before, after)
        for position, ((_, before), (events, after)) in enumerate(pairwise(steps), start=1)
    ]
