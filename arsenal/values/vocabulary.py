"""The words for tables, columns and values: the one we write, and the others that we read.

Every declared table and column is known by its key and its labels. Only other words stand here.
"""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic

from arsenal.values.footnotes import unmarked
from rules.mentions import standard_names
from rules.naming import STAT_NAMES, Naming
from rules.tables_format import COLUMNS, PARTS, SECTIONS, columns, kinds
from rules.tables_format.notation import Meaning
from rules.text import Text
from web.search import search_key
from web.wording import NAMING

BULLETS = "·•∙▪■●◦‣\uf0b7\uf0a7"  # The last two are Word's.
_LONGEST_NAME = 300  # Any name or header is far shorter, and the cache must stay small.
_LOOKALIKES = str.maketrans("aceopxykmthb", "асеорхукмтнв")
_UNITS = re.compile(
    r"\b(в |in )?(шаг(ов|и|ах)?|steps?|дюйм\w*|inches"
    r"|очк(ов|и|ах)?|points|pts|руб|монет\w*|зол\w*|зм|gc|gp)\b|§ ?[\d.]+"
)


def name_key(text: str) -> str:
    """Fold case, ё, spacing, punctuation, footnote marks and the Latin letters that look Cyrillic.

    >>> name_key("НОЖ\\\\KИНЖАЛ") == name_key("Нож / кинжал")
    True
    """
    return _folded(text[:_LONGEST_NAME])


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    return re.sub(r"[^\w+]|_", "", search_key(unmarked(text))).translate(_LOOKALIKES)


