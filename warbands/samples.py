"""A warband to start from for any faction, such as one that has no ready-made warband."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter

from computer.outfitting import ARMOUR, GUN, is_gunman
from rules.kit import Sheet, items_on_sale
from rules.kit.hiring import factions_on_offer, needed_profiles, open_profiles
from rules.tables import Faction, Item, Profile, Tables
from rules.warband import Warrior
from rules.warband.offers import purchase_problems
from rules.warband.ready_made import starting_warbands
from warbands.edits import Hire
from warbands.limits import MAX_FIGHTERS
from warbands.roster import Roster
from web.wording import local

MOST_SAMPLES = 12
USUAL_SIZE = 8
SHARE_FOR_HIRE = 0.7  # of the budget
SHARE_FOR_ONE_ITEM = 0.7  # of what is left for one fighter


def samples_on(tables: Tables, budget: int | None = None) -> dict[Faction, Roster]:
    """Of the factions that have no ready-made warband."""
    served = {ready.faction for ready in starting_warbands(tables)}
    lacking = [one for one in factions_on_offer(tables) if one.slug not in served]
    return {
        one: filled(Roster(local(one.name), tables, own_budget=budget, faction=one))
        for one in lacking[:MOST_SAMPLES]
    }


def filled(empty: Roster) -> Roster:
    """Its faction's minimums, a spread of the other profiles, and kit for the rest of the money."""
    roster = empty
    while len(roster.fighters) < MAX_FIGHTERS and (profile := _next_hire(roster)):
        roster, _ = Hire(profile.slug).apply(roster)
    order = [member.profile for member in empty.faction.members] if empty.faction else []
    fighters = sorted(roster.fighters, key=lambda one: order.index(one.sheet.profile))
    roster = replace(roster, fighters=tuple(fighters))
    for done, fighter in enumerate(fighters):
        roster = _equipped(roster, fighter, roster.left // (len(fighters) - done))
    return roster


def _next_hire(roster: Roster) -> Profile | None:
    hired, limits = roster.profiles, roster.tables.limits
    if needed := needed_profiles(hired, roster.tables, roster.faction):
        return needed[0]
    has_room = open_profiles(hired, roster.tables, roster.faction)
    purse = roster.budget * SHARE_FOR_HIRE - roster.total
    affordable = [profile for profile in has_room if profile.price <= purse]
    if affordable and len(hired) < min(USUAL_SIZE, limits.max_fighters):
        return min(affordable, key=hired.count)
    if len(hired) < limits.min_fighters:
        return min(has_room, key=attrgetter("price"), default=None)
    return None


def _equipped(roster: Roster, fighter: Warrior, purse: int) -> Roster:
    """For each need, the dearest item that he can afford and that breaks nothing."""
    on_sale = items_on_sale(roster.tables, [fighter.sheet.profile])
    for is_needed in _needs(fighter.sheet):
        fitting = (i for i in on_sale if is_needed(i) and i.price <= purse * SHARE_FOR_ONE_ITEM)
        for item in sorted(fitting, key=attrgetter("price"), reverse=True):
            buyer = roster.get(fighter.id)
            if not purchase_problems(roster, roster.tables, item, [buyer]):
                roster, purse = roster.with_item(item, buyer.id), purse - item.price
                break
    return roster


def _needs(sheet: Sheet) -> Iterator[Callable[[Item], bool]]:
    if is_gunman(sheet):
        yield GUN.is_met_by
    if not any(item.is_melee and not item.is_dagger for item in sheet.items):
        yield lambda item: item.is_melee and item not in sheet.items
    yield ARMOUR.is_met_by
    if sheet.stats.shooting == sheet.stats.melee:
        yield attrgetter("is_ranged")
