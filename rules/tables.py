"""A ruleset as frozen values: items, profiles, skills, factions, limits and options."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from rules import campaign_tables
from rules.described import Described
from rules.dice import Dice
from rules.effects import Effect, Named, Trait
from rules.hashing import hash_once
from rules.naming import SHIPPED_STAT_NAMES, STANDARD_NAMING, Naming, StatName
from rules.options import STANDARD, Options
from rules.own_text import OwnChapter, Rewording
from rules.properties import Place, Properties
from rules.properties.melee import DAGGER
from rules.properties.ranged import CLOSE_COMBAT, RELIABILITY, THROWN
from rules.ready_made import ReadyMade
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.shipped_scenarios import SHIPPED_SCENARIOS
from rules.shipped_warbands import SHIPPED_WARBANDS
from rules.text import Phrased, Text

STATS = ("mobility", "melee", "shooting", "toughness", "attacks", "wounds")

# The fields that are provisional unless a tables file says otherwise.
WEAPON_FIELDS = ("damage", "properties", "critical_damage", "critical_properties")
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


class Table(StrEnum):
    MELEE = "melee"
    THROWN = "thrown"
    FIREARM = "firearm"
    PROTECTION = "protection"
    GEAR = "gear"


class Slot(Phrased):
    ARMOUR = "armour", "armour", "доспех"
    SHIELD = "shield", "shield", "щит"


class MisfireTable(Phrased):
    FIREARM = "firearm", "firearm", "огнестрельное"
    FLAMER = "flamer", "flamer", "огнемёт"


class Lasts(Phrased):
    """What becomes of a piece of gear when it is used."""

    FOREVER = "forever", "never used up", "не расходуется"
    ONCE_A_BATTLE = "once_a_battle", "one use a battle", "один раз за бой"
    ONCE = "once", "one use, then gone", "один раз, насовсем"


class Ailment(Phrased):
    STUNNED = "stunned", "stun", "оглушение"
    KNOCKED_DOWN = "knocked_down", "knock-down", "падение"
    BURNING = "burning", "burning", "горение"


@dataclass(frozen=True, kw_only=True)
class Characteristic(Described):
    """One beyond the six of 1.1: shown on cards and rolled against, and otherwise the players'."""


@dataclass(frozen=True, kw_only=True)
class WrittenRule(Described):
    """A special rule: words that the players apply."""

    text: Text  # as entered, perhaps in one language only

    @property
    def wording(self) -> Text:
        return Text(self.text.en or self.text.ru, self.text.ru or self.text.en)


@dataclass(frozen=True, slots=True)
class Rating:
    """A profile's value of an extra characteristic."""

    characteristic: Named
    value: int


