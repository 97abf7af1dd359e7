"""A battle as the actions that stand, each with the score before and after it."""

from typing import NamedTuple

from combat.lineup import Lineup
from combat.models import Battle
from combat.play.steps import standing_steps
from rules.battle import Standing, read_events
from rules.events import BattleEnded, Event, OutcomeRecorded, Wounded, WoundsSet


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


def moments_of(battle: Battle, lineup: Lineup) -> list[Moment]:
    """No state is decoded: the database picks out the turn and the points."""
    rows = standing_steps(battle).values_list("events", "state__turn", "state__points")
    first_side = len(lineup.side_rosters[0].roster.fighters)
    moments: list[Moment] = []
    before, fallen = None, frozenset[int]()
    for position, (stored, turn, points) in enumerate(rows):
        events, ending = read_events(stored) if position else (), None
        for event in events:
            if isinstance(event, Wounded | WoundsSet):
                fallen = fallen - {event.fighter} if event.left else fallen | {event.fighter}
            elif isinstance(event, BattleEnded):
                ending = event.ending
        lost = sum(one < first_side for one in fallen)
        first, second = points or (0, 0)
        score = (first, second), (len(fallen) - lost, lost)
        after = Standing(lineup.scenario, turn or 0, *score, fallen, ending)
        if before:
            moments.append(Moment(position, events, before, after))
        before = after
    return moments
