"""What a procedure is handed: the source of its dice and choices, and the ear for its events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ParamSpec, TypeVar, TypeVarTuple, cast

from rules.battlefield import Battlefield
from rules.dice import D6, Dice
from rules.events import Event, Tested
from rules.fighter import Who
from rules.modifiers import Modifiers, modifiers, total
from rules.options import Options
from rules.purposes import Purpose
from rules.tables import Item

T = TypeVar("T")
State = TypeVar("State")
Args = TypeVarTuple("Args")
Fields = ParamSpec("Fields")

Value = bool | int | str | tuple[int, ...] | None
Choice = TypeVar("Choice", bound=Value)
# Which of two states to work on, the procedure that changes it, and that procedure's argument.
Step = tuple[int, Callable[["Play", State, Any], State], object]


class Play(ABC):
    """A procedure depends on nothing but its arguments and what it gets from here.

    In a battle `resolve`, `fold` and `interleave` are plain calls and loops. They exist for the
    odds calculator, which works out each such call once for all its possible results. So their
    arguments and results must be hashable, and the narrower they are, the quicker the odds.
    """

    __slots__ = ("battlefield", "options", "unarmed")
    keeps_a_log = False  # so what is dear, and only an event would carry, can be skipped

    def __init__(
        self, options: Options, unarmed: Item, battlefield: Battlefield | None = None
    ) -> None:
        self.options = options
        self.unarmed = unarmed
        self.battlefield = battlefield  # None at a real table

    @abstractmethod
    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        """The faces, highest first."""

    def roll(self, purpose: Purpose, who: Who, dice: Dice = D6) -> int:
        """The sum, with the bonus."""
        faces = self.roll_each(purpose, who, dice) if dice.count else ()
        return max(0, sum(faces) + dice.bonus)

    def choose(
        self,
        purpose: Purpose,
        who: Who,
        options: Sequence[Choice],
        suggestion: Choice,
        showing: tuple[int, ...] = (),
    ) -> Choice:
        """One of two or more options; left to itself, a Play takes the standard policy's."""
        return suggestion

    def choose_fighters(
        self,
        purpose: Purpose,
        who: Who,
        candidates: tuple[int, ...],
        suggestion: tuple[int, ...],
        showing: tuple[int, ...] = (),
    ) -> tuple[int, ...]:
        """Any number of the candidates. With none, there is nothing to ask."""
        if not candidates:
            return ()
        return cast(tuple[int, ...], self.choose(purpose, who, candidates, suggestion, showing))

    def report(  # noqa: B027 - most plays keep no log
        self, event: Callable[Fields, Event], *args: Fields.args, **kwargs: Fields.kwargs
    ) -> None:
        """Takes the event's class and fields, so that no event is built when nobody listens."""

    def resolve(self, procedure: Callable[["Play", *Args], T], *args: *Args) -> T:
        return procedure(self, *args)

    def fold(
        self, procedure: Callable[["Play", State, T], State], state: State, items: Iterable[T]
    ) -> State:
        """Take the state through the procedure once for each item."""
        for item in items:
            state = procedure(self, state, item)
        return state

    def interleave(
        self, start: State, steps: Iterable[Step[State]], compare: Callable[[State, State], T]
    ) -> T:
        """Take two states, which never see each other, from the same start through their steps.

        Then compare them, with no further roll or choice.
        """
        states = [start, start]
        for which, procedure, argument in steps:
            states[which] = procedure(self, states[which], argument)
        return compare(*states)


class Bookkeeping(Play):
    """For a step that rolls nothing, when only its result is wanted."""

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        raise AssertionError(f"a roll for {purpose} is not bookkeeping")


def passes_test(play: Play, purpose: Purpose, who: Who, parts: Modifiers) -> bool:
    """1.3"""
    return play.resolve(_test, purpose, who, parts)


def _test(play: Play, purpose: Purpose, who: Who, parts: Modifiers) -> bool:
    face, value = play.roll(purpose, who), total(parts)
    passed, score = play.options.passes(face, value), face + value
    if play.options.roll_under:
        parts += modifiers(test_target=7 - play.options.test_target)
        score = total(parts)
    play.report(Tested, who.id, purpose, parts, score, passed)
    return passed
