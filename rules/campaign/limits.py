"""Joining (11.1), and the limits that a warband keeps through a campaign (11.2, 11.7)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.campaign import refusals
from rules.campaign.entries import Entry, What
from rules.campaign.updates import Update, done
from rules.campaign.warband import Company, Veteran
from rules.kit import Problem, ProblemKind, Sheet
from rules.kit.hiring import needed_profiles, open_profiles
from rules.refusals import Refusal, forbid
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
    warband = Company(fighters=veterans, stash=tuple(stash), faction=faction, last_id=len(veterans))
    forbid(first_of(warband.breaches(tables, budget)))
    return done(warband, Entry(What.JOINED, money=budget - warband.total))


def problems(warband: Company, tables: Tables) -> list[Problem]:
    """What its owner must mend before it fights. A shortage that no hire can mend is not his."""
    waived = _WAIVED if cheapest_recruits(warband, tables) else (*_WAIVED, *_SHORTAGES)
    return [problem for problem in warband.breaches(tables) if problem.kind not in waived]


def why_not_fight(warband: Company, tables: Tables) -> Refusal | None:
    return first_of(problems(warband, tables)) or (
        refusals.NOBODY_FIT if warband.must_forfeit else None
    )


def cheapest_recruits(warband: Company, tables: Tables) -> list[Profile]:
    """11.7: those who would bring it up to every minimum."""
    return list(_cheapest(tuple(warband.profiles), tables, warband.faction))


@lru_cache(maxsize=1024)
def _cheapest(had: tuple[Profile, ...], tables: Tables, faction: Faction | None) -> list[Profile]:
    hired, limits = list(had), tables.limits
    while True:
        wanted = needed_profiles(hired, tables, faction)
        if not wanted and len(hired) < limits.min_fighters:
            wanted = open_profiles(hired, tables, faction)
        if not wanted:
            return hired[len(had) :]
        hired.append(min(wanted, key=lambda profile: profile.price))


def spare_money(warband: Company, tables: Tables) -> int:
    """The treasury, less what it must spend on the cheapest recruits."""
    return warband.treasury - sum(one.price for one in cheapest_recruits(warband, tables))


def first_of(found: Iterable[Problem]) -> Refusal | None:
    return next((Refusal(problem.rule, problem.text) for problem in found), None)
