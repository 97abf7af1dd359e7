"""A hex as people name it: its column's letter, and its row from 1."""

import re
from string import ascii_uppercase

from django.utils.translation import gettext

from rules.battlefield import Hex

LETTERS = ascii_uppercase
# The letters that a Russian keyboard has twins of.
_LATIN = str.maketrans("АВЕКМНОРСТХ", "ABEKMHOPCTX")


def column_name(column: int) -> str:
    """After Z come AA, AB and so on."""
    rounds, letter = divmod(column, len(LETTERS))
    return (LETTERS[rounds - 1] if rounds else "") + LETTERS[letter]


def hex_name(hex_: Hex) -> str:
    """
    >>> hex_name(Hex(5, 11))
    'F12'
    """
    return f"{column_name(hex_.column)}{hex_.row + 1}"


def read_hex_name(name: str) -> Hex | None:
    if not (found := re.fullmatch("([A-Z]?)([A-Z]) ?([0-9]{1,2})", name.upper().translate(_LATIN))):
        return None
    rounds = LETTERS.index(found[1]) + 1 if found[1] else 0
    return Hex(rounds * len(LETTERS) + LETTERS.index(found[2]), int(found[3]) - 1)


def landing(hex_: Hex | None, rolled: int, travelled: int | None) -> str:
    """Where a flight ended, and whether that was sooner than its die said."""
    words = [hex_name(hex_)] if hex_ else []
    if travelled is not None and travelled < rolled:
        words.insert(0, gettext("stopped short") if travelled else gettext("stopped at once"))
    return ", ".join(words)
