"""The exact odds of a random shot, round or duel, held against the same played with dice."""

from collections import Counter
from dataclasses import replace
from math import log
from random import Random

from combat.playtest.players import Fault, Totals
from rules.fighter import Fighter, Who, deploy
from rules.odds import Contender, DuelOdds, Fate, Kind, OddsScenario, TooLarge, answer, objections
from rules.odds.sampling import StillFighting, sample
from rules.playout import random_sheet
from rules.procedures.readiness import spare_dagger
from rules.tables import Tables

PLAYS = 200
# Chernoff's bound: fair dice stray so far from one right chance less than once in 10^9 times.
MOST_DIVERGENCE = 22
MOST_DEVIATIONS = 6  # standard ones, of the wounds left in all samples together
_TRIES = 100
_ROUNDING = 1e-9


def check_random_odds(seed: int, tables: Tables) -> Totals:
    """Raises Fault. What cannot be worked out, or played to its end, is counted as such."""
    source = Random(f"odds {seed}")
    scenario = _random_scenario(tables, source)
    try:
        exact = answer(scenario)
    except TooLarge:
        return Totals(odds=Counter(["too large"]))
    if isinstance(exact, DuelOdds) and exact.endless:
        return Totals(odds=Counter(["endless"]))
    try:
        ends = sample(scenario, source.random, PLAYS)
    except StillFighting:
        return Totals(odds=Counter(["too long to sample"]))
    for side, fate in enumerate((exact.a, exact.b)):
        _compare(fate, [fighters[side] for fighters in ends])
    mean = sum(left * chance for left, chance in exact.b.wounds.items())
    variance = sum((left - mean) ** 2 * chance for left, chance in exact.b.wounds.items())
    surplus = sum(fighters[1].wounds for fighters in ends) - PLAYS * mean
    return Totals(odds=Counter(["agree"]), surplus=surplus, variance=PLAYS * variance)


def check_all_together(total: Totals) -> None:
    """A bias that is too small to show in one sample still adds up."""
    if abs(total.deviations) > MOST_DEVIATIONS:
        raise Fault(f"sampled play is {total.deviations:+.1f} standard deviations from the odds")


def _compare(fate: Fate, ends: list[Fighter]) -> None:
    wounds = Counter(one.wounds for one in ends)
    seen = {f"{n} wounds": (wounds[n], fate.wounds.get(n, 0)) for n in {*wounds, *fate.wounds}}
    seen["down"] = sum(one.is_down for one in ends), fate.down
    for outcome, (times, chance) in seen.items():
        if _divergence(times, chance) + _divergence(PLAYS - times, 1 - chance) > MOST_DIVERGENCE:
            raise Fault(f"“{outcome}” has the chance {chance:.4f}, but came {times} of {PLAYS}")
    if abs(sum(fate.wounds.values()) - 1) > _ROUNDING:
        raise Fault("the chances do not add up to 1")


def _divergence(times: int, chance: float) -> float:
    if not times:
        return 0
    return times * log(times / PLAYS / chance) if chance > 0 else float("inf")


def _random_scenario(tables: Tables, source: Random) -> OddsScenario:
    """Tables that allow no legal shot give a duel."""

    def contender() -> Contender:
        sheet = random_sheet(tables, source)
        guns = [item for item in sheet.items if item.is_ranged]
        gun, wounds = source.choice(guns) if guns else None, source.randint(1, sheet.stats.wounds)
        may_lunge = isinstance(spare_dagger(deploy(Who(0, 0), sheet)), int)
        return Contender(sheet, gun, wounds, may_lunge and source.random() < 0.5)

    kind = source.choice(list(Kind))
    for _ in range(_TRIES):
        scenario = OddsScenario(
            kind,
            contender(),
            contender(),
            tables.options,
            tables.unarmed,
            distance=source.randint(1, 12),
            cover=source.randrange(3),
            moved=source.random() < 0.5,
            preempt=source.random() < 0.5,
        )
        if not any(objections(scenario)):
            return scenario
    return replace(scenario, kind=Kind.DUEL)
