"""Records from JSON, whole or in part."""

import json
import re
from collections.abc import Iterator

from arsenal.files.formats.grid import Cell
from arsenal.files.formats.limits import MAX_CELL_LENGTH, CellCounter, too_much
from arsenal.files.layout import unknown_column
from arsenal.files.records import Given, Record
from arsenal.files.remarks import FileRefused, Remarks, Spot
from arsenal.files.vocabulary import IDENTITY, column_of, is_required, kind_of, name_key
from rules.formats import Document
from rules.tables_format import FORMAT, SECTIONS, InvalidTables, kinds
from rules.tables_format.fields import NOT_A_LIST, NOT_AN_OBJECT
from rules.tables_format.from_json import upgraded
from rules.tables_format.structure import Section
from web.json_files import BadJson, load_json
from web.wording import local

_SECTIONS = {name_key(name): name for name in ("format_version", *SECTIONS)}
_IN_EVERY_EXPORT = {"format_version", "limits", "options", "unarmed", "profiles", "skills", "items"}


def json_records(text: str, remarks: Remarks) -> Iterator[Record]:
    sections = {}
    for key, value in _parsed(text).items():
        if known := _SECTIONS.get(name_key(key)):
            sections[known] = value
        else:
            remarks.notice(Spot().at(key, ""), unknown_column())
    is_export = sections.keys() >= _IN_EVERY_EXPORT
    sections = _upgraded(sections, is_export)
    tally = CellCounter()
    for key, rows in sections.items():
        section = SECTIONS[key]
        if not section.is_list:
            yield from _record(rows, section, Spot(key), is_export, remarks)
        elif not isinstance(rows, list):
            remarks.error(Spot(key), local(NOT_A_LIST))
        else:
            for number, row in enumerate(rows, start=1):
                tally.count_row()
                yield from _record(row, section, Spot(key, number), is_export, remarks)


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


def _record(
    row: object, section: Section, spot: Spot, is_export: bool, remarks: Remarks
) -> Iterator[Record]:
    if not isinstance(row, dict):
        remarks.error(spot.at("", row), local(NOT_AN_OBJECT))
        return
    record = Record(spot, None if section.has_tables else section.key, from_json=True)
    implied = _left_out(section, row) if is_export else {}
    for key, value in (implied | row).items():
        field = column_of(key[:100])
        where = spot.at(key, value if isinstance(value, str) else _as_json(value))
        if isinstance(value, str) and len(value) > MAX_CELL_LENGTH:
            raise too_much()
        if field is None:
            remarks.notice(Spot(section.key).at(key, ""), unknown_column())
        elif isinstance(value, str) and not _is_verbatim(field):
            if value.strip():
                record.fields[field] = Given(Cell(value.strip()), where)
        elif isinstance(value, dict):
            record.fields[field] = Given({k: _unquoted(each) for k, each in value.items()}, where)
        elif value is not None or _may_be_null(field):
            record.fields[field] = Given(value, where)
    yield record


def _left_out(section: Section, row: dict[str, object]) -> dict[str, object]:
    """An export omits what is not in use. In any other file, missing means unchanged."""
    part = section.part_of(row)
    columns = section.columns(part) if part else ()
    return {column.key: column.kind.blank() for column in columns if column.optional}


def _is_verbatim(field: str) -> bool:
    return field in IDENTITY or isinstance(kind_of(field), kinds.Prose | kinds.Picture)


def _may_be_null(field: str) -> bool:
    kind = kind_of(field)
    return kind is not None and kind.blank() is None and not is_required(field)


def _unquoted(value: object) -> object:
    is_number = isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,6}", value)
    return int(str(value)) if is_number else value


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
