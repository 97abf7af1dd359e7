"""What the arsenal's templates read, on screen and in the printed book."""

from typing import Any

from django.utils.translation import pgettext_lazy

from arsenal.public.cards import DRAWN_APART, search
from arsenal.public.listings import campaign_listings, setting_listings
from arsenal.values.wording import LABELS, TITLES
from rules.tables import Table, Tables

TAB_NAMES = {
    Table.MELEE: pgettext_lazy("arsenal page", "Melee"),
    Table.THROWN: pgettext_lazy("arsenal page", "Thrown"),
    Table.FIREARM: pgettext_lazy("arsenal page", "Firearms"),
    Table.PROTECTION: pgettext_lazy("arsenal page", "Armour"),
}


def arsenal_context(tables: Tables, query: str = "") -> dict[str, Any]:
    found = search(tables, query)
    titled = [(table, TITLES[table], cards) for table, cards in found.items()]
    return {
        "found": found,
        "count": sum(map(len, found.values())),
        "sections": [each for each in titled if each[0] in TAB_NAMES],
        "gear": [each for each in titled if each[0] == Table.GEAR],
        "others": [each for each in titled if each[0] not in (*DRAWN_APART, Table.GEAR)],
        "has_factions": any(not faction.retired for faction in tables.factions),
        "tabs": [(table.value, name) for table, name in TAB_NAMES.items() if table in found],
        "unarmed": tables.unarmed,
        "options": tables.options,
        "titles": TITLES,
        "labels": LABELS,
        "setting_listings": setting_listings(tables),
        "campaign_listings": campaign_listings(tables),
    }
