"""Checking JSON that a stranger wrote: pydantic does it, and this words what it finds."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    GetPydanticSchema,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import core_schema

from rules.text import Text

REQUIRED = Text("This value is required.", "Это значение обязательно.")
WHOLE_NUMBER = Text("Must be a whole number from {} to {}.", "Нужно целое число от {} до {}.")
ONE_OF = Text("Must be one of: {}.", "Допустимые значения: {}.")
NO_SUCH_FIELD = Text("There is no such field here.", "Такого поля здесь не бывает.")
NOT_A_LIST = Text("Must be a list.", "Здесь нужен список.")
NOT_AN_OBJECT = Text("Must be an object with named fields.", "Здесь нужен объект с полями.")
TOO_MANY = Text(
    "Too many entries: the limit is {max_length}.", "Слишком много записей: предел — {max_length}."
)
NOT_WHOLE = Text("Must be a whole number.", "Нужно целое число.")
CONTROL = Text("Control characters are not allowed.", "Управляющие символы недопустимы.")
# By pydantic's type of error. The braces are filled from its context.
_REASONS = {
    "missing": REQUIRED,
    "extra_forbidden": NO_SUCH_FIELD,
    "model_type": NOT_AN_OBJECT,
    "dict_type": NOT_AN_OBJECT,
    "list_type": NOT_A_LIST,
    "tuple_type": NOT_A_LIST,
    "too_long": TOO_MANY,
    "bool_type": ONE_OF.format("true, false"),
    "string_type": Text("Must be text.", "Здесь нужен текст."),
    "string_too_short": REQUIRED,
    "string_too_long": Text(
        "Too long: the limit is {max_length} characters.",
        "Слишком длинно: предел — {max_length} зн.",
    ),
    "string_unicode": CONTROL,
    "greater_than_equal": Text("Cannot be less than {ge}.", "Не может быть меньше {ge}."),
    "less_than_equal": Text("Cannot be more than {le}.", "Не может быть больше {le}."),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float", "finite_number"), NOT_WHOLE),
}
_UNFIT = Text("This value does not fit here.", "Такое значение здесь не подходит.")

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_CONTROLS_BUT_LAYOUT = re.compile(f"(?![\t\n\r]){_CONTROLS.pattern}")

Fault = tuple[str, Text]  # a field, and what is wrong with it


class Invalid(ValueError):
    """A validator's refusal: of the value that it was given, or of some of that value's fields."""

    def __init__(self, reason: Text | None = None, faults: Iterable[Fault] = ()) -> None:
        super().__init__()
        self.faults = [("", reason)] if reason else list(faults)


class Problem(NamedTuple):
    path: tuple[str | int, ...]
    value: object
    reason: Text


def problems_in(error: ValidationError) -> Iterator[Problem]:
    for found in error.errors(include_url=False):
        path, value, context = found["loc"], found["input"], found.get("ctx", {})
        if not isinstance(invalid := context.get("error"), Invalid):
            yield Problem(path, value, _REASONS.get(found["type"], _UNFIT).format(**context))
            continue
        for field, reason in invalid.faults:
            if field:
                yield Problem((*path, field), value.get(field), reason)
            else:
                yield Problem(path, value, REQUIRED if value is None else reason)


class Fields(BaseModel, extra="forbid"):
    """An object in which null means that the field is left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        if isinstance(data, Mapping):
            return {name: value for name, value in data.items() if value is not None}
        return data


def refused_as(reason: Text, then: Callable[[Any], Any] = lambda value: value) -> WrapValidator:
    """One reason for whatever is wrong with a value of the type that this annotates."""

    def validate(value: object, check: ValidatorFunctionWrapHandler) -> Any:
        try:
            return then(check(value))
        except ValidationError:
            raise Invalid(reason) from None

    return WrapValidator(validate)


def not_a_flag(value: object) -> object:
    """For a BeforeValidator, since true would pass for 1."""
    if isinstance(value, bool):
        raise Invalid(NOT_WHOLE)
    return value


def one_of(values: Iterable[str]) -> WrapValidator:
    return refused_as(ONE_OF.format(", ".join(values)))


@cache
def whole_number(low: int, high: int) -> Any:
    """The type of one within these limits. JSON's 3.0 is one; true and "3" are not."""
    number = core_schema.float_schema(strict=True, ge=low, le=high, multiple_of=1)
    reason = WHOLE_NUMBER.format(low, high)
    return Annotated[int, GetPydanticSchema(lambda *_: number), refused_as(reason, then=round)]


def plain_text(longest: int, *, lines: bool = False, required: bool = False) -> Any:
    """The type of text that any database and file can hold, without the spaces around it."""

    def stripped(text: str) -> str:
        if (_CONTROLS_BUT_LAYOUT if lines else _CONTROLS).search(text):
            raise Invalid(CONTROL)
        if required and not text.strip():
            raise Invalid(REQUIRED)
        return text.strip()

    return Annotated[str, Field(strict=True, max_length=longest), AfterValidator(stripped)]
