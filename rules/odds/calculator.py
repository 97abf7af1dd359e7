"""The answerer that gives every answer: it turns a procedure into the chance of each result.

A procedure is followed to its end once for each way that its dice can fall. Whatever it hands
to `resolve`, `fold` or `interleave` is worked out apart, once, with equal results merged, and
from then on counts as a single die with those results for faces.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from rules.battlefield import Battlefield
from rules.dice import D6, Dice
from rules.fighter import Who
from rules.odds.limits import FOLLOWED_OUTCOME, OVER_BUDGET, WORK_BUDGET, TooLarge
from rules.options import Options
from rules.procedures.play import Args, Bookkeeping, Choice, Play, State, Step, T, Value
from rules.purposes import Purpose
from rules.tables import Item

Chances = Mapping[T, float]
Procedure = Callable[[Play, Any, Any], Any]
_Rows = dict[int, list[tuple[int, float]]]  # where one step leads from each numbered state


class Calculator:
    """One calculation. What it remembers dies with it, so its work never depends on another's.

    `script` holds answers already given, for odds from the middle of an action: the first
    questions get these, and only the later ones get every possibility.
    """

    def __init__(
        self,
        options: Options,
        unarmed: Item,
        script: Iterable[Value] = (),
        battlefield: Battlefield | None = None,
        budget: int = WORK_BUDGET,
    ) -> None:
        self.options, self.unarmed, self.battlefield = options, unarmed, battlefield
        self.bookkeeping = Bookkeeping(options, unarmed)
        self.script = deque(script)
        self.work, self.budget = 0, budget
        self._known: dict[object, Chances[Any]] = {}
        self.states: list[Any] = []
        self._numbers: dict[object, int] = {}
        self._starts: dict[int, Spread] = {}
        self._steps: dict[object, _Rows] = {}
        self.notes: defaultdict[object, dict[Any, Any]] = defaultdict(dict)  # its callers' own
        self.recent: dict[object, Any] = {}  # the same, for what `trim` may forget

    @property
    def size(self) -> int:
        """About how much it remembers of states and the steps between them."""
        return len(self.states) + len(self.notes)

    def trim(self, most: int) -> None:
        """Forget the results of whole calls, if it has more: they are large and soon redone."""
        if len(self._known) > most:
            self._known = {}
        if len(self.recent) > most:
            self.recent = {}

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > self.budget:
            raise TooLarge(OVER_BUDGET)

    def chances(self, procedure: Callable[[Play, *Args], T], *args: *Args) -> Chances[T]:
        if self.script:
            return self.once(procedure, *args)
        key = procedure, args
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = _Walk(self).explore(procedure, args)
        return known

    def once(self, procedure: Callable[[Play, *Args], T], *args: *Args) -> Chances[T]:
        """The same, for what will not be asked again and so is not worth remembering."""
        return (_ScriptedWalk if self.script else _Walk)(self).explore(procedure, args)

    def number(self, state: object) -> int:
        """States are numbered as they are met, since a number is far quicker to hash."""
        number = self._numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number

    def fold(self, procedure: Procedure, start: int, items: Iterable[object]) -> "Spread":
        spread = self.certainly(start)
        for item in items:
            spread = self.advance(spread, procedure, item)
        return spread

    def certainly(self, number: int) -> "Spread":
        if number not in self._starts:
            self._starts[number] = Spread({number: 1.0})
        return self._starts[number]

    def advance(self, spread: "Spread", procedure: Procedure, item: object) -> "Spread":
        """Take every state one step on. Sequences that begin alike share that work."""
        step = procedure, item
        if self.script:
            return self._advance(spread, procedure, item, {}, _ScriptedWalk(self))
        after = spread.followers.get(step)
        if after is None:
            known, walk = self._steps.setdefault(step, {}), _Walk(self)
            after = spread.followers[step] = self._advance(spread, procedure, item, known, walk)
        return after

    def _advance(
        self, spread: "Spread", procedure: Procedure, item: object, known: _Rows, walk: "_Walk"
    ) -> "Spread":
        after: dict[int, float] = {}
        work = 0
        for state, chance in spread.chances.items():
            row = known.get(state)
            if row is None:
                results = walk.explore(procedure, (self.states[state], item))
                row = known[state] = [(self.number(end), then) for end, then in results.items()]
                work += FOLLOWED_OUTCOME
            work += len(row)
            for result, then in row:
                after[result] = after.get(result, 0.0) + chance * then
        self.spend(work)
        return Spread(after)

    def named(self, spread: "Spread") -> Chances[Any]:
        return {self.states[number]: chance for number, chance in spread.chances.items()}


class Spread:
    """The chances of some numbered states, and the spreads that steps have led to from here."""

    __slots__ = ("chances", "followers")

    def __init__(self, chances: dict[int, float]) -> None:
        self.chances = chances
        self.followers: dict[object, Spread] = {}


class _Walk(Play):
    """Runs one procedure again and again, each time taking a path that it has not yet taken."""

    __slots__ = ("_ahead", "_calculator", "_chance", "_path", "_untried")

    def __init__(self, calculator: Calculator) -> None:
        self.options, self.unarmed = calculator.options, calculator.unarmed
        self.battlefield = calculator.battlefield
        self._calculator = calculator

    def explore(self, procedure: Callable[..., T], args: tuple[object, ...]) -> Chances[T]:
        results: dict[T, float] = {}
        # A path is the answers up to its last fork, newest first.
        self._untried: list[tuple[tuple[Any, ...], float]] = [((), 1.0)]
        untried = self._untried
        while untried:
            self._path, self._chance = untried.pop()
            self._ahead = [*self._path]
            result = procedure(self, *args)
            results[result] = results.get(result, 0.0) + self._chance
        return results

    def _fork(self, answers: Chances[T]) -> T:
        """Go on with one of the answers, and leave the others for later."""
        self._calculator.spend(FOLLOWED_OUTCOME * len(answers))
        path, chance = self._path, self._chance
        self._untried += [((answer, *path), chance * then) for answer, then in answers.items()]
        self._path, self._chance = self._untried.pop()
        answer: T = self._path[0]
        return answer

    def roll(self, purpose: Purpose, who: Who, dice: Dice = D6) -> int:
        return self._ahead.pop() if self._ahead else self._fork(_sums(dice))

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        return self._ahead.pop() if self._ahead else self._fork(throws_of(dice))

    def resolve(self, procedure: Callable[[Play, *Args], T], *args: *Args) -> T:
        ahead: list[T] = self._ahead
        return ahead.pop() if ahead else self._fork(self._calculator.chances(procedure, *args))

    def fold(
        self, procedure: Callable[[Play, State, T], State], state: State, items: Iterable[T]
    ) -> State:
        ahead: list[State] = self._ahead
        if ahead:
            return ahead.pop()
        calculator = self._calculator
        ends: Chances[State] = calculator.named(
            calculator.fold(procedure, calculator.number(state), items)
        )
        return self._fork(ends)

    def interleave(
        self, start: State, steps: Iterable[Step[State]], compare: Callable[[State, State], T]
    ) -> T:
        ahead: list[T] = self._ahead
        if ahead:
            return ahead.pop()
        calculator = self._calculator
        both = [calculator.certainly(calculator.number(start))] * 2
        for which, procedure, argument in steps:
            both[which] = calculator.advance(both[which], procedure, argument)
        one, other = (calculator.named(spread).items() for spread in both)
        calculator.spend(FOLLOWED_OUTCOME * len(one) * len(other))
        results: dict[T, float] = {}
        for a, p in one:
            for b, q in other:
                result = compare(a, b)
                results[result] = results.get(result, 0.0) + p * q
        return self._fork(results)


class _ScriptedWalk(_Walk):
    """A walk that began while the script still had answers. Each is a fork with one way on."""

    __slots__ = ()

    def roll(self, purpose: Purpose, who: Who, dice: Dice = D6) -> int:
        if self._ahead or not self._calculator.script or not dice.count:
            return super().roll(purpose, who, dice)
        return self._fork({max(0, sum(self._next_faces()) + dice.bonus): 1.0})

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        if self._ahead or not self._calculator.script:
            return super().roll_each(purpose, who, dice)
        return self._fork({self._next_faces(): 1.0})

    def choose(
        self,
        purpose: Purpose,
        who: Who,
        options: Sequence[Choice],
        suggestion: Choice,
        showing: tuple[int, ...] = (),
    ) -> Choice:
        ahead: list[Choice] = self._ahead
        if ahead:
            return ahead.pop()
        script = self._calculator.script
        return self._fork({cast(Choice, script.popleft()) if script else suggestion: 1.0})

    def _next_faces(self) -> tuple[int, ...]:
        faces = cast(tuple[int, ...], self._calculator.script.popleft())
        return tuple(sorted(faces, reverse=True))


@lru_cache(maxsize=256)
def _sums(dice: Dice) -> Chances[int]:
    chances: defaultdict[int, float] = defaultdict(float)
    for total, count in dice.ways.items():
        chances[max(0, total)] += count / dice.faces**dice.count
    return dict(chances)


@lru_cache(maxsize=16)
def throws_of(dice: Dice) -> Chances[tuple[int, ...]]:
    """Every way that the dice can fall, highest first, with the order of the throw forgotten."""
    chances: dict[tuple[int, ...], float] = {(): 1.0}
    for rolled in range(1, dice.count + 1):  # Each die is the lowest so far, or equal to it.
        chances = {
            (*higher, face): chance * rolled / (dice.faces * (higher.count(face) + 1))
            for higher, chance in chances.items()
            for face in range(higher[-1] if higher else dice.faces, 0, -1)
        }
    return chances
