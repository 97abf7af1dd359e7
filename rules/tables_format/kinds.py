"""The kinds of value that a column can hold.

A value has three forms: frozen in `Tables`, JSON in a file, and text in a cell. Its kind goes
between them, and says how the editor and a card show it, so a new kind is one class.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StrictBool, TypeAdapter

from rules.dice import Dice, InvalidDice, parse_dice
from rules.formats import Document, Json, adapter_of
from rules.naming import STAT_NAMES
from rules.tables import STATS, Stats
from rules.tables_format import bounds
from rules.tables_format.notation import (
    Chip,
    Notation,
    Option,
    is_dash,
    is_empty,
    read_list,
    spelt,
    split,
    write_list,
)
from rules.text import Phrased, Text, signed
from rules.validation import Invalid, one_of, plain_text, refused_as, whole_number

Rename = Callable[[str, str], str]  # from a section and a slug to the slug that replaces it

SLUG = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_NO_SUCH_PICTURE = Text("There is no such picture.", "Такой картинки нет.")

# How the editor takes a value. A "text" wraps, and a tap on a "list" opens its picker.
Control = Literal["line", "text", "prose", "select", "list"]


class Reading(NamedTuple):
    """The context of validation."""

    rows: Callable[[str], Mapping[str, Any]]  # of a section, by slug
    section: str
    row: Document


class Kind:
    empty: ClassVar[Json] = None
    is_numeric: ClassVar[bool] = False  # A unit may follow it.
    is_verbatim: ClassVar[bool] = False  # An import takes no star or raised digit for a footnote.
    names_rows: ClassVar[bool] = False  # An import reads it last, when the rows are all there.
    words: Mapping[Any, Text] = {}  # for the values that are shown as words
    control: ClassVar[Control] = "line"
    picker: ClassVar[str] = ""  # the part of the editor's picker.html that draws its `offer`

    def annotation(self) -> Any:
        """The type by which pydantic checks the JSON and makes the frozen value."""
        raise NotImplementedError

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return adapter_of(self.annotation())

    def blank(self) -> Json:
        """What a new row holds."""
        return copy(self.empty)

    @cached_property
    def if_left_out(self) -> Json:
        return self.blank()

    @property
    def is_required(self) -> bool:
        """Whether a new row has no value to start with."""
        return False

    def write(self, value: Any) -> Json:
        return value

    def renamed(self, value: Json, rename: Rename) -> Json:
        """With other slugs for the rows that it names."""
        return value

    def parse(self, text: str, notation: Notation) -> Json:
        """What was typed, legal or not; raises Invalid. An empty cell clears the value."""
        return text

    def word(self, value: Json, notation: Notation) -> str:
        """As the editor shows it, and reads it back."""
        return "" if value is None else str(value)

    def export(self, value: Json, notation: Notation) -> str | int:
        """As a spreadsheet has it."""
        return value if type(value) is int else self.word(value, notation)

    def parse_export(self, text: str, notation: Notation) -> Json:
        return self.parse(text, notation)

    def chips(self, value: Json, notation: Notation) -> Iterable[Chip]:
        return [Chip(text)] if (text := self.word(value, notation)) else []

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        """What may be picked for a cell of this row, whose "table" is always given."""
        raise NotImplementedError


class Worded(Kind):
    """Some or all of its values are shown as words."""

    spellings: Mapping[Any, str]  # all that is read as each; an export has the first two

    def word(self, value: Json, notation: Notation) -> str:
        return (
            notation.say(self.words[value])
            if value in self.words
            else super().word(value, notation)
        )

    def export(self, value: Json, notation: Notation) -> str | int:
        if value in self.spellings:
            return notation.say(Text(*self.spellings[value].split("|")[:2]))
        return super().export(value, notation)


@dataclass
class Number(Kind):
    limits: tuple[int, int]
    default: int | None = None
    signed: bool = False
    is_numeric = True

    def annotation(self) -> Any:
        return whole_number(*self.limits)

    def blank(self) -> Json:
        return self.default

    @property
    def is_required(self) -> bool:
        return self.default is None

    def parse(self, text: str, notation: Notation) -> Json:
        is_cleared = not text or (is_dash(text) and not self.is_required)
        return self.default if is_cleared else notation.number(text)

    def word(self, value: Json, notation: Notation) -> str:
        return signed(value) if self.signed and value else super().word(value, notation)


class Ceiling(Number):
    """A number, or None for no limit."""

    is_required = False

    def annotation(self) -> Any:
        return super().annotation() | None

    def parse(self, text: str, notation: Notation) -> Json:
        return None if text == "∞" else super().parse(text, notation)


@dataclass
class Flag(Worded):
    default: bool
    control = "select"
    words = {True: Text("yes", "да"), False: Text("no", "нет")}
    spellings = {True: "yes|да|истина|1|y|+", False: "no|нет|ложь|0|n"}

    def annotation(self) -> Any:
        return StrictBool

    def blank(self) -> Json:
        return self.default

    def parse(self, text: str, notation: Notation) -> Json:
        flag = False if is_dash(text) else notation.meaning(self.spellings, text)
        if text and flag is None:
            raise Invalid(Text("Write “yes” or “no”.", "Напишите «да» или «нет»."))
        return flag


@dataclass
class Choice(Worded):
    """One member of an enum, and a new row holds the first."""

    enum: type[Phrased]
    optional: bool = False  # None comes before them.
    required: bool = False  # in a file
    synonyms: Mapping[str, str] = field(default_factory=dict)  # These lead its `spellings`.
    control = "select"

    def __post_init__(self) -> None:
        nothing = {None: Text("", "")} if self.optional else {}
        self.words = nothing | {member.value: member.phrase for member in self.enum}
        usual = {key: spelt(name) for key, name in self.words.items() if key}
        self.spellings = {key: f"{self.synonyms.get(key, one)}|{one}" for key, one in usual.items()}

    def annotation(self) -> Any:
        member: Any = Annotated[self.enum, one_of(self.enum)]
        return member | None if self.optional else member

    def blank(self) -> Json:
        return next(iter(self.words))

    @cached_property
    def if_left_out(self) -> Json:
        return None if self.required else self.blank()

    def write(self, value: Phrased | None) -> Json:
        return value and value.value

    def parse(self, text: str, notation: Notation) -> Json:
        if is_empty(text) and not self.required:
            return self.blank()
        if not text or (self.optional and notation.meaning(Flag.spellings, text) is False):
            return None
        if value := notation.meaning(self.spellings, text):
            return value
        words = ", ".join(str(self.export(value, notation)) for value in self.spellings)
        raise Invalid(Text("Choose from: {}.", "Выберите из списка: {}.").format(words))


class Choices(Kind):
    """Any members of an enum."""

    empty = []
    control, picker = "list", "ticks"

    def __init__(self, enum: type[Phrased]) -> None:
        self.one = Choice(enum, required=True)

    def annotation(self) -> Any:
        return distinct(self.one.annotation(), 2 * len(self.one.enum))

    def write(self, value: tuple[Phrased, ...]) -> Json:
        return [member.value for member in value]

    def parse(self, text: str, notation: Notation) -> Json:
        return list(dict.fromkeys(self.one.parse(entry, notation) for entry in split(text)))

    def word(self, value: Json, notation: Notation) -> str:
        return ", ".join(self.one.word(each, notation) for each in value)

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        words = self.one.words.items()
        return ticks({key: Option(notation.say(name), key in value) for key, name in words}, value)


@dataclass
class Roll(Kind):
    optional: bool = False

    def annotation(self) -> Any:
        return DICE | None if self.optional else DICE

    @property
    def is_required(self) -> bool:
        return not self.optional

    def write(self, value: Dice | None) -> Json:
        return None if value is None else str(value)

    def parse(self, text: str, notation: Notation) -> Json:
        return None if not text or (self.optional and is_dash(text)) else notation.dice(text)

    def export(self, value: Json, notation: Notation) -> str | int:
        return int(value) if value and value.isdigit() else self.word(value, notation)


class Reach(Worded):
    is_numeric = is_required = True
    words = {"thrown": Text("thrown", "бросок"), "template": Text("template", "шаблон")}
    spellings = {
        "thrown": "thrown|Р|бросок|метательная|‹Toughness› × 2|‹Стойкость› × 2",
        "template": "template|шаблон",
    }

    def annotation(self) -> Any:
        reason = Text(
            "A range is from {} to {} steps, “thrown” or “template”.",
            "Дистанция — это от {} до {} шагов, «Р» (бросок) или «шаблон».",
        )
        reach = whole_number(*bounds.RANGE) | Literal["thrown", "template"]
        return Annotated[reach, refused_as(reason.format(*bounds.RANGE))]

    def parse(self, text: str, notation: Notation) -> Json:
        if is_dash(text):
            return "template"  # The rulebook prints no range for a template weapon.
        word = notation.meaning(self.spellings, text)
        return word or (notation.number(text) if any(map(str.isdigit, text)) else text or None)


@dataclass
class Name(Kind):
    longest: int = bounds.NAME_LENGTH
    required: bool = True
    empty = ""
    control = "text"

    def annotation(self) -> Any:
        return plain_text(self.longest, required=self.required)

    def parse(self, text: str, notation: Notation) -> Json:
        return " ".join(text.split())

    def parse_export(self, text: str, notation: Notation) -> Json:
        return "" if is_dash(text) and not self.required else self.parse(text, notation)


@dataclass
class Prose(Kind):
    """In a spreadsheet a dash stands for no text, so a text that is only a dash is in quotes."""

    longest: int
    empty = ""
    control, is_verbatim = "prose", True

    def annotation(self) -> Any:
        return plain_text(self.longest, lines=True)

    def export(self, value: Json, notation: Notation) -> str:
        return f"«{value}»" if is_dash(value.strip("«»")) else str(value)

    def parse_export(self, text: str, notation: Notation) -> Json:
        is_quoted = text.startswith("«") and text.endswith("»") and is_dash(text.strip("«»"))
        return text[1:-1] if is_quoted else "" if is_dash(text) else text


class Aliases(Kind):
    empty = []
    control, is_verbatim = "text", True

    def annotation(self) -> Any:
        return distinct(plain_text(bounds.NAME_LENGTH), bounds.ALIASES)

    def write(self, value: tuple[str, ...]) -> Json:
        return list(value)

    def parse(self, text: str, notation: Notation) -> Json:
        return read_list(text)

    def word(self, value: Json, notation: Notation) -> str:
        return "; ".join(value)

    def export(self, value: Json, notation: Notation) -> str:
        return write_list(value)


class Picture(Kind):
    """A figure's name. The site knows which there are, and draws its own for any other."""

    empty = ""
    control, picker = "list", "pictures"

    def annotation(self) -> Any:
        slug = Field(pattern=rf"^\s*({SLUG.pattern})?\s*$")
        return Annotated[plain_text(bounds.SLUG_LENGTH), slug, refused_as(_NO_SUCH_PICTURE)]

    def parse(self, text: str, notation: Notation) -> Json:
        if (name := "" if is_empty(text) else notation.picture(text)) is None:
            raise Invalid(_NO_SUCH_PICTURE)
        return name

    def word(self, value: Json, notation: Notation) -> str:
        return notation.picture_text(value)

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        return {"groups": notation.pictures(row["table"]), "chosen": value}


