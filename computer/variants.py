"""A ruleset as another game: a random mix of options, and some damage with a characteristic."""

from dataclasses import replace
from random import Random
from typing import Any

from rules.damage import Damage
from rules.effects import Boost, Named
from rules.options import OPTIONS, SIX_CHARACTERISTICS, Options
from rules.tables import Item, Tables
from rules.tables_format import read_tables, write_tables

_SHARES_CHANGED = (0.1, 0.5, 1)  # of the options
_SHARE_THAT_ADDS = 0.15  # of the weapons


def random_variant(tables: Tables, source: Random) -> Tables:
    extra = (Named(one.slug, one.name) for one in tables.characteristics)
    characteristics: list[Boost | Named] = [*SIX_CHARACTERISTICS, *extra]
    share = source.choice(_SHARES_CHANGED)
    options: dict[str, Any] = {
        key: source.choice(characteristics if option.is_characteristic else option.values)
        for key, option in OPTIONS.items()
        if source.random() < share
    }

    def adding(item: Item) -> Item:
        if not (item.damage and item.critical_damage) or source.random() > _SHARE_THAT_ADDS:
            return item
        damage, critical = (
            Damage(one.count, one.faces, source.randint(-4, 1), adds=source.choice(characteristics))
            for one in (item.damage, item.critical_damage)
        )
        return replace(item, damage=damage, critical_damage=critical)

    items, unarmed = tuple(map(adding, tables.items)), adding(tables.unarmed)
    variant = replace(tables, options=Options(**options), items=items, unarmed=unarmed)
    return read_tables(write_tables(variant))  # Then the rows that name an item have the new one.
