"""What the hits of a melee round may leave of a body, as it comes to the next round."""

from collections import defaultdict
from collections.abc import Iterable

from rules.fighter import Body, Who
from rules.odds.calculator import Calculator, Chances
from rules.odds.clashes import Hits, Taken
from rules.odds.damage import damage_sums
from rules.procedures.clash import Stance, blows
from rules.procedures.hits import only_wounds, take_hit
from rules.procedures.melee import finish_rising, start_rising

Numbered = list[tuple[int, float]]  # bodies, by the calculator's numbers, each with its chance
_ANYBODY = Who(0, 0)  # Names are only for the log. Without them, both sides share what is known.


class Suffering:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._bodies: list[Body] = calculator.states
        self._rested: dict[int, int] = calculator.notes["rested"]
        self._ladders: dict[int, list[int]] = calculator.notes["ladders"]

    def number(self, body: Body) -> int:
        # Burning does its damage later, and nobody cares what the fallen hold.
        if not body.wounds:
            return self._calculator.number(Body(_ANYBODY, body.sheet, 0))
        if body.burning:
            body = body._replace(burning=0, lit_by=None)
        return self._calculator.number(Body._make((_ANYBODY, *body[1:])))

    def rest(self, number: int) -> int:
        """The body as it comes to the next round."""
        if number not in self._rested:
            body = self._bodies[number]
            if body.is_down:
                (body,) = self._calculator.chances(finish_rising, body)
            self._rested[number] = self.number(start_rising(body))
        return self._rested[number]

    def of_each(
        self, target: int, striker: Stance, struck: Stance, taken: Iterable[Hits]
    ) -> list[Numbered]:
        known = self._calculator.notes[target, striker.blows, struck.guard]
        found = []
        for hits in taken:
            if hits not in known:
                count, critical = hits
                ends = self._summed(target, striker, struck, critical, {count: 1.0})
                known[hits] = ends or self._followed(target, striker, struck, hits)
            found.append(known[hits])
        return found

    def in_all(self, target: int, striker: Stance, struck: Stance, taken: Taken) -> Numbered:
        """A body may come more than once."""
        known, key = self._calculator.recent, (target, striker.blows, struck.guard, taken)
        if (found := known.get(key)) is None:
            found = known[key] = self._mixed(target, striker, struck, taken)
        return found

    def _mixed(self, target: int, striker: Stance, struck: Stance, taken: Taken) -> Numbered:
        found: Numbered = []
        for critical in (False, True):
            counts = {count: p for (count, kind), p in taken if kind == critical}
            if unhurt := counts.pop(0, 0):
                found.append((self.rest(target), unhurt))
            if counts and (summed := self._summed(target, striker, struck, critical, counts)):
                found += summed
            else:
                each = self.of_each(target, striker, struck, [(n, critical) for n in counts])
                for ends, chance in zip(each, counts.values(), strict=True):
                    found += [(end, chance * then) for end, then in ends]
        return found

    def _summed(
        self, target: int, striker: Stance, struck: Stance, critical: bool, counts: Chances[int]
    ) -> Numbered | None:
        """By the chance of each number of hits. None for none, or if one does more than wound."""
        body = self._bodies[target]
        first, *later = blows(striker, struck, 1 + len(striker.blows), critical)
        if 0 in counts or not all(only_wounds(body, blow) for blow in (first, *later)):
            return None
        damage = damage_sums(self._calculator, body, first, later, counts)
        chances = [*damage[: body.wounds], sum(damage[body.wounds :])]
        return [end for end in zip(self._ladder(target), chances, strict=True) if end[1]]

    def _ladder(self, target: int) -> list[int]:
        """The body after each loss of wounds, from none."""
        if target not in self._ladders:
            body, number = self._bodies[self.rest(target)], self._calculator.number
            alive = [number(body.with_wounds(left)) for left in range(body.wounds, 0, -1)]
            self._ladders[target] = [*alive, self.number(body.with_wounds(0))]
        return self._ladders[target]

    def _followed(self, target: int, striker: Stance, struck: Stance, hits: Hits) -> Numbered:
        ends = self._calculator.fold(take_hit, target, blows(striker, struck, *hits))
        merged: defaultdict[int, float] = defaultdict(float)
        for end, chance in ends.chances.items():
            merged[self.rest(end)] += chance
        return list(merged.items())
