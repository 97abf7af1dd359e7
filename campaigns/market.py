"""What a warband could hire, buy and sell just now, and why not."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import pgettext

from campaigns.models import Player
from rules import campaign as rules
from rules.kit import items_on_sale
from rules.kit.hiring import open_profiles
from rules.refusals import Refusal
from rules.tables import Item, Profile
from warbands.abilities import what_it_does


class Offer(NamedTuple):
    row: Item | Profile
    price: int
    refusal: Refusal | None = None
    does: str = ""


def recruits(player: Player) -> list[Offer]:
    warband, tables = player.warband, player.campaign.tables
    return [
        Offer(profile, profile.price, rules.why_not(rules.hire, warband, tables, profile, ""))
        for profile in open_profiles(warband.profiles, tables, warband.faction)
    ]


def shelves(player: Player, buyer: rules.Veteran) -> dict[str, list[Offer]]:
    warband, tables = player.warband, player.campaign.tables
    found = defaultdict(list)
    for item in items_on_sale(tables, [buyer.sheet.profile]):
        refusal = rules.why_not(rules.buy, warband, tables, item, buyer.id)
        found[_shelf_of(item)].append(Offer(item, item.price, refusal, what_it_does(item)))
    return dict(found)


def to_spend(player: Player) -> int:
    """The treasury, or 0 if it buys nothing."""
    warband, tables = player.warband, player.campaign.tables
    hirable = open_profiles(warband.profiles, tables, warband.faction)
    rows: list[Item | Profile] = [*items_on_sale(tables, warband.profiles), *hirable]
    buys_something = any(0 < row.price <= warband.treasury for row in rows)
    return warband.treasury if buys_something and not player.campaign.is_league else 0


def for_sale(player: Player, items: tuple[Item, ...]) -> list[Offer]:
    tables = player.campaign.tables
    return [Offer(item, rules.sale_price(player.warband, tables, item)) for item in items]


def _shelf_of(item: Item) -> str:
    if item.is_melee:
        return pgettext("price", "Melee")
    if item.is_ranged:
        return pgettext("price", "Ranged")
    return pgettext("price", "Gear") if item.is_gear else pgettext("price", "Protection")
