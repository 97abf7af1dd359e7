"""The columns of the tables. `rules.tables_format.sections` says where each stands."""

from dataclasses import replace

from rules import options
from rules.naming import STAT_NAMES
from rules.tables import Ailment, Lasts, MisfireTable, Slot
from rules.tables_format import bounds, entries, kinds, links
from rules.tables_format.damage import DamageRoll
from rules.tables_format.property_lists import PropertyList
from rules.tables_format.structure import Column
from rules.text import Text


def _optional(key: str, label: Text, kind: kinds.Kind, help: Text | None = None) -> Column:
    return Column(key, label, kind, help, optional=True)


PRICE = Column("price", Text("Price", "Цена"), kinds.Number(bounds.PRICE))
PICTURE = _optional("picture", Text("Picture", "Картинка"), kinds.Picture())
PROPERTIES = Column("properties", Text("Properties", "Свойства"), PropertyList())
EFFECTS = _optional(
    "effects",
    Text("Effects", "Эффекты"),
    entries.Effects(),
    Text(
        "Bonuses and penalties that the app applies, in battles and in the odds.",
        "Бонусы и штрафы, которые приложение само учитывает в бою и в шансах.",
    ),
)
SPECIAL_RULES = _optional(
    "special_rules",
    Text("Special rules", "Особые правила"),
    links.Links(links.SPECIAL_RULES),
    Text("Shown on cards; the players apply them.", "Видны на карточках; применяют их игроки."),
)

STRIKE = (
    Column("damage", Text("Damage", "Урон"), DamageRoll()),
    PROPERTIES,
    Column("critical_damage", Text("Critical damage", "Крит. урон"), DamageRoll()),
    Column(
        "critical_properties",
        Text("Critical properties", "Крит. свойства"),
        PropertyList(critical=True),
    ),
)
_MODIFIER = kinds.Number(bounds.RANGE_MODIFIER, default=0, signed=True)
REACH = (
    Column(
        "range",
        Text("Range", "Дистанция"),
        kinds.Reach(),
        Text("Steps, “thrown” or “template”.", "Число шагов, «бросок» или «шаблон»."),
    ),
    Column("short_modifier", Text("At short range", "Вблизи"), _MODIFIER),
    Column("long_modifier", Text("At long range", "Вдали"), _MODIFIER),
)
MISFIRE_TABLES = kinds.Choice(
    MisfireTable,
    optional=True,
    synonyms={
        "firearm": "firearm|огнестрельное|Misfires §4.7|Осечки §4.7",
        "flamer": "flamer|огнемётное|Misfires §4.8|Осечки §4.8",
    },
)
MISFIRE_TABLE = Column("misfire_table", Text("Misfire table", "Таблица осечек"), MISFIRE_TABLES)
SLOT = Column(
    "slot",
    Text("Kind", "Вид"),
    kinds.Choice(Slot, required=True, synonyms={"armour": "armour|доспех|armor|броня"}),
)
MOST_PER_WARBAND = _optional(
    "most_per_warband",
    Text("Most in a warband", "Максимум в отряде"),
    kinds.Ceiling(bounds.PER_WARBAND),
    Text(
        "Empty for no limit. With 0 it is never sold, but can be starting kit.",
        "Пусто — без ограничения. При 0 не продаётся, но может быть стартовым снаряжением.",
    ),
)

OF_GEAR = (
    _optional(
        "lasts",
        Text("Lasts", "Расход"),
        kinds.Choice(Lasts),
    ),
    EFFECTS,
    _optional(
        "ammunition_for",
        Text("Ammunition for", "Боеприпас для"),
        entries.WEAPON_NAMES,
        Text(
            "Its effects then hold only for these weapons.",
            "Тогда эффекты действуют только на это оружие.",
        ),
    ),
    _optional(
        "heals",
        Text("Heals", "Лечит"),
        kinds.Roll(optional=True),
        Text(
            "The wounds that using it gives back, such as 2 or 1D3.",
            "Сколько ран возвращает применение, например 2 или 1D3.",
        ),
    ),
    _optional(
        "cures",
        Text("Cures", "Снимает"),
        kinds.Choices(Ailment),
        Text("What using it puts an end to.", "От чего избавляет применение."),
    ),
    _optional(
        "use_effects",
        Text("Effects once used", "Эффекты после применения"),
        EFFECTS.kind,
        Text("They last to the end of the battle.", "Действуют до конца боя."),
    ),
    _optional(
        "most_per_fighter",
        Text("Most on a fighter", "Максимум у бойца"),
        kinds.Ceiling(bounds.PER_FIGHTER),
        Text("Empty for no limit.", "Пусто — без ограничения."),
    ),
)

