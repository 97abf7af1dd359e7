"""What a warband could hire, buy and sell just now, and why not."""

from collections import defaultdict
from typing import NamedTuple

from campaigns.models import Player
from rules.campaign import trade
from rules.campaign.warband import Company, Veteran
from rules.kit import Hands, items_on_sale, legal_hands
from rules.kit.hiring import open_profiles
from rules.refusals import Refusal
from rules.tables import Item, Profile, Tables
from rules.warband.offers import items_for
from warbands.edits import Hire, Hold
from warbands.prices import kind_of
from warbands.shop import Ware
from web.wording import local


class Recruit(NamedTuple):
    row: Profile
    buy: Hire
    warning: str


def recruits(warband: Company, tables: Tables) -> list[Recruit]:
    return [
        Recruit(one, Hire(one.slug), _words(trade.why_not(trade.hire, warband, tables, one, "")))
        for one in open_profiles(warband.profiles, tables, warband.faction)
    ]


def shelves(warband: Company, tables: Tables, buyer: int) -> dict[str, list[Ware]]:
    found = defaultdict(list)
    for item in items_for(warband, tables, [warband.get(buyer)]):
        warning = _words(trade.why_not_buy(warband, tables, item, buyer))
        found[kind_of(item)].append(Ware(item, buyer, warning=warning))
    return dict(found)


def grips(holder: Veteran) -> list[tuple[Hands, Hold]]:
    return [
        (hands, Hold(holder.id, *(item.slug if item else None for item in hands)))
        for hands in legal_hands(holder.sheet)
    ]


def to_spend(player: Player) -> int:
    """The treasury, or 0 if it buys nothing."""
    warband, tables = player.warband, player.campaign.tables
    hirable = open_profiles(warband.profiles, tables, warband.faction)
    rows: list[Item | Profile] = [*items_on_sale(tables, warband.profiles), *hirable]
    buys_something = any(0 < row.price <= warband.treasury for row in rows)
    return warband.treasury if buys_something and not player.campaign.is_league else 0


def for_sale(player: Player, owner: int | None) -> list[tuple[Ware, int]]:
    """What he has bought, or what is in the stash, and what each would fetch."""
    warband, tables = player.warband, player.campaign.tables
    items = warband.stash if owner is None else warband.get(owner).sheet.bought
    return [(Ware(item, owner), trade.sale_price(warband, tables, item)) for item in items]


def _words(refusal: Refusal | None) -> str:
    return local(refusal.text) if refusal else ""
