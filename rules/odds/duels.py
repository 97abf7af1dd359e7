"""The odds of a melee round, and of a duel as a chain of rounds.

A round's dice do not depend on wounds, and a hit sees only its target. So the chances of the
clash and of the hits are each worked out once, from the engine's procedures, and multiplied here.
That repeats the order of `fight_round`, and a test holds the two to the same chances.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from rules.fighter import Body, Fighters
from rules.odds.calculator import Calculator, Chances
from rules.odds.chain import Depth, absorb
from rules.odds.results import DuelOdds, Fate, RoundOdds
from rules.procedures.clash import ACTIVE, PASSIVE, Edge, Stance, Verdict, blows, clash, stance_of
from rules.procedures.hits import Blow, take_hit
from rules.procedures.melee import Bout, can_go_on, finish_rising, open_round, start_rising

Couple = tuple[int, int]  # two bodies, by the calculator's numbers
Numbered = list[tuple[int, float]]
_NO_EDGES = (Edge(), Edge())


class Duel:
    """Two fighters left to themselves, from the round that `bout` describes."""

    def __init__(self, calculator: Calculator, fighters: Fighters, bout: Bout) -> None:
        self._calculator = calculator
        self._start = fighters[bout.fighters[ACTIVE]].body, fighters[bout.fighters[PASSIVE]].body
        self._bodies: list[Body] = calculator.states
        self._rested: dict[int, int] = {}
        self._stances: dict[tuple[int, Edge], Stance] = {}
        self._struck: defaultdict[object, dict[tuple[int, bool], Numbered]] = defaultdict(dict)
        self._parted: defaultdict[Couple, float] = defaultdict(float)  # by a pistol shot (9.7)
        self._after_first, self._first_winner = self._first_round(fighters, bout)

    def first_round(self) -> RoundOdds:
        winner = self._first_winner
        return RoundOdds(
            *self._fates(self._with_parted(self._after_first)), winner[ACTIVE], winner[PASSIVE]
        )

    def to_the_end(self) -> DuelOdds:
        ends: Chances[Couple] = absorb(self._after_first, self._later_round, self._depth)
        endless = sum(chance for couple, chance in ends.items() if not self._is_over(couple))
        if endless and any(isinstance(one, Body) and one.is_down for one in self._bodies):
            ends = self._until_harmless()
        ends = self._with_parted(ends)
        wins: defaultdict[int | None, float] = defaultdict(float)
        for couple, chance in ends.items():
            wins[self._survivor(couple)] += chance
        return DuelOdds(
            *self._fates(ends), wins[ACTIVE], wins[PASSIVE], self.first_round(), endless
        )

    def _until_harmless(self) -> dict[Couple, float]:
        """Two who cannot hurt each other may fall and rise for ever, so it ends as it stands."""
        step = cache(self._later_round)

        def can_hurt(start: Couple) -> bool:
            wounds, reached = self._depth(start)[:2], [start]
            for couple in reached:
                if any(self._depth(after)[:2] != wounds for after in step(couple)):
                    return True
                reached += step(couple).keys() - reached
            return False

        return absorb(self._after_first, lambda c: {**step(c)} if can_hurt(c) else {}, self._depth)

    def _first_round(
        self, fighters: Fighters, bout: Bout
    ) -> tuple[Chances[Couple], Chances[int | None]]:
        openings: defaultdict[tuple[Couple, tuple[Edge, Edge]], float] = defaultdict(float)
        for (opened, ready), chance in self._calculator.chances(open_round, fighters, bout).items():
            one, other = (self._number(opened[fighter].body) for fighter in bout.fighters)
            if self._is_over((one, other)) or can_go_on(opened, *bout.fighters):
                openings[(one, other), ready.edges] += chance
            else:
                self._parted[one, other] += chance

        after: defaultdict[Couple, float] = defaultdict(float)
        winner: defaultdict[int | None, float] = defaultdict(float)
        for (couple, edges), chance in openings.items():
            if self._is_over(couple):
                one, other = map(self._rest, couple)
                after[one, other] += chance
                winner[self._survivor(couple)] += chance
                continue
            verdicts, results = self._round(couple, edges)
            for verdict, then in verdicts.items():
                winner[verdict.winner] += chance * then
            for result, then in results.items():
                after[result] += chance * then
        return after, winner

    def _with_parted(self, couples: Chances[Couple]) -> Chances[Couple]:
        return {**couples, **{c: p + couples.get(c, 0.0) for c, p in self._parted.items()}}

    def _later_round(self, couple: Couple) -> dict[Couple, float]:
        return {} if self._is_over(couple) else self._round(couple, _NO_EDGES)[1]

    def _round(
        self, couple: Couple, edges: tuple[Edge, Edge]
    ) -> tuple[Chances[Verdict], dict[Couple, float]]:
        one, other = couple
        active, passive = self._stance(one, edges[ACTIVE]), self._stance(other, edges[PASSIVE])
        verdicts = self._calculator.chances(clash, active, passive)
        on_one = self._struck[one, passive.blows, active.guard]
        on_other = self._struck[other, active.blows, passive.guard]
        after: dict[Couple, float] = {}
        work = 0
        for (_, hits, critical), chance in verdicts.items():
            taken, dealt = (hits[PASSIVE], critical[PASSIVE]), (hits[ACTIVE], critical[ACTIVE])
            if taken not in on_one:
                on_one[taken] = self._suffer(one, blows(passive, active, *taken))
            if dealt not in on_other:
                on_other[dealt] = self._suffer(other, blows(active, passive, *dealt))
            ones, others = on_one[taken], on_other[dealt]
            work += len(ones) * len(others)
            for a, p in ones:
                for b, q in others:
                    after[a, b] = after.get((a, b), 0.0) + chance * p * q
        self._calculator.spend(work)
        return verdicts, after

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

    def _fates(self, couples: Chances[Couple]) -> tuple[Fate, Fate]:
        a, b = (
            Fate.of(start, ((self._bodies[couple[side]], p) for couple, p in couples.items()))
            for side, start in enumerate(self._start)
        )
        return a, b
