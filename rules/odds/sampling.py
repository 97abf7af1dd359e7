"""Playing a scenario with real random dice, to compare with the exact odds."""

from collections.abc import Callable

from rules.dice import Dice
from rules.fighter import Fighters, Who
from rules.odds.scenarios import Kind, OddsScenario
from rules.procedures.clash import Edge
from rules.procedures.melee import Bout, fight_round, finish_rising, start_rising
from rules.procedures.play import Play
from rules.procedures.preemption import exchange_fire
from rules.procedures.shooting import Shot, fire
from rules.purposes import Purpose

LONGEST_DUEL = 500  # rounds


class StillFighting(Exception):
    """A duel of two who can hardly hurt each other has outlasted LONGEST_DUEL."""


class BarePlay(Play):
    """The engine at its fastest: no questions and no log."""

    def __init__(self, scenario: OddsScenario, random: Callable[[], float]) -> None:
        super().__init__(scenario.options, scenario.unarmed)
        self.random = random

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        faces = [1 + int(self.random() * dice.faces) for _ in range(dice.count)]
        return tuple(sorted(faces, reverse=True))


def sample(scenario: OddsScenario, random: Callable[[], float], times: int) -> list[Fighters]:
    """The fighters at the end of each of so many plays. Raises StillFighting."""
    play, fighters = BarePlay(scenario, random), scenario.fighters()
    once = _shot if scenario.kind is Kind.SHOT else _melee
    return [once(play, fighters, scenario) for _ in range(times)]


def _shot(play: Play, fighters: Fighters, scenario: OddsScenario) -> Fighters:
    a, b = scenario.a, scenario.b
    shot = Shot(0, a.weapon, 1, scenario.distance, scenario.cover, scenario.moved)
    if scenario.preempt:
        return exchange_fire(play, fighters, shot, Shot(1, b.weapon, 0, scenario.distance)).fighters
    return fire(play, fighters, shot).fighters


def _melee(play: Play, fighters: Fighters, scenario: OddsScenario) -> Fighters:
    edges = (
        Edge(charged=True, lunging=scenario.a.lunge),
        Edge(defends=True, lunging=scenario.b.lunge),
    )
    fighters, later = fight_round(play, fighters, Bout((0, 1), edges)), Bout((0, 1))
    for _ in range(LONGEST_DUEL):
        if scenario.kind is Kind.ROUND or fighters[0].is_out or fighters[1].is_out:
            return fighters
        down = [fighter.id for fighter in fighters if fighter.is_down]
        for fighter in down:
            fighters = fighters.put_body(start_rising(fighters[fighter].body))
        fighters = fight_round(play, fighters, later)
        for fighter in down:
            fighters = fighters.put_body(finish_rising(play, fighters[fighter].body))
    raise StillFighting