def nearest(text: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    by_key = {search_key(name): name for name in names}
    close = get_close_matches(search_key(text)[:100], by_key, n=1, cutoff=likeness)
    return by_key[close[0]] if close else None


class Words(Generic[Meaning]):
    """Meanings, each with its spellings split by "|": English, Russian, then any others."""

    def __init__(self, spellings: Mapping[Meaning, str]) -> None:
        self.spellings = {meaning: words.split("|") for meaning, words in spellings.items()}
        self._meanings = {
            name_key(standard_names(word)): meaning
            for meaning, words in self.spellings.items()
            for word in (str(meaning), *words)
        }

    def __contains__(self, text: str) -> bool:
        return name_key(text) in self._meanings

    def read(self, text: str) -> Meaning | None:
        return self._meanings.get(name_key(text))

    def label(self, meaning: Meaning) -> Text:
        return Text(*self.spellings[meaning][:2])


def _pairs(firsts: str, seconds: str) -> str:
    """Each of the first words with each of the second, in either order."""
    pairs = [(a, b) for a in firsts.split("|") for b in seconds.split("|")]
    return "|".join(f"{a} {b}|{b} {a}" for a, b in pairs)


def _stat(stat: str, others: str) -> str:
    return f"{STAT_NAMES[stat].en}|{STAT_NAMES[stat].ru}|{others}"


def _declared(labels: Mapping[str, Text], others: Mapping[str, str]) -> Words[str]:
    """Where `others` has a key, exports keep to its first two words."""
    spellings = dict(others)
    for key, label in labels.items():
        # A sheet's name is cut at 31 characters.
        words = (others.get(key), label.en, label.ru, label.en[:31], label.ru[:31])
        spellings[key] = "|".join(filter(None, words))
    return Words(spellings)


ITEM_PARTS = tuple(part.key for part in SECTIONS["items"].parts)
# The tables of one row that has no name, with their fields.
SETTINGS = {
    key: [column.key for column in section.parts[0].columns]
    for key, section in SECTIONS.items()
    if not (section.is_list or section.is_named)
}
SETTING_FIELDS = {field for fields in SETTINGS.values() for field in fields}
TABLES = _declared(
    {key: part.title for key, part in PARTS.items()},
    {
        "melee": "Melee weapons|Рукопашное оружие|Рукопашное|Рукопашная|Холодное оружие|Холодное"
        "|Оружие ближнего боя|Ближний бой|Close combat weapons",
        "thrown": "Thrown weapons|Метательное оружие|Метательное|Throwing weapons",
        "firearm": "Firearms|Огнестрельное оружие|Огнестрельное|Огнестрел|Guns",
        "protection": "Protective gear|Защитное снаряжение|Защитное|Защита|Доспехи|Броня"
        "|Armour|Armor|Protective equipment",
        "unarmed": "Unarmed profile|Бой без оружия",
        "profiles": "Profiles|Профили|Профили бойцов|Бойцы|Fighters",
        "club_rules": "Own chapters|Свои главы|The club’s own rules|Правила клуба",
        "limits": "Limits|Ограничения|Лимиты",
        "options": "Options|Варианты правил|Опции|Настройки",
    },
)

_CRITICAL = "Critical hit|Критический удар|Критическое попадание|Critical|Crit|Крит|Крит. удар"
_CRITICAL += "|Крит. попадание|Критический|Критические"
_MODIFIERS = "Range modifiers|Модификаторы расстояния|Модификаторы дистанции|Модификаторы"
_MODIFIERS += "|Модификатор расстояния|Модификатор|Мод.|Modifiers|Modifier"
_DAMAGE = "Damage|Урон|Dmg|Повреждения"
_PROPERTIES = "Properties|Свойства|Особенности|Эффект|Effect"
HEADERS = _declared(
    {key: column.label for key, column in COLUMNS.items()},
    {
        "slug": "Slug|Код|Слаг",
        "name": "Name|Название|Оружие|Снаряжение|Наименование|Имя|Предмет|Профиль|Навык|Weapon"
        "|Weapons|Item|Equipment|Gear|Profile|Skill|Название оружия|Weapon name|Item name"
        "|Вооружение|Доспех",
        "name_ru": "Russian name|Название (рус.)|Русское название|Название ru|Name (Russian)",
        "name_en": "English name|Название (англ.)|Английское название|Название en|Name (English)",
        "table": "Table|Таблица|Раздел|Категория|Section|Category",
        "slot": "Kind|Вид|Слот",
        "range": "Range|Макс. дистанция|Дистанция|Дальность|Максимальная дистанция"
        "|Макс. дальность|Max. range|Maximum range|Distance|Дальность стрельбы",
        "modifiers": f"{_MODIFIERS}|Near / far|Вблизи / вдали",
        "short_modifier": "Short modifier|Модификатор вблизи|Short range modifier|"
        "At short range|Вблизи|"
        + _pairs(_MODIFIERS, "short|вблизи|ближняя|ближний|ближ|близко|короткая"),
        "long_modifier": "Long modifier|Модификатор вдали|Long range modifier|At long range|Вдали|"
        + _pairs(_MODIFIERS, "long|вдали|дальняя|дальний|дальн|далеко|длинная"),
        "damage": _DAMAGE,
        "properties": _PROPERTIES,
        "critical": _CRITICAL,
        "critical_damage": "Critical damage|Критический урон|" + _pairs(_CRITICAL, _DAMAGE),
        "critical_properties": "Critical properties|Критические свойства|"
        + _pairs(_CRITICAL, f"{_PROPERTIES}|Effects|Эффекты|Special rules"),
        "misfire_table": "Misfire table|Таблица осечек|Осечки|Осечка|Misfire",
        "price": "Price|Цена|Стоимость|Очки|Cost|Points|Pts|Новая цена|New price",
        "mobility": _stat("mobility", "Пдв"),
        "melee": _stat("melee", "БУ"),
        "shooting": _stat("shooting", "СУ"),
        "toughness": _stat("toughness", "Ст"),
        "attacks": _stat("attacks", "Ат"),
        "wounds": _stat("wounds", "Ран"),
        "min": "Minimum|Минимум|Мин.",
        "max": "Maximum|Максимум|Макс.",
        "provisional": "Provisional|Предварительные значения|Предварительно",
        "aliases": "Other names|Другие названия|Синонимы",
        "note": "Note|Примечание|Notes|Примечания|Заметка",
        "retired": "Retired|Снято с вооружения|Снято",
        "melee_weapons": "Melee weapons each|Рукопашного оружия у бойца",
        "daggers": "Daggers each|Кинжалов у бойца",
        "ranged_weapons": "Ranged weapons each|Стрелкового оружия у бойца",
        "single_use_stack": "Single-use stack|Одноразовых в связке",
        "armour": "Armour rule|Правило доспехов",
        "dodge": "Dodge|Уклонение",
    },
)
IDENTITY = ("slug", "name", "name_ru", "name_en")
# In tables from elsewhere, these two head the properties.
PROPERTY_LOOKALIKES = ("effects", "special_rules")
# The columns whose cells the rulebook prints on several lines.
LONG_COLUMNS = ("properties", "critical", "critical_properties", *PROPERTY_LOOKALIKES)

YES_OR_NO = Words(kinds.Flag.spellings)
RANGES = Words(kinds.Reach.spellings)
MISFIRE_TABLES = Words(columns.MISFIRE_TABLES.spellings)
TOTALS = Words({"total": "Total|Итого|Всего|Сумма|Sum|Grand total"})


def kind_of(field: str) -> kinds.Kind | None:
    """None for the columns that only files have, such as "Critical hit"."""
    return COLUMNS[field].kind if field in COLUMNS else None


def stat_called(text: str, names: Naming) -> str | None:
    """One of the six, by a name or an abbreviation in either language: its own, or the standard."""
    own = _own_stats(names)
    # Letter for letter first: a Latin T and a Cyrillic Т may abbreviate different ones.
    stat = own.get(f"={text.strip(' .').casefold()}") or own.get(name_key(text))
    stat = stat or HEADERS.read(text)
    return stat if stat in STAT_NAMES else None


@lru_cache(maxsize=64)
def _own_stats(names: Naming) -> dict[str, str]:
    rows = names.rows
    words = {word: row.slug for row in rows for word in (*row.words("en"), *row.words("ru"))}
    keys = ((key, words[word]) for word in words for key in (name_key(word), f"={word.casefold()}"))
    return {key: stat for key, stat in keys if key}


def column_of(header: str) -> str | None:
    """The field under a header, which may name its unit: "МАКС. ДИСТАНЦИЯ (ШАГ)"."""
    field = HEADERS.read(header) or HEADERS.read(_UNITS.sub("", search_key(unmarked(header))))
    is_another = field is not None and field not in STAT_NAMES
    return field if is_another else stat_called(header, NAMING.get()) or field


def nearest_column(header: str) -> str | None:
    """The field that an unknown header has a word of, or nearly spells."""
    named = {HEADERS.read(word) for word in re.findall(r"\w+", header[:100])} - {None}
    if len(named) == 1:
        return named.pop()
    labels = [label for spellings in HEADERS.spellings.values() for label in spellings[:2]]
    return HEADERS.read(nearest(header, labels, likeness=0.75) or "")


def is_unit(text: str) -> bool:
    """Whether a cell says no more than "(шаг)" or "$"."""
    return not name_key(_UNITS.sub("", search_key(text)))


def part_in(title: str) -> str | None:
    """The table that a title names, even as "2. Метательное оружие (цены клуба)"."""
    words = [word for word in re.split(r"[\W\d_]+", unmarked(title)) if word]
    if len(words) > 8:
        return None
    if part := TABLES.read("".join(words)):
        return part
    runs = [" ".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3)]
    named = {TABLES.read(run) for run in runs} & set(ITEM_PARTS)
    named.discard("gear")  # The word stands in titles of any table.
    return named.pop() if len(named) == 1 else None
