"""What one fighter may own (2.1, 2.8, 2.9)."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil

from rules.kit.grips import hand_problems
from rules.kit.problems import Problem, ProblemKind, problem
from rules.sheet import Sheet
from rules.tables import Item, Limits, Profile, Tables


def items_on_sale(tables: Tables, buyers: Sequence[Profile]) -> list[Item]:
    """2.8: what at least one of these profiles may buy."""
    sold = (item for item in tables.items if not item.retired and item.most_per_warband != 0)
    return [item for item in sold if any(profile.may_buy(item) for profile in buyers)]


def kit_problems(sheet: Sheet, limits: Limits) -> list[Problem]:
    """Everything that is illegal about one fighter."""
    return [
        *_carrying_problems(sheet, limits),
        *_purchase_problems(sheet),
        *hand_problems(sheet.hands, sheet.items),
    ]


def _carrying_problems(sheet: Sheet, limits: Limits) -> Iterator[Problem]:
    """2.1. Starting kit takes up room, but breaks no limit by itself (2.9)."""

    def is_over(limit: int, load: Callable[[Sequence[Item], Limits], int]) -> bool:
        return load(sheet.items, limits) > max(limit, load(sheet.starting_kit, limits))

    if is_over(limits.melee_weapons, _melee_load):
        yield problem(ProblemKind.TOO_MANY_MELEE_WEAPONS, limits.melee_weapons, limits.daggers)
    if is_over(limits.ranged_weapons, _ranged_load):
        most, stack = limits.ranged_weapons, limits.single_use_stack
        yield problem(ProblemKind.TOO_MANY_RANGED_WEAPONS, most, stack)
    if sum(item.is_armour for item in sheet.items) > 1:
        yield problem(ProblemKind.TOO_MANY_ARMOURS)
    if sum(item.is_shield for item in sheet.items) > 1:
        yield problem(ProblemKind.TOO_MANY_SHIELDS)


def _melee_load(items: Sequence[Item], limits: Limits) -> int:
    free_daggers = min(limits.daggers, sum(item.is_dagger for item in items))
    return sum(item.is_melee for item in items) - free_daggers


def _ranged_load(items: Sequence[Item], limits: Limits) -> int:
    return sum(
        ceil(count / limits.single_use_stack) if item.is_single_use else count
        for item, count in Counter(item for item in items if item.is_ranged).items()
    )


def _purchase_problems(sheet: Sheet) -> Iterator[Problem]:
    profile = sheet.profile
    for skill, count in Counter((*profile.skills, *sheet.skills)).items():
        if count > 1:
            yield problem(ProblemKind.SKILL_TWICE, skill.name, slug=skill.slug)
        elif skill in sheet.skills and not profile.may_learn(skill):
            yield problem(ProblemKind.NOT_ON_SKILL_LISTS, skill.name, profile.name, slug=skill.slug)
    for item in dict.fromkeys(sheet.bought):
        most = item.most_per_fighter
        if item.most_per_warband == 0:
            yield problem(ProblemKind.NEVER_SOLD, item.name, slug=item.slug)
        elif not profile.may_buy(item):
            yield problem(ProblemKind.NOT_ON_KIT_LISTS, item.name, profile.name, slug=item.slug)
        elif most is not None and sheet.items.count(item) > most:
            yield problem(ProblemKind.TOO_MANY_ON_FIGHTER, item.name, most, slug=item.slug)
