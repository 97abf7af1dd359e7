"""Changes to a whole map: a blank one, another size, one half made like the other."""

from rules.battlefield import Battlefield
from rules.battlefield.generating import ZONE_DEPTH
from rules.battlefield.layout import ZONE_SIGNS
from rules.battlefield.terrain import OPEN

OTHER_ZONE = str.maketrans(ZONE_SIGNS, ZONE_SIGNS[::-1])


def blank(width: int, height: int) -> Battlefield:
    """Open ground, with a zone at each end."""
    depth = min(ZONE_DEPTH, (height - 1) // 2)
    signs = (ZONE_SIGNS[0] if row < depth else OPEN.sign for row in range(height))
    return mirrored(Battlefield(tuple(sign * width for sign in signs)))


def mirrored(battlefield: Battlefield) -> Battlefield:
    """With its lower half made the twin of its upper half.

    Rows are staggered, so an even number of them fits a half turn, and an odd number a reflection.
    """
    half, has_middle = divmod(battlefield.height, 2)
    twins = (row if has_middle else row[::-1] for row in reversed(battlefield.rows[:half]))
    lower = (row.translate(OTHER_ZONE) for row in twins)
    return Battlefield((*battlefield.rows[: half + has_middle], *lower))


def is_mirrored(battlefield: Battlefield) -> bool:
    return mirrored(battlefield) == battlefield


def resized(battlefield: Battlefield, width: int, height: int) -> Battlefield:
    """Rows come and go in the middle, so that zones stay at the ends; columns, at both sides."""
    rows = [_widened(row, width) for row in battlefield.rows]
    kept = min(height, len(rows))
    upper, lower = rows[: kept - kept // 2], rows[len(rows) - kept // 2 :]
    changed = Battlefield((*upper, *[OPEN.sign * width] * (height - kept), *lower))
    return mirrored(changed) if is_mirrored(battlefield) else changed


def _widened(row: str, width: int) -> str:
    """A zone that reached the edge still does."""
    if width <= len(row):
        return row[(len(row) - width) // 2 :][:width]
    left, right = (sign if sign in ZONE_SIGNS else OPEN.sign for sign in (row[0], row[-1]))
    return (left * ((width - len(row)) // 2) + row).ljust(width, right)
