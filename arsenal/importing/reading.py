"""From a file of any kind to the tables as they would be with it imported."""

import re
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Sheet
from arsenal.importing.formats.limits import FIGURES, MAX_BYTES, TOO_LARGE, BadFile
from arsenal.importing.headers import known_columns
from arsenal.importing.json_rows import json_rows
from arsenal.importing.layout import SheetReader, why_no_header
from arsenal.importing.leftovers import report_skipped, report_unused
from arsenal.importing.merging import Merge
from arsenal.importing.names import Names
from arsenal.importing.price_lists import price_list
from arsenal.importing.report import FileRefused, Location, Message, Report
from arsenal.importing.rows import FileRow
from arsenal.importing.sheets import binary_kind, sheets_of_file, sheets_of_text, side_by_side
from arsenal.values.vocabulary import IDENTITY
from rules.tables import Tables
from rules.tables_format.stat_names import STAT_NAMES_SECTION
from web.text_files import NotText, decode, encoding_of
from web.wording import use_names

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a table pasted from a chat
_JSON = re.compile(r'\s*+(//.*\s*+)?(\{|\[\s*[\[\]{"\d])')


@dataclass(frozen=True)
class Imported:
    tables: Tables
    notices: list[Message]


def read_file(content: bytes, tables: Tables, encoding: str = "") -> Imported:
    """Raise FileRefused unless all the file is right. The encoding is a text's, or an old XLS's."""
    use_names(tables)
    return _read(content, tables, encoding)


def _read(content: bytes, tables: Tables, encoding: str, *, is_second: bool = False) -> Imported:
    report = Report()
    merge = Merge(tables, report)
    try:
        found = _sheets_or_json(content, encoding, merge.names, report)
        if isinstance(found, str):
            sheets, rows = [], list(json_rows(found, report))
        else:
            sheets = [table for sheet in found for table in side_by_side(sheet)]
            rows = _read_sheets(sheets, merge.names, report)
            renamed = tables if is_second else _with_stats_renamed(tables, rows)
            if renamed.names != tables.names:
                use_names(renamed)  # Its headers go by the names that the file itself gives.
                return _read(content, tables, encoding, is_second=True)
        if not rows and not report.errors:
            report.error(Location(), gettext("The file has no rows to import."))
        merged = merge.apply(rows)
    except BadFile as error:
        raise FileRefused.because(gettext(str(error)) % FIGURES) from error
    except FileRefused as refused:
        raise FileRefused(refused.errors, [*report.hints, *report.notices]) from None
    report_unused(sheets, report)
    return Imported(merged, report.notices)


def _with_stats_renamed(tables: Tables, rows: list[FileRow]) -> Tables:
    renaming = [row for row in rows if row.part == STAT_NAMES_SECTION.key]
    with suppress(FileRefused):  # The whole import will say what is wrong.
        return Merge(tables, Report()).apply(renaming) if renaming else tables
    return tables


def _sheets_or_json(
    content: bytes, encoding: str, names: Names, report: Report
) -> list[Sheet] | str:
    if len(content) > MAX_BYTES:
        raise BadFile(TOO_LARGE)
    if kind := binary_kind(content):
        return sheets_of_file(kind, content, names, report, encoding)
    encoding = encoding or encoding_of(content)
    if not encoding.upper().startswith(("UTF", "ASCII")):
        message = gettext(
            "The file was read as %(encoding)s. If its letters look wrong, "
            "choose its encoding or save it as UTF-8."
        )
        report.hints.append(Message(Location(), message % {"encoding": encoding}))
    try:
        text = _FENCE.sub("", decode(content, encoding))
    except NotText as error:
        message = gettext("This is not a table, or its encoding is not %(encoding)s.")
        raise FileRefused.because(message % {"encoding": encoding}) from error
    if not text.strip():
        raise FileRefused.because(gettext("The file is empty."))
    return text if _JSON.match(text) else sheets_of_text(text, names, report)


def _read_sheets(sheets: list[Sheet], names: Names, report: Report) -> list[FileRow]:
    readers, rows = [], []
    follows_other_numbers = False  # Then bare numbers may be more of those, and not prices.
    for sheet in sheets:
        reader = SheetReader(sheet, names, report)
        has_header = not sheet.is_prose and any(known_columns(each.texts) for each in sheet.lines)
        is_titled_list = sheet.is_prose and reader.part
        may_be_prices = not has_header and (is_titled_list or not follows_other_numbers)
        if may_be_prices and (listed := price_list(sheet, names)):
            message = gettext("With no header, the numbers are read as prices.")
            report.notice(Location(sheet.name), message)
            rows += reader.read(listed)
        elif not sheet.is_prose:
            rows += reader.read(sheet.lines)
        if reader.header:
            readers.append(reader)
            follows_other_numbers = bool({*reader.header.fields.values()} - {*IDENTITY, "price"})
        elif sheet.name and sheet.lines and not sheet.is_prose:
            report.notice(Location(sheet.name), gettext("No header: the table is skipped."))
            for line in sheet.lines:
                line.mark_used()
    report_skipped(sheets, report)
    if not readers:
        raise FileRefused([why_no_header(sheets)])
    if rows and not any(reader.gives_values for reader in readers):
        cause = gettext("Only the names could be read. Give the values a header such as “Price”.")
        report.error(Location(), cause)
    return rows
