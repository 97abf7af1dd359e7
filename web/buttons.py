"""What a button sends as its value: a typed command that prints and parses itself.

>>> class Trade(ButtonCommand):
...     '''A direct subclass is a family, which parses its members.'''
>>> class Buy(Trade, verb="buy"):
...     fighter: int | None
...     item: str
>>> str(Buy(3, "sword")), Trade.parse("buy:-1:sword")
('buy:3:sword', Buy(fighter=None, item='sword'))
"""

import re
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

from django.utils.translation import gettext
from pydantic import TypeAdapter, ValidationError

from web.refusals import Refused

T = TypeVar("T")
_NONE = "-1"
_NEGATIVE = re.compile(r"(^|,)\s*-")
_PAIR = re.compile("[0-9]{1,2},[0-9]{1,2}")


class NotAChoice(Refused):
    """No button on the page sends that."""

    def __init__(self) -> None:
        super().__init__(gettext("That is not one of the choices."))


class Syntax(Generic[T]):
    """Some fields of a dataclass, written after a verb: `shoot:3:0:9:12,7`.

    A flag is 0 or 1, None is -1, and a tuple has commas. Last fields that are None or () by
    default are left out.
    """

    def __init__(self, verb: str, kind: type[T], *names: str) -> None:
        self.verb, self.kind, self.names = verb, kind, names
        self._defaults = {one.name: one.default for one in fields(kind)}  # type: ignore[arg-type]

    def write(self, value: T) -> str:
        parts = {name: getattr(value, name) for name in self.names}
        for name in reversed(self.names):
            if self._defaults[name] not in (None, ()) or parts[name] != self._defaults[name]:
                break
            del parts[name]
        return ":".join([self.verb, *map(_written, parts.values())])

    def read(self, text: str) -> T:
        """Raises NotAChoice. No number comes back negative, so none can index from the end."""
        verb, *words = text.split(":", len(self.names))
        if verb != self.verb or any(word != _NONE and _NEGATIVE.search(word) for word in words):
            raise NotAChoice
        try:
            return self._adapter.validate_python(dict(map(self._field, self.names, words)))
        except ValidationError:
            raise NotAChoice from None

    def _field(self, name: str, word: str) -> tuple[str, object]:
        if word == _NONE:
            return name, None
        is_tuple = self._defaults[name] == () or _PAIR.fullmatch(word)
        return name, word.split(",") if is_tuple else word

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.kind)


def _written(part: object) -> str:
    if isinstance(part, tuple):
        return ",".join(map(str, part))
    return _NONE if part is None else str(int(part) if isinstance(part, int) else part)


@dataclass_transform(frozen_default=True)
class ButtonCommand:
    """Each subclass is a frozen dataclass, written as its verb and then its fields."""

    syntax: ClassVar[Syntax[Any]]
    verbs: ClassVar[dict[str, Syntax[Any]]]  # of its family

    def __init_subclass__(cls, verb: str = "") -> None:
        kind: Any = dataclass(frozen=True)(cls)
        if ButtonCommand in cls.__bases__:
            cls.verbs = {}
        if verb:
            cls.syntax = cls.verbs[verb] = Syntax(verb, cls, *(one.name for one in fields(kind)))

    def __str__(self) -> str:
        return self.syntax.write(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises NotAChoice."""
        if not (syntax := cls.verbs.get(text.partition(":")[0])):
            raise NotAChoice
        command: Self = syntax.read(text)
        return command
