"""The answerer that gives every answer: it turns a procedure into the chance of each result.

A procedure is followed to its end once for each way that its dice can fall. Whatever it hands
to `resolve`, `fold` or `interleave` is worked out apart, once, with equal results merged, and
from then on counts as a single die with those results for faces.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial
from typing import Any, cast

from rules.dice import D6, Dice
from rules.fighter import Who
from rules.odds.limits import FOLLOWED_OUTCOME, OVER_BUDGET, WORK_BUDGET, TooLarge
from rules.procedures.play import Args, Choice, Play, State, Step, T, Value
from rules.purposes import Purpose
from rules.tables import Item, Options

Chances = Mapping[T, float]


class Calculator:
    """One calculation. What it remembers dies with it, so its work never depends on another's.

    `script` holds answers already given, for odds from the middle of an action: the first
    questions get these, and only the later ones get every possibility.
    """

    def __init__(self, options: Options, unarmed: Item, script: Iterable[Value] = ()) -> None:
        self.options, self.unarmed = options, unarmed
        self.script = deque(script)
        self.work = 0
        self._known: dict[object, Chances[Any]] = {}
        self._advanced: dict[object, tuple[Chances[Any], Chances[Any]]] = {}

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > WORK_BUDGET:
            raise TooLarge(OVER_BUDGET)

    def chances(self, procedure: Callable[[Play, *Args], T], *args: *Args) -> Chances[T]:
        if self.script:
            return _ScriptedWalk(self).explore(procedure, args)
        key = procedure, args
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = _Walk(self).explore(procedure, args)
        return known

    def fold(
        self, procedure: Callable[[Play, State, T], State], state: State, items: Iterable[T]
    ) -> Chances[State]:
        states = self.certainly(state)
        for item in items:
            states = self.advance(states, procedure, item)
        return states

    def certainly(self, state: State) -> Chances[State]:
        return self._known.setdefault((None, state), {state: 1.0})

    def advance(
        self, states: Chances[State], procedure: Callable[[Play, State, T], State], item: T
    ) -> Chances[State]:
        """Take every state one step on. Sequences that begin alike share that work."""
        key, scripted = (id(states), procedure, item), bool(self.script)
        if not scripted and key in self._advanced:
            return self._advanced[key][1]
        after: dict[State, float] = {}
        for state, chance in states.items():
            results = self.chances(procedure, state, item)
            self.spend(FOLLOWED_OUTCOME + len(results))
            for result, then in results.items():
                after[result] = after.get(result, 0.0) + chance * then
        if not scripted:
            self._advanced[key] = states, after  # holding `states` keeps its id its own
        return after


class _Walk(Play):
    """Runs one procedure again and again, each time taking a path that it has not yet taken."""

    __slots__ = ("_ahead", "_calculator", "_chance", "_path", "_untried")

    def __init__(self, calculator: Calculator) -> None:
        self.options, self.unarmed = calculator.options, calculator.unarmed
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
        return self._ahead.pop() if self._ahead else self._fork(_throws(dice))

    def resolve(self, procedure: Callable[[Play, *Args], T], *args: *Args) -> T:
        ahead: list[T] = self._ahead
        return ahead.pop() if ahead else self._fork(self._calculator.chances(procedure, *args))

    def fold(
        self, procedure: Callable[[Play, State, T], State], state: State, items: Iterable[T]
    ) -> State:
        ahead: list[State] = self._ahead
        return ahead.pop() if ahead else self._fork(self._calculator.fold(procedure, state, items))

    def interleave(self, start: State, steps: Iterable[Step[State]]) -> tuple[State, State]:
        ahead: list[tuple[State, State]] = self._ahead
        if ahead:
            return ahead.pop()
        both = [self._calculator.certainly(start)] * 2
        for which, procedure, argument in steps:
            both[which] = self._calculator.advance(both[which], procedure, argument)
        return self._fork({(a, b): p * q for a, p in both[0].items() for b, q in both[1].items()})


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
    ways = {dice.bonus: 1}
    for _ in range(dice.count):
        before, ways = ways, {}
        for so_far, count in before.items():
            for total in range(so_far + 1, so_far + dice.faces + 1):
                ways[total] = ways.get(total, 0) + count
    chances: dict[int, float] = {}
    for total, count in ways.items():
        chances[max(0, total)] = chances.get(max(0, total), 0.0) + count / dice.faces**dice.count
    return chances


@lru_cache(maxsize=16)
def _throws(dice: Dice) -> Chances[tuple[int, ...]]:
    """Every way that the dice can fall, highest first, with the order of the throw forgotten."""
    chances = {}
    for faces in combinations_with_replacement(range(dice.faces, 0, -1), dice.count):
        orders = factorial(dice.count)
        for face in set(faces):
            orders //= factorial(faces.count(face))
        chances[faces] = orders / dice.faces**dice.count
    return chances
