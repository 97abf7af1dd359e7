"""Saying that a text is not a value."""

import re

# Marks a message to be translated where it is shown. Files are read in a process without Django.
gettext_noop = str

BECAME_A_DATE = gettext_noop(
    "The spreadsheet has turned this into a date, and what was typed is lost. "
    "Format the cell as text and type the value again."
)
_SHOWN_LENGTH = 80


class Unreadable(Exception):
    """A cell or a row cannot be understood. The message says why; the caller knows where."""


def shown(value: object) -> str:
    """A value from a file, fit for one line of a page or a terminal."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "�", " ".join(str(value).split()))
    return line if len(line) <= _SHOWN_LENGTH else line[: _SHOWN_LENGTH - 1] + "…"
