"""The odds of a round's attack dice (5.3–5.8).

With no lunge, stun or extra sixes, each pool comes to one number: his combat result less what his
1s give away. That is far quicker than following `clash`, and a test holds the two together.
"""

from collections import defaultdict
from functools import lru_cache
from math import comb
from typing import NamedTuple

from rules.odds.calculator import Calculator, Chances
from rules.procedures import policy
from rules.procedures.clash import (
    ACTIVE,
    PASSIVE,
    Stance,
    Verdict,
    clash,
    combat_result,
    for_the_verdict,
    verdict,
)
from rules.procedures.play import Play

Hits = tuple[int, bool]  # how many, and whether the first is critical
Taken = tuple[tuple[Hits, float], ...]  # each with its chance
_Pool = tuple[int, int]  # the highest die, and how many 1s


class ClashOdds(NamedTuple):
    verdicts: Chances[Verdict]
    wins: Chances[int | None]
    taken: list[Taken]  # by each side


def clash_odds(calculator: Calculator, active: Stance, passive: Stance) -> ClashOdds:
    both, known = for_the_verdict(active, passive), calculator.notes["clashes"]
    if calculator.script:
        return _summed_up(calculator.once(clash, *both))
    found: ClashOdds | None = known.get(both)
    if found is None:
        if calculator.options.extra_sixes or any(one.lunging or one.stunned for one in both):
            verdicts = calculator.once(clash, *both)
        else:
            verdicts = _plain_verdicts(calculator.bookkeeping, *both)
        found = known[both] = _summed_up(verdicts)
    return found


def _plain_verdicts(play: Play, active: Stance, passive: Stance) -> Chances[Verdict]:
    theirs = _net_results(play, passive, active)
    leads: defaultdict[tuple[int, bool, bool], float] = defaultdict(float)
    for (his, his_six), p in _net_results(play, active, passive):
        for (their, their_six), q in theirs:
            lead = his - their  # On a tie both may strike.
            leads[lead, his_six and lead >= 0, their_six and lead <= 0] += p * q
    verdicts: defaultdict[Verdict, float] = defaultdict(float)
    for contest, chance in leads.items():
        verdicts[verdict(play, active, passive, *contest)] += chance
    return verdicts


def _net_results(play: Play, one: Stance, other: Stance) -> list[tuple[tuple[int, bool], float]]:
    """Each with whether he has a 6."""
    blocks = 0 if one.unblockable else other.blocks
    results: defaultdict[tuple[int, bool], float] = defaultdict(float)
    totals: dict[int, int] = {}
    for (highest, ones), chance in _settled(one.dice, blocks).items():
        if highest not in totals:
            totals[highest] = combat_result(play, one, (highest,), 0)
        results[totals[highest] - ones * one.fumble, highest == 6] += chance
    return list(results.items())


@lru_cache(maxsize=256)
def _settled(count: int, blocks: int) -> Chances[_Pool]:
    """After the standard policy's blocks."""
    pools: defaultdict[_Pool, float] = defaultdict(float)
    by_blocked = [pools] + [pools.copy() for _ in range(blocks)]
    # From the sixes down, until a die stands: by how many are still to come, and how many blocked.
    undecided: dict[tuple[int, int], float] = {(count, 0): 1.0}
    for face in range(6, 1, -1):
        before, undecided, is_blocked = undecided, defaultdict(float), policy.blocks(face)
        for (left, blocked), chance in before.items():
            for showing, then in enumerate(_showing_one_face(left, face)):
                now_blocked = min(blocks, blocked + showing) if is_blocked else blocked
                if now_blocked == blocked + showing:
                    undecided[left - showing, now_blocked] += chance * then
                    continue
                for ones, at_last in enumerate(_showing_one_face(left - showing, face - 1)):
                    by_blocked[now_blocked][face, ones] += chance * then * at_last
    for (ones, blocked), chance in undecided.items():
        by_blocked[blocked][min(1, ones), ones] += chance
    for blocked in range(blocks, 0, -1):  # Each is rolled again.
        after = by_blocked[blocked - 1]
        for (highest, ones), chance in by_blocked[blocked].items():
            sixth = chance / 6
            after[highest or 1, ones + 1] += sixth
            if highest > 1:
                after[highest, ones] += sixth * (highest - 1)
            for higher in range(max(2, highest + 1), 7):
                after[higher, ones] += sixth
    return {pool: chance for pool, chance in pools.items() if chance}


@lru_cache(maxsize=128)
def _showing_one_face(count: int, faces: int) -> list[float]:
    """The chance that none, one and so on of these dice show a given face."""
    throws = faces**count
    return [comb(count, n) * (faces - 1) ** (count - n) / throws for n in range(count + 1)]


def _summed_up(verdicts: Chances[Verdict]) -> ClashOdds:
    wins: defaultdict[int | None, float] = defaultdict(float)
    taken: list[defaultdict[Hits, float]] = [defaultdict(float), defaultdict(float)]
    for (winner, hits, critical), chance in verdicts.items():
        wins[winner] += chance
        taken[ACTIVE][hits[PASSIVE], critical[PASSIVE]] += chance
        taken[PASSIVE][hits[ACTIVE], critical[ACTIVE]] += chance
    return ClashOdds(verdicts, wins, [tuple(side.items()) for side in taken])
