"""Events of a hit (section 6)."""

from rules.battlefield import Hex
from rules.events.base import Event, event
from rules.fighter import Gear
from rules.modifiers import Modifiers
from rules.outcomes import Cause, Condition


@event("hit", "6.1")
class Hit(Event):
    fighter: int
    by: int
    weapon: str
    critical: bool


@event("unprotected", "6.3")
class Unprotected(Event):
    """No save: Protection came to 0, or the hit ignores it."""

    fighter: int
    modifiers: Modifiers
    ignored: bool


@event("damage_rolled", "1.7")
class DamageRolled(Event):
    """Only where effects or a characteristic change it.

    Otherwise the dice are in the event of the wound.
    """

    fighter: int  # who struck
    rolled: int
    modifiers: Modifiers
    total: int


@event("soaked", "6.4")
class Soaked(Event):
    fighter: int
    damage: int
    modifiers: Modifiers
    left: int  # of the damage


_CAUSE_RULES = {
    Cause.EXPLOSION: "4.7",
    Cause.DEADLY: "6.5",
    Cause.COLLISION: "6.8",
    Cause.FIRE: "6.9",
}


@event("wounded", "6.4")
class Wounded(Event):
    """With `left` 0 he is out of action."""

    fighter: int
    by: int | None
    cause: Cause
    damage: int
    lost: int  # the damage without overkill
    left: int
    friendly: bool = False  # by himself or his own side

    @property
    def rule(self) -> str:
        return _CAUSE_RULES.get(self.cause, self.usual_rule)


@event("condition_changed")
class ConditionChanged(Event):
    fighter: int
    condition: Condition
    value: int  # 1 or 0; for burning, the turns left
    under: str = ""  # the rule; none when set by hand

    @property
    def rule(self) -> str:
        return self.under


@event("gear_changed")
class GearChanged(Event):
    fighter: int
    item: str
    state: Gear
    under: str = ""  # the rule; none when set by hand

    @property
    def rule(self) -> str:
        return self.under


@event("thrown_back", "6.8")
class ThrownBack(Event):
    fighter: int
    steps: int  # as rolled
    lands: Hex | None = None
    travelled: int | None = None  # on a battlefield, where something may have stopped him


@event("deadly_shot_endured", "6.5")
class DeadlyShotEndured(Event):
    """A hardy fighter takes the damage that the property names, and no test."""

    fighter: int


@event("passed_through", "6.11")
class PassedThrough(Event):
    fighter: int  # the one behind


@event("collided", "6.8")
class Collided(Event):
    fighter: int
    other: int | None  # None is an obstacle
    damage: int
