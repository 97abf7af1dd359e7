"""How fast the exact odds are: `uv run python -m benchmarks.odds`.

Both targets are ratios measured in this one run. Times are processor time, and every function
cache in the process is emptied before each measurement.
"""

import functools
import gc
import json
import random
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

import icepool

from benchmarks.harness import machine
from rules.dice import Dice
from rules.kit import Sheet
from rules.odds import Contender, Kind, OddsScenario, answer, read_scenarios
from rules.odds.sampling import sample
from rules.properties import Properties
from rules.tables_format import read_tables

ROOT = Path(__file__).parent.parent
TABLES = read_tables(json.loads((ROOT / "tests/rules/worked-tables.json").read_text("utf-8")))
EXAMPLES = json.loads((ROOT / "tests/rules/odds-examples.json").read_text("utf-8"))
CACHES = [thing for thing in gc.get_objects() if type(thing) is type(functools.cache(len))]

TIMES_FASTER_THAN_ICEPOOL = 10
SAMPLES = 1000
BRUTE = {"profile": "brute", "armour": "exoskeleton", "off": "pistol"}
TWO_BRUTES = {"kind": "duel", "a": {**BRUTE, "main": "flail"}, "b": {**BRUTE, "main": "mace"}}


def cold_ms(work, *args):
    for cache in CACHES:
        cache.cache_clear()
    started = time.process_time()
    work(*args)
    return (time.process_time() - started) * 1000


def plain_round():
    """3 dice a side, Melee 4, 8 wounds, 2D3 damage (3D3 critical), a 5+ save; b has a shield."""
    leader = TABLES.profile("leader")
    profile = replace(leader, stats=replace(leader.stats, attacks=3))
    weapon = replace(
        TABLES.item("sword"), damage=Dice(2, 3), critical_damage=Dice(3, 3), properties=Properties()
    )
    armour, shield = TABLES.item("medium-armour"), TABLES.item("shield")
    a = Contender(Sheet(profile, (), (weapon, armour), weapon))
    b = Contender(Sheet(profile, (), (weapon, armour, shield), weapon, shield))
    return OddsScenario(Kind.ROUND, a, b, TABLES.options, TABLES.unarmed)


def plain_round_in_icepool():
    """The same round, for these two fighters only, with each pool cut down to what counts."""
    d6, d3 = icepool.Die(range(1, 7)), icepool.Die(range(1, 4))

    def what_counts(dice):
        return max(dice), dice.count(1)

    def blocked(dice):
        if dice[-1] < 4:
            return what_counts(dice)
        return d6.map(lambda new: what_counts((*dice[:-1], new)))

    def lead(a, b):
        margin = (a[0] + 1 + b[1]) - (b[0] + a[1])  # a charged
        return margin, margin != 0 and (a if margin > 0 else b)[0] == 6

    hit, critical_hit = ((d6 >= 5).if_else(0, dice @ d3) for dice in (2, 3))

    @functools.cache
    def wounds_left(hits, critical):
        if hits <= 0:
            return 8
        damage = (hits - 1) @ hit + (critical_hit if critical else hit)
        return damage.map(lambda taken: max(0, 8 - taken))

    throws = d6.pool(3).expand()
    leads = icepool.map(lead, throws.map(blocked, star=False), throws.map(what_counts, star=False))
    return (
        leads.map(lambda margin, critical: wounds_left(-margin, critical), star=True),
        leads.map(wounds_left, star=True),
    )


def against_icepool(repeats=501):
    odds = answer(plain_round())
    for fate, die in zip((odds.a, odds.b), plain_round_in_icepool(), strict=True):
        assert all(abs(fate.wounds.get(n, 0) - die.probability(n)) < 1e-12 for n in range(9))
    # They take turns, so that noise falls on both alike.
    pairs = [
        (cold_ms(answer, plain_round()), cold_ms(plain_round_in_icepool)) for _ in range(repeats)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"\nA melee round: {ours:.2f} ms; in icepool {icepool.__version__}: {theirs:.2f} ms")
    return verdict(theirs / ours, TIMES_FASTER_THAN_ICEPOOL)


def against_sampling(duels):
    source = random.Random(1)
    pairs = [
        (cold_ms(answer, duel), cold_ms(sample, duel, source.random, SAMPLES)) for duel in duels
    ]
    exact, sampled = map(median, zip(*pairs, strict=True))
    print(f"\nThe median example duel: {exact:.1f} ms; sampled {SAMPLES} times: {sampled:.1f} ms")
    return verdict(sampled / exact, 1)


def verdict(ratio, target):
    print(f"{ratio:.1f} times faster: {'meets' if ratio >= target else 'MISSES'} {target}")
    return ratio >= target


def main():
    print(machine())
    scenarios = read_scenarios([example["scenario"] for example in EXAMPLES], TABLES)
    groups = {kind.value: [one for one in scenarios if one.kind is kind] for kind in Kind}
    groups["two brutes"] = read_scenarios([TWO_BRUTES], TABLES)
    print(f"{'':<12}{'scenarios':>10}{'median ms':>11}{'worst ms':>10}")
    for name, group in groups.items():
        times = [median(cold_ms(answer, scenario) for _ in range(3)) for scenario in group]
        print(f"{name:<12}{len(group):>10}{median(times):>11.1f}{max(times):>10.1f}")
    return against_icepool() & against_sampling(groups["duel"])


if __name__ == "__main__":
    sys.exit(not main())
