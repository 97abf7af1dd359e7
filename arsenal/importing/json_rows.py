"""Rows from JSON, whole or in part."""

import json
import re
from collections.abc import Iterator

from django.utils.translation import gettext

from arsenal.importing.formats.grid import SheetCell
from arsenal.importing.formats.limits import MAX_CELL_LENGTH, TOO_MANY_CELLS, BadFile, CellCounter
from arsenal.importing.layout import unknown_column
from arsenal.importing.report import FileRefused, Location, Report
from arsenal.importing.rows import FileRow, FileValue
from arsenal.values.vocabulary import IDENTITY, column_of, kind_of, name_key
from rules.formats import Document
from rules.tables_format import FORMAT, SECTIONS, InvalidTables
from rules.tables_format.from_json import upgraded
from rules.tables_format.structure import Section
from rules.validation import NOT_A_LIST, NOT_AN_OBJECT
from web.json_files import BadJson, load_json
from web.wording import local

_SECTIONS = {name_key(name): name for name in ("format_version", *SECTIONS)}
_IN_EVERY_EXPORT = {"format_version", "limits", "options", "unarmed", "profiles", "skills", "items"}


def json_rows(text: str, report: Report) -> Iterator[FileRow]:
    sections = {}
    for key, value in _parsed(text).items():
        if known := _SECTIONS.get(name_key(key)):
            sections[known] = value
        else:
            report.notice(Location().at(key, ""), unknown_column())
    is_export = sections.keys() >= _IN_EVERY_EXPORT
    sections = _upgraded(sections, is_export)
    counter = CellCounter()
    for key, listed in sections.items():
        section = SECTIONS[key]
        if not section.is_list:
            yield from _row(listed, section, Location(key), is_export, report)
        elif not isinstance(listed, list):
            report.error(Location(key), local(NOT_A_LIST))
        else:
            for number, data in enumerate(listed, start=1):
                counter.count_row()
                yield from _row(data, section, Location(key, number), is_export, report)


def _parsed(text: str) -> dict[str, object]:
    try:
        document = load_json(text)
    except BadJson as error:
        raise FileRefused.because(str(error)) from error
    return document if isinstance(document, dict) else {"items": document}


def _upgraded(given: Document, is_export: bool) -> Document:
    """An export omits a section that is still the shipped one. Any other file leaves it alone."""
    try:
        whole = upgraded(given | {FORMAT.key: _unquoted(given.get(FORMAT.key, FORMAT.unstamped))})
    except InvalidTables as invalid:
        raise FileRefused.because(f"{FORMAT.key}: {local(invalid.problems[0].reason)}") from invalid
    return whole if is_export else {key: whole[key] for key in given if key in whole}


def _row(
    data: object, section: Section, location: Location, is_export: bool, report: Report
) -> Iterator[FileRow]:
    if not isinstance(data, dict):
        report.error(location.at("", data), local(NOT_AN_OBJECT))
        return
    row = FileRow(location, None if section.has_tables else section.key, from_json=True)
    implied = _left_out(section, data) if is_export else {}
    for key, value in (implied | data).items():
        field = column_of(key[:100])
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        where = location.at(key, text)
        if isinstance(value, str) and len(value) > MAX_CELL_LENGTH:
            raise BadFile(TOO_MANY_CELLS)
        if field is None:
            report.notice(Location(section.key).at(key, ""), unknown_column())
        elif field in row.fields and field not in implied:
            report.error(where, gettext("Two columns give the same thing. Remove one."))
        elif isinstance(value, str) and not _is_verbatim(field):
            if value.strip():
                row.fields[field] = FileValue(SheetCell(value.strip()), where)
        elif isinstance(value, dict):
            unquoted = {name: _unquoted(each) for name, each in value.items()}
            row.fields[field] = FileValue.of_json(unquoted, where)
        elif value is not None or _may_be_null(field):
            row.fields[field] = FileValue.of_json(value, where)
    yield row


def _left_out(section: Section, data: dict[str, object]) -> dict[str, object]:
    """An export omits what is not in use. In any other file, missing means unchanged."""
    part = section.part_of(data)
    columns = section.columns(part) if part else ()
    return {column.key: column.kind.blank() for column in columns if column.optional}


def _is_verbatim(field: str) -> bool:
    """Whether its JSON is the text itself, and not what a cell's text is parsed into."""
    return field in IDENTITY or ((kind := kind_of(field)) is not None and kind.empty == "")


def _may_be_null(field: str) -> bool:
    kind = kind_of(field)
    return kind is not None and kind.blank() is None and not kind.is_required


def _unquoted(value: object) -> object:
    is_number = isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,6}", value)
    return int(str(value)) if is_number else value
