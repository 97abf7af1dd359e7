"""The unit beside a number, and whether it suits the number's column."""

import re

from django.utils.translation import gettext

from arsenal.values.errors import Unreadable
from arsenal.values.parsing import is_date, plain
from arsenal.values.vocabulary import HEADERS
from rules.text import shown

MONEY_FIELDS = ("price", "added_price", "budget", "income", "income_for_win")
_STEP_FIELDS = ("range", "mobility")

_CURRENCIES = {
    "coins": r"монет\w*|зол\w*|зм|крон\w*|кредит\w*|g[cp]|gold|crowns?|credits?|cr",
    "roubles": r"₽|р|руб\w*",
    "dollars": r"\$",
    "euros": "€",
    "pounds": "£",
}
_MEASURES = _CURRENCIES | {
    "points": r"очк\w*|оч|pts?|points?",
    "steps": r"шаг\w*|клет\w+|гекс\w*|дюйм\w*|steps?|hex(?:es)?|in|inch(?:es)?|[\"”]|′′|''",
    "other": r"[смк]?м|(?:санти|милли|кило)?метр\w*|фут\w*|ярд\w*|к?г|гр|шт\w*|ход\w*|раунд\w*"
    r"|[cmk]?m|(?:centi|milli|kilo)?met(?:er|re)s?|ft|f(?:oo|ee)t|yds?|yards?"
    r"|kg|lbs?|oz|pcs|turns?|rounds?",
}
_LONGEST = 100
_BEFORE = re.compile(r"('?[+-]? ?)([₽$€£]) ?([^₽$€£]*\d)")
_AFTER = re.compile(r"(.*\d)(\s*)([^\d\s.,][^\d]*)", re.DOTALL)
_WORDS = re.compile(r"[^\W\d_]{2,}(?: [^\W\d_]+)?\.?")
_CHANGES_A_NUMBER = re.compile(
    r"\b(тыс|млн|милл|сот|дюжин|десят|пол|или|и\b|thous|mill|hundred|dozen|half|or\b|and\b)"
)


def measure_of(unit: str) -> str | None:
    word = unit.lower().removesuffix(".")
    return next((name for name, words in _MEASURES.items() if re.fullmatch(words, word)), None)


def currency_of(unit: str) -> str:
    """Points and coins are all the game's money. An unknown word is known by its stem."""
    measure = measure_of(unit) or unit.lower()[:3]
    return "coins" if measure == "points" else measure


def unit_in(header: str) -> str:
    """The known unit that a header ends with, as in "Cost (gp)"."""
    unit = header.replace(",", " ").rpartition(" ")[2].strip("()")
    return unit if measure_of(unit) and header not in HEADERS else ""


def split_unit(text: str) -> tuple[str, str]:
    """The number and its unit, or the whole text and "".

    >>> [split_unit(text) for text in ("$12", "12gc", "12 ducats", "2 dozen")]
    [('12', '$'), ('12', 'gc'), ('12', 'ducats'), ('2 dozen', '')]
    """
    folded = plain(text)
    if len(folded) > _LONGEST or is_date(folded):
        return text, ""
    if before := _BEFORE.fullmatch(folded):
        return before[1] + before[3], before[2]
    if after := _AFTER.fullmatch(folded):
        number, space, unit = after.groups()
        is_word = space and _WORDS.fullmatch(unit) and not _CHANGES_A_NUMBER.search(unit.lower())
        if is_word or measure_of(unit):
            return number, unit
    return text, ""


def check_unit(field: str, unit: str) -> None:
    """An unknown word may be a club's own money, but a distance is only ever in steps."""
    measure = measure_of(unit)
    if field in _STEP_FIELDS:
        if measure != "steps":
            message = gettext("This column is in steps, not in “%(unit)s”. Convert the number.")
            raise Unreadable(message % {"unit": shown(unit)})
    elif measure in ("steps", "other") or (measure in _CURRENCIES and field not in MONEY_FIELDS):
        raise Unreadable(gettext("“%(unit)s” is not a unit of this column.") % {"unit": unit})


def without_unit(field: str, text: str) -> str:
    """Take off a unit that is known and suits the field."""
    number, unit = split_unit(text)
    if not measure_of(unit):
        return text
    check_unit(field, unit)
    return number


def is_money(text: str) -> bool:
    """Whether it is digits alone, or with a known currency."""
    number, unit = split_unit(text)
    return bool(re.fullmatch(r"\d[\d\s,.]*", number)) and (
        not unit or currency_of(unit) in _CURRENCIES
    )
