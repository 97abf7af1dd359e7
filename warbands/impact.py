"""How a change to a ruleset's tables would touch its warbands."""

from dataclasses import replace

from arsenal.impact import Impact
from arsenal.models import Ruleset
from rules.tables import Tables
from warbands.document import price_of, read_roster


def count_affected(ruleset: Ruleset, old: Tables, new: Tables) -> Impact:
    """Exact, so it reads every warband, a few at a time, unless no roster could be touched."""
    has_other_rules = _kit_rules(old) != _kit_rules(new)
    if not has_other_rules and _prices(old) == _prices(new):
        return Impact()
    repriced = illegal = 0
    stored = ruleset.warbands.filter(deleted_at=None).values_list("document", flat=True)
    for document in stored.iterator(chunk_size=500):
        total, budget = price_of(document, new), document["budget"]
        repriced += total != price_of(document, old)
        # Judging a roster is the slow part, and prices alone can break only its budget.
        if has_other_rules or total > (new.limits.budget if budget is None else budget):
            was_legal = read_roster("", document, old).is_legal
            illegal += was_legal and not read_roster("", document, new).is_legal
    return Impact(repriced, illegal)


def _prices(tables: Tables) -> object:
    sections = (tables.profiles, tables.skills, tables.items)
    return tables.limits.budget, [{row.slug: row.price for row in rows} for rows in sections]


def _kit_rules(tables: Tables) -> object:
    """All that legality reads besides prices: no names, marks or weapons' numbers."""
    return (
        replace(tables.limits, budget=0, provisional=()),
        {(item.slug, item.place, frozenset(item.properties)) for item in tables.items},
        {skill.slug for skill in tables.skills},
        {(p.slug, p.min, p.max, p.retired, *(s.slug for s in p.skills)) for p in tables.profiles},
    )
