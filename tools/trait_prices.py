"""Price advances and injuries by the exact odds: `python -m tools.trait_prices`.

docs/campaign-balance.md describes the method.
"""

from dataclasses import replace
from functools import cache
from math import log
from statistics import fmean, linear_regression, median
from typing import TypeVar

from arsenal.shipped import shipped_tables
from odds.reference import STANDARD_TARGET, clear_shot, equipped, even_duels, reference_fighter
from rules.campaign_tables import Advance, Injury
from rules.effects import Trait
from rules.properties.ranged import RELOAD
from rules.sheet import Sheet
from rules.tables import Item, Profile, Tables

BEARERS = ("fighter", "veteran")
APPROACH = (24, 16, 12, 8, 6, 3)  # the steps to an enemy who comes on, turn by turn
HIS_GUNS = ("pistol", "musket", "rifle")

T = TypeVar("T")


class Scales:
    """Its enemies have every weapon in turn, since only a few of them test Toughness."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self.target = tables, _known(reference_fighter(STANDARD_TARGET, tables))
        enemy, worn = self.target.profile, _known(self.target.armour)
        self.duellists = [equipped(enemy, item, worn) for item in tables.items if item.is_melee]
        self.guns = [*map(tables.item, HIS_GUNS)]
        self.hardiness, self.firepower = cache(self._hardiness), cache(self._firepower)
        self.for_a_wound = median(gun.price / self._dealt(self.target, gun) for gun in self.guns)
        bodies = [self.swordsman(profile) for profile in tables.profiles]
        self.for_hardiness = linear_regression(
            [self.hardiness(one) for one in bodies],
            [one.profile.price - self.firepower(one) for one in bodies],
        ).slope

    def swordsman(self, profile: Profile) -> Sheet:
        return replace(self.target, profile=profile)

    def worth(self, trait: Trait) -> tuple[float, float]:
        """In points: for what it adds to his hardiness, and to his firepower."""
        before = [self.swordsman(self.tables.profile(slug)) for slug in BEARERS]
        pairs = [(one, replace(one, traits=(trait,))) for one in before]
        hardier = fmean(self.hardiness(new) - self.hardiness(old) for old, new in pairs)
        deadlier = fmean(self.firepower(new) - self.firepower(old) for old, new in pairs)
        return hardier * self.for_hardiness, deadlier

    def _hardiness(self, sheet: Sheet) -> float:
        """Logarithms of the wounds that he deals in duels for one life, and the shots he bears."""
        pairs = [_known(even_duels(sheet, one, self.tables)) for one in self.duellists]
        duels = [duel for pair in pairs for duel in pair]
        dealt = sum(duel.b.expected_damage for duel in duels)
        taken = sum(duel.a.expected_damage for duel in duels)
        shot = fmean(
            self._damage(self.target, gun, sheet, distance)
            for gun in self.tables.items
            if gun.is_ranged
            for distance in (0, self.target.range_of(gun))
        )
        return log(sheet.stats.wounds * dealt / taken) + log(sheet.stats.wounds / shot)

    def _firepower(self, sheet: Sheet) -> float:
        return self.for_a_wound * fmean(self._dealt(sheet, gun) for gun in self.guns)

    def _dealt(self, sheet: Sheet, gun: Item) -> float:
        """The wounds that he deals to an enemy who comes at him."""
        dealt = sum(
            self._damage(sheet, gun, self.target, distance)
            for distance in APPROACH
            if distance <= sheet.range_of(gun)
        )
        return dealt / 2 if gun.properties.has(RELOAD) else dealt

    def _damage(self, shooter: Sheet, gun: Item, target: Sheet, distance: int) -> float:
        return _known(clear_shot(shooter, gun, target, distance, self.tables)).b.expected_damage


def _known(value: T | None) -> T:
    assert value is not None, "The shipped tables have it, within the calculator's limits."
    return value


def main() -> None:
    tables = shipped_tables()
    scales = Scales(tables)
    print(f"points: {scales.for_hardiness:.1f} for hardiness, {scales.for_a_wound:.1f} a wound")
    print("| Row | Effect | Hardiness | Firepower | Price |")
    rows: list[Advance | Injury] = [*tables.advances, *tables.injuries]
    for row in (row for row in rows if row.effects):
        hardier, deadlier = scales.worth(row.trait)
        name, effect = row.name.en, row.effects[0].phrase.en
        print(f"| {name} | {effect} | {hardier:.1f} | {deadlier:.1f} | {row.worth} |")


if __name__ == "__main__":
    main()
