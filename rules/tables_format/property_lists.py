"""The kind of value that lists the properties of a weapon, an armour or a skill."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictBool, TypeAdapter, ValidationError, ValidationInfo

from rules.dice import Dice
from rules.formats import Document, Json
from rules.properties import IGNORES_ARMOUR_VALUE, PROPERTIES, Parameter, Place, Properties
from rules.tables_format.kinds import DICE, Kind
from rules.tables_format.notation import Notation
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

    def _properties(self, given: Document, info: ValidationInfo[Any]) -> Properties:
        place = place_of(info.context.section, info.context.row)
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


def place_of(section: str, row: Mapping[str, object]) -> Place | None:
    """Which properties a row may have; None while its table or its slot is unreadable."""
    kind = row.get("slot") if row.get("table") == "protection" else row.get("table")
    key = {"skills": "skill", "items": kind}.get(section, section)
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
