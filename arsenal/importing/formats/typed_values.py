"""A spreadsheet's numbers, dates and formulas, as the text of a cell."""

import re

from arsenal.values.errors import gettext_noop

SHOWS_AN_ERROR = gettext_noop("The spreadsheet shows an error in this cell.")
NO_RESULT = gettext_noop("The formula has no saved result. Open the workbook and save it again.")


def number_text(value: float, unit: str = "") -> str:
    text = f"{value:.15g}"  # The digits that Excel itself shows.
    text += "0" * bool(re.search(r"\.\d{3}$", text))  # 1.234 is not 1234.
    return f"{text} {unit.strip()}" if any(map(str.isalpha, unit)) else text


def unit_in(number_format: str) -> str:
    """The words that a format such as 0" cm" shows after the number."""
    after = re.search(r'(?:[0#]|General)((?:"[^"]*"|[\\_].| )++)$', number_format.split(";")[0])
    return re.sub(r'_.|["\\]', "", after[1]) if after else ""


def is_modifier_pair(formula: str) -> bool:
    """Whether someone typed +1/-1, and the spreadsheet divided."""
    return bool(re.fullmatch(r"[+-]\d/[+-]?\d|\d/[+-]\d", formula))
