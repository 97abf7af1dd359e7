"""The one declaration of a ruleset: validation, files, the editor, history and admin read it.

A new column is a field of its frozen value and a `Column` in its part. A new section is a field of
`Tables` and a `Section` here.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rules import tables
from rules.effects import Boost
from rules.formats import Document, Format
from rules.options import Options
from rules.tables_format import book, bounds, campaigns, columns, ready_made, scenarios, sense
from rules.tables_format.stat_names import STAT_NAMES_SECTION
from rules.tables_format.structure import Column, Part, Section, one_table
from rules.text import Text

_FLAVOUR = (columns.SPECIAL_RULES, columns.PICTURE)
_ON_SALE = (columns.MOST_PER_WARBAND, *_FLAVOUR)
_RANGED = (*columns.REACH, *columns.STRIKE, columns.MISFIRE_TABLE, columns.PRICE, *_ON_SALE)

# In the order that people see them.
_SECTIONS = (
    Section(
        "items",
        tables.Item,
        (
            Part(
                "melee",
                Text("Melee weapons", "Рукопашное оружие"),
                (*columns.STRIKE, columns.PRICE, *_ON_SALE),
                faults=sense.of_weapon,
            ),
            Part(
                "thrown",
                Text("Thrown weapons", "Метательное оружие"),
                _RANGED,
                faults=sense.of_weapon,
            ),
            Part(
                "firearm", Text("Firearms", "Огнестрельное оружие"), _RANGED, faults=sense.of_weapon
            ),
            Part(
                "protection",
                Text("Armour and shields", "Доспехи и щиты"),
                (columns.SLOT, columns.PROPERTIES, columns.PRICE, *_ON_SALE),
            ),
            Part(
                "gear",
                Text("Gear", "Припасы"),
                (columns.PRICE, *columns.OF_GEAR, *_ON_SALE),
                Text(
                    "Anything else that a fighter carries: a rope, a medkit, special bullets.",
                    "Всё прочее, что несёт боец: верёвка, аптечка, особые пули.",
                ),
                faults=sense.of_gear,
                optional=True,
            ),
        ),
        most=1000,
        provisional=(),
        reserved=("unarmed",),
    ),
    one_table(
        "profiles",
        tables.Profile,
        Text("Profiles", "Профили"),
        *columns.STATS,
        columns.SKILLS,
        columns.PRICE,
        *columns.HIRED,
        *columns.OF_PROFILE,
        *_FLAVOUR,
        most=bounds.PROFILES,
        faults=sense.of_profile,
        check=sense.of_profiles,
        provisional=tables.PROFILE_FIELDS,
    ),
    one_table(
        "skills",
        tables.Skill,
        Text("Skills", "Навыки"),
        columns.PROPERTIES,
        columns.BONUSES,
        columns.PRICE,
        columns.EFFECTS,
        columns.SPECIAL_RULES,
        most=200,
        provisional=tables.SKILL_FIELDS,
    ),
    one_table(
        "factions",
        tables.Faction,
        Text("Factions", "Фракции"),
        *columns.OF_FACTION,
        *_FLAVOUR,
        help=Text(
            "A warband chooses its faction first, and hires only from its list.",
            "Отряд сначала выбирает фракцию и нанимает бойцов только из её списка.",
        ),
        most=50,
        faults=sense.of_faction,
        optional=True,
    ),
    one_table(
        "kit_lists",
        tables.KitList,
        Text("Kit lists", "Списки снаряжения"),
        columns.LISTED_ITEMS,
        most=100,
        help=Text(
            "Who may buy what. Make a list, then choose it in a profile’s “May buy”.",
            "Кому что продают. Составьте список и выберите его у профиля в «Может покупать».",
        ),
        optional=True,
    ),
    one_table(
        "skill_lists",
        tables.SkillList,
        Text("Skill lists", "Списки навыков"),
        columns.LISTED_SKILLS,
        most=100,
        help=Text(
            "Who may learn what. Make a list, then choose it in a profile’s “May learn”.",
            "Кто чему учится. Составьте список и выберите его у профиля в «Может изучать».",
        ),
        optional=True,
    ),
    STAT_NAMES_SECTION,
    one_table(
        "characteristics",
        tables.Characteristic,
        Text("Extra characteristics", "Дополнительные характеристики"),
        most=12,
        help=Text(
            "Such as Leadership: shown on cards, and rolled in tests. Set its value in a profile.",
            "Например, Лидерство: видно на карточках, годится для тестов. Значение — в профиле.",
        ),
        optional=True,
        reserved=frozenset(Boost),  # An effect names either.
    ),
    one_table(
        "special_rules",
        tables.WrittenRule,
        Text("Special rules", "Особые правила"),
        *columns.texts(bounds.TEXT_LENGTH),
        most=200,
        help=Text(
            "What the app cannot play. Give one to a profile, an item, a skill or a faction.",
            "То, чего приложение не разыгрывает. Их дают профилю, предмету, навыку или фракции.",
        ),
        faults=sense.of_written_rule,
        optional=True,
    ),
    book.CHAPTERS,
    book.REWORDINGS,
    one_table(
        "unarmed",
        partial(tables.Item, slug="unarmed", table=tables.Table.MELEE),
        Text("Unarmed", "Без оружия"),
        *columns.STRIKE,
        faults=sense.of_weapon,
        provisional=tables.WEAPON_FIELDS,
    ),
    one_table(
        "limits",
        tables.Limits,
        Text("Limits", "Ограничения"),
        *columns.LIMITS,
        faults=sense.of_limits,
        check=sense.of_warband_size,
        is_named=False,
        provisional=tables.LIMIT_FIELDS,
    ),
    one_table(
        "options",
        Options,
        Text("Options", "Варианты правил"),
        *columns.OPTIONS,
        is_named=False,
    ),
    campaigns.NUMBERS,
    campaigns.INJURIES,
    campaigns.ADVANCES,
    scenarios.SCENARIOS,
    scenarios.BATTLEFIELDS,
    ready_made.READY_MADE,
)

SECTIONS: dict[str, Section] = {section.key: section for section in _SECTIONS}
PARTS: dict[str, Part] = {part.key: part for each in SECTIONS.values() for part in each.parts}
SECTION_OF: dict[str, Section] = {p.key: each for each in SECTIONS.values() for p in each.parts}
COLUMNS: dict[str, Column] = {
    column.key: column for key, part in PARTS.items() for column in SECTION_OF[key].columns(part)
}


def _with_shipped_sections(document: Document) -> Document:
    shipped = {key: each.shipped for key, each in SECTIONS.items() if each.shipped is not None}
    return {"options": {}, **shipped, **document}


FORMAT = Format("tables", 1, key="format_version", fill_in=_with_shipped_sections, unstamped=1)


def part_of(section: str, row: Mapping[str, Any]) -> Part:
    """The table that a well-formed row stands in."""
    return PARTS[row.get("table", section)]
