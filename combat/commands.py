from rules.battlefield import Hex

NONE = -1  # stands for an empty hand, or for no winner


def command(verb: str, *parts: int | Hex | None) -> str:
    """A part that is None is left out."""
    words = (f"{p[0]},{p[1]}" if isinstance(p, Hex) else str(p) for p in parts if p is not None)
    return ":".join((verb, *words))
