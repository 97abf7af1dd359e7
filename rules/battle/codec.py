"""Frozen values to JSON and back, guided by their type hints.

A dataclass becomes an object without its defaults, and any tuple becomes a list.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Json = Any
Reader = Callable[[Json], Any]


class Unreadable(ValueError):
    """The JSON is not what this version of the game wrote."""


def encode(value: object) -> Json:
    if isinstance(value, tuple | list):
        return [encode(part) for part in value]
    if isinstance(value, StrEnum):
        return value.value
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: encode(part) for field, part in pairs if part != field.default}
    return value


def decode(kind: type[T], data: Json) -> T:
    try:
        result: T = _reader(kind)(data)  # type: ignore[arg-type]  # a class is hashable
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise Unreadable(f"not a {kind.__name__}: {error!r}") from error
    return result


@cache
def _reader(hint: Any) -> Reader:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _any_of([_reader(part) for part in parts])
    if origin is tuple and parts[-1] is Ellipsis:
        read = _reader(parts[0])
        return lambda data: tuple(map(read, _exactly(list, data)))
    if origin is tuple:
        readers = [_reader(part) for part in parts]
        return lambda data: tuple(r(x) for r, x in zip(readers, _exactly(list, data), strict=True))
    if hint in (bool, int, str, NoneType):
        return lambda data: _exactly(hint, data)
    if hint is float:
        return lambda data: data if type(data) is int else _exactly(float, data)
    if issubclass(hint, StrEnum):
        return {member.value: member for member in hint}.__getitem__

    hints = get_type_hints(hint)
    if is_dataclass(hint):
        named = {field.name: _reader(hints[field.name]) for field in fields(hint)}
        build: Any = hint
        return lambda data: build(**{name: named[name](part) for name, part in data.items()})
    ordered = [_reader(part) for part in hints.values()]  # a named tuple
    return lambda data: hint(*(r(x) for r, x in zip(ordered, _exactly(list, data), strict=False)))


def _exactly(kind: type, data: Json) -> Json:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(data).__name__}")
    return data


def _any_of(readers: list[Reader]) -> Reader:
    def read(data: Json) -> Any:
        for reader in readers[:-1]:
            try:
                return reader(data)
            except TypeError:
                continue
        return readers[-1](data)

    return read
