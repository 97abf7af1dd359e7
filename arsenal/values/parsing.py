"""Reading one cell's text as a value of a tables document. Whether it is legal is for `rules`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from django.utils.translation import gettext

from arsenal.values.errors import BECAME_A_DATE, Unreadable
from arsenal.values.footnotes import RAISED, runs_of
from arsenal.values.vocabulary import BULLETS, stat_called
from rules.dice import InvalidDice, parse_dice
from rules.naming import Naming
from rules.tables_format.notation import DASHES, is_dash, read_list
from rules.text import shown
from web.wording import local

_PLAIN = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("\u200b\u200e\u200f\u2060\xad"))
_DIGITS = r"\d[\d .,'’]*?(?:e[+-]?\d\d?)?"
_NUMBER = re.compile(rf"'?([+-]?) ?({_DIGITS})")
_TWO_NUMBERS = re.compile(r"\d(?:\s\s+|[\n\t])\d")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?")
_DECIMAL = re.compile(r"\d{1,20}(?:[.,]\d{0,20})?(?:e[+-]?\d\d?)?")
_MONTH = "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
_MONTH += "|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d{{1,4}}([./-])\d\d?\1\d{{1,4}}(?:[ t][\d:]+)?|[\d ./-]*(?:{_MONTH})[^\W\d]*[\d ./-]*"
)
_LEADING_DICE = re.compile(
    r"\s*+(\d* ?[dдкk] ?\d+(?: ?[+-] ?\d+)?|\d+)(?=$|[\s,;:.]|[^\W\d]{3}|в )", re.IGNORECASE
)


def plain(text: str) -> str:
    """One kind of dash, space and digit, and nothing invisible. A raised digit stays raised."""
    folded = re.sub(f"[^{RAISED}]+", lambda part: unicodedata.normalize("NFKC", part[0]), text)
    return folded.translate(_PLAIN).strip()


def _refuse_marks(text: str) -> None:
    """An import has taken them out and named them, but the editor has no way to name them."""
    for run in runs_of(text):
        if run.why_skipped:
            message = gettext("“%(mark)s” is not part of a value. Type the value without it.")
            raise Unreadable(message % {"mark": shown(run.text)})


def is_date(text: str) -> bool:
    return len(text) < 40 and bool(_DATE.fullmatch(text.lower())) and any(map(str.isdigit, text))


def _undated(text: str) -> str:
    _refuse_marks(text)
    folded = " ".join(plain(text).lower().split())
    if is_date(folded):
        raise Unreadable(gettext(BECAME_A_DATE))
    return folded


def read_number(text: str) -> int:
    """A whole number, however a spreadsheet shows it.

    >>> [read_number(text) for text in ("12,00", "1 200", "1,200", "1.200,00", "–1")]
    [12, 1200, 1200, 1200, -1]
    """
    folded = re.sub(r"^\((\d+(?:[.,]0+)?)\)$", r"-\1", _undated(text))  # an accountant's minus
    is_one = len(folded) < 50 and not _TWO_NUMBERS.search(text)
    match = _NUMBER.fullmatch(folded) if is_one else None
    sign, digits = match.groups() if match else ("", "")
    readings = set()
    if _DECIMAL.fullmatch(digits):
        readings.add(Decimal(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        readings.add(Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    whole = sorted(int(number) for number in readings if number == int(number))
    if len(whole) > 1:
        message = gettext("This may be %(small)d or %(large)d. Write it with digits alone.")
        raise Unreadable(message % {"small": whole[0], "large": whole[1]})
    if not whole:
        raise Unreadable(gettext("A whole number is needed here."))
    return -whole[0] if sign == "-" else whole[0]


def thousands_marks(texts: Iterable[str]) -> set[str]:
    """Which of "," and "." these cells prove to group thousands, as 1,200 and 12.50 both do."""
    marks = set()
    for text in texts:
        if grouped := re.fullmatch(r"[1-9]\d{0,2}([.,])(?!000$)\d{3}(?:[.,]\d+)*", text):
            marks.add(grouped[1])
        elif decimal := re.fullmatch(r"\d+([.,])\d\d?", text):
            marks.add("." if decimal[1] == "," else ",")
    return marks if len(marks) == 1 else set()


def has_a_second_reading(text: str) -> bool:
    """Whether it need not be thousands: 1,200 may be a fraction, and 24 150 two numbers."""
    return bool(re.fullmatch(r"[1-9]\d{0,2}[., ]\d{3}", text))


def read_modifiers(text: str) -> tuple[int, int]:
    """Short and long range together, with a dash for none: "+1/-"."""
    folded = _undated(text).lstrip("'=")
    if is_dash(folded) or folded == "0":
        return 0, 0
    halves = re.split(r"[/\\|]", folded)
    if len(halves) != 2:
        raise Unreadable(
            gettext(
                "Two modifiers are needed, as in +1/-1. If a spreadsheet has divided one by "
                "the other, format the cell as text and type them again."
            )
        )
    short, long = (0 if is_dash(half) else read_number(half) for half in halves)
    return short, long


def read_dice(text: str) -> str:
    try:
        return str(parse_dice(re.sub(r"^'|(?<=^\d)[.,]0+$|(?<=^\d\d)[.,]0+$", "", _undated(text))))
    except InvalidDice as error:
        raise Unreadable(local(error.reason)) from error


def split_critical(text: str) -> tuple[str, str]:
    """The rulebook prints a critical hit's dice and its effects in one cell."""
    text = plain(text)
    if match := _LEADING_DICE.match(re.sub(f"[{BULLETS}]", " ", text)):
        rest = text[match.end() :].lstrip(" \n,;:.")
        return (text, "") if rest[:1].isdigit() else (match[1], rest)
    return (text, "") if text[:1].isdigit() else ("", text)


def read_bonuses(text: str, names: Naming) -> dict[str, int]:
    _refuse_marks(text)
    bonuses = {}
    for entry in read_list(plain(text)):
        number = re.search(r"[+-]? ?\d{1,6}", entry)
        stat = stat_called(entry.replace(number[0], "", 1), names) if number else None
        if number is None or stat is None:
            raise Unreadable(names(gettext("Write each bonus like “‹Wounds› +2”.")))
        bonuses[stat] = read_number(number[0])
    return bonuses
