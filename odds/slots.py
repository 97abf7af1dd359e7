"""What a form offers for a fighter who is made up on the spot."""

from rules.tables import Item, Tables


def items_by_slot(tables: Tables) -> dict[str, list[Item]]:
    items = tables.items
    return {
        "ranged": [item for item in items if item.is_ranged],
        "main": [item for item in items if item.is_melee or item.is_pistol],
        "off": [item for item in items if item.can_be_held],
        "armour": [item for item in items if item.is_armour],
    }
