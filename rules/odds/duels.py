"""The odds of a melee round, and of a duel as a chain of rounds.

A round's dice do not depend on wounds, and a hit sees only its target. So the chances of the
clash and of the hits are each worked out once, from the engine's procedures, and multiplied here.
That repeats the order of `fight_round`, and a test holds the two to the same chances.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rules.fighter import Body, Fighters
from rules.odds.calculator import Calculator, Chances
from rules.odds.chain import Depth, absorb
from rules.odds.results import DuelOdds, Fate, RoundOdds
from rules.procedures.clash import (
    ACTIVE,
    PASSIVE,
    Edge,
    Stance,
    Verdict,
    blows,
    clash,
    for_the_verdict,
    stance_of,
)
from rules.procedures.hits import Blow, take_hit
from rules.procedures.melee import Bout, can_go_on, finish_rising, open_round, start_rising

Couple = tuple[int, int]  # two bodies, by the calculator's numbers
Numbered = list[tuple[int, float]]
_NO_EDGES = (Edge(), Edge())


class _Round(NamedTuple):
    couple: Couple
    active: Stance
    passive: Stance
    verdicts: Chances[Verdict]


class Duel:
    """Two fighters left to themselves, from the round that `bout` describes."""

    def __init__(self, calculator: Calculator, fighters: Fighters, bout: Bout) -> None:
        self._calculator = calculator
        self._start = fighters[bout.fighters[ACTIVE]].body, fighters[bout.fighters[PASSIVE]].body
        self._bodies: list[Body] = calculator.states
        self._rested: dict[int, int] = calculator.notes["rested"]
        self._stances: dict[tuple[int, Edge], Stance] = calculator.notes["stances"]
        self._parted: defaultdict[Couple, float] = defaultdict(float)  # by a pistol shot (9.7)
        self._decided: defaultdict[Couple, float] = defaultdict(float)  # by one, too
        self._first_rounds = self._open(fighters, bout)

    def first_round(self, as_target: Callable[[int], int] = int) -> RoundOdds:
        """`as_target` may put a plainer body, whose hits are known already, in place of one."""
        ends_a: defaultdict[int, float] = defaultdict(float)
        ends_b: defaultdict[int, float] = defaultdict(float)
        wins: defaultdict[int | None, float] = defaultdict(float)
        for (a, b), chance in (*self._parted.items(), *self._decided.items()):
            ends_a[a] += chance
            ends_b[b] += chance
            wins[self._survivor((a, b))] += chance
        for round_, chance in self._first_rounds:
            one, other = map(as_target, round_.couple)
            for winner, then, ones, others in self._hits(round_, one, other):
                both = chance * then
                wins[winner] += both
                for a, p in ones:
                    ends_a[a] += both * p
                for b, p in others:
                    ends_b[b] += both * p
        fates = self._fates(ends_a.items(), ends_b.items())
        return RoundOdds(*fates, wins[ACTIVE], wins[PASSIVE])

    def to_the_end(self) -> DuelOdds:
        start = self._decided.copy()
        for round_, chance in self._first_rounds:
            for couple, then in self._results(round_).items():
                start[couple] += chance * then
        ends: Chances[Couple] = absorb(start, self._later_round, self._depth)
        endless = sum(chance for couple, chance in ends.items() if not self._is_over(couple))
        if endless and any(isinstance(one, Body) and one.is_down for one in self._bodies):
            ends = self._until_harmless(start)
        ends = self._with_parted(ends)
        wins: defaultdict[int | None, float] = defaultdict(float)
        for couple, chance in ends.items():
            wins[self._survivor(couple)] += chance
        fates = self._fates(*([(both[i], p) for both, p in ends.items()] for i in (0, 1)))
        return DuelOdds(*fates, wins[ACTIVE], wins[PASSIVE], self.first_round(), endless)

    def _until_harmless(self, after_first: Chances[Couple]) -> dict[Couple, float]:
        """Two who cannot hurt each other may fall and rise for ever, so it ends as it stands."""
        step = cache(self._later_round)

        def can_hurt(start: Couple) -> bool:
            wounds, reached = self._depth(start)[:2], [start]
            for couple in reached:
                if any(self._depth(after)[:2] != wounds for after in step(couple)):
                    return True
                reached += step(couple).keys() - reached
            return False

        return absorb(after_first, lambda c: {**step(c)} if can_hurt(c) else {}, self._depth)

    def _open(self, fighters: Fighters, bout: Bout) -> list[tuple[_Round, float]]:
        """The first round as it may stand after the pistols. Its dice may be the script's."""
        openings: defaultdict[tuple[Couple, tuple[Edge, Edge]], float] = defaultdict(float)
        active, passive = bout.fighters
        for (opened, ready), chance in self._calculator.chances(open_round, fighters, bout).items():
            one, other = self._number(opened[active].body), self._number(opened[passive].body)
            if self._is_over((one, other)):
                self._decided[self._rest(one), self._rest(other)] += chance
            elif can_go_on(opened, active, passive):
                openings[(one, other), ready.edges] += chance
            else:
                self._parted[one, other] += chance
        return [(self._round(*opening), chance) for opening, chance in openings.items()]

    def _with_parted(self, couples: Chances[Couple]) -> Chances[Couple]:
        return {**couples, **{c: p + couples.get(c, 0.0) for c, p in self._parted.items()}}

    def _later_round(self, couple: Couple) -> dict[Couple, float]:
        return {} if self._is_over(couple) else self._results(self._round(couple, _NO_EDGES))

    def _round(self, couple: Couple, edges: tuple[Edge, Edge]) -> _Round:
        active, passive = map(self._stance, couple, edges)
        verdicts = self._calculator.chances(clash, *for_the_verdict(active, passive))
        return _Round(couple, active, passive, verdicts)

    def _hits(
        self, round_: _Round, one: int, other: int
    ) -> Iterator[tuple[int | None, float, Numbered, Numbered]]:
        """For each verdict: its winner and chance, and what it may leave of these two bodies."""
        _, active, passive, verdicts = round_
        on_one = self._calculator.notes[one, passive.blows, active.guard]
        on_other = self._calculator.notes[other, active.blows, passive.guard]
        for (winner, hits, critical), chance in verdicts.items():
            taken, dealt = (hits[PASSIVE], critical[PASSIVE]), (hits[ACTIVE], critical[ACTIVE])
            if taken not in on_one:
                on_one[taken] = self._suffer(one, blows(passive, active, *taken))
            if dealt not in on_other:
                on_other[dealt] = self._suffer(other, blows(active, passive, *dealt))
            yield winner, chance, on_one[taken], on_other[dealt]

    def _results(self, round_: _Round) -> dict[Couple, float]:
        after: dict[Couple, float] = {}
        work = 0
        for _, chance, ones, others in self._hits(round_, *round_.couple):
            work += len(ones) * len(others)
            for a, p in ones:
                for b, q in others:
                    after[a, b] = after.get((a, b), 0.0) + chance * p * q
        self._calculator.spend(work)
        return after

    def _suffer(self, number: int, hits: Iterable[Blow]) -> Numbered:
        ends = self._calculator.fold(take_hit, number, hits)
        merged: defaultdict[int, float] = defaultdict(float)
        for end, chance in ends.chances.items():
            merged[self._rest(end)] += chance
        return list(merged.items())

    def _rest(self, number: int) -> int:
        """The body as it comes to the next round."""
        if number not in self._rested:
            body = self._bodies[number]
            if body.is_down:
                (body,) = self._calculator.chances(finish_rising, body)
            self._rested[number] = self._number(start_rising(body))
        return self._rested[number]

    def _number(self, body: Body) -> int:
        # Burning does its damage later, and nobody cares what the fallen hold.
        if body.is_out:
            body = Body(body.who, body.sheet, 0)
        elif body.burning:
            body = body._replace(burning=0, lit_by=None)
        return self._calculator.number(body)

    def _stance(self, number: int, edge: Edge) -> Stance:
        key = number, edge
        if key not in self._stances:
            self._stances[key] = stance_of(self._bodies[number], edge, self._calculator.unarmed)
        return self._stances[key]

    def _depth(self, couple: Couple) -> Depth:
        """Wounds and weapons never come back and a stun never ends; only falling is undone."""
        a, b = (self._bodies[number] for number in couple)
        return (-a.wounds, -b.wounds, -len(a.held), -len(b.held), a.stunned, b.stunned)

    def _is_over(self, couple: Couple) -> bool:
        return not (self._bodies[couple[0]].wounds and self._bodies[couple[1]].wounds)

    def _survivor(self, couple: Couple) -> int | None:
        one_out, other_out = (self._bodies[number].is_out for number in couple)
        return None if one_out == other_out else PASSIVE if one_out else ACTIVE

    def _fates(self, *ends: Iterable[tuple[int, float]]) -> tuple[Fate, Fate]:
        a, b = [
            Fate.of(start, [(self._bodies[number], chance) for number, chance in his])
            for start, his in zip(self._start, ends, strict=True)
        ]
        return a, b
