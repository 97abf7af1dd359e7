"""Cheap hashing for the large frozen values that serve as cache keys."""

from typing import Any, TypeVar

T = TypeVar("T")


def hash_once(cls: type[T]) -> type[T]:
    """Make a frozen dataclass remember its hash."""
    compute: Any = cls.__hash__

    def remembered(self: T) -> int:
        fields = self.__dict__
        try:
            result: int = fields["_hash"]
        except KeyError:
            result = fields["_hash"] = compute(self)
        return result

    def without_hash(self: T) -> dict[str, object]:
        # Strings hash differently in each process, so a pickle must not carry the hash.
        return {name: value for name, value in self.__dict__.items() if name != "_hash"}

    for name, method in (("__hash__", remembered), ("__getstate__", without_hash)):
        setattr(cls, name, method)
    return cls
