from arsenal.revisions import default_ruleset, newest_tables
from warbands.ready_made import sheet_of
from warbands.roster import Fighter, Roster
from warbands.services import create_warband


def roster_of(tables, *loadouts, name="Rust Hounds"):
    """Each loadout is a profile's slug, then those of his kit and skills."""
    fighters = tuple(
        Fighter(f"f{number}", f"Fighter {number}", sheet_of(slugs, tables))
        for number, slugs in enumerate(loadouts, start=1)
    )
    return Roster(name, tables, fighters, last_id=len(fighters))


def warband_of(owner, *loadouts, name="Rust Hounds", ruleset=None):
    ruleset = ruleset or default_ruleset()
    return create_warband(owner, ruleset, roster_of(newest_tables(ruleset), *loadouts, name=name))
