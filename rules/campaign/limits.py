"""Joining (11.1), and the limits that a warband keeps through a campaign (11.2, 11.7)."""

from collections.abc import Iterable, Sequence

from rules.campaign import refusals
from rules.campaign.entries import Entry, What
from rules.campaign.updates import Update, done
from rules.campaign.warband import Company, Veteran
from rules.kit import Problem, ProblemKind, Sheet, kit_problems, warband_problems
from rules.kit.hiring import needed_profiles, open_profiles
from rules.refusals import Refusal
from rules.tables import Faction, Item, Profile, Tables

_SHORTAGES = (
    ProblemKind.TOO_FEW_FIGHTERS,
    ProblemKind.TOO_FEW_OF_PROFILE,
    ProblemKind.TOO_FEW_OF_GROUP,
)
# A ruleset may gain factions in mid-campaign, and no trade could give a warband one.
_WAIVED = (ProblemKind.OVER_BUDGET, ProblemKind.NO_FACTION)


def join(
    fighters: Iterable[tuple[str, Sheet]],
    tables: Tables,
    budget: int,
    stash: Sequence[Item] = (),
    faction: Faction | None = None,
) -> Update:
    """11.1: from each fighter's name and sheet. Ids count from 1. Raises Forbidden."""
    veterans = tuple(Veteran(id_, *named) for id_, named in enumerate(fighters, 1))
    sheets = [veteran.sheet for veteran in veterans]
    refusals.forbid(first_of(warband_problems(sheets, tables, budget, stash, faction)))
    for sheet in sheets:
        refusals.forbid(first_of(kit_problems(sheet, tables.limits)))
    warband = Company(veterans, faction, tuple(stash), last_id=len(veterans))
    spent = warband.rating + sum(item.price for item in stash)
    return done(warband, Entry(What.JOINED, money=budget - spent))


def problems(warband: Company, tables: Tables) -> list[Problem]:
    """What its owner must mend before it fights. A shortage that no hire can mend is not his."""
    sheets = [fighter.sheet for fighter in warband.fighters]
    waived = _WAIVED if cheapest_recruits(warband, tables) else (*_WAIVED, *_SHORTAGES)
    found = warband_problems(sheets, tables, None, warband.stash, warband.faction)
    found += [problem for sheet in sheets for problem in kit_problems(sheet, tables.limits)]
    return [problem for problem in found if problem.kind not in waived]


def why_not_fight(warband: Company, tables: Tables) -> Refusal | None:
    return first_of(problems(warband, tables)) or (
        refusals.NOBODY_FIT if warband.must_forfeit else None
    )


def cheapest_recruits(warband: Company, tables: Tables) -> list[Profile]:
    """11.7: those who would bring it up to every minimum."""
    hired, limits, faction = warband.profiles, tables.limits, warband.faction
    while True:
        wanted = needed_profiles(hired, tables, faction)
        if not wanted and len(hired) < limits.min_fighters:
            wanted = open_profiles(hired, tables, faction)
        if not wanted:
            return hired[len(warband.fighters) :]
        hired.append(min(wanted, key=lambda profile: profile.price))


def spare_money(warband: Company, tables: Tables) -> int:
    """The treasury, less what it must spend on the cheapest recruits."""
    return warband.treasury - sum(one.price for one in cheapest_recruits(warband, tables))


def first_of(found: Iterable[Problem]) -> Refusal | None:
    return next((Refusal(problem.rule, problem.text) for problem in found), None)
