"""Whom a warband can be tested against. Each choice has a key, which a trial remembers."""

from typing import NamedTuple

from django.utils import translation

from arsenal.revisions import newest_tables
from combat.lineup import SideRoster
from combat.starting.setup import side_roster, why_unfit
from rules.tables import Tables
from warbands.models import Warband
from warbands.ready_made import starts_on
from warbands.samples import samples_on
from web.wording import local

ALL_READY_MADE = "all"
KEY_LENGTH = 40
MOST_OWN = 12  # the latest edited


class Rival(NamedTuple):
    key: str  # a ready-made warband's slug, "faction-" and its place, or "own-" and a warband's id
    name: str
    side_roster: SideRoster


def rivals_of(warband: Warband) -> list[Rival]:
    """The ready-made warbands on its tables, and its owner's others of the same ruleset."""
    assert warband.owner is not None
    others = Warband.objects.of(warband.owner).filter(ruleset=warband.ruleset)
    return ready_made(newest_tables(warband.ruleset)) + [
        Rival(f"own-{other.pk}", other.name, side_roster(other))
        for other in others.exclude(pk=warband.pk)[:MOST_OWN]
        if not why_unfit(other)
    ]


def ready_made(tables: Tables) -> list[Rival]:
    """With a sample of each faction that has none."""
    with translation.override("en"):
        starts = starts_on(tables)
    own = [
        Rival(start.slug[:KEY_LENGTH], local(start.name), SideRoster(roster, is_demo=True))
        for start, roster in starts.items()
    ]
    return own + [
        Rival(f"faction-{tables.factions.index(one)}", band.name, SideRoster(band, is_demo=True))
        for one, band in samples_on(tables).items()
        if band.fighters
    ]


def picked(rivals: list[Rival], key: str) -> list[SideRoster]:
    if key == ALL_READY_MADE:
        return [rival.side_roster for rival in rivals if rival.side_roster.is_demo]
    return [rival.side_roster for rival in rivals if rival.key == key]