class Bonuses(Kind):
    empty = {}
    names_rows = True
    control, picker = "text", "ticks"

    def annotation(self) -> Any:
        bonuses = dict_of(Annotated[Literal[STATS], one_of(STATS)], whole_number(*bounds.BONUS))
        return Annotated[bonuses, AfterValidator(lambda given: Stats(**given))]

    def write(self, value: Stats) -> Json:
        return {stat: bonus for stat, bonus in value.as_dict().items() if bonus}

    def parse(self, text: str, notation: Notation) -> Json:
        return notation.bonuses(text)

    def word(self, value: Json, notation: Notation) -> str:
        return ", ".join(f"{notation.say(STAT_NAMES[s])} {signed(n)}" for s, n in value.items())

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        low, high = bounds.BONUS
        options = {}
        for stat, name in STAT_NAMES.items():
            texts = {n: self.word({stat: n}, notation) for n in range(low, high + 1) if n}
            variants = {text: f"{n:+}" for n, text in texts.items()}
            chosen = self.word({stat: value.get(stat) or 1}, notation)
            options[stat] = Option(notation.say(name), stat in value, "", variants, chosen)
        return ticks(options, value)


def ticks(options: Mapping[str, Option], held: Iterable[str]) -> Document:
    """The offer of a list that is ticked. Those that the cell has come first, in its order."""
    return {"options": [options[key] for key in dict.fromkeys([*held, *options]) if key in options]}


def list_of(entry: Any, most: int) -> Any:
    """The type of a list, which becomes a tuple."""
    return Annotated[tuple[entry, ...], Field(max_length=most)]


def dict_of(key: Any, value: Any) -> Any:
    return dict[key, value]


def distinct(entry: Any, most: int) -> Any:
    """The type of a list of words, whose blanks and repeats are dropped."""

    def once_each(words: object) -> object:
        if isinstance(words, list) and len(words) <= most and all(type(w) is str for w in words):
            return [word for word in dict.fromkeys(map(str.strip, words)) if word]
        return words

    return Annotated[list_of(entry, most), BeforeValidator(once_each)]


def read_dice(value: object) -> Dice:
    """A fixed number may come without quotes."""
    try:
        return parse_dice(re.sub(r"\.0$", "", str(value)) if type(value) is float else str(value))
    except InvalidDice as error:
        raise Invalid(error.reason) from error


DICE: Any = Annotated[Dice, PlainValidator(read_dice)]
