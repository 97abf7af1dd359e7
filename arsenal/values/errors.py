"""Saying that a text is not a value."""

# Marks a message to be translated where it is shown. Files are read in a process without Django.
gettext_noop = str

BECAME_A_DATE = gettext_noop(
    "The spreadsheet has turned this into a date, and what was typed is lost. "
    "Format the cell as text and type the value again."
)


class Unreadable(Exception):
    """A cell or a row cannot be understood. The message says why; the caller knows where."""
