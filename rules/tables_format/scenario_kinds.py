"""The kinds of value that only scenarios, battlefields and ready-made warbands have."""

import re
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, PlainValidator

from rules.battlefield import Battlefield, Hex, read_battlefield
from rules.battlefield.layout import LONGEST_SIDE
from rules.battlefield.pasted import Unreadable, read_pasted
from rules.formats import Document, Json
from rules.scenario_tables import FixedFighter, Objective, Role
from rules.scenarios import KINDS, scorer_of
from rules.tables_format import bounds, links
from rules.tables_format.entries import Entries
from rules.tables_format.kinds import Ceiling, Choice, Flag, Kind, Name, Number, list_of
from rules.tables_format.notation import Notation, is_empty, spelt, split
from rules.text import Text, shown
from rules.validation import ONE_OF, Invalid, whole_number

_KIND_NAMES = {key: spelt(kind.name) for key, kind in KINDS.items()}
# An objective's fields in a cell. Those without braces are flags.
_SETTINGS = {
    "points": Text("points {}", "очки {}"),
    "sudden": Text("sudden", "решающая"),
    "from_turn": Text("from turn {}", "с хода {}"),
    "at_turn_end": Text("at turn end", "в конце хода"),
    "parts": Text("shares {}", "долей {}"),
    "stays": Text("stays there", "остаётся там"),
}
_SETTING_NAMES = {key: spelt(words) for key, words in _SETTINGS.items()}
_SHARE = re.compile(r"([1-9][0-9]{0,2}) ?(?:/|of|из) ?([1-9][0-9]{0,2})")
_PIECE = re.compile(r"((?:\\.|[^\\|])*)\|")


class Share(Kind):
    """In a cell, "2/3" is "2 of 3", which no spreadsheet takes for a date."""

    empty = "2/3"

    def annotation(self) -> Any:
        return Annotated[Fraction, PlainValidator(_share)]

    def write(self, value: Fraction) -> Json:
        return f"{value.numerator}/{value.denominator}"

    def parse(self, text: str, notation: Notation) -> Json:
        return self.blank() if is_empty(text) else self.write(_share(text))

    def word(self, value: Json, notation: Notation) -> str:
        return notation.say(Text("{} of {}", "{} из {}").format(*value.split("/")))


def _share(text: object) -> Fraction:
    found = _SHARE.fullmatch(str(text))
    if not found or int(found[1]) > int(found[2]):
        reason = Text(
            "Write a share like “2 of 3”, and no more than the whole.",
            "Долю пишут так: «2 из 3», и она не больше целого.",
        )
        raise Invalid(reason)
    return Fraction(int(found[1]), int(found[2]))


class Map(Kind):
    """A battlefield's text (9.1): a list of rows in a file, and a line for each in a cell."""

    is_required = is_verbatim = True

    def annotation(self) -> Any:
        return Annotated[Any, PlainValidator(_battlefield)]

    def write(self, value: Battlefield) -> Json:
        return value.text.splitlines()

    def parse(self, text: str, notation: Notation) -> Json:
        return _battlefield(text).text.splitlines()

    def word(self, value: Json, notation: Notation) -> str:
        """Only its size: pages draw it."""
        return f"{len(''.join(value[0].split()))} × {len(value)}" if value else ""

    def export(self, value: Json, notation: Notation) -> str:
        return "\n".join(value)


def _battlefield(rows: object) -> Battlefield:
    text = "\n".join(map(str, rows)) if isinstance(rows, list) else str(rows)
    try:
        return read_battlefield(read_pasted(text).text)
    except Unreadable as error:
        raise Invalid(error.reason) from error


class _KindOfObjective(Kind):
    def annotation(self) -> Any:
        return Annotated[str, PlainValidator(_kind_of_objective)]


def _kind_of_objective(key: object) -> object:
    if not isinstance(key, str) or key not in KINDS:
        raise Invalid(ONE_OF.format(", ".join(KINDS)))
    return key


def settings_of(kind: str) -> tuple[str, ...]:
    """The fields that an objective of this kind reads."""
    points = ("points",) if scorer_of(Objective(kind)).keeps_score else ()
    return (*points, *KINDS[kind].parameters, "role", "sudden")


