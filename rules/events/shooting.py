"""Events of shooting (section 4)."""

from rules.battlefield import Hex
from rules.events.base import Event, event
from rules.modifiers import Modifiers
from rules.outcomes import Aim, Misfire
from rules.purposes import Purpose


@event("shot_declared", "4.1")
class ShotDeclared(Event):
    fighter: int
    weapon: str
    target: int
    distance: int | float  # at most this far
    cover: int
    moved: bool


@event("preempt_declared", "4.11")
class PreemptDeclared(Event):
    fighter: int
    weapon: str
    target: int


@event("reacted", "4.12")
class Reacted(Event):
    """One of the two rolls to fire first."""

    fighter: int
    modifiers: Modifiers
    total: int


@event("fired_first", "4.12")
class FiredFirst(Event):
    fighter: int


@event("shot_lost", "4.12")
class ShotLost(Event):
    """The slower of the two does not get to fire."""

    fighter: int


@event("aimed", "4.4")
class Aimed(Event):
    """The shooter's die. With a teardrop template there are no modifiers, and a FUMBLE still hits
    if the weapon holds; with a blast template a MISS or a FUMBLE scatters."""

    fighter: int
    weapon: str
    target: int
    purpose: Purpose  # TO_HIT, TEMPLATE, THROW or INTERCEPT
    modifiers: Modifiers
    total: int
    result: Aim

    @property
    def rule(self) -> str:
        return self.purpose.rule


@event("dodged", "4.4")
class Dodged(Event):
    fighter: int
    modifiers: Modifiers
    total: int
    against: int
    succeeded: bool


@event("misfired", "4.6")
class Misfired(Event):
    fighter: int
    weapon: str
    result: Misfire

    @property
    def rule(self) -> str:
        return self.rolls[-1].purpose.rule if self.rolls else self.usual_rule


@event("scattered", "4.5")
class Scattered(Event):
    steps: int  # as rolled
    direction: int  # as on a clock
    lands: Hex | None = None
    travelled: int | None = None  # on a battlefield, where a wall may have stopped it


@event("template_shifted", "4.8")
class TemplateShifted(Event):
    steps: int  # as rolled
    travelled: int | None = None  # by a blast on a battlefield, which a wall may have stopped


@event("template_covered", "4.5")
class TemplateCovered(Event):
    fighters: tuple[int, ...]
    hexes: tuple[Hex, ...] = ()
    centre: Hex | None = None  # of a blast


@event("grenade_shot_down", "4.13")
class GrenadeShotDown(Event):
    fighter: int
    thrower: int
