"""The standard policy: what the odds assume, and what the battle page suggests.

Where a choice is simply yes (the pistol shot, shooting a grenade) or no (the lunge), or is about
the real table (nobody else under a template, nothing in the way), the procedure says so itself.
"""


def blocks(highest: int) -> bool:
    """Block while the highest die not yet blocked shows 4 or more."""
    return highest >= 4


def lunge_reroll(dice: tuple[int, ...]) -> int | None:
    """Re-roll the lowest die if it shows 1, or if the highest shows 3 or less."""
    return min(dice) if min(dice) == 1 or max(dice) <= 3 else None
