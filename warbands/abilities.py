"""Effects, the uses of gear and special rules, in the words of cards, the shop and print."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from rules.effects import Effect, Trait
from rules.sheet import Sheet
from rules.tables import Ailment, Item, Lasts, Profile, Skill, WrittenRule
from rules.text import Text, join
from web.wording import local

_CURES = {
    Ailment.STUNNED: gettext_lazy("ends a stun"),
    Ailment.KNOCKED_DOWN: gettext_lazy("gets a fighter up"),
    Ailment.BURNING: gettext_lazy("puts out a fire"),
}
_USES = {
    Lasts.ONCE_A_BATTLE: gettext_lazy("one use a battle"),
    Lasts.ONCE: gettext_lazy("one use, then gone"),
}


class Ability(NamedTuple):
    name: Text
    text: str
    times: int = 1


def what_it_does(row: Profile | Skill | Item | Trait) -> str:
    """All that the engine plays of it beyond its numbers and properties. Often nothing."""
    parts = _gear_phrases(row) if isinstance(row, Item) else [_phrases(row.effects)]
    return "; ".join(filter(None, parts))


def _gear_phrases(item: Item) -> Iterator[str]:
    if item.ammunition_for:
        yield gettext("ammunition for %s") % local(join(one.name for one in item.ammunition_for))
    yield _phrases(item.effects)
    if item.heals:
        yield gettext("heals %s") % str(item.heals)
    yield from (str(_CURES[ailment]) for ailment in item.cures)
    if item.use_effects:
        yield gettext("once used, %s") % _phrases(item.use_effects)
    if item.is_used_up:
        yield str(_USES[item.lasts])


def _phrases(effects: Iterable[Effect]) -> str:
    return local(join(effect.phrase for effect in effects))


def abilities_of(sheet: Sheet) -> list[Ability]:
    """The effects of his profile and skills, and his traits, of which two alike add up."""
    rows: list[Profile | Skill] = [sheet.profile, *sheet.all_skills]
    return [
        *(Ability(row.name, what_it_does(row)) for row in rows if row.effects),
        *(Ability(one.name, what_it_does(one), n) for one, n in Counter(sheet.traits).items()),
    ]


def rows_of(sheet: Sheet) -> tuple[Profile | Skill | Item, ...]:
    return (sheet.profile, *sheet.all_skills, *sheet.items)


def special_rules_of(sheet: Sheet) -> list[WrittenRule]:
    return list(dict.fromkeys(rule for row in rows_of(sheet) for rule in row.special_rules))
