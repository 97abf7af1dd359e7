"""What a fighter may hold (2.2, 2.3), and how his hands follow his kit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rules.hands import Hands
from rules.kit.problems import Problem, ProblemKind, problem
from rules.properties.melee import DIFFICULT, TWO_HANDED, UNWIELDY
from rules.sheet import Sheet
from rules.tables import Item, Profile


def hand_problems(hands: Hands, owned: Sequence[Item]) -> list[Problem]:
    """2.2 and 2.3: why these things cannot be held together."""
    problems: dict[ProblemKind, Problem] = {}
    for hand, item, other in (("main", hands.main, hands.off), ("off", hands.off, hands.main)):
        if item is None:
            continue
        has = item.properties.has
        checks = (
            (ProblemKind.NOT_OWNED, owned.count(item) < hands.count(item)),
            (ProblemKind.CANNOT_BE_HELD, not item.can_be_held),
            (ProblemKind.SHIELD_IN_MAIN_HAND, item.is_shield and hand == "main"),
            (ProblemKind.TWO_HANDED, other and has(TWO_HANDED)),
            (ProblemKind.UNWIELDY, other and has(UNWIELDY) and not other.is_shield),
            (ProblemKind.DIFFICULT, other and has(DIFFICULT) and other.is_melee),
        )
        for kind in (kind for kind, is_broken in checks if is_broken):
            problems.setdefault(kind, problem(kind, item.name, slug=item.slug, hand=hand))
    return list(problems.values())


def legal_hands(sheet: Sheet) -> list[Hands]:
    """Every legal way to hold some of his items. A lone weapon is in the main hand."""
    return list(_ways_to_hold(tuple(item for item in sheet.items if item.can_be_held)))


@lru_cache(maxsize=4096)
def _ways_to_hold(items: tuple[Item, ...]) -> list[Hands]:
    choices = [*dict.fromkeys(items), None]
    return [
        Hands(main, off)
        for main in choices
        for off in choices
        if (main or not off or off.is_shield) and not hand_problems(Hands(main, off), items)
    ]


def best_hands(sheet: Sheet) -> Hands:
    """A sensible default: the strongest melee weapon, with a shield, a weapon or a pistol."""

    def worth(item: Item | None) -> tuple[int, int, int]:
        if item is None:
            return (0, 0, 0)
        damage = item.damage.minimum + item.damage.maximum if item.damage else 0
        if item.adds_a_characteristic:  # What he holds now must not sway it.
            damage += 2 * holding(sheet, Hands()).added_to(item.damage)
        return (3 if item.is_shield else 2 if item.is_melee else 1, damage, item.price)

    return max(legal_hands(sheet), key=lambda hands: (worth(hands.main), worth(hands.off)))


def holding(sheet: Sheet, hands: Hands) -> Sheet:
    return replace(sheet, main=hands.main, off=hands.off)


def carrying(sheet: Sheet, items: tuple[Item, ...]) -> Sheet:
    """With other kit. His hands follow it, unless the player chose them and they still do."""
    changed = replace(sheet, items=items)
    if sheet.hands != best_hands(sheet) and not hand_problems(sheet.hands, items):
        return changed
    return holding(changed, best_hands(changed))


def newly_hired(profile: Profile) -> Sheet:
    """2.9: with his starting kit, and the best of it in his hands."""
    return carrying(Sheet(profile), profile.starting_kit)
