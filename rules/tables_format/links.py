"""The kinds of value that name other rows: by slug in a file, and by name in a cell."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, PlainValidator, ValidationInfo

from rules.effects import Boost, Named
from rules.formats import Document, Json
from rules.naming import STAT_NAMES
from rules.tables import STATS, Rating, Table
from rules.tables_format import bounds
from rules.tables_format.kinds import Kind, Rename, dict_of, distinct, list_of, ticks
from rules.tables_format.notation import Chip, Notation, Option, Target, is_empty, spelt, split
from rules.text import Text, shown
from rules.validation import Invalid, whole_number

ITEMS = Target("items", Text("There is no item “{}”.", "Предмета «{}» нет."))
WEAPONS = Target(
    "items",
    Text("There is no weapon “{}”.", "Оружия «{}» нет."),
    (Table.MELEE, Table.THROWN, Table.FIREARM),
)
SKILLS = Target("skills", Text("There is no skill “{}”.", "Навыка «{}» нет."))
PROFILES = Target("profiles", Text("There is no profile “{}”.", "Профиля «{}» нет."))
KIT_LISTS = Target("kit_lists", Text("There is no kit list “{}”.", "Списка снаряжения «{}» нет."))
SKILL_LISTS = Target(
    "skill_lists", Text("There is no skill list “{}”.", "Списка навыков «{}» нет.")
)
SPECIAL_RULES = Target(
    "special_rules", Text("There is no special rule “{}”.", "Особого правила «{}» нет.")
)
CHARACTERISTICS = Target(
    "characteristics", Text("There is no characteristic “{}”.", "Характеристики «{}» нет.")
)
BATTLEFIELDS = Target("battlefields", Text("There is no battlefield “{}”.", "Поля боя «{}» нет."))

ANYTHING = Text("anything", "всё")
NOTHING = Text("nothing", "ничего")
KEYWORDS = {word.en: spelt(word) for word in (ANYTHING, NOTHING)}
_TIMES = re.compile(r"(.*?)(?: ?×| [xх]) ?(\d{1,2})", re.DOTALL)
_MOST_ALIKE = 6  # that a picker offers
_USUAL_RATING = 3

# What the frozen value keeps of a row that it names: all of it, a `Named`, or only its slug.
Held = Literal["row", "name", "slug"]


@dataclass
class Link(Kind):
    """One slug."""

    target: Target
    held_as: Held = "row"

    def annotation(self) -> Any:
        return Annotated[Any, PlainValidator(self.find)]

    def find(self, slug: object, info: ValidationInfo[Any]) -> Any:
        section, missing, tables = self.target
        found = info.context.rows(section).get(slug.strip()) if isinstance(slug, str) else None
        if found is None or (tables and found.table not in tables):
            raise Invalid(missing.format(shown(slug)))
        if self.held_as == "name":
            return Named(found.slug, found.name)
        return found.slug if self.held_as == "slug" else found

    def write(self, value: Any) -> Json:
        return str(value) if isinstance(value, str) else value.slug

    def renamed(self, value: Json, rename: Rename) -> Json:
        return rename(self.target.section, value)

    def parse(self, text: str, notation: Notation) -> Json:
        return notation.slug(self.target, text)

    def word(self, value: Json, notation: Notation) -> str:
        return notation.spelling(self.target, value)


class AnyCharacteristic(Link):
    """One of the six or an extra one: "toughness" is "Toughness"."""

    names_rows = True

    def __init__(self, default: Boost | None = None) -> None:
        super().__init__(CHARACTERISTICS, held_as="name")
        self.default = default

    def blank(self) -> Json:
        return self.default and self.default.value

    def find(self, slug: object, info: ValidationInfo[Any]) -> Any:
        return Boost[str(slug).upper()] if slug in STATS else super().find(slug, info)

    def parse(self, text: str, notation: Notation) -> Json:
        if is_empty(text):
            return self.blank()
        return self.named(text, notation) or super().parse(text, notation)

    def named(self, text: str, notation: Notation) -> str | None:
        is_slug = text in STATS or text in notation.rows(self.target)  # as a JSON file has it
        return text if is_slug else notation.stat(text) or notation.find(self.target, text)

    def word(self, value: Json, notation: Notation) -> str:
        if value in STATS:
            return notation.say(STAT_NAMES[value])
        name = super().word(value, notation)
        return f"{name} [{value}]" if notation.stat(name) else name


class Linked(Kind):
    """A list in which rows are named. The editor picks it."""

    empty: ClassVar[Json] = []
    names_rows = True
    control, picker = "list", "ticks"


@dataclass
class Links(Linked):
    """["grenades", "grenades", "dagger"] is "Grenades ×2, Dagger"."""

    target: Target
    held_as: Held = "row"
    most_with_repeats: int = 0  # 0: a repeat is dropped
    link = Link

    def annotation(self) -> Any:
        link = self.link(self.target, self.held_as).annotation()
        if self.most_with_repeats:
            return list_of(link, self.most_with_repeats)
        return distinct(link, bounds.LINKS)

    def write(self, value: Any) -> Json:
        return value if value is None else [*map(Link(self.target).write, value)]

    def renamed(self, value: Json, rename: Rename) -> Json:
        return value and [rename(self.target.section, slug) for slug in value]

    def parse(self, text: str, notation: Notation) -> Json:
        if not self.most_with_repeats:
            return notation.slugs(self.target, text)
        return [slug for entry in split(text) for slug in self._repeated(entry, notation)]

    def word(self, value: Json, notation: Notation) -> str:
        counts = Counter[str](value).items()
        return ", ".join(notation.spelling(self.target, slug) + _times(n) for slug, n in counts)

    def chips(self, value: Json, notation: Notation) -> Iterable[Chip]:
        chips = (notation.chip(self.target, s, _times(n)) for s, n in Counter[str](value).items())
        return [chip for chip in chips if chip.anchor or self.held_as == "row"]

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        held = Counter[str](value)
        options = notation.options(self.target, held)
        if self.most_with_repeats:
            options = {slug: _counted(option, held[slug]) for slug, option in options.items()}
        return ticks(options, held) | {"source": self.target.section}

    def _repeated(self, entry: str, notation: Notation) -> list[str]:
        times = _TIMES.fullmatch(entry)
        if times and ("×" in entry or not notation.find(self.target, entry)):
            return [notation.slug(self.target, times[1])] * int(times[2])
        return [notation.slug(self.target, entry)]


def _times(count: int) -> str:
    return f" ×{count}" if count > 1 else ""


def _counted(option: Option, count: int) -> Option:
    variants = {option.name + _times(n): f"×{n}" for n in range(1, max(_MOST_ALIKE, count) + 1)}
    return option._replace(variants=variants, chosen=option.name + _times(count))


class Permission(Links):
    """The lists that a fighter chooses from: None allows anything, and no lists nothing."""

    empty = None

    def annotation(self) -> Any:
        return super().annotation() | None

    def parse(self, text: str, notation: Notation) -> Json:
        keyword = notation.meaning(KEYWORDS, text)
        if is_empty(text) or keyword == ANYTHING.en:
            return None
        return [] if keyword else super().parse(text, notation)

    def word(self, value: Json, notation: Notation) -> str:
        return super().word(value, notation) or notation.say(ANYTHING if value is None else NOTHING)

    def chips(self, value: Json, notation: Notation) -> Iterable[Chip]:
        return super().chips(value, notation) if value else [Chip(self.word(value, notation))]

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        words = {"anything": notation.say(ANYTHING), "nothing": notation.say(NOTHING)}
        permission = words | {"is_anything": value is None, "is_nothing": value == []}
        return super().offer(value, row, notation) | {"permission": permission}


class Ratings(Linked):
    """{"leadership": 7} is "Leadership 7"."""

    empty = {}

    def annotation(self) -> Any:
        named = Link(CHARACTERISTICS, held_as="name").annotation()
        return Annotated[dict_of(named, whole_number(*bounds.RATING)), AfterValidator(_in_order)]

    def write(self, value: tuple[Rating, ...]) -> Json:
        return {rating.characteristic.slug: rating.value for rating in value}

    def renamed(self, value: Json, rename: Rename) -> Json:
        return {rename(CHARACTERISTICS.section, slug): each for slug, each in value.items()}

    def parse(self, text: str, notation: Notation) -> Json:
        ratings = [entry.rpartition(" ") for entry in split(text)]
        if not all(re.fullmatch("[0-9]{1,6}", number) for _, _, number in ratings):
            reason = Text(
                "Write each with its value, like “Leadership 7”.",
                "Пишите каждую со значением, например «Лидерство 7».",
            )
            raise Invalid(reason)
        return {notation.slug(CHARACTERISTICS, name): int(number) for name, _, number in ratings}

    def word(self, value: Json, notation: Notation) -> str:
        return ", ".join(f"{notation.spelling(CHARACTERISTICS, s)} {n}" for s, n in value.items())

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        options = {
            slug: option._replace(dice=str(value.get(slug, _USUAL_RATING)))
            for slug, option in notation.options(CHARACTERISTICS, value).items()
        }
        return ticks(options, value) | {"source": CHARACTERISTICS.section}


def _in_order(values: dict[Named, int], info: ValidationInfo[Any]) -> tuple[Rating, ...]:
    """That of their table, so that all cards list them alike."""
    order = list(info.context.rows(CHARACTERISTICS.section))
    return tuple(
        Rating(one, values[one]) for one in sorted(values, key=lambda n: order.index(n.slug))
    )
