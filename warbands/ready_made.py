"""A ruleset's ready-made warbands as rosters, and their names in the reader's language."""

from dataclasses import replace
from functools import lru_cache

from django.utils.translation import get_language, gettext

from rules.ready_made import ReadyMade
from rules.tables import Tables
from rules.text import Text
from rules.warband import Force, Warrior
from rules.warband.ready_made import as_sold, as_written, starting_warbands
from warbands.limits import NAME_LENGTH
from warbands.roster import Roster
from web.figures import crest_of
from web.wording import local


def starts_on(tables: Tables) -> dict[ReadyMade, Roster]:
    return {ready: start_of(ready, tables) for ready in starting_warbands(tables)}


def start_of(ready: ReadyMade, tables: Tables) -> Roster:
    """As much of it as a player could buy."""
    return _roster(ready, local(ready.name), tables, as_sold(ready, tables, get_language()))


def in_english(ready: ReadyMade, tables: Tables) -> Roster:
    """The whole of it, as a demo or a battle stores it."""
    return _roster(ready, ready.name.en, tables, as_written(ready, tables))


def shortfalls(ready: ReadyMade, tables: Tables) -> list[str]:
    """For an editor: what is illegal about it, and what players get instead."""
    if ready.retired:
        return []
    whole, sold = in_english(ready, tables), start_of(ready, tables)
    found = [fault.text for fault in whole.problems]
    if whole.sheets != sold.sheets:
        message = gettext(
            "Players get only a part: fighters %(kept)d of %(all)d, points %(total)d."
        )
        sizes = {"kept": len(sold.fighters), "all": len(whole.fighters), "total": sold.total}
        found.append(message % sizes)
    return list(dict.fromkeys(found))


def spoilt_by(old: Tables, new: Tables) -> list[ReadyMade]:
    """Those that a change to the tables would newly leave short or illegal."""
    was_short = {ready.slug for ready in old.ready_made if shortfalls(ready, old)}
    return [one for one in new.ready_made if one.slug not in was_short and shortfalls(one, new)]


def translated(roster: Roster) -> Roster:
    """One that was stored in English, in the reader's language."""
    tables = roster.tables
    fighters = tuple(replace(one, name=local_name(one.name, tables)) for one in roster.fighters)
    return replace(roster, name=local_name(roster.name, tables), fighters=fighters, is_demo=True)


def local_name(english: str, tables: Tables) -> str:
    """The names that the site itself gives, such as “The attackers”, are in its catalogue."""
    name = names_in(tables).get(english)
    return local(name) if name else gettext(english)


@lru_cache(maxsize=128)
def names_in(tables: Tables) -> dict[str, Text]:
    """Of its ready-made warbands and their fighters, by the English."""
    fighters = [fighter for ready in tables.ready_made for fighter in ready.fighters]
    names = [one.name for one in fighters] + [ready.name for ready in tables.ready_made]
    return {name.en[:length]: name for name in names for length in (NAME_LENGTH, None)}


def _roster(ready: ReadyMade, name: str, tables: Tables, force: Force[Warrior]) -> Roster:
    crest = crest_of(ready.name.en, ready.picture, ready.colour)
    return Roster(name[:NAME_LENGTH], tables, crest=crest, **vars(force))
