"""What a warband is sold, and what a purchase would break, money aside.

The `buyers` are fighters who are alike, and each gets one. With none, it is for the stash.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from rules.kit import Problem, ProblemKind, Sheet, items_on_sale, kit_problems
from rules.kit.hiring import members_of
from rules.kit.problems import problem
from rules.tables import Item, Limits, Tables
from rules.warband.force import Force, W


def items_for(force: Force[W], tables: Tables, buyers: Sequence[W]) -> list[Item]:
    """The stash is sold whatever somebody whom the warband can hire could use."""
    members = [member.profile for member in members_of(tables, force.faction)]
    return items_on_sale(tables, [buyers[0].sheet.profile] if buyers else members)


def purchase_problems(
    force: Force[W], tables: Tables, item: Item, buyers: Sequence[W]
) -> list[Problem]:
    """What a buyer could not carry (2.1), and then what is not sold to him or to it (2.8)."""
    found = list(_of_buyer(buyers[0].sheet, item, tables.limits)) if buyers else []
    if (most := item.most_per_warband) is not None:
        bought = force.stash.count(item) + sum(one.bought.count(item) for one in force.sheets)
        if bought + (len(buyers) or 1) > most:
            kind = ProblemKind.TOO_MANY_IN_WARBAND if most else ProblemKind.NEVER_SOLD
            found.append(problem(kind, item.name, most, slug=item.slug))
    return found


@lru_cache(maxsize=8192)
def _of_buyer(sheet: Sheet, item: Item, limits: Limits) -> tuple[Problem, ...]:
    """Only kit of the item's own sort is weighed, so a problem found is one that it adds to."""
    sort = attrgetter("is_melee", "is_ranged", "slot")
    alike = (own for own in sheet.items if sort(own) == sort(item))
    found = kit_problems(Sheet(sheet.profile, items=(*alike, item)), limits)
    return tuple(one for one in found if one.slug in ("", item.slug))
