"""The kind of value that lists the properties of a weapon, an armour or a skill."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictBool, TypeAdapter, ValidationError, ValidationInfo

from rules.dice import Dice
from rules.formats import Document, Json
from rules.properties import (
    IGNORES_ARMOUR_VALUE,
    PROPERTIES,
    Parameter,
    Place,
    Properties,
    Property,
    allowed,
)
from rules.properties.hits import IGNORES_ARMOUR
from rules.tables_format.kinds import DICE, Kind, ticks
from rules.tables_format.notation import Notation, Option
from rules.text import Text
from rules.validation import Invalid, problems_in, refused_as, whole_number

_UNKNOWN = Text("The engine has no such property.", "Такого свойства в правилах нет.")
_WRONG_PLACE = Text("“{}” cannot stand in this table.", "Свойство «{}» в этой таблице не бывает.")
_ONLY_CRITICAL = Text(
    "“{}” belongs to the critical hit.", "Свойство «{}» бывает только у критического попадания."
)
_NEVER_CRITICAL = Text(
    "“{}” cannot belong to the critical hit alone.",
    "Свойство «{}» не может относиться только к критическому попаданию.",
)
_NO_PARAMETER = Text("Takes no parameter.", "Параметр не нужен.")
_PIERCING = Text(
    "Must be armour piercing from {} to {}, or “ignores armour”.",
    "Нужна бронебойность от {} до {} или «игнорирует доспехи».",
)


@dataclass
class PropertyList(Kind):
    critical: bool = False
    empty = {}
    control, picker = "text", "ticks"

    def annotation(self) -> Any:
        return Annotated[Document, AfterValidator(self._properties)]

    def write(self, value: Properties) -> Json:
        return {key: str(each) if isinstance(each, Dice) else each for key, each in value.items()}

    def parse(self, text: str, notation: Notation) -> Json:
        return notation.properties(text or "-")

    def word(self, value: Json, notation: Notation) -> str:
        return ", ".join(notation.say(PROPERTIES[key].label(each)) for key, each in value.items())

    def export(self, value: Json, notation: Notation) -> str:
        """A bare name would keep the number that the row has, so a zero is written out."""
        return "\n".join(
            self.word({key: each}, notation) if each else f"{notation.say(PROPERTIES[key].name)} 0"
            for key, each in value.items()
        )

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        place = _place_of(row["table"], row)
        offered = allowed(place, critical=self.critical) if place else []
        offered.sort(key=lambda prop: notation.say(prop.name))
        return ticks(
            {one.key: _option(one, value.get(one.key), notation) for one in offered}, value
        )

    def _properties(self, given: Document, info: ValidationInfo[Any]) -> Properties:
        place = _place_of(info.context.section, info.context.row)
        values, reasons = {}, []
        for key, value in given.items() if place else ():
            if (prop := PROPERTIES.get(key)) is None:
                reasons.append(_UNKNOWN)
            elif place not in prop.places:
                reasons.append(_WRONG_PLACE.format(prop.name))
            elif not prop.may_stand(place, critical=self.critical):
                reason = _NEVER_CRITICAL if self.critical else _ONLY_CRITICAL
                reasons.append(reason.format(prop.name))
            else:
                try:
                    values[key] = _parameter(prop.parameter, *prop.bounds).validate_python(value)
                except ValidationError as error:
                    reason = next(problems_in(error)).reason
                    reasons.append(Text("{}: {}", "{}: {}").format(prop.name, reason))
        if reasons:
            raise Invalid(faults=(("", reason) for reason in reasons))
        return Properties(values)


def _option(prop: Property, held: Json, notation: Notation) -> Option:
    say, value = notation.say, prop.default if held is None else held
    variants = {}
    if prop.parameter in (Parameter.NUMBER, Parameter.PIERCING):
        variants = {say(prop.label(n)): str(n) for n in range(prop.bounds[0], prop.bounds[1] + 1)}
    if prop.parameter is Parameter.PIERCING:
        variants[say(prop.label(IGNORES_ARMOUR_VALUE))] = say(IGNORES_ARMOUR.name)
    chosen, dice = say(prop.label(value)), str(value) if prop.parameter is Parameter.DICE else ""
    return Option(say(prop.name), held is not None, say(prop.explain()), variants, chosen, dice)


def _place_of(section: str, row: Document) -> Place | None:
    """Which properties a row may have; None while its table or its slot is unreadable."""
    table = row.get("table") or section
    key = row.get("slot") if table == "protection" else "skill" if table == "skills" else table
    return next((place for place in Place if place == key), None)


@cache
def _parameter(parameter: Parameter, low: int, high: int) -> TypeAdapter[Any]:
    number = whole_number(low, high)
    types: dict[Parameter, Any] = {
        Parameter.NONE: Annotated[StrictBool, Field(gt=0), refused_as(_NO_PARAMETER)],
        Parameter.DICE: DICE,
        Parameter.NUMBER: number,
        Parameter.PIERCING: Annotated[
            number | Literal[IGNORES_ARMOUR_VALUE], refused_as(_PIERCING.format(low, high))
        ],
    }
    return TypeAdapter(types[parameter])
