"""What all events share, and the test (1.3), which any section may call for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, TypeVar, dataclass_transform

from rules.modifiers import Modifiers
from rules.purposes import Purpose


class Roll(NamedTuple):
    """Dice that were thrown together."""

    purpose: Purpose
    side: int
    fighter: int | None
    die: int  # how many faces each has
    faces: tuple[int, ...]
    typed: bool = False  # real dice, entered by a player
    bonus: int = 0  # the +1 of 2D3+1
    total: int = 0  # of real dice that were entered as their sum; then there are no faces


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]
    usual_rule: ClassVar[str]

    rolls: tuple[Roll, ...] = field(default=(), kw_only=True)  # each die is in exactly one event

    @property
    def rule(self) -> str:
        return self.usual_rule


E = TypeVar("E", bound=Event)
EVENTS: dict[str, type[Event]] = {}


@dataclass_transform(frozen_default=True)
def event(kind: str, rule: str = "") -> Callable[[type[E]], type[E]]:
    def declare(cls: type[E]) -> type[E]:
        cls.kind, cls.usual_rule = kind, rule
        EVENTS[kind] = cls
        return dataclass(frozen=True)(cls)

    return declare


@event("tested")
class Tested(Event):
    """The purpose says what was at stake. In a test that rolls under, `total` is that of the
    modifiers alone: the most that the die may show."""

    fighter: int
    purpose: Purpose
    modifiers: Modifiers
    total: int
    passed: bool

    @property
    def rule(self) -> str:
        return self.purpose.rule
