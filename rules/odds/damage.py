"""The odds of hits that only wound. Their damage adds up, in any order and on any wounds left."""

from collections.abc import Sequence
from operator import mul

from rules.fighter import Body
from rules.odds.calculator import Calculator, Chances
from rules.procedures.hits import Blow, pierce, threat_of

Sums = list[float]  # the chance of each, from 0; the last is that of all his Wounds or more
_Damage = tuple[tuple[int, float], ...]


def damage_sums(
    calculator: Calculator, target: Body, first: Blow, later: Sequence[Blow], counts: Chances[int]
) -> Sums:
    """By the chance of each number of hits, from 1. The `later` blows follow the first in turn."""
    known = calculator.notes["damage", target.sheet, target.shield]
    for blow in (first, *later):
        if blow not in known:
            known[blow] = _damage_of(calculator, target, blow)
    damages, wounds = tuple([known[blow] for blow in later]), target.sheet.stats.wounds
    of_later: list[Sums] = calculator.recent.setdefault((damages, wounds), [[1.0] + [0.0] * wounds])
    for count in range(len(of_later) - 1, max(counts) - 1):
        of_later.append(_added(of_later[-1], damages[count % len(damages)]))
    calculator.spend(len(counts) * len(of_later[0]))
    columns = zip(*[of_later[count - 1] for count in counts], strict=True)
    return _added([sum(map(mul, counts.values(), column)) for column in columns], known[first])


def _damage_of(calculator: Calculator, target: Body, blow: Blow) -> _Damage:
    threat = threat_of(calculator.bookkeeping, target.who, target.sheet, target.shield, blow)
    most, chances = target.sheet.stats.wounds, calculator.chances(pierce, threat).items()
    return tuple([(min(damage or 0, most), chance) for damage, chance in chances])


def _added(sums: Sums, damages: _Damage) -> Sums:
    most = len(sums) - 1
    after = [0.0] * (2 * most + 1)
    for so_far, chance in enumerate(sums):
        for damage, then in damages if chance else ():
            after[so_far + damage] += chance * then
    after[most:] = [sum(after[most:])]
    return after
