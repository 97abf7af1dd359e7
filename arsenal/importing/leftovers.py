"""Naming all the text of a file that did not become a value, a title or a header.

Whatever reads a cell marks it as used. Nothing else has to say what it passes over, so a new way
to lose text shows itself here.
"""

import re
from collections.abc import Sequence

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Sheet
from arsenal.importing.report import Location, Report
from arsenal.values.vocabulary import part_in


def report_skipped(sheets: Sequence[Sheet], report: Report) -> None:
    """What is hidden, struck out or raised."""
    for sheet in sheets:
        for why, row, column, text in sheet.skipped:
            label = "" if column is None else sheet.label(row, column)
            report.notice(Location(sheet.name, row).at(label, text), gettext(why))


def report_unused(sheets: Sequence[Sheet], report: Report) -> None:
    message = gettext("This text is not used.")
    _mark_titles(sheets)
    for sheet in sheets:
        for line in sheet.lines:
            location = Location(sheet.name, line.number)
            unused = {
                column: cell.text
                for column, cell in line.cells.items()
                if not (cell.is_used or cell.repeated) and any(map(str.isalnum, cell.text))
            }
            if len(unused) == len(line.cells):
                report.notice(location.at("", " | ".join(line.texts)), message)
                continue
            for column, text in unused.items():
                report.notice(location.at(sheet.label(line.number, column), text), message)


def _mark_titles(sheets: Sequence[Sheet]) -> None:
    """A document's headings, and the paragraphs that say which table follows."""
    tables = [sheet for sheet in sheets if sheet.labels and not sheet.is_prose]
    above = {title for table in tables for title in table.titles}
    telling = {table.name for table in tables} | set(filter(part_in, above))
    for sheet in (sheet for sheet in sheets if sheet.is_prose):
        for line in sheet.lines:
            text = " ".join(line.lone_text.split())
            is_heading = text == sheet.name
            if (is_heading and text in above) or (
                (is_heading or text in telling) and is_only_a_title(text)
            ):
                line.mark_used()


def is_only_a_title(text: str) -> bool:
    """A number after its words may be a value: "Plate armour 40"."""
    return not re.match(r"[\W\d_]*+\D*+\d", text)
