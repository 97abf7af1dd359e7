"""How a change to a ruleset's tables would touch its warbands."""

from arsenal.impact import Impact
from arsenal.models import Ruleset
from rules.tables import Tables
from warbands.document import read_roster


def count_affected(ruleset: Ruleset, old: Tables, new: Tables) -> Impact:
    """Exact, so it reads every warband, a few at a time, unless no roster could be touched."""
    repriced = illegal = 0
    if _what_rosters_see(old) != _what_rosters_see(new):
        stored = ruleset.warbands.filter(deleted_at=None).values_list("document", flat=True)
        for document in stored.iterator(chunk_size=500):
            before, after = read_roster("", document, old), read_roster("", document, new)
            repriced += before.total != after.total
            illegal += not after.is_legal and before.is_legal
    return Impact(repriced, illegal)


def _what_rosters_see(tables: Tables) -> object:
    """The tables without names, notes, marks and weapons' numbers, which price nothing."""
    return (
        tables.limits,
        {(i.slug, i.price, i.table, i.slot, frozenset(i.properties)) for i in tables.items},
        {(skill.slug, skill.price) for skill in tables.skills},
        {(p.slug, p.price, p.min, p.max, p.retired, p.skills) for p in tables.profiles},
    )
