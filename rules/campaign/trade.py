"""11.7. Each trade raises Forbidden if it is not allowed, and `why_not` asks without making it.

An `owner` is a fighter's id, or None for the stash.
"""

from collections.abc import Callable
from dataclasses import replace

from rules.campaign import refusals
from rules.campaign.entries import Entry, What
from rules.campaign.limits import cheapest_recruits, first_of, spare_money
from rules.campaign.updates import Update, done
from rules.campaign.warband import Company, Purchase, Veteran
from rules.kit import Hands, hand_problems, holding, kit_problems, newly_hired
from rules.kit.hiring import open_profiles
from rules.procedures.play import Args
from rules.refusals import Forbidden, Refusal, forbid
from rules.sheet import without
from rules.tables import Item, Profile, Tables
from rules.warband.offers import purchase_problems


def why_not(trade: Callable[[*Args], Update], *args: *Args) -> Refusal | None:
    """Such as `why_not(buy, warband, tables, sword, 3)`."""
    try:
        trade(*args)
    except Forbidden as forbidden:
        return forbidden.refusal
    return None


def hire(warband: Company, tables: Tables, profile: Profile, name: str = "") -> Update:
    """On credit if need be, when he is one of the cheapest who mend a minimum."""
    recruit = Veteran(warband.last_id + 1, name, newly_hired(profile), refund=profile.price)
    grown = warband.joined_by(recruit)
    size = len(grown.fighters) + len(cheapest_recruits(grown, tables))
    is_open = profile in open_profiles(warband.profiles, tables, warband.faction)
    if not is_open or size > tables.limits.max_fighters:
        raise Forbidden(refusals.NO_PLACE.format(profile.name))
    what = What.ON_CREDIT if profile.price > max(0, warband.treasury) else What.HIRED
    hired = done(grown, recruit.entry(what, profile, money=-profile.price))
    return _afforded(warband, hired, tables)


def dismiss(warband: Company, tables: Tables, fighter: int) -> Update:
    """He leaves his kit in the stash. One hired since the last battle gives his price back."""
    leaver = warband.get(fighter)
    left = replace(warband.without(leaver), stash=(*warband.stash, *leaver.sheet.bought))
    entry = leaver.entry(What.DISMISSED, leaver.sheet.profile, money=leaver.refund or 0)
    return _afforded(warband, done(left, entry), tables)


def why_not_buy(warband: Company, tables: Tables, item: Item, owner: int | None) -> Refusal | None:
    """A shop asks this of every item, so it makes no trial purchase."""
    if item.retired:
        return refusals.NOT_ON_SALE.format(item.name)
    buyers = [] if owner is None else [warband.get(owner)]
    return first_of(purchase_problems(warband, tables, item, buyers)) or _why_too_dear(
        warband, tables, item.price, spare_money(warband, tables) - item.price
    )


def buy(warband: Company, tables: Tables, item: Item, owner: int | None = None) -> Update:
    forbid(why_not_buy(warband, tables, item, owner))
    receipts = (*warband.receipts, Purchase(item.slug, item.price))
    entry = Entry(What.BOUGHT, owner, slug=item.slug, it=item.name, money=-item.price)
    return done(replace(warband.with_item(item, owner), receipts=receipts), entry)


def sell(warband: Company, tables: Tables, item: Item, owner: int | None = None) -> Update:
    poorer, receipt = warband.without_item(item, owner), _receipt(warband, item)
    if receipt:
        poorer = replace(poorer, receipts=without(poorer.receipts, [receipt]))
    what, money = What.RETURNED if receipt else What.SOLD, sale_price(warband, tables, item)
    return done(poorer, Entry(what, owner, slug=item.slug, it=item.name, money=money))


def sale_price(warband: Company, tables: Tables, item: Item) -> int:
    """All that was paid for one bought since the last battle, and otherwise a share."""
    receipt = _receipt(warband, item)
    return receipt.paid if receipt else item.price * tables.campaign.sale_percent // 100


def hand_over(
    warband: Company, tables: Tables, item: Item, owner: int | None, to: int | None
) -> Update:
    moved = warband.handing_over(item, owner, to)
    if to is None:
        return done(moved, Entry(What.STASHED, owner, slug=item.slug, it=item.name))
    forbid(first_of(kit_problems(moved.get(to).sheet, tables.limits)))
    return done(moved, moved.get(to).entry(What.HANDED, item))


def hold(warband: Company, fighter: int, hands: Hands) -> Update:
    holder = warband.get(fighter)
    forbid(first_of(hand_problems(hands, holder.sheet.items)))
    return done(warband.put(holder.with_sheet(holding(holder.sheet, hands))))


def _receipt(warband: Company, item: Item) -> Purchase | None:
    return next((one for one in reversed(warband.receipts) if one.slug == item.slug), None)


def _afforded(before: Company, traded: Update, tables: Tables) -> Update:
    cost = before.treasury - traded.warband.treasury
    forbid(_why_too_dear(before, tables, cost, spare_money(traded.warband, tables)))
    return traded


def _why_too_dear(warband: Company, tables: Tables, cost: int, spare_after: int) -> Refusal | None:
    """No trade may need more credit than the warband's deaths have already made it need."""
    if spare_after >= min(0, spare_money(warband, tables)):
        return None
    if cost > 0 > warband.treasury:
        return refusals.IN_DEBT
    if cost > max(0, warband.treasury):
        return refusals.TOO_DEAR.format(cost, warband.treasury)
    return refusals.KEPT_FOR_HIRING.format(warband.treasury - cost - spare_after)
