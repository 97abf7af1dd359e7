"""The odds of a melee round, and of a duel as a chain of rounds.

A round's dice do not depend on wounds, and a hit sees only its target. So the chances of the
clash and of the hits are each worked out once, from the engine's procedures, and multiplied here.
That repeats the order of `fight_round`, and a test holds the two to the same chances.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from rules.fighter import Body, Fighters
from rules.odds.calculator import Calculator, Chances
from rules.odds.chain import Depth, absorb
from rules.odds.clashes import ClashOdds, clash_odds
from rules.odds.results import DuelOdds, Fate, RoundOdds
from rules.odds.suffering import Numbered, Suffering
from rules.procedures.clash import ACTIVE, PASSIVE, Edge, Stance, stance_of
from rules.procedures.melee import Bout, can_go_on, open_round

Couple = tuple[int, int]  # two bodies, by the calculator's numbers
_NO_EDGES = (Edge(), Edge())


class _Round(NamedTuple):
    stances: tuple[Stance, Stance]
    clash: ClashOdds


class Duel:
    """Two fighters left to themselves, from the round that `bout` describes."""

    def __init__(self, calculator: Calculator, fighters: Fighters, bout: Bout) -> None:
        self._calculator = calculator
        self._start = fighters[bout.fighters[ACTIVE]].body, fighters[bout.fighters[PASSIVE]].body
        self._bodies: list[Body] = calculator.states
        self._suffering = Suffering(calculator)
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
        a, b = (self._first_fate(side, as_target) for side in (ACTIVE, PASSIVE))
        return RoundOdds(a, b, wins[ACTIVE], wins[PASSIVE])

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

    def _first_fate(self, side: int, as_target: Callable[[int], int]) -> Fate:
        ends: defaultdict[int, float] = defaultdict(float)
        for couple, chance in (*self._parted.items(), *self._decided.items()):
            ends[couple[side]] += chance
        for (stances, clashed), couples in self._first_rounds:
            targets: defaultdict[int, float] = defaultdict(float)
            for couple, chance in couples.items():
                targets[as_target(couple[side])] += chance
            for target, chance in targets.items():
                both = stances[1 - side], stances[side]
                for end, then in self._suffering.in_all(target, *both, clashed.taken[side]):
                    ends[end] += chance * then
        return Fate.of(self._start[side], [(self._bodies[end], p) for end, p in ends.items()])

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
        number, rest = self._suffering.number, self._suffering.rest
        for (opened, ready), chance in self._calculator.once(open_round, fighters, bout).items():
            one, other = number(opened[active].body), number(opened[passive].body)
            if self._is_over((one, other)):
                self._decided[rest(one), rest(other)] += chance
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
        return _Round(stances, clash_odds(self._calculator, *stances))

    def _hits(self, round_: _Round, side: int, target: int) -> list[Numbered]:
        """What each verdict may leave of this body, which fights for that side."""
        by, stances = 1 - side, round_.stances
        taken = [(hits[by], critical[by]) for _, hits, critical in round_.clash.verdicts]
        return self._suffering.of_each(target, stances[by], stances[side], taken)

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
