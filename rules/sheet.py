"""A fighter as his roster describes him, and the values in force on his card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from rules.bonuses import (
    IN_MELEE,
    IN_SHOOTING,
    NO_OCCASION,
    Bonus,
    Occasion,
    as_modifiers,
    by_target,
)
from rules.damage import Damage
from rules.dice import Dice
from rules.effects import Boost, Named, Trait
from rules.hands import Hands, bulk, protection_of
from rules.hashing import hash_once
from rules.modifiers import Modifiers, total
from rules.options import Options
from rules.properties import Property
from rules.tables import STATS, Item, Profile, Rating, Skill, Stats
from rules.text import Text

_LOWEST = Stats(toughness=1, attacks=1, wounds=1)
STAT_BOOSTS = {stat: Boost[stat.upper()] for stat in STATS}
MOST_ATTACKS = 12

Thing = TypeVar("Thing")


def without(things: Iterable[Thing], taken: Iterable[Thing]) -> tuple[Thing, ...]:
    """One fewer of a thing for each time that it is taken.

    >>> without("abac", "ad")
    ('b', 'a', 'c')
    """
    left = list(things)
    for thing in taken:
        if thing in left:
            left.remove(thing)
    return tuple(left)


@hash_once
@dataclass(frozen=True)
class Sheet:
    """`skills` are those bought on top of the profile's; `items` is all he owns, held or not."""

    profile: Profile
    skills: tuple[Skill, ...] = ()
    items: tuple[Item, ...] = ()
    main: Item | None = None
    off: Item | None = None
    traits: tuple[Trait, ...] = ()
    # Only in a battle: the gear that was used on him, and that of which he has no piece left.
    applied: tuple[Item, ...] = ()
    exhausted: tuple[Item, ...] = ()
    # The picture that his owner chose. No rule reads it, so sheets that differ only in it are equal
    # and share their odds; a cache of something that shows it needs it in its key.
    figure: str = field(default="", compare=False, repr=False)

    @cached_property
    def options(self) -> Options:
        return self.profile.options

    def under(self, options: Options) -> "Sheet":
        """The same fighter in a game with these options."""
        if options == self.options:
            return self
        return replace(self, profile=self.profile.under(options))

    @cached_property
    def price(self) -> int:
        gained: tuple[Skill | Trait, ...] = (*self.skills, *self.traits)
        own = max(0, self.profile.price + sum(entry.price for entry in gained))
        return own + sum(item.price for item in self.bought)

    @cached_property
    def has_a_gun(self) -> bool:
        """A ranged weapon that is no pistol, and is not thrown away."""
        return any(i.is_ranged and not (i.can_be_held or i.is_single_use) for i in self.items)

    @cached_property
    def bought(self) -> tuple[Item, ...]:
        """2.9: his items beyond the profile's starting kit."""
        return without(self.items, self.profile.starting_kit)

    @cached_property
    def starting_kit(self) -> tuple[Item, ...]:
        """As much of the profile's as he has. On a roster, that is all of it."""
        return without(self.items, self.bought) if self.profile.starting_kit else ()

    @cached_property
    def all_skills(self) -> tuple[Skill, ...]:
        """The profile's skills and the bought ones. Having one twice adds nothing."""
        return tuple(dict.fromkeys((*self.profile.skills, *self.skills)))

    def has_skill(self, prop: Property) -> bool:
        return any(skill.properties.has(prop) for skill in self.all_skills)

    @cached_property
    def bonuses(self) -> dict[Boost | Named, list[Bonus]]:
        """1.7: every effect that is on him, by what it adds to."""
        return by_target(self._each_bonus())

    def _each_bonus(self) -> Iterator[Bonus]:
        owners: tuple[Profile | Skill | Trait, ...] = (self.profile, *self.all_skills, *self.traits)
        for owner in owners:
            yield from (Bonus(owner.name, effect) for effect in owner.effects)
        for gear in dict.fromkeys(item for item in self.items if item.effects):
            for effect in gear.effects:  # His Wounds stay what they were when the battle began.
                if gear not in self.exhausted or effect.what is Boost.WOUNDS:
                    yield Bonus(gear.name, effect, gear.ammunition_for)
        for gear in self.applied:
            yield from (Bonus(gear.name, effect) for effect in gear.use_effects)

    def boost(
        self, what: Boost | Named, occasion: Occasion = NO_OCCASION, weapons: Sequence[Item] = ()
    ) -> Modifiers:
        """What his effects add on this occasion. With none given, those that always hold."""
        if what not in self.bonuses:
            return ()
        return as_modifiers(one for one in self.bonuses[what] if one.holds(occasion, weapons))

    def unbounded(self, stat: Boost, occasion: Occasion, weapons: Sequence[Item]) -> int:
        own: int = getattr(self.profile.stats, stat)
        for skill in self.all_skills:
            own += getattr(skill.bonuses, stat)
        return own + total(self.boost(stat, occasion, weapons)) if self.bonuses else own

    def rating(
        self, stat: Boost, occasion: Occasion = NO_OCCASION, weapons: Sequence[Item] = ()
    ) -> int:
        """1.6, 1.7: one of the six characteristics, with his skills and effects."""
        value: int = max(getattr(_LOWEST, stat), self.unbounded(stat, occasion, weapons))
        return min(MOST_ATTACKS, value) if stat is Boost.ATTACKS else value

    @cached_property
    def stats(self) -> Stats:
        """With all that always holds. Bulky kit is not counted: see `mobility`."""
        if not (self.bonuses or self.all_skills):
            return self.profile.stats
        return Stats(*(self.rating(stat) for stat in STAT_BOOSTS.values()))

    @cached_property
    def characteristics(self) -> tuple[Rating, ...]:
        """1.8: the extra ones. One that only an effect gives him counts from 0."""
        values = {rating.characteristic: rating.value for rating in self.profile.characteristics}
        for what in self.bonuses:
            if isinstance(what, Named):
                values[what] = max(0, values.get(what, 0) + total(self.boost(what)))
        return tuple(Rating(*rated) for rated in values.items())

    def attacks(self, occasion: Occasion, weapons: Sequence[Item]) -> int:
        """His Attacks in one round."""
        return self.rating(Boost.ATTACKS, occasion, weapons) if self.bonuses else self.stats.attacks

    @cached_property
    def ammunition(self) -> tuple[Item, ...]:
        """2.6: one of each kind."""
        return tuple(dict.fromkeys(item for item in self.items if item.ammunition_for))

    @cached_property
    def pistols(self) -> tuple[int, ...]:
        """Their places in `items`."""
        return tuple(index for index, item in enumerate(self.items) if item.is_pistol)

    @property
    def hands(self) -> Hands:
        return Hands(self.main, self.off)

    @cached_property
    def armour(self) -> Item | None:
        return next((item for item in self.items if item.is_armour), None)

    @property
    def shield(self) -> Item | None:
        """The shield that he holds: one on his back counts for nothing (2.2)."""
        return self.hands.shield

    @property
    def mobility(self) -> int:
        """1.4: Mobility after bulky kit."""
        return max(0, self.stats.mobility - bulk(self.armour, self.shield))

    @property
    def move(self) -> int:
        """3.2: steps in a move."""
        return self.options.move(self.mobility)

    @property
    def charge(self) -> int:
        """3.2: steps in a charge."""
        return self.options.charge(self.mobility)

    @property
    def attack_dice(self) -> int:
        return self.dice_with(self.hands.melee_weapons, IN_MELEE)

    def dice_with(self, weapons: Sequence[Item], occasion: Occasion) -> int:
        """5.3: his attack dice, with these melee weapons in his hands."""
        extra = self.options.second_weapon_dice if len(weapons) == 2 else 0
        return self.attacks(occasion, weapons) + extra

    @property
    def blocks(self) -> int:
        return self.hands.blocks

    def on_card(self, what: Boost | Named) -> int:
        """4.2, 6.4: a characteristic that a throw or damage depends on. Without it he has 0."""
        if isinstance(what, Named):
            ratings = self.characteristics
            return next((one.value for one in ratings if one.characteristic.slug == what.slug), 0)
        return self.mobility if what is Boost.MOBILITY else int(getattr(self.stats, what))

    def added_to(self, damage: Dice | None) -> int:
        return self.on_card(damage.adds) if isinstance(damage, Damage) else 0

    def damage_phrase(self, damage: Dice) -> Text:
        """With what it comes to in his hands: "1D3+Strength (1D3+4)"."""
        if not isinstance(damage, Damage):
            return damage.phrase
        own = Dice(damage.count, damage.faces, damage.bonus + self.added_to(damage))
        return Text("{} ({})", "{} ({})").format(damage.phrase, own if own.maximum > 0 else 0)

    @cached_property
    def throwing_range(self) -> int:
        """4.2"""
        return max(1, self.options.thrown_factor * self.on_card(self.options.thrown_by))

    def range_of(self, weapon: Item) -> int:
        """4.2: in steps."""
        if weapon.range == "thrown":
            return self.throwing_range
        return self.options.teardrop_length if weapon.range == "template" else weapon.range or 0

    @property
    def melee_protection(self) -> int:
        return self._protection(shooting=False)

    @property
    def shooting_protection(self) -> int:
        return self._protection(shooting=True)

    def _protection(self, *, shooting: bool) -> int:
        worn = sum(protection_of(item, shooting=shooting) for item in (self.armour, self.shield))
        return max(0, worn + total(self.boost(Boost.SAVE, IN_SHOOTING if shooting else IN_MELEE)))

    @property
    def melee_save(self) -> str:
        """6.4: the faces that stop a plain melee hit, such as "5+"."""
        return self._save(self.melee_protection)

    @property
    def shooting_save(self) -> str:
        return self._save(self.shooting_protection)

    def _save(self, protection: int) -> str:
        return self.options.needs(protection) if protection else "–"