@dataclass(frozen=True, kw_only=True)
class KitList(Described):
    items: tuple[Named, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SkillList(Described):
    skills: tuple[Named, ...] = ()


@hash_once
@dataclass(frozen=True, kw_only=True)
class Item(Described):
    """A weapon, an armour, a shield or a piece of gear. Fields that its table lacks are empty."""

    table: Table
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
    lasts: Lasts = Lasts.FOREVER
    effects: tuple[Effect, ...] = ()  # while he carries it; of ammunition, only with its weapons
    ammunition_for: tuple[Named, ...] = ()
    heals: Dice | None = None
    cures: tuple[Ailment, ...] = ()
    use_effects: tuple[Effect, ...] = ()  # from its use to the end of the battle
    most_per_fighter: int | None = None
    most_per_warband: int | None = None  # 0: never sold, though it may be starting kit
    special_rules: tuple[WrittenRule, ...] = ()
    picture: str = ""
    provisional: tuple[str, ...] = ()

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
    def is_gear(self) -> bool:
        return self.table is Table.GEAR

    @property
    def can_be_used(self) -> bool:
        """Whether "use" does anything that the engine plays."""
        return bool(self.heals or self.cures or self.use_effects)

    @cached_property
    def has_a_use(self) -> bool:
        """3.6: what the engine cannot play is still marked as used, and the players apply it."""
        return self.can_be_used or (self.is_used_up and not self.ammunition_for)

    @property
    def is_used_up(self) -> bool:
        return self.lasts is not Lasts.FOREVER

    @property
    def comes_back(self) -> bool:
        """Whether a piece that was used is there again for the next battle."""
        return self.lasts is not Lasts.ONCE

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

    @cached_property
    def adds_a_characteristic(self) -> bool:
        return any(hasattr(dice, "adds") for dice in (self.damage, self.critical_damage))

    @property
    def can_be_held(self) -> bool:
        return self.is_melee or self.is_pistol or self.is_shield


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
class Skill(Described):
    price: int = 0
    properties: Properties = field(default_factory=Properties)
    bonuses: Stats = Stats()
    effects: tuple[Effect, ...] = ()
    special_rules: tuple[WrittenRule, ...] = ()
    provisional: tuple[str, ...] = SKILL_FIELDS

    def __repr__(self) -> str:
        return f"<Skill {self.slug}>"


@hash_once
@dataclass(frozen=True, kw_only=True)
class Profile(Described):
    """A kind of fighter. A warband of no faction has from `min` to `max` (None: any number)."""

    stats: Stats
    price: int = 0
    skills: tuple[Skill, ...] = ()
    min: int = 0
    max: int | None = None
    starting_kit: tuple[Item, ...] = ()  # with repeats; free, and never sold or passed on
    kit_lists: tuple[KitList, ...] | None = None  # None: he may buy anything
    skill_lists: tuple[SkillList, ...] | None = None
    effects: tuple[Effect, ...] = ()
    characteristics: tuple[Rating, ...] = ()
    special_rules: tuple[WrittenRule, ...] = ()
    picture: str = ""
    provisional: tuple[str, ...] = PROFILE_FIELDS
    options: Options = STANDARD  # of its ruleset, so that a sheet can work out its own card

    def __repr__(self) -> str:
        return f"<Profile {self.slug}>"

    def under(self, options: Options) -> "Profile":
        return self if options == self.options else replace(self, options=options)

    def may_buy(self, item: Item) -> bool:
        lists = self.kit_lists
        return lists is None or any(on.slug == item.slug for each in lists for on in each.items)

    def may_learn(self, skill: Skill) -> bool:
        lists = self.skill_lists
        return lists is None or any(on.slug == skill.slug for each in lists for on in each.skills)


@dataclass(frozen=True, slots=True)
class Member:
    """A profile that a faction hires, from `min` to `max` of them (None: any number)."""

    profile: Profile
    min: int = 0
    max: int | None = None


@dataclass(frozen=True, slots=True)
class Group:
    """A limit on several profiles counted together, such as "exactly one of these"."""

    profiles: tuple[Profile, ...]
    min: int = 0
    max: int | None = None


@hash_once
@dataclass(frozen=True, kw_only=True)
class Faction(Described):
    members: tuple[Member, ...] = ()
    groups: tuple[Group, ...] = ()
    special_rules: tuple[WrittenRule, ...] = ()
    picture: str = ""

    def __repr__(self) -> str:
        return f"<Faction {self.slug}>"

    def under(self, options: Options) -> "Faction":
        members = (replace(one, profile=one.profile.under(options)) for one in self.members)
        groups = (
            replace(group, profiles=tuple(one.under(options) for one in group.profiles))
            for group in self.groups
        )
        return replace(self, members=tuple(members), groups=tuple(groups))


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
    factions: tuple[Faction, ...] = ()
    kit_lists: tuple[KitList, ...] = ()
    skill_lists: tuple[SkillList, ...] = ()
    stat_names: tuple[StatName, ...] = SHIPPED_STAT_NAMES
    characteristics: tuple[Characteristic, ...] = ()
    special_rules: tuple[WrittenRule, ...] = ()
    club_rules: tuple[OwnChapter, ...] = ()
    rewordings: tuple[Rewording, ...] = ()
    campaign: campaign_tables.CampaignNumbers = campaign_tables.SHIPPED_NUMBERS
    injuries: tuple[campaign_tables.Injury, ...] = campaign_tables.SHIPPED_INJURIES
    advances: tuple[campaign_tables.Advance, ...] = campaign_tables.SHIPPED_ADVANCES
    scenarios: tuple[Scenario, ...] = SHIPPED_SCENARIOS
    battlefields: tuple[NamedBattlefield, ...] = SHIPPED_BATTLEFIELDS
    ready_made: tuple[ReadyMade, ...] = SHIPPED_WARBANDS

    @cached_property
    def names(self) -> Naming:
        return STANDARD_NAMING if self.stat_names == SHIPPED_STAT_NAMES else Naming(self.stat_names)

    def __post_init__(self) -> None:
        if any(profile.options != self.options for profile in self.profiles):
            for name in ("profiles", "factions"):
                rows = tuple(row.under(self.options) for row in getattr(self, name))
                object.__setattr__(self, name, rows)

    @cached_property
    def items_by_slug(self) -> dict[str, Item]:
        return {item.slug: item for item in self.items}

    @cached_property
    def profiles_by_slug(self) -> dict[str, Profile]:
        return {profile.slug: profile for profile in self.profiles}

    @cached_property
    def skills_by_slug(self) -> dict[str, Skill]:
        return {skill.slug: skill for skill in self.skills}

    @cached_property
    def factions_by_slug(self) -> dict[str, Faction]:
        return {faction.slug: faction for faction in self.factions}

    @cached_property
    def scenarios_by_slug(self) -> dict[str, Scenario]:
        return {scenario.slug: scenario for scenario in self.scenarios}

    @cached_property
    def battlefields_by_slug(self) -> dict[str, NamedBattlefield]:
        return {named.slug: named for named in self.battlefields}

    @cached_property
    def ready_made_by_slug(self) -> dict[str, ReadyMade]:
        return {ready.slug: ready for ready in self.ready_made}

    @cached_property
    def traits_by_slug(self) -> dict[str, Trait]:
        """What its injuries and advances leave on a fighter."""
        traits = [row.trait for row in self.injuries] + [row.trait for row in self.advances]
        return {trait.slug: trait for trait in traits}

    def item(self, slug: str) -> Item:
        return self.items_by_slug[slug]

    def profile(self, slug: str) -> Profile:
        return self.profiles_by_slug[slug]

    def skill(self, slug: str) -> Skill:
        return self.skills_by_slug[slug]

    def faction(self, slug: str) -> Faction:
        return self.factions_by_slug[slug]

    def scenario(self, slug: str) -> Scenario:
        return self.scenarios_by_slug[slug]

    def battlefields_for(self, scenario: Scenario) -> list[NamedBattlefield]:
        """Those that suit it and are not retired."""
        suited = [self.battlefields_by_slug[slug] for slug in scenario.battlefields]
        return [named for named in suited or self.battlefields if not named.retired]

    def table(self, table: Table) -> list[Item]:
        """The rows of one of the tables of items, retired ones included."""
        return [item for item in self.items if item.table == table]
