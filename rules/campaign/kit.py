"""Where a warband keeps an item: on a fighter, or with None for his id in the stash."""

from dataclasses import replace

from rules.campaign import refusals
from rules.campaign.warband import Company, Veteran
from rules.kit import carrying
from rules.refusals import NO_SUCH_FIGHTER, NO_SUCH_ITEM, Forbidden
from rules.sheet import without
from rules.tables import Item


def fighter_of(warband: Company, id_: int) -> Veteran:
    """Raises Forbidden for one who is not in it."""
    if not (fighter := warband.find(id_)):
        raise Forbidden(NO_SUCH_FIGHTER)
    return fighter


def losing(fighter: Veteran, item: Item) -> Veteran:
    sheet = fighter.sheet
    return replace(fighter, sheet=carrying(sheet, without(sheet.items, [item])))


def with_item(warband: Company, item: Item, owner: int | None) -> Company:
    if owner is None:
        return replace(warband, stash=(*warband.stash, item))
    fighter = fighter_of(warband, owner)
    sheet = carrying(fighter.sheet, (*fighter.sheet.items, item))
    return warband.put(replace(fighter, sheet=sheet))


def without_item(warband: Company, item: Item, owner: int | None) -> Company:
    """Raises Forbidden unless it is there, and is not starting kit."""
    if owner is None:
        if item not in warband.stash:
            raise Forbidden(refusals.NOT_IN_STASH)
        return replace(warband, stash=without(warband.stash, [item]))
    fighter = fighter_of(warband, owner)
    if item not in fighter.sheet.bought:
        raise Forbidden(refusals.STARTING_KIT if item in fighter.sheet.items else NO_SUCH_ITEM)
    return warband.put(losing(fighter, item))
