"""Events of the turn (section 3), and of changes entered by hand."""

from rules.battlefield import Hex
from rules.events.base import Event, event
from rules.outcomes import Ending


@event("rolled_off", "3.1")
class RolledOff(Event):
    side: int
    face: int


@event("went_first", "3.1")
class WentFirst(Event):
    side: int


@event("activation_began", "3.1")
class ActivationBegan(Event):
    turn: int
    side: int


@event("moved", "3.2")
class Moved(Event):
    fighter: int
    path: tuple[Hex, ...] = ()  # on a battlefield: from the hex that he left


@event("hands_changed", "2.2")
class HandsChanged(Event):
    fighter: int
    main: str | None
    off: str | None


@event("charged", "3.2")
class Charged(Event):
    fighter: int
    target: int
    fell_short: bool = False
    path: tuple[Hex, ...] = ()


@event("reloaded", "4.9")
class Reloaded(Event):
    fighter: int
    weapon: str
    ready: bool  # False after the first of two reloads


@event("left_melee", "3.3")
class LeftMelee(Event):
    fighter: int


@event("battle_ended", "3.5")
class BattleEnded(Event):
    winner: int | None
    ending: Ending

    @property
    def rule(self) -> str:
        if self.ending in (Ending.HEADHUNT, Ending.OBJECTIVE):
            return "10.2"
        ended_early = self.ending in (Ending.ROUT, Ending.BROKEN, Ending.ALL_GONE)
        return "10.3" if ended_early else self.usual_rule


@event("points_set", "3.5")
class PointsSet(Event):
    side: int
    points: int


@event("turn_limit_set", "3.5")
class TurnLimitSet(Event):
    turns: int | None


@event("corrected")
class Corrected(Event):
    note: str


@event("outcome_recorded")
class OutcomeRecorded(Event):
    """A shot, or with no weapon a melee round, that the players worked out themselves."""

    fighter: int
    opponent: int
    weapon: str | None


@event("wounds_set")
class WoundsSet(Event):
    fighter: int
    before: int
    left: int
    by: int | None = None  # the enemy who gets the credit


@event("engagement_set", "3.3")
class EngagementSet(Event):
    fighter: int
    opponent: int
    engaged: bool
