"""What a player can do. Fighters are named by id, and items by their index in `sheet.items`.

Actions are stored, so a kind or a field is never renamed, and a new field needs a default.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeVar, dataclass_transform

from rules.battlefield import Hex
from rules.fighter import Gear


@dataclass(frozen=True)
class Action:
    kind: ClassVar[str]


@dataclass(frozen=True)
class FighterAction(Action):
    fighter: int


A = TypeVar("A", bound=Action)
ACTIONS: dict[str, type[Action]] = {}


@dataclass_transform(frozen_default=True)
def action(kind: str) -> Callable[[type[A]], type[A]]:
    def declare(cls: type[A]) -> type[A]:
        cls.kind = kind
        ACTIONS[kind] = cls
        return dataclass(frozen=True)(cls)

    return declare


@action("begin")
class Begin(Action):
    """The roll-off, and the first activation."""


@action("place")
class Place(Action):
    """While his side deploys, a fighter takes another hex of its zone."""

    fighter: int
    hex: Hex


@action("deploy")
class Deploy(Action):
    """The active side is ready: as it stands, or on `hexes`, one for each of its fighters."""

    hexes: tuple[Hex, ...] = ()


@action("move")
class Move(FighterAction):
    """He may still fire afterwards, as one who has moved."""

    to: Hex | None = None  # on a battlefield


@action("march")
class March(Action):
    """On a battlefield, several moves as one order. They are made one after another."""

    moves: tuple[Move, ...]


@action("change_hands")
class ChangeHands(FighterAction):
    main: int | None
    off: int | None


@action("shoot")
class Shoot(FighterAction):
    """At a real table the players give `distance`, `cover` and `moved`. A battlefield knows them,
    and he may move `to` a hex first."""

    weapon: int
    target: int
    distance: int | float = 0
    cover: int = 0
    moved: bool = False
    to: Hex | None = None


@action("charge")
class Charge(FighterAction):
    target: int
    falls_short: bool = False
    to: Hex | None = None  # on a battlefield; with none, he takes the shortest way


@action("reload")
class Reload(FighterAction):
    weapon: int


@action("stand")
class Stand(FighterAction):
    pass


@action("put_out")
class PutOut(FighterAction):
    pass


@action("use")
class Use(FighterAction):
    """A piece of gear, on himself or on a friend beside him."""

    item: int
    on: int


@action("do")
class Do(FighterAction):
    """What an objective lets him do, as his action or straight after his move."""

    deed: str  # a key of `rules.scenarios.DEEDS`
    to: Hex | None = None  # on a battlefield, where he moves first
    moved: bool = False  # at a real table, whether he moves first


@action("take_test")
class TakeTest(Action):
    """At any time, and for no action. The players apply what comes of it."""

    fighter: int
    characteristic: str  # a key of `characteristics.testable`
    modifier: int = 0


@action("leave")
class Leave(FighterAction):
    to: Hex | None = None  # on a battlefield


@action("fight")
class Fight(FighterAction):
    """One round. Those in `lunging` have declared a lunge; anyone else who could is asked."""

    opponent: int
    lunging: tuple[int, ...] = ()


@action("end_activation")
class EndActivation(Action):
    pass


@action("concede")
class Concede(Action):
    side: int
    is_late: bool = False  # Its time ran out, and the other side has claimed the game.


@action("agree")
class Agree(Action):
    winner: int | None


@action("set_points")
class SetPoints(Action):
    """With `other`, the other side's too, so that no winner is named between the two."""

    side: int
    points: int
    other: int | None = None


@action("set_turn_limit")
class SetTurnLimit(Action):
    turns: int | None


@dataclass(frozen=True)
class Change:
    """What is set by hand for one fighter. None leaves a value alone."""

    fighter: int
    wounds: int | None = None
    down: bool | None = None
    stunned: bool | None = None
    burning: int | None = None
    gear: tuple[tuple[int, Gear], ...] = ()
    hex: Hex | None = None


@action("correct")
class Correct(Action):
    """The referee's correction, for whatever the app cannot know about."""

    note: str = ""
    changes: tuple[Change, ...] = ()
    engage: tuple[tuple[int, int], ...] = ()
    disengage: tuple[tuple[int, int], ...] = ()


@action("record_shot")
class RecordShot(FighterAction):
    """A shot worked out at the table: it spends the action and the shot, and rolls nothing."""

    weapon: int
    target: int
    moved: bool = False
    changes: tuple[Change, ...] = ()


@action("record_round")
class RecordRound(FighterAction):
    """A melee round worked out at the table."""

    opponent: int
    changes: tuple[Change, ...] = ()
