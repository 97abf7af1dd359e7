"""A spreadsheet's numbers, dates and formulas, as the text of a cell."""

import re

from arsenal.values.errors import gettext_noop

SHOWS_AN_ERROR = gettext_noop("The spreadsheet shows an error in this cell.")
NO_RESULT = gettext_noop("The formula has no saved result. Open the workbook and save it again.")


def number_text(value: float) -> str:
    text = f"{value:.15g}"  # The digits that Excel itself shows.
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text  # 1.234 is not 1234.


def is_modifier_pair(formula: str) -> bool:
    """Whether someone typed +1/-1, and the spreadsheet divided."""
    return bool(re.fullmatch(r"[+-]\d/[+-]?\d|\d/[+-]\d", formula))
