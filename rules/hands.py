"""What a fighter holds, and everything that follows from it (2.2, 2.3, 5.4, 6.3)."""

from typing import NamedTuple

from rules.properties import Property
from rules.properties.defence import BLOCK, BULKY, PROTECTION, SHOOTING_PROTECTION
from rules.properties.melee import PARRY
from rules.tables import Item


class Hands(NamedTuple):
    """A two-handed weapon is named once, and the other hand is None."""

    main: Item | None = None
    off: Item | None = None

    @property
    def held(self) -> list[Item]:
        return [item for item in self if item]

    @property
    def shield(self) -> Item | None:
        return self.off if self.off and self.off.is_shield else None

    @property
    def melee_weapons(self) -> list[Item]:
        return [item for item in self if item and item.is_melee]

    @property
    def blocks(self) -> int:
        """5.4: one block for a shield, and one for each parrying weapon."""
        return sum(item.properties.has(BLOCK) or item.properties.has(PARRY) for item in self.held)

    def have(self, prop: Property) -> bool:
        return any(item.properties.has(prop) for item in self if item)


def bulk(armour: Item | None, shield: Item | None) -> int:
    """1.4: how much worn armour and a held shield lower Mobility."""
    return sum(item.properties.number(BULKY) for item in (armour, shield) if item)


def protection_of(item: Item | None, *, shooting: bool) -> int:
    """6.3: what one piece gives. A shield's two bonuses do not add up."""
    if item is None:
        return 0
    against_shots = shooting and item.properties.has(SHOOTING_PROTECTION)
    return item.properties.number(SHOOTING_PROTECTION if against_shots else PROTECTION)
