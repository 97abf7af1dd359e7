"""What a reader can see without a game: that one row is no worse than another in any way."""

from collections.abc import Sequence
from itertools import permutations
from operator import attrgetter

from computer.balance.market import Priced
from rules.dice import Dice
from rules.properties import Properties, defence, hits, melee, ranged
from rules.sheet import Sheet
from rules.tables import STATS, Item, Profile, Skill

_DRAWBACKS = {
    one.key
    for one in (
        *(melee.TWO_HANDED, melee.UNWIELDY, melee.DIFFICULT, melee.FUMBLE, melee.HEAVY_WEAPON),
        *(ranged.RELOAD, ranged.MOVE_OR_FIRE, hits.WEAK_AGAINST_ARMOUR),
        *(defence.BULKY, defence.NO_SWIM_OR_CLIMB, defence.MECHANICAL),
    )
}
# Rows that differ in any of these cannot be compared.
_OF_AN_ITEM = attrgetter(
    *("is_melee", "is_ranged", "slot", "is_single_use", "misfire_table", "lasts", "effects"),
    *("ammunition_for", "heals", "cures", "use_effects", "special_rules"),
)
_OF_A_PROFILE = attrgetter(
    "starting_kit", "kit_lists", "skill_lists", "effects", "characteristics", "special_rules"
)
_OF_A_SKILL = attrgetter("effects", "special_rules")


def outclassed(rows: Sequence[Priced]) -> list[tuple[Priced, Priced]]:
    """Each pair as the better and the worse. Rows that are alike make no pair."""
    pairs = permutations(rows, 2)
    return [(a, b) for a, b in pairs if is_no_worse(a, b) and not is_no_worse(b, a)]


def is_no_worse(a: Priced, b: Priced) -> bool:
    if isinstance(a, Item) and isinstance(b, Item):
        return _OF_AN_ITEM(a) == _OF_AN_ITEM(b) and _is_no_worse_item(a, b)
    if isinstance(a, Profile) and isinstance(b, Profile):
        is_alike = _OF_A_PROFILE(a) == _OF_A_PROFILE(b) and set(a.skills) >= set(b.skills)
        return is_alike and _has_the_stats(Sheet(a).stats, Sheet(b).stats)
    if isinstance(a, Skill) and isinstance(b, Skill):
        is_alike = _OF_A_SKILL(a) == _OF_A_SKILL(b) and _has_all(a.properties, b.properties)
        return is_alike and _has_the_stats(a.bonuses, b.bonuses)
    return False


def _has_the_stats(a: object, b: object) -> bool:
    return all(getattr(a, stat) >= getattr(b, stat) for stat in STATS)


def _is_no_worse_item(a: Item, b: Item) -> bool:
    both_fixed = isinstance(a.range, int) and isinstance(b.range, int)
    return (
        (int(a.range or 0) >= int(b.range or 0) if both_fixed else a.range == b.range)
        and (a.table is b.table or b.table.value == "firearm")  # which a shield bars
        and a.short_modifier >= b.short_modifier
        and a.long_modifier >= b.long_modifier
        and (a.range == b.range or a.short_modifier >= b.long_modifier)
        and _rolls_no_less(a.damage, b.damage)
        and _rolls_no_less(a.critical_damage, b.critical_damage)
        and _has_all(a.properties, b.properties)
        and _has_all(a.critical_effects, b.critical_effects)
    )


def _has_all(a: Properties, b: Properties) -> bool:
    def covers(more: Properties, key: str, value: object) -> bool:
        own = more.get(key)
        if isinstance(own, int) and isinstance(value, int):
            return own >= value
        return own == value

    gains = all(covers(a, key, value) for key, value in b.items() if key not in _DRAWBACKS)
    return gains and all(covers(b, key, value) for key, value in a.items() if key in _DRAWBACKS)


def _rolls_no_less(a: Dice | None, b: Dice | None) -> bool:
    """It is as likely to reach every total."""
    if a is None or b is None or getattr(a, "adds", None) != getattr(b, "adds", None):
        return a == b
    ways_a, ways_b = a.ways, b.ways
    return all(_chance_of(ways_a, total) >= _chance_of(ways_b, total) for total in ways_b)


def _chance_of(ways: dict[int, int], least: int) -> float:
    return sum(count for total, count in ways.items() if total >= least) / sum(ways.values())