BONUSES = Column("bonuses", Text("Bonuses", "Бонусы"), kinds.Bonuses())
STATS = tuple(
    Column(stat, name, kinds.Number(bounds.STAT[stat]), attribute=f"stats.{stat}")
    for stat, name in STAT_NAMES.items()
)
SKILLS = Column("skills", Text("Skills", "Навыки"), links.Links(links.SKILLS))
_WITHOUT_FACTION = Text(
    "In a warband; a faction sets its own numbers.", "В отряде; у фракции своя численность."
)
HIRED = (
    Column(
        "min",
        Text("At least", "Минимум"),
        kinds.Number(bounds.PROFILE_COUNT, default=0),
        _WITHOUT_FACTION,
    ),
    Column(
        "max", Text("At most", "Максимум"), kinds.Ceiling(bounds.PROFILE_COUNT), _WITHOUT_FACTION
    ),
)
OF_PROFILE = (
    _optional(
        "starting_kit",
        Text("Starting kit", "Стартовое снаряжение"),
        links.Links(links.ITEMS, most_with_repeats=bounds.STARTING_KIT),
        Text("Free, and never sold or passed on.", "Бесплатно; его нельзя продать или передать."),
    ),
    _optional("kit_lists", Text("May buy", "Может покупать"), links.Permission(links.KIT_LISTS)),
    _optional(
        "skill_lists", Text("May learn", "Может изучать"), links.Permission(links.SKILL_LISTS)
    ),
    EFFECTS,
    _optional(
        "characteristics", Text("Extra characteristics", "Доп. характеристики"), links.Ratings()
    ),
)

OF_FACTION = (
    Column(
        "members",
        Text("Who may be hired", "Кого можно нанять"),
        entries.Members(),
        Text("Its profiles, and how many of each.", "Профили фракции и численность каждого."),
    ),
    Column(
        "groups",
        Text("Group limits", "Общие ограничения"),
        entries.Groups(),
        Text(
            "Several profiles counted together: exactly one leader, either of these two.",
            "Несколько профилей в общем счёте: ровно один вожак, любой из двух.",
        ),
    ),
)
LISTED_ITEMS = Column("items", Text("Items", "Предметы"), links.Links(links.ITEMS, held_as="name"))
LISTED_SKILLS = replace(SKILLS, kind=links.Links(links.SKILLS, held_as="name"))


def texts(longest: int) -> tuple[Column, Column]:
    prose = kinds.Prose(longest)
    either = Text("One language is enough.", "Достаточно одного языка.")
    return (
        Column("text_ru", Text("Russian text", "Текст (рус.)"), prose, either, "text.ru"),
        Column("text_en", Text("English text", "Текст (англ.)"), prose, either, "text.en"),
    )


LIMITS = tuple(
    Column(key, label, kinds.Number(bounds.LIMIT[key]))
    for key, label in {
        "budget": Text("Budget", "Бюджет"),
        "min_fighters": Text("Fewest fighters", "Минимум бойцов"),
        "max_fighters": Text("Most fighters", "Максимум бойцов"),
        "melee_weapons": Text("Melee weapons a fighter", "Рукопашного оружия на бойца"),
        "daggers": Text("Daggers besides", "Кинжалов сверх лимита"),
        "ranged_weapons": Text("Ranged weapons a fighter", "Стрелкового оружия на бойца"),
        "single_use_stack": Text("Single-use weapons that count as one", "Одноразовых в связке"),
    }.items()
)


def _kind_of(option: options.RuleOption) -> kinds.Kind:
    if option.bounds:
        return kinds.Number(option.bounds, default=option.standard)
    if option.is_characteristic:
        return links.AnyCharacteristic(option.standard)
    is_flag = isinstance(option.standard, bool)
    return kinds.Flag(option.standard) if is_flag else kinds.Choice(type(option.standard))


_ALWAYS_WRITTEN = ("armour", "dodge", "misfire_tables")
OPTIONS = tuple(
    Column(key, option.label, _kind_of(option), optional=key not in _ALWAYS_WRITTEN)
    for key, option in (dict.fromkeys(_ALWAYS_WRITTEN) | options.OPTIONS).items()
    if option
)
