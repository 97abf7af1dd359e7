"""How a change to a ruleset's tables would touch its warbands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from arsenal.models import Ruleset
from rules.described import Described
from rules.kit.hiring import quotas
from rules.tables import Profile, Tables
from rules.warband.storage import price_of
from warbands.document import FORMAT, read_roster

BATCH = 500


@dataclass(frozen=True)
class Impact:
    """A running count, from the newest warband back."""

    repriced: int = 0
    illegal: int = 0
    counted: int = 0
    next_id: int | None = None  # The warband to go on from, while any are left.


def impact_of(ruleset: Ruleset, old: Tables, new: Tables, so_far: Impact | None = None) -> Impact:
    """Count one more batch of warbands, so that no request grows with the site."""
    so_far = so_far or Impact()
    has_other_rules = _kit_rules(old) != _kit_rules(new)
    if not has_other_rules and _prices(old) == _prices(new):
        return Impact()
    left = ruleset.warbands.filter(deleted_at=None, is_demo=False).order_by("-id")
    if so_far.next_id:
        left = left.filter(id__lte=so_far.next_id)
    rows = list(left.values_list("id", "document")[: BATCH + 1])
    next_id = rows.pop()[0] if len(rows) > BATCH else None
    repriced, illegal = so_far.repriced, so_far.illegal
    for _, document in rows:
        content = FORMAT.read(document)
        total, budget = price_of(content, new), content["budget"]
        repriced += total != price_of(content, old)
        # Judging a roster is the slow part, and prices alone can break only its budget.
        if has_other_rules or total > (new.limits.budget if budget is None else budget):
            was_legal = read_roster("", document, old).is_legal
            illegal += was_legal and not read_roster("", document, new).is_legal
    return Impact(repriced, illegal, so_far.counted + len(rows), next_id)


def _prices(tables: Tables) -> object:
    sections = (tables.profiles, tables.skills, tables.items)
    return tables.limits.budget, [{row.slug: row.price for row in rows} for rows in sections]


def _kit_rules(tables: Tables) -> object:
    """All that legality reads besides prices: no names, marks or weapons' numbers."""
    return (
        replace(tables.limits, budget=0, provisional=()),
        {
            (i.slug, i.place, frozenset(i.properties), i.most_per_fighter, i.most_per_warband)
            for i in tables.items
        },
        {skill.slug for skill in tables.skills},
        {profile.slug: _profile_rules(profile, tables) for profile in tables.profiles},
        {(faction.slug, faction.retired) for faction in tables.factions},
        {
            (faction and faction.slug, _slugs(group.profiles), group.min, group.max)
            for faction in (None, *tables.factions)
            for group in quotas(tables, faction)
        },
    )


def _profile_rules(profile: Profile, tables: Tables) -> object:
    may_buy = filter(profile.may_buy, tables.items)
    may_learn = filter(profile.may_learn, tables.skills)
    return [_slugs(rows) for rows in (profile.skills, profile.starting_kit, may_buy, may_learn)]


def _slugs(rows: Iterable[Described]) -> tuple[str, ...]:
    return tuple(sorted(row.slug for row in rows))
