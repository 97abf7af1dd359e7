"""Who plays where. Each ready-made warband meets itself, so any edge is the scenario's."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext

from combat.lineup import SideRoster, fixed_side_roster
from computer import Level
from computer.matches import Match
from rules.battle import SIDES, Forbidden
from rules.scenario_tables import Scenario
from rules.tables import Tables
from trials.rivals import ready_made
from warbands.roster import Roster
from warbands.samples import filled
from web.refusals import Refused
from web.wording import local


class Pairing(NamedTuple):
    battlefield: str
    sides: tuple[SideRoster, ...]
    match: Match


def pairings(
    tables: Tables, scenario: Scenario, battlefields: Sequence[str], level: Level, seed: int
) -> list[Pairing]:
    """All that the rules allow. Raises Refused if there is none."""
    found: list[Pairing] = []
    reason = gettext("These tables have no warband that the computer could field.")
    with translation.override("en"):  # as a replay stores them
        fixed = [fixed_side_roster(scenario, side, tables) for side in SIDES]
        warbands = _warbands(tables)
    for warband in warbands:
        sides = tuple(own or warband for own in fixed)
        if not all(side.roster.fighters for side in sides):
            continue
        sheets = tuple(fighter.sheet for fighter in warband.roster.fighters)
        for slug in battlefields:
            # Each has dice of its own, or the intervals would promise too much.
            own_seed = 10_000 * seed + len(found)
            match = Match(tables, (sheets, sheets), scenario, (level, level), (slug,), own_seed)
            try:
                match.opening(0)
            except Forbidden as error:
                reason = local(error.refusal.text)
            else:
                found.append(Pairing(slug, sides, match))
    if not found:
        raise Refused(reason)
    return found


def _warbands(tables: Tables) -> list[SideRoster]:
    """Where the tables can hire none of the ready-made, one that is filled from what they have."""
    warbands = [rival.side_roster for rival in ready_made(tables)]
    return warbands or [SideRoster(filled(Roster(gettext("Warband"), tables)), is_demo=True)]
