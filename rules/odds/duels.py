"""The odds of a melee round, and of a duel as a chain of rounds.

A round's dice do not depend on wounds, and a hit sees only its target. So the chances of the
clash and of the hits are each worked out once, from the engine's procedures, and multiplied here.
That repeats the order of `fight_round`, and a test holds the two to the same chances.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import zip_longest
from operator import mul
from typing import NamedTuple

from rules.fighter import Body, Fighters, Who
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
Hits = tuple[int, bool]  # how many, and whether the first is critical
Tally = list[float]  # the chance that he is down, and then of each number of wounds left, from 0
_NO_EDGES = (Edge(), Edge())
_ANYBODY = Who(0, 0)  # Names are only for the log. Without them, both sides share what is known.


class _Clash(NamedTuple):
    verdicts: Chances[Verdict]
    wins: Chances[int | None]
    taken: list[Chances[Hits]]  # by each side


class _Round(NamedTuple):
    stances: tuple[Stance, Stance]
    clash: _Clash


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
        wins: defaultdict[int | None, float] = defaultdict(float)
        for couple, chance in (*self._parted.items(), *self._decided.items()):
            wins[self._survivor(couple)] += chance
        for round_, couples in self._first_rounds:
            chance = sum(couples.values())
            for winner, then in round_.clash.wins.items():
                wins[winner] += chance * then
        fates = []
        for side, start in enumerate(self._start):
            chances, tallies = zip(*self._first_tallies(side, as_target), strict=True)
            columns = zip_longest(*tallies, fillvalue=0.0)
            down, *left = [sum(map(mul, chances, column)) for column in columns]
            fates.append(Fate.by_wounds_left(start.wounds, left, down))
        return RoundOdds(fates[ACTIVE], fates[PASSIVE], wins[ACTIVE], wins[PASSIVE])

    def to_the_end(self) -> DuelOdds:
        start = self._decided.copy()
        for round_, couples in self._first_rounds:
            for before, chance in couples.items():
                for couple, then in self._results(round_, before).items():
                    start[couple] += chance * then
        ends: Chances[Couple] = absorb(start, self._later_round, self._depth)
        endless = sum(chance for couple, chance in ends.items() if not self._is_over(couple))
        if endless and any(isinstance(one, Body) and one.is_down for one in self._bodies):
            ends = self._until_harmless(start)
        ends = self._with_parted(ends)
        wins: defaultdict[int | None, float] = defaultdict(float)
        for couple, chance in ends.items():
            wins[self._survivor(couple)] += chance
        a, b = (
            Fate.of(start, [(self._bodies[both[side]], chance) for both, chance in ends.items()])
            for side, start in enumerate(self._start)
        )
        return DuelOdds(a, b, wins[ACTIVE], wins[PASSIVE], self.first_round(), endless)

    def _first_tallies(
        self, side: int, as_target: Callable[[int], int]
    ) -> Iterator[tuple[float, Tally]]:
        """Each way that the first round may go for one side, with its chance."""
        for couple, chance in (*self._parted.items(), *self._decided.items()):
            yield chance, self._tally([(couple[side], 1.0)])
        for (stances, clashed), couples in self._first_rounds:
            struck, striker = stances[side], stances[1 - side]
            targets: defaultdict[int, float] = defaultdict(float)
            for couple, chance in couples.items():
                targets[as_target(couple[side])] += chance
            for target, chance in targets.items():
                known = self._calculator.notes["tallies", target, striker.blows, struck.guard]
                for hits, then in clashed.taken[side].items():
                    if hits not in known:
                        ends = self._suffer(target, blows(striker, struck, *hits))
                        known[hits] = self._tally(ends)
                    yield chance * then, known[hits]

    def _tally(self, ends: Numbered) -> Tally:
        bodies = [(self._bodies[number], chance) for number, chance in ends]
        left = [0.0] * (1 + max([body.wounds for body, _ in bodies]))
        for body, chance in bodies:
            left[body.wounds] += chance
        return [sum([chance for body, chance in bodies if body.is_down], 0.0), *left]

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

    def _open(self, fighters: Fighters, bout: Bout) -> list[tuple[_Round, Chances[Couple]]]:
        """The first round as it may stand after the pistols. Its dice may be the script's."""
        openings: defaultdict[tuple[Stance, Stance], defaultdict[Couple, float]]
        openings = defaultdict(lambda: defaultdict(float))
        active, passive = bout.fighters
        for (opened, ready), chance in self._calculator.once(open_round, fighters, bout).items():
            one, other = self._number(opened[active].body), self._number(opened[passive].body)
            if self._is_over((one, other)):
                self._decided[self._rest(one), self._rest(other)] += chance
            elif can_go_on(opened, active, passive):
                openings[self._stances_of((one, other), ready.edges)][one, other] += chance
            else:
                self._parted[one, other] += chance
        return [(self._round(stances), couples) for stances, couples in openings.items()]

    def _with_parted(self, couples: Chances[Couple]) -> Chances[Couple]:
        return {**couples, **{c: p + couples.get(c, 0.0) for c, p in self._parted.items()}}

    def _later_round(self, couple: Couple) -> dict[Couple, float]:
        if self._is_over(couple):
            return {}
        return self._results(self._round(self._stances_of(couple, _NO_EDGES)), couple)

    def _round(self, stances: tuple[Stance, Stance]) -> _Round:
        bare, known = for_the_verdict(*stances), self._calculator.notes["clashes"]
        if self._calculator.script:
            return _Round(stances, _summed_up(self._calculator.once(clash, *bare)))
        if (found := known.get(bare)) is None:
            found = known[bare] = _summed_up(self._calculator.once(clash, *bare))
        return _Round(stances, found)

    def _hits(self, round_: _Round, side: int, target: int) -> list[Numbered]:
        """What each verdict may leave of this body, which fights for that side."""
        by = 1 - side
        struck, striker = round_.stances[side], round_.stances[by]
        known = self._calculator.notes[target, striker.blows, struck.guard]
        found = []
        for _, hits, critical in round_.clash.verdicts:
            taken = hits[by], critical[by]
            if taken not in known:
                known[taken] = self._suffer(target, blows(striker, struck, *taken))
            found.append(known[taken])
        return found

    def _results(self, round_: _Round, couple: Couple) -> dict[Couple, float]:
        after: dict[Couple, float] = {}
        work = 0
        hits = [self._hits(round_, side, target) for side, target in enumerate(couple)]
        for chance, ones, others in zip(round_.clash.verdicts.values(), *hits, strict=True):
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
            return self._calculator.number(Body(_ANYBODY, body.sheet, 0))
        if body.burning:
            body = body._replace(burning=0, lit_by=None)
        return self._calculator.number(Body._make((_ANYBODY, *body[1:])))

    def _stances_of(self, couple: Couple, edges: tuple[Edge, Edge]) -> tuple[Stance, Stance]:
        active, passive = map(self._stance, couple, edges)
        return active, passive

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


def _summed_up(verdicts: Chances[Verdict]) -> _Clash:
    wins: defaultdict[int | None, float] = defaultdict(float)
    struck: list[defaultdict[Hits, float]] = [defaultdict(float), defaultdict(float)]
    for (winner, hits, critical), chance in verdicts.items():
        wins[winner] += chance
        for side, his in enumerate(struck):
            his[hits[side], critical[side]] += chance
    return _Clash(verdicts, wins, [struck[PASSIVE], struck[ACTIVE]])
