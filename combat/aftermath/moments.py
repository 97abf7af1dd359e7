"""A battle as the actions that stand, each with the score before and after it."""

from itertools import pairwise
from typing import NamedTuple

from combat.models import Battle
from combat.play.steps import standing_steps
from rules.battle import Standing, read_events, read_scenario, read_standing
from rules.events import Event, OutcomeRecorded, Wounded, WoundsSet


class Moment(NamedTuple):
    position: int  # in the replay
    events: tuple[Event, ...]
    before: Standing
    after: Standing

    @property
    def turn(self) -> int:
        """An action that ends a turn belongs to it, but fires and routs belong to the next."""
        return max(1, self.after.turn if self.wounds or self.after.ending else self.before.turn)

    @property
    def wounds(self) -> int:
        """Those lost to the dice or in a recorded outcome. A correction is no blow."""
        rolled = sum(event.lost for event in self.events if isinstance(event, Wounded))
        entered = (one.before - one.left for one in self.recorded if isinstance(one, WoundsSet))
        return rolled + sum(lost for lost in entered if lost > 0)

    @property
    def recorded(self) -> tuple[Event, ...]:
        """The events of a shot or a round that the players worked out themselves."""
        return self.events if any(isinstance(one, OutcomeRecorded) for one in self.events) else ()


def moments_of(battle: Battle) -> list[Moment]:
    rows = standing_steps(battle).values_list("events", "state")
    scenario = read_scenario(battle.scenario)
    steps = [(events, read_standing(state, scenario)) for events, state in rows]
    return [
        Moment(position, read_events(events), before, after)
        for position, ((_, before), (events, after)) in enumerate(pairwise(steps), start=1)
    ]
