"""What each fighter could do to each enemy if both were unhurt, as tables of the exact odds."""

from functools import lru_cache

import numpy as np

from computer.attrition import Harm
from computer.matchups import matchups_for
from rules.battle import Fighter, Gear
from rules.fighter import Who, deploy
from rules.options import Options
from rules.procedures.readiness import why_not_fire
from rules.properties.ranged import BLAST_TEMPLATE, SNIPER, TEARDROP_TEMPLATE
from rules.sheet import Sheet
from rules.tables import Item

NO_GUN = 0


class Powers:
    """Fighters are numbered as given. Each ranged weapon of each has a number too."""

    def __init__(
        self, options: Options, unarmed: Item, sheets: tuple[tuple[int, Sheet], ...]
    ) -> None:
        fighters = [deploy(Who(side, 0), sheet) for side, sheet in sheets]
        self._matchups = matchups_for(options, unarmed)
        self._builds = [(self._matchups.build(one), one.wounds) for one in fighters]
        self.dealt = np.zeros((len(sheets), len(sheets)), np.float32)  # in a melee that he begins
        self.taken = np.zeros_like(self.dealt)
        self._guns: list[list[tuple[int, int]]] = []
        harms, traits = [[0.0] * len(sheets)], [(0, False, False, False)]
        for number, one in enumerate(fighters):
            enemies = [i for i, other in enumerate(fighters) if other.side != one.side]
            for enemy in enemies:
                self.taken[number, enemy], self.dealt[number, enemy] = self._melee(number, enemy)
            guns = []
            for weapon, item in enumerate(one.sheet.items):
                if item.is_ranged:
                    guns.append((weapon, len(harms)))
                    harms.append([0.0] * len(sheets))
                    traits.append(_traits(one, weapon))
                    for enemy in enemies:
                        harms[-1][enemy] = self._shot(number, one, weapon, enemy)
            self._guns.append(sorted(guns, key=lambda gun: -sum(harms[gun[1]])))
        self.shot = np.array(harms, np.float32)  # gun, target
        self.traits = np.array(traits, np.float32).T  # range, mobile, sniper, template; gun

    def gun(self, number: int, fighter: Fighter, this_turn: bool) -> int:
        """The best that he could fire in his next action."""
        for weapon, gun in self._guns[number]:
            if fighter.gear[weapon] is Gear.READY and not (this_turn and weapon in fighter.used):
                return gun
        return NO_GUN

    def _melee(self, one: int, other: int) -> tuple[float, float]:
        (a, a_wounds), (b, b_wounds) = self._builds[one], self._builds[other]
        taken, dealt = self._matchups.melee(a, b, (a_wounds, b_wounds), True)
        return _as_one(taken), _as_one(dealt)

    def _shot(self, one: int, shooter: Fighter, weapon: int, other: int) -> float:
        (a, a_wounds), (b, b_wounds) = self._builds[one], self._builds[other]
        aim = True, 0, False
        return _as_one(self._matchups.shot(a, b, (a_wounds, b_wounds), weapon, aim)[1])


def _as_one(harm: Harm) -> float:
    return (harm.out + 2 * harm.share) / 3


def _traits(fighter: Fighter, weapon: int) -> tuple[int, bool, bool, bool]:
    item = fighter.item(weapon)
    unshielded = fighter._replace(body=fighter.body._replace(off=None))
    return (
        fighter.sheet.range_of(item),
        not why_not_fire(unshielded, weapon, moved=True),
        item.properties.has(SNIPER),
        item.properties.has(BLAST_TEMPLATE) or item.properties.has(TEARDROP_TEMPLATE),
    )


powers_of = lru_cache(maxsize=128)(Powers)
