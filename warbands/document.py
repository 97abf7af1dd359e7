"""A roster as it is stored: in a warband's row, in its history, and in battles and trials."""

from rules.formats import Document, Format
from rules.tables import Tables
from rules.warband import Warrior
from rules.warband.storage import read_force, write_force
from warbands.roster import Roster
from web.figures import Crest, crest_of
from web.search import search_key

FORMAT = Format("a roster", 1, key="format")


def write_roster(roster: Roster) -> Document:
    own = {"budget": roster.own_budget, "notes": roster.notes, **roster.crest._asdict()}
    return FORMAT.write(own | write_force(roster, Warrior))


def stored_fields(roster: Roster) -> dict[str, object]:
    """The columns that hold a roster. A warband is found by its fighters' names too."""
    names = " ".join([roster.name, *(fighter.name for fighter in roster.fighters)])
    return {"name": roster.name, "document": write_roster(roster), "search_key": search_key(names)}


def read_roster(name: str, document: Document, tables: Tables) -> Roster:
    document = FORMAT.read(document)
    force, unknown = read_force(document, tables, Warrior)
    return Roster(
        name,
        tables,
        own_budget=document["budget"],
        notes=document["notes"],
        unknown=tuple(dict.fromkeys(unknown)),
        crest=read_crest(name, document),
        **vars(force),
    )


def read_crest(name: str, document: Document) -> Crest:
    return crest_of(name, document.get("emblem", ""), document.get("colour", ""))
