"""What a fighter may own and hold (2.1–2.3), and what a warband may field."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from rules.hands import Hands
from rules.properties.melee import DIFFICULT, TWO_HANDED, UNWIELDY
from rules.sheet import Sheet
from rules.tables import Item, Limits, Tables
from rules.text import Text

__all__ = [
    "Hands",
    "Problem",
    "ProblemKind",
    "Sheet",
    "best_hands",
    "hand_problems",
    "kit_problems",
    "legal_hands",
    "possible_hands",
    "warband_problems",
]


class ProblemKind(StrEnum):
    TOO_MANY_MELEE_WEAPONS = "too_many_melee_weapons"
    TOO_MANY_RANGED_WEAPONS = "too_many_ranged_weapons"
    TOO_MANY_ARMOURS = "too_many_armours"
    TOO_MANY_SHIELDS = "too_many_shields"
    SKILL_TWICE = "skill_twice"
    NOT_OWNED = "not_owned"
    CANNOT_BE_HELD = "cannot_be_held"
    SHIELD_IN_MAIN_HAND = "shield_in_main_hand"
    TWO_HANDED = "two_handed"
    UNWIELDY = "unwieldy"
    DIFFICULT = "difficult"
    TOO_FEW_FIGHTERS = "too_few_fighters"
    TOO_MANY_FIGHTERS = "too_many_fighters"
    OVER_BUDGET = "over_budget"
    TOO_FEW_OF_PROFILE = "too_few_of_profile"
    TOO_MANY_OF_PROFILE = "too_many_of_profile"


@dataclass(frozen=True, slots=True)
class Problem:
    kind: ProblemKind
    rule: str  # "" for the limits of a warband, which have no numbered rule
    text: Text
    slug: str = ""  # the item, skill or profile at fault, if there is one
    hand: str = ""  # "main" or "off", for a problem with what is held


_K = ProblemKind
_WORDING: dict[ProblemKind, tuple[str, str, str]] = {
    _K.TOO_MANY_MELEE_WEAPONS: (
        "2.1",
        "Too many melee weapons: the limit is {0}, not counting daggers (up to {1}).",
        "Слишком много рукопашного оружия: не больше {0}, не считая кинжалов (до {1} шт.).",
    ),
    _K.TOO_MANY_RANGED_WEAPONS: (
        "2.1",
        "Too many ranged weapons: the limit is {0} (up to {1} of a single-use kind count as one).",
        "Слишком много стрелкового оружия: не больше {0} (одноразовое — до {1} шт. за одно).",
    ),
    _K.TOO_MANY_ARMOURS: ("2.1", "Only one armour can be worn.", "Доспех может быть только один."),
    _K.TOO_MANY_SHIELDS: ("2.1", "Only one shield can be carried.", "Щит может быть только один."),
    _K.SKILL_TWICE: ("1.6", "He already has the skill “{0}”.", "Навык «{0}» у бойца уже есть."),
    _K.NOT_OWNED: ("2.2", "{0}: he holds more than he owns.", "{0}: нет в снаряжении бойца."),
    _K.CANNOT_BE_HELD: (
        "2.2",
        "{0}: only melee weapons, pistols and shields are held.",
        "{0}: в руках держат только рукопашное оружие, пистолеты и щиты.",
    ),
    _K.SHIELD_IN_MAIN_HAND: ("2.2", "{0} goes in the off hand.", "{0}: только во второй руке."),
    _K.TWO_HANDED: ("2.3", "{0} needs both hands.", "{0} занимает обе руки."),
    _K.UNWIELDY: (
        "2.3",
        "{0} allows only a shield in the other hand.",
        "{0}: в другой руке может быть только щит.",
    ),
    _K.DIFFICULT: (
        "2.3",
        "{0} allows no second melee weapon.",
        "{0}: второе рукопашное оружие взять нельзя.",
    ),
    _K.TOO_FEW_FIGHTERS: (
        "",
        "Too few fighters: {0}, and the minimum is {1}.",
        "Мало бойцов: {0}, а нужно не меньше {1}.",
    ),
    _K.TOO_MANY_FIGHTERS: (
        "",
        "Too many fighters: {0}, and the maximum is {1}.",
        "Слишком много бойцов: {0}, а можно не больше {1}.",
    ),
    _K.OVER_BUDGET: ("", "Over budget by {0}.", "Бюджет превышен на {0}."),
    _K.TOO_FEW_OF_PROFILE: (
        "",
        "{0}: the warband needs at least {1}.",
        "{0}: в отряде должно быть не меньше {1}.",
    ),
    _K.TOO_MANY_OF_PROFILE: (
        "",
        "{0}: the warband may have at most {1}.",
        "{0}: в отряде может быть не больше {1}.",
    ),
}


def _problem(kind: ProblemKind, *values: object, slug: str = "", hand: str = "") -> Problem:
    rule, english, russian = _WORDING[kind]
    return Problem(kind, rule, Text(english, russian).format(*values), slug, hand)


def kit_problems(sheet: Sheet, limits: Limits) -> list[Problem]:
    """Everything that is illegal about one fighter."""
    return [*_carrying_problems(sheet, limits), *hand_problems(sheet.hands, sheet.items)]


def _carrying_problems(sheet: Sheet, limits: Limits) -> Iterator[Problem]:
    items = sheet.items
    free_daggers = min(limits.daggers, sum(item.is_dagger for item in items))
    if sum(item.is_melee for item in items) - free_daggers > limits.melee_weapons:
        yield _problem(_K.TOO_MANY_MELEE_WEAPONS, limits.melee_weapons, limits.daggers)
    ranged = sum(
        ceil(count / limits.single_use_stack) if item.is_single_use else count
        for item, count in Counter(item for item in items if item.is_ranged).items()
    )
    if ranged > limits.ranged_weapons:
        yield _problem(_K.TOO_MANY_RANGED_WEAPONS, limits.ranged_weapons, limits.single_use_stack)
    if sum(item.is_armour for item in items) > 1:
        yield _problem(_K.TOO_MANY_ARMOURS)
    if sum(item.is_shield for item in items) > 1:
        yield _problem(_K.TOO_MANY_SHIELDS)
    for skill, count in Counter((*sheet.profile.skills, *sheet.skills)).items():
        if count > 1:
            yield _problem(_K.SKILL_TWICE, skill.name, slug=skill.slug)


def hand_problems(hands: Hands, owned: Sequence[Item]) -> list[Problem]:
    """2.2 and 2.3: why these things cannot be held together."""
    problems: dict[ProblemKind, Problem] = {}
    for hand, item, other in (("main", hands.main, hands.off), ("off", hands.off, hands.main)):
        if item is None:
            continue
        has = item.properties.has
        broken = {
            _K.NOT_OWNED: owned.count(item) < hands.count(item),
            _K.CANNOT_BE_HELD: not item.can_be_held,
            _K.SHIELD_IN_MAIN_HAND: item.is_shield and hand == "main",
            _K.TWO_HANDED: other and has(TWO_HANDED),
            _K.UNWIELDY: other and has(UNWIELDY) and not other.is_shield,
            _K.DIFFICULT: other and has(DIFFICULT) and other.is_melee,
        }
        for kind in filter(broken.get, broken):
            problems.setdefault(kind, _problem(kind, item.name, slug=item.slug, hand=hand))
    return list(problems.values())


def possible_hands(owned: Sequence[Item]) -> list[Hands]:
    """Every legal way to hold some of these items. A lone weapon is in the main hand."""
    choices = [*dict.fromkeys(item for item in owned if item.can_be_held), None]
    return [
        Hands(main, off)
        for main in choices
        for off in choices
        if (main or not off or off.is_shield) and not hand_problems(Hands(main, off), owned)
    ]


def legal_hands(sheet: Sheet) -> list[Hands]:
    return possible_hands(sheet.items)


def best_hands(sheet: Sheet) -> Hands:
    """A sensible default: the strongest melee weapon, with a shield, a weapon or a pistol."""

    def worth(item: Item | None) -> tuple[int, int, int]:
        if item is None:
            return (0, 0, 0)
        damage = item.damage.minimum + item.damage.maximum if item.damage else 0
        return (3 if item.is_shield else 2 if item.is_melee else 1, damage, item.price)

    return max(legal_hands(sheet), key=lambda hands: (worth(hands.main), worth(hands.off)))


def warband_problems(
    sheets: Iterable[Sheet], tables: Tables, budget: int | None = None, stash_price: int = 0
) -> list[Problem]:
    """What is illegal about the warband as a whole; each fighter has his own `kit_problems`."""
    fighters, limits = list(sheets), tables.limits
    problems = []
    if len(fighters) < limits.min_fighters:
        problems.append(_problem(_K.TOO_FEW_FIGHTERS, len(fighters), limits.min_fighters))
    if len(fighters) > limits.max_fighters:
        problems.append(_problem(_K.TOO_MANY_FIGHTERS, len(fighters), limits.max_fighters))
    total = stash_price + sum(sheet.price for sheet in fighters)
    if (excess := total - (limits.budget if budget is None else budget)) > 0:
        problems.append(_problem(_K.OVER_BUDGET, excess))
    hired = Counter(sheet.profile.slug for sheet in fighters)
    for profile in tables.profiles:
        name, slug = profile.name, profile.slug
        if hired[slug] < profile.min and not profile.retired:
            problems.append(_problem(_K.TOO_FEW_OF_PROFILE, name, profile.min, slug=slug))
        if profile.max is not None and hired[slug] > profile.max:
            problems.append(_problem(_K.TOO_MANY_OF_PROFILE, name, profile.max, slug=slug))
    return problems
