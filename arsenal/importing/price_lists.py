"""A list of names and prices with no header, as people type one."""

import re

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Line, Sheet
from arsenal.importing.names import Names
from arsenal.importing.report import Location, Report
from arsenal.values.vocabulary import BULLETS, COLUMNS, DASHES, PARTS, column_of
from web.wording import local

_LONGEST_LINE = 200
_LIST_MARK = re.compile(rf"(?:[{DASHES}{BULLETS}*+]|\d+[.)])\s+")
_BETWEEN = rf"[{DASHES}\s.…_·:=;,|]"
_ENTRY = re.compile(rf'"?(.*?[^\W\d_]\S*?)"?{_BETWEEN}++"?([₽$€£]?\d[^\t;|"]*)"?{_BETWEEN}*+')


def as_price_list(sheet: Sheet, names: Names, report: Report) -> Sheet | None:
    """The sheet under a header of "Name" and "Price", if it says nothing else."""
    lines = [Line.of(line.number, _cells(line, names)) for line in sheet.lines]
    if not any(len(line.cells) == 2 and names.knows(line.texts[0]) for line in lines):
        return None
    if not all(map(_may_be_listed, lines)):
        return None
    report.notice(Location(sheet.name), gettext("With no header, the numbers are read as prices."))
    header = Line.of(0, [local(COLUMNS.label(field)) for field in ("name", "price")])
    return Sheet(sheet.name, [header, *lines], sheet.titles)


def _cells(line: Line, names: Names) -> list[str]:
    text = line.lone_text
    if not text or len(text) > _LONGEST_LINE or names.knows(text):
        return line.texts
    text = text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text
    entry = _ENTRY.fullmatch(text)
    return [entry[1], entry[2].strip()] if entry else [text]


def _may_be_listed(line: Line) -> bool:
    """A title, or a name and a number. What looks like a header says that these are no prices."""
    if not line.lone_text:
        return len(line.cells) == 2 and any(map(str.isdigit, line.texts[1]))
    is_divided = re.search(r"[\t;|]|,\S|  ", line.lone_text.rstrip(";"))
    names_a_column = column_of(line.lone_text) not in (None, "name", "price")
    return line.lone_text in PARTS or not (is_divided or names_a_column)
