"""The rules for the properties on a printed roster."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.properties import PROPERTIES, Property, defence, hits, melee, ranged
from rules.tables import ArmourRule, Options
from rules.text import Text
from web.templatetags.ui import local

# The properties whose short text says only what the book does. Any other is marked as a ruling.
AS_PRINTED = {
    defence.BLOCK,
    defence.BULKY,
    defence.MASTER_SHOOTER,
    defence.MECHANICAL,
    defence.NO_SWIM_OR_CLIMB,
    defence.SHOOTING_PROTECTION,
    defence.STURDY_HELMET,
    defence.WALKING_FORTRESS,
    hits.KNOCK_OUT,
    hits.SMASH,
    melee.FUMBLE,
    melee.HEAVY_WEAPON,
    melee.TWO_HANDED,
    melee.UNBLOCKABLE,
    melee.UNWIELDY,
    melee.WINS_TIES,
    ranged.CLOSE_COMBAT,
    ranged.MASTER_PREEMPTIVE,
    ranged.NO_RANGE_OR_MOVE_PENALTY,
}
SOAKING = Text(
    "Adds N to Protection, which is taken off the damage of each hit.",
    "Добавляет N к Защите, а Защита вычитается из урона каждого попадания.",
)


@dataclass(frozen=True)
class Entry:
    prop: Property
    text: Text

    @property
    def name(self) -> Text:
        return (
            self.prop.name
            if self.prop.default is True
            else Text("{} N", "{} N").format(self.prop.name)
        )

    @property
    def has_ruling(self) -> bool:
        return self.prop not in AS_PRINTED


def glossary(keys: Iterable[str], options: Options) -> list[Entry]:
    """These properties in the alphabetical order of the reader's language."""
    soaks = options.armour is ArmourRule.SOAK
    return [
        Entry(prop, SOAKING if soaks and prop is defence.PROTECTION else prop.explain())
        for prop in sorted((PROPERTIES[key] for key in keys), key=lambda prop: local(prop.name))
    ]
