"""A list of names and prices with no header, as people type one."""

import re

from django.utils.translation import gettext_noop

from arsenal.importing.formats.grid import Line, Sheet, SheetCell
from arsenal.importing.names import Names
from arsenal.values.units import is_money
from arsenal.values.vocabulary import BULLETS, HEADERS, TABLES, column_of
from rules.tables import STATS
from rules.tables_format.notation import DASHES
from web.wording import local

_LONGEST_LINE = 200
_LIST_MARK = re.compile(rf"(?:[{DASHES}{BULLETS}*+]|\d+[.)])\s+")
_BETWEEN = rf"[{DASHES}\s.…_·:=;,|]"
_ENTRY = re.compile(rf'"?(.*?[^\W\d_]\S*?)"?{_BETWEEN}++"?([₽$€£]?\d[^\t;|"]*)"?{_BETWEEN}*+')
_OTHER_NUMBERS = {"range", "modifiers", "damage", "critical", *STATS} - {*TABLES.spellings}
_ONE_OR_TWO = gettext_noop(
    "This may be one number or two. Write it with digits alone, or give the list a header."
)


def price_list(sheet: Sheet, names: Names) -> list[Line]:
    """The sheet's lines under a header of "Name" and "Price", if nothing speaks against it.

    Of a document's paragraphs, only those are taken that are a known name and a price.
    """
    lines = [_divided(line, names) for line in sheet.lines]
    titles = (text for line in lines if (text := line.lone_text) and not names.knows(text))
    if any(map(_names_other_numbers, [sheet.name, *titles])):
        return []
    listed = lines
    if sheet.is_prose:
        pairs = zip(lines, sheet.lines, strict=True)
        lines = [
            new if _is_priced(new, names) and "|" not in old.text(0) else old for new, old in pairs
        ]
        listed = [line for line in lines if len(line.cells) > 1 or line.lone_text in TABLES]
    entries = [line for line in listed if not line.lone_text]
    is_one_shape = len({tuple(line.cells) for line in entries}) == 1
    if not (is_one_shape and all(map(_may_be_listed, listed))):
        return []
    if not any(names.knows(line.texts[0]) for line in entries):
        return []
    sheet.lines = lines
    labels = (SheetCell(local(HEADERS.label(field))) for field in ("name", "price"))
    return [Line(0, dict(zip(entries[0].cells, labels, strict=True))), *listed]


def _divided(line: Line, names: Names) -> Line:
    text = line.lone_text
    if not text or len(text) > _LONGEST_LINE or names.knows(text):
        return line
    text = text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text
    if not (entry := _ENTRY.fullmatch(text)):
        return line
    name, price = entry[1], entry[2].strip()
    flaw = _ONE_OR_TWO if re.search(r"\d\s+\d", price) else None
    [column] = line.cells
    return Line(line.number, {column: SheetCell(name), column + 1: SheetCell(price, flaw)})


def _is_priced(line: Line, names: Names) -> bool:
    entries = names.named(line.text(0))
    return is_money(line.text(1)) and any(entry.has("price") for entry in entries)


def _names_other_numbers(title: str) -> bool:
    return any(HEADERS.read(word) in _OTHER_NUMBERS for word in re.findall(r"\w+", title[:200]))


def _may_be_listed(line: Line) -> bool:
    """A title, or a name and a number. What looks like a header says that these are no prices."""
    if not line.lone_text:
        return len(line.cells) == 2 and any(map(str.isdigit, line.texts[1]))
    is_divided = re.search(r"[\t;|]|,\S|  ", line.lone_text.rstrip(";"))
    names_a_column = column_of(line.lone_text) not in (None, "name", "price")
    return line.lone_text in TABLES or not (is_divided or names_a_column)