class Objectives(Entries):
    """[{"kind": "hold", "points": 1, "from_turn": 2}] is "Hold: points 1, from turn 2"."""

    role = Choice(Role, optional=True)
    fields = {
        "kind": _KindOfObjective(),
        "points": Number(bounds.POINTS, default=1),
        "role": role,
        "sudden": Flag(False),
        "from_turn": Number(bounds.TURN, default=1),
        "at_turn_end": Flag(False),
        "parts": Ceiling(bounds.PARTS),
        "stays": Flag(False),
    }
    most, always_written = bounds.OBJECTIVES, ("points",)

    def build(self, **values: Any) -> Objective:
        objective = Objective(**values)
        name, plain = KINDS[objective.kind].name, Objective(objective.kind)
        for key in (key for key in _SETTINGS if key not in settings_of(objective.kind)):
            if values[key] != getattr(plain, key):
                reason = Text("“{}” would ignore “{}”.", "Задача «{}» не учитывает «{}».")
                raise Invalid(reason.format(name, _SETTINGS[key].format(values[key])))
        if not (objective.points or objective.sudden):
            reason = Text(
                "“{}” could never score: give it points, or make it sudden.",
                "Задача «{}» ничего не даёт: назначьте ей очки или сделайте решающей.",
            )
            raise Invalid(reason.format(name))
        return objective

    def parse(self, text: str, notation: Notation) -> Json:
        return [self.shortened(self._parsed(entry, notation)) for entry in split(text, ";\n")]

    def phrase(self, entry: Document, notation: Notation) -> str:
        settings = [words.format(entry[key]) for key, words in _SETTINGS.items() if key in entry]
        words = [*map(notation.say, settings), self.role.word(entry.get("role"), notation)]
        return f"{notation.say(KINDS[entry['kind']].name)}: {', '.join(filter(None, words))}"

    def _parsed(self, text: str, notation: Notation) -> Document:
        name, _, settings = text.partition(":")
        entry: Document = {"kind": notation.meaning(_KIND_NAMES, name)}
        if entry["kind"] is None:
            raise Invalid(ONE_OF.format(", ".join(notation.say(k.name) for k in KINDS.values())))
        for setting in split(settings):
            numbers = re.findall("-?[0-9]{1,6}", setting)
            key = notation.meaning(_SETTING_NAMES, re.sub("[0-9]", "", setting))
            if role := notation.meaning(self.role.spellings, setting):
                entry["role"] = role
            elif key and len(numbers) == self.fields[key].is_numeric:
                entry[key] = int(numbers[0]) if numbers else True
            else:
                reason = Text(
                    "“{}” is not a setting of an objective. Write like “points 2, from turn 3”.",
                    "«{}» — не настройка задачи. Пишите так: «очки 2, с хода 3».",
                )
                raise Invalid(reason.format(shown(setting)))
        return entry


class _Place(Kind):
    """[column, row], each from 0."""

    def annotation(self) -> Any:
        return Annotated[list_of(whole_number(0, LONGEST_SIDE - 1), 2), AfterValidator(_hex)] | None

    def write(self, value: Hex | None) -> Json:
        return value and list(value)

    def parse(self, text: str, notation: Notation) -> Json:
        return None if is_empty(text) else [*map(notation.number, re.split("[ ,]+", text))]

    def word(self, value: Json, notation: Notation) -> str:
        return ", ".join(map(str, value or ()))


def _hex(numbers: tuple[int, ...]) -> Hex:
    if len(numbers) != len(Hex._fields):
        raise Invalid(Text("A place is a column and a row.", "Место — это столбец и ряд."))
    return Hex(*numbers)


class FighterLines(Entries):
    """Named fighters. In a cell each has a line, with a bar between his fields."""

    most = bounds.FIXED_FIGHTERS
    fighter: ClassVar[type]
    line: ClassVar[Text]  # his fields in words

    def build(self, **values: Any) -> Any:
        return self.fighter(name=Text(values.pop("name_en"), values.pop("name_ru")), **values)

    def write(self, value: tuple[Any, ...]) -> Json:
        rows = (vars(one) | {"name_en": one.name.en, "name_ru": one.name.ru} for one in value)
        return [{key: kind.write(row[key]) for key, kind in self.fields.items()} for row in rows]

    def export(self, value: Json, notation: Notation) -> str:
        """Only this is read back; a `phrase` is for the list of changes."""
        lines = (self.pieces(entry, notation) for entry in value)
        return "\n".join(" | ".join(re.sub(r"[\\|]", r"\\\g<0>", p) for p in ps) for ps in lines)

    def parse(self, text: str, notation: Notation) -> Json:
        return [self._parsed(line, notation) for line in text.split("\n") if not is_empty(line)]

    def name_in(self, entry: Document, notation: Notation) -> str:
        return notation.say(Text.either(entry.get("name_en", ""), entry.get("name_ru", "")))

    def pieces(self, entry: Document, notation: Notation) -> list[str]:
        fields = self.fields.items()
        return [kind.word(entry.get(key, kind.blank()), notation) for key, kind in fields]

    def _parsed(self, line: str, notation: Notation) -> Document:
        pieces = [re.sub(r"\\(.)", r"\1", piece).strip() for piece in _PIECE.findall(f"{line} |")]
        if len(pieces) != len(self.fields):
            reason = Text("Write a line for each: {}", "Пишите по строке на бойца: {}")
            raise Invalid(reason.format(self.line))
        both = zip(self.fields.items(), pieces, strict=True)
        return {key: kind.parse(piece, notation) for (key, kind), piece in both}


class FixedFighters(FighterLines):
    fields = {
        "role": Choice(Role, required=True),
        "name_en": Name(),
        "name_ru": Name(),
        "profile": links.Link(links.PROFILES, held_as="slug"),
        "kit": links.Links(links.ITEMS, held_as="slug", most_with_repeats=bounds.FIXED_KIT),
        "skills": links.Links(links.SKILLS, held_as="slug"),
        "hex": _Place(),
    }
    fighter = FixedFighter
    line = Text(
        "role | English name | Russian name | profile | kit | skills | column, row",
        "роль | имя по-английски | имя по-русски | профиль | снаряжение | навыки | столбец, ряд",
    )

    def phrase(self, entry: Document, notation: Notation) -> str:
        role, _, _, *rest = self.pieces(entry, notation)
        return f"{self.name_in(entry, notation)} ({role}): {', '.join(filter(None, rest))}"
