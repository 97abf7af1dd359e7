"""11.7. Each trade raises Forbidden if it is not allowed, and `why_not` asks without making it.

An `owner` is a fighter's id, or None for the stash.
"""

from collections.abc import Callable
from dataclasses import replace

from rules.campaign import refusals
from rules.campaign.entries import Entry, What
from rules.campaign.kit import fighter_of, with_item, without_item
from rules.campaign.limits import cheapest_recruits, first_of, spare_money
from rules.campaign.refusals import forbid
from rules.campaign.updates import Update, done
from rules.campaign.warband import Company, Purchase, Veteran
from rules.kit import Hands, hand_problems, holding, kit_problems, newly_hired, warband_problems
from rules.kit.hiring import open_profiles
from rules.procedures.play import Args
from rules.refusals import Forbidden, Refusal
from rules.sheet import without
from rules.tables import Item, Profile, Tables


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
    grown = replace(warband, fighters=(*warband.fighters, recruit), last_id=recruit.id)
    size = len(grown.fighters) + len(cheapest_recruits(grown, tables))
    is_open = profile in open_profiles(warband.profiles, tables, warband.faction)
    if not is_open or size > tables.limits.max_fighters:
        raise Forbidden(refusals.NO_PLACE.format(profile.name))
    what = What.ON_CREDIT if profile.price > max(0, warband.treasury) else What.HIRED
    hired = done(grown, recruit.entry(what, profile, money=-profile.price))
    return _afforded(warband, hired, tables)


def dismiss(warband: Company, tables: Tables, fighter: int) -> Update:
    """He leaves his kit in the stash. One hired since the last battle gives his price back."""
    leaver = fighter_of(warband, fighter)
    left = replace(warband.without(leaver), stash=(*warband.stash, *leaver.sheet.bought))
    entry = leaver.entry(What.DISMISSED, leaver.sheet.profile, money=leaver.refund or 0)
    return _afforded(warband, done(left, entry), tables)


def buy(warband: Company, tables: Tables, item: Item, owner: int | None = None) -> Update:
    if item.retired:
        raise Forbidden(refusals.NOT_ON_SALE.format(item.name))
    richer = _handed(warband, tables, item, owner)
    sheets = [fighter.sheet for fighter in richer.fighters]
    found = warband_problems(sheets, tables, None, richer.stash, richer.faction)
    forbid(first_of(one for one in found if one.slug == item.slug and one.rule == "2.8"))
    richer = replace(richer, receipts=(*richer.receipts, Purchase(item.slug, item.price)))
    entry = Entry(What.BOUGHT, owner, slug=item.slug, it=item.name, money=-item.price)
    return _afforded(warband, done(richer, entry), tables)


def sell(warband: Company, tables: Tables, item: Item, owner: int | None = None) -> Update:
    poorer, receipt = without_item(warband, item, owner), _receipt(warband, item)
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
    moved = _handed(without_item(warband, item, owner), tables, item, to)
    if to is None:
        return done(moved, Entry(What.STASHED, owner, slug=item.slug, it=item.name))
    return done(moved, fighter_of(moved, to).entry(What.HANDED, item))


def hold(warband: Company, fighter: int, hands: Hands) -> Update:
    holder = fighter_of(warband, fighter)
    forbid(first_of(hand_problems(hands, holder.sheet.items)))
    return done(warband.put(replace(holder, sheet=holding(holder.sheet, hands))))


def restyle(warband: Company, fighter: int, name: str, figure: str) -> Update:
    before = fighter_of(warband, fighter)
    return done(warband.put(replace(before, name=name, sheet=replace(before.sheet, figure=figure))))


def _receipt(warband: Company, item: Item) -> Purchase | None:
    return next((one for one in reversed(warband.receipts) if one.slug == item.slug), None)


def _handed(warband: Company, tables: Tables, item: Item, owner: int | None) -> Company:
    warband = with_item(warband, item, owner)
    if owner is not None:
        forbid(first_of(kit_problems(fighter_of(warband, owner).sheet, tables.limits)))
    return warband


def _afforded(before: Company, traded: Update, tables: Tables) -> Update:
    """No trade may need more credit than the warband's deaths have already made it need."""
    after = traded.warband
    spare = spare_money(after, tables)
    if spare >= min(0, spare_money(before, tables)):
        return traded
    cost = before.treasury - after.treasury
    if cost > 0 > before.treasury:
        raise Forbidden(refusals.IN_DEBT)
    if cost > max(0, before.treasury):
        raise Forbidden(refusals.TOO_DEAR.format(cost, before.treasury))
    raise Forbidden(refusals.KEPT_FOR_HIRING.format(after.treasury - spare))
