"""A ruleset as frozen values: items, profiles, skills, limits and options."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from rules.dice import Dice
from rules.hashing import hash_once
from rules.properties import Place, Properties
from rules.properties.melee import DAGGER
from rules.properties.ranged import CLOSE_COMBAT, RELIABILITY, THROWN
from rules.text import Text

STATS = ("mobility", "melee", "shooting", "toughness", "attacks", "wounds")
STAT_NAMES = {
    "mobility": Text("Mobility", "Подвижность"),
    "melee": Text("Melee", "Боевое умение"),
    "shooting": Text("Shooting", "Стрелковое умение"),
    "toughness": Text("Toughness", "Стойкость"),
    "attacks": Text("Attacks", "Атаки"),
    "wounds": Text("Wounds", "Раны"),
}

# The fields that can be marked provisional, by their names in a tables file.
WEAPON_FIELDS = ("damage", "properties", "critical_damage", "critical_properties")
RANGED_FIELDS = ("range", "short_modifier", "long_modifier", "misfire_table")
PROFILE_FIELDS = (*STATS, "skills", "price", "min", "max")
SKILL_FIELDS = ("bonuses", "price")
LIMIT_FIELDS = (
    "budget",
    "min_fighters",
    "max_fighters",
    "melee_weapons",
    "daggers",
    "ranged_weapons",
    "single_use_stack",
)

Range = int | Literal["thrown", "template"]
TEMPLATE_RANGE = 8


class Table(StrEnum):
    MELEE = "melee"
    THROWN = "thrown"
    FIREARM = "firearm"
    PROTECTION = "protection"


class Slot(StrEnum):
    ARMOUR = "armour"
    SHIELD = "shield"


class MisfireTable(StrEnum):
    FIREARM = "firearm"
    FLAMER = "flamer"


class ArmourRule(StrEnum):
    SAVE = "save"
    SOAK = "soak"


@hash_once
@dataclass(frozen=True, kw_only=True)
class Item:
    """A row of one of the four tables. Fields that its table lacks are None."""

    slug: str
    table: Table
    name: Text
    price: int = 0
    slot: Slot | None = None
    range: Range | None = None
    short_modifier: int = 0
    long_modifier: int = 0
    damage: Dice | None = None
    properties: Properties = field(default_factory=Properties)
    critical_damage: Dice | None = None
    critical_properties: Properties = field(default_factory=Properties)
    misfire_table: MisfireTable | None = None
    provisional: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    note: str = ""
    retired: bool = False

    def __repr__(self) -> str:
        return f"<Item {self.slug}>"

    @property
    def place(self) -> Place:
        """Where this item's properties stand."""
        return Place(self.slot or self.table)

    @cached_property
    def is_melee(self) -> bool:
        return self.table is Table.MELEE

    @cached_property
    def is_ranged(self) -> bool:
        return self.table in (Table.THROWN, Table.FIREARM)

    @cached_property
    def is_armour(self) -> bool:
        return self.slot is Slot.ARMOUR

    @cached_property
    def is_shield(self) -> bool:
        return self.slot is Slot.SHIELD

    @cached_property
    def is_dagger(self) -> bool:
        return self.properties.has(DAGGER)

    @cached_property
    def is_pistol(self) -> bool:
        return self.properties.has(CLOSE_COMBAT)

    @cached_property
    def is_single_use(self) -> bool:
        """4.6: a thrown weapon with no reliability is one throw a battle."""
        return self.properties.has(THROWN) and not self.properties.has(RELIABILITY)

    @cached_property
    def critical_effects(self) -> Properties:
        """6.1: a critical hit's properties go on top of the normal ones."""
        return Properties({**self.properties, **self.critical_properties})

    @property
    def can_be_held(self) -> bool:
        return self.is_melee or self.is_pistol or self.is_shield

    def reach(self, toughness: int) -> int:
        """4.2: the range in steps, in the hands of a fighter with this Toughness."""
        if self.range == "thrown":
            return 2 * toughness
        return TEMPLATE_RANGE if self.range == "template" else self.range or 0


@dataclass(frozen=True, slots=True)
class Stats:
    """A stat line (1.1), or what a skill adds to one."""

    mobility: int = 0
    melee: int = 0
    shooting: int = 0
    toughness: int = 0
    attacks: int = 0
    wounds: int = 0

    def as_dict(self) -> dict[str, int]:
        return {stat: getattr(self, stat) for stat in STATS}


@hash_once
@dataclass(frozen=True, kw_only=True)
class Skill:
    slug: str
    name: Text
    price: int = 0
    properties: Properties = field(default_factory=Properties)
    bonuses: Stats = Stats()
    provisional: tuple[str, ...] = SKILL_FIELDS
    aliases: tuple[str, ...] = ()
    note: str = ""
    retired: bool = False

    def __repr__(self) -> str:
        return f"<Skill {self.slug}>"


@hash_once
@dataclass(frozen=True, kw_only=True)
class Profile:
    """A kind of fighter. A warband has from `min` to `max` of them (None: any number)."""

    slug: str
    name: Text
    stats: Stats
    price: int = 0
    skills: tuple[Skill, ...] = ()
    min: int = 0
    max: int | None = None
    provisional: tuple[str, ...] = PROFILE_FIELDS
    aliases: tuple[str, ...] = ()
    note: str = ""
    retired: bool = False

    def __repr__(self) -> str:
        return f"<Profile {self.slug}>"


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    budget: int
    min_fighters: int
    max_fighters: int
    melee_weapons: int
    daggers: int
    ranged_weapons: int
    single_use_stack: int
    provisional: tuple[str, ...] = LIMIT_FIELDS


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    armour: ArmourRule = ArmourRule.SAVE
    dodge: bool = True
    misfire_tables: bool = True


@hash_once
@dataclass(frozen=True, kw_only=True)
class Tables:
    """A whole ruleset. Rows keep their order; a lookup of an unknown slug raises KeyError."""

    limits: Limits
    options: Options
    unarmed: Item
    profiles: tuple[Profile, ...]
    skills: tuple[Skill, ...]
    items: tuple[Item, ...]

    @cached_property
    def items_by_slug(self) -> dict[str, Item]:
        return {item.slug: item for item in self.items}

    @cached_property
    def profiles_by_slug(self) -> dict[str, Profile]:
        return {profile.slug: profile for profile in self.profiles}

    @cached_property
    def skills_by_slug(self) -> dict[str, Skill]:
        return {skill.slug: skill for skill in self.skills}

    def item(self, slug: str) -> Item:
        return self.items_by_slug[slug]

    def profile(self, slug: str) -> Profile:
        return self.profiles_by_slug[slug]

    def skill(self, slug: str) -> Skill:
        return self.skills_by_slug[slug]

    def table(self, table: Table) -> list[Item]:
        """The rows of one of the four tables, retired ones included."""
        return [item for item in self.items if item.table == table]
