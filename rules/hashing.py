"""Cheap hashing for the large frozen values that serve as cache keys."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def hash_once(cls: type[T]) -> type[T]:
    """Make a frozen dataclass remember its hash."""
    compute: Any = cls.__hash__

    def giver_of_hash(self: T) -> Callable[[], int]:
        return int(compute(self)).__int__

    remembered = cached_property(giver_of_hash)
    remembered.__set_name__(cls, "_hash")

    def without_hash(self: T) -> dict[str, object]:
        # Strings hash differently in each process, so a pickle must not carry the hash.
        return {name: value for name, value in self.__dict__.items() if name != "_hash"}

    # `__hash__` is looked up and then called. This way neither step runs Python, after the first.
    members = {"_hash": remembered, "__hash__": property(attrgetter("_hash"))}
    for name, member in (*members.items(), ("__getstate__", without_hash)):
        setattr(cls, name, member)
    return cls
