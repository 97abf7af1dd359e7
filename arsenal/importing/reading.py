"""From a file of any kind to the tables as they would be with it imported."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Sheet
from arsenal.importing.formats.limits import FIGURES, MAX_BYTES, TOO_LARGE, BadFile
from arsenal.importing.headers import known_columns
from arsenal.importing.json_rows import json_rows
from arsenal.importing.layout import SheetReader, why_no_header
from arsenal.importing.merging import Merge
from arsenal.importing.names import Names
from arsenal.importing.price_lists import as_price_list
from arsenal.importing.report import FileRefused, Location, Message, Report
from arsenal.importing.rows import FileRow
from arsenal.importing.sheets import binary_kind, sheets_of_file, sheets_of_text
from rules.tables import Tables
from web.text_files import NotText, decode, encoding_of

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a table pasted from a chat
_JSON = re.compile(r'\s*+(//.*\s*+)?(\{|\[\s*[\[\]{"\d])')


@dataclass(frozen=True)
class Imported:
    tables: Tables
    notices: list[Message]


def read_file(content: bytes, tables: Tables, encoding: str = "") -> Imported:
    """Raise FileRefused unless all the file is right. The encoding is that of a text file."""
    report = Report()
    merge = Merge(tables, report)
    hints = []
    try:
        if len(content) > MAX_BYTES:
            raise BadFile(TOO_LARGE)
        if kind := binary_kind(content):
            sheets = sheets_of_file(kind, content, merge.names, report)
            rows = _read_sheets(sheets, merge.names, report)
        else:
            encoding = encoding or encoding_of(content)
            if not encoding.upper().startswith(("UTF", "ASCII")):
                hints.append(_which_encoding(encoding))
            rows = _read_text(_decoded(content, encoding), merge.names, report)
        if not rows and not report.errors:
            report.error(Location(), gettext("The file has no rows to import."))
        return Imported(merge.apply(rows), report.notices)
    except BadFile as error:
        raise FileRefused.because(gettext(str(error)) % FIGURES) from error
    except FileRefused as refused:
        raise FileRefused(refused.errors, [*hints, *report.notices]) from None


def _decoded(content: bytes, encoding: str) -> str:
    try:
        return _FENCE.sub("", decode(content, encoding))
    except NotText as error:
        message = gettext("This is not a table, or its encoding is not %(encoding)s.")
        raise FileRefused.because(message % {"encoding": encoding}) from error


def _which_encoding(encoding: str) -> Message:
    message = gettext(
        "The file was read as %(encoding)s. If its letters look wrong, "
        "choose its encoding or save it as UTF-8."
    )
    return Message(Location(), message % {"encoding": encoding})


def _read_text(text: str, names: Names, report: Report) -> list[FileRow]:
    if not text.strip():
        raise FileRefused.because(gettext("The file is empty."))
    if _JSON.match(text):
        return list(json_rows(text, report))
    return _read_sheets(sheets_of_text(text, names, report), names, report)


def _read_sheets(sheets: list[Sheet], names: Names, report: Report) -> list[FileRow]:
    if not any(known_columns(line.texts) for sheet in sheets for line in sheet.lines):
        sheets = [as_price_list(sheet, names, report) or sheet for sheet in sheets]
    readers = [SheetReader(sheet, names, report) for sheet in sheets]
    rows = [row for reader in readers for row in reader.read()]
    if not any(reader.header for reader in readers):
        raise FileRefused([why_no_header(sheets)])
    if rows and not any(reader.gives_values for reader in readers):
        cause = gettext("Only the names could be read. Give the values a header such as “Price”.")
        report.error(Location(), cause)
    return rows
