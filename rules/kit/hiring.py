"""Whom a warband may hire, and how many (2.7)."""

from collections.abc import Sequence
from functools import lru_cache

from rules.tables import Faction, Group, Member, Profile, Tables


def factions_on_offer(tables: Tables) -> list[Faction]:
    return [faction for faction in tables.factions if not faction.retired]


def members_of(tables: Tables, faction: Faction | None) -> Sequence[Member]:
    """With no faction, every profile by its own limits. Retired ones are included."""
    if faction:
        return faction.members
    return [Member(profile, profile.min, profile.max) for profile in tables.profiles]


@lru_cache(maxsize=64)
def quotas(tables: Tables, faction: Faction | None) -> Sequence[Group]:
    """Every limit on profiles, a member's as a group of one. The retired are never needed."""
    alone = (Group((one.profile,), one.min, one.max) for one in members_of(tables, faction))
    return [
        Group(group.profiles, 0, group.max) if all(p.retired for p in group.profiles) else group
        for group in (*alone, *(faction.groups if faction else ()))
    ]


def count_in(group: Group, hired: Sequence[Profile]) -> int:
    return sum(map(hired.count, group.profiles))


def open_profiles(
    hired: Sequence[Profile], tables: Tables, faction: Faction | None
) -> list[Profile]:
    """Those of which one more breaks no limit."""
    full = {
        profile
        for group in quotas(tables, faction)
        if group.max is not None and count_in(group, hired) >= group.max
        for profile in group.profiles
    }
    profiles = (member.profile for member in members_of(tables, faction))
    return [profile for profile in profiles if not profile.retired and profile not in full]


def needed_profiles(
    hired: Sequence[Profile], tables: Tables, faction: Faction | None
) -> list[Profile]:
    """Those that would help with the first minimum which is not met and still can be."""
    has_room = open_profiles(hired, tables, faction)
    for group in quotas(tables, faction):
        helping = [profile for profile in group.profiles if profile in has_room]
        if helping and count_in(group, hired) < group.min:
            return helping
    return []
