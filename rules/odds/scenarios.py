"""A question for the calculator: two fighters, and a shot, a round or a duel between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rules import refusals
from rules.fighter import Fighter, Fighters, Who, deploy
from rules.odds.calculator import Calculator
from rules.odds.duels import Duel
from rules.odds.limits import TooLarge, size_problem
from rules.odds.results import Odds
from rules.odds.shots import summarise_shot
from rules.options import Options
from rules.procedures.clash import Edge
from rules.procedures.melee import Bout
from rules.procedures.preemption import exchange_fire
from rules.procedures.readiness import spare_dagger, why_not_fire
from rules.procedures.shooting import Shot, fire
from rules.refusals import Forbidden, Refusal
from rules.sheet import Sheet
from rules.tables import Item


class Kind(StrEnum):
    SHOT = "shot"  # a fires at b
    ROUND = "round"  # a charges b, and they fight the first round
    DUEL = "duel"  # the same, then rounds until one is out


@dataclass(frozen=True, slots=True)
class Contender:
    sheet: Sheet
    ranged: Item | None = None  # one of the sheet's items
    wounds: int | None = None  # left; None is all
    lunge: bool = False  # in the first round

    @property
    def weapon(self) -> int:
        return self.sheet.items.index(self.ranged)


@dataclass(frozen=True, slots=True)
class OddsScenario:
    kind: Kind
    a: Contender
    b: Contender
    options: Options
    unarmed: Item
    distance: float = 0
    cover: int = 0  # b's
    moved: bool = False  # a did
    preempt: bool = False  # b answers with his `ranged`

    def fighters(self) -> Fighters:
        contenders = enumerate((self.a, self.b))
        return Fighters(
            deploy(Who(i, i), one.sheet.under(self.options), one.wounds) for i, one in contenders
        )


def objections(scenario: OddsScenario) -> Iterator[tuple[str, Refusal]]:
    """What the rules forbid in it, each with the field that is at fault."""
    return _objections(scenario, *scenario.fighters())


def _objections(scenario: OddsScenario, a: Fighter, b: Fighter) -> Iterator[tuple[str, Refusal]]:
    for name, contender, fighter in (("a", scenario.a, a), ("b", scenario.b, b)):
        if scenario.kind is not Kind.SHOT:
            if contender.lunge and isinstance(dagger := spare_dagger(fighter), Refusal):
                yield f"{name}.lunge", dagger
        elif fighter is a or scenario.preempt:
            if contender.ranged not in contender.sheet.items:
                yield f"{name}.ranged", refusals.NO_RANGED_WEAPON
                continue
            weapon, moved = contender.weapon, scenario.moved and fighter is a
            if refusal := why_not_fire(fighter, weapon, moved=False):
                yield f"{name}.ranged", refusal
            elif refusal := why_not_fire(fighter, weapon, moved=moved):
                yield "moved", refusal
            elif refusal := why_not_fire(fighter, weapon, moved=moved, distance=scenario.distance):
                yield "distance" if fighter is a else "preempt", refusal


@lru_cache(maxsize=2048)
def answer(scenario: OddsScenario) -> Odds:
    """ShotOdds, RoundOdds or DuelOdds, by its kind. Raises Forbidden or TooLarge.

    A scenario holds the values of its items, not their names, so an edit cannot leave it stale.
    """
    fighters = scenario.fighters()
    for _, refusal in _objections(scenario, *fighters):
        raise Forbidden(refusal)
    a, b = scenario.a, scenario.b
    if reason := size_problem(a.sheet) or size_problem(b.sheet):
        raise TooLarge(reason)
    calculator = Calculator(scenario.options, scenario.unarmed)

    if scenario.kind is Kind.SHOT:
        shot = Shot(0, a.weapon, 1, scenario.distance, scenario.cover, scenario.moved)
        if not scenario.preempt:
            return summarise_shot(fighters, shot, calculator.chances(fire, fighters, shot))
        reply = Shot(1, b.weapon, 0, scenario.distance)
        return summarise_shot(
            fighters, shot, calculator.chances(exchange_fire, fighters, shot, reply)
        )

    edges = Edge(charged=True, lunging=a.lunge), Edge(defends=True, lunging=b.lunge)
    duel = Duel(calculator, fighters, Bout((0, 1), edges))
    return duel.first_round() if scenario.kind is Kind.ROUND else duel.to_the_end()
