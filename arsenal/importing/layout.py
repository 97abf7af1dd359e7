"""Finding the titles, headers and rows of a sheet."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Line, Sheet
from arsenal.importing.formats.limits import MAX_CELL_LENGTH, MAX_COLUMNS, TOO_MANY_CELLS, BadFile
from arsenal.importing.headers import Header, has_values, is_rule, known_columns, labels_of, stacked
from arsenal.importing.leftovers import is_only_a_title
from arsenal.importing.names import Names
from arsenal.importing.report import Location, Message, Report
from arsenal.importing.rows import FileRow, FileValue
from arsenal.values.errors import Unreadable
from arsenal.values.property_lists import did_you_mean
from arsenal.values.units import check_unit, unit_in
from arsenal.values.vocabulary import (
    HEADERS,
    IDENTITY,
    LONG_COLUMNS,
    SETTING_FIELDS,
    SETTINGS,
    TABLES,
    TOTALS,
    column_of,
    kind_of,
    nearest_column,
    part_in,
)
from web.wording import local

_TITLE_LINES = 10


class SheetReader:
    """Walks down a sheet, remembering the last title and the last header."""

    def __init__(self, sheet: Sheet, names: Names, report: Report) -> None:
        self.sheet, self.names, self.report = sheet, names, report
        self.lines: deque[Line] = deque()
        self.part = self.sheet_part = _titled_part(sheet.titles)
        self.title = sheet.name if sheet.titles else ""
        self.header: Header | None = None
        self.gives_values = False
        self.rows: list[FileRow] = []
        self.open_row: FileRow | None = None
        self.after_title = False

    def read(self, lines: Sequence[Line]) -> list[FileRow]:
        self.lines.extend(line for line in lines if not is_rule(line))
        above = None
        while self.lines:
            line = self.lines.popleft()
            if self._is_header(line):
                self._read_header(line, above)
            elif self._is_title(line):
                self._read_title(line)
            elif self.header:
                self._read_row(line, self.header)
            elif has_values(line) and any(map(self.names.knows, line.texts[:2])):
                self.report.error(self._location(line).at("", line.texts[0]), no_header())
            above = line
        return self.rows

    def _location(self, line: Line) -> Location:
        return Location(self.sheet.name, line.number)

    def _is_header(self, line: Line) -> bool:
        known = known_columns(list(labels_of(line).values()))
        if self.header is None:
            return known > 0
        if self.after_title and known > 1 and not self.open_row:
            return True
        is_row = has_values(line) or self.header.has_slug_in(line)
        return known > (0 if self.after_title else 1) and not is_row

    def _read_header(self, line: Line, above: Line | None) -> None:
        header = Header.of(labels_of(line), line.width)
        if above and above.number == line.number - 1 and header.is_level(above):
            above.mark_used()
            header = Header.of(stacked(labels_of(above), header.labels), line.width)
        while self.lines and header.is_level(self.lines[0]):
            self.lines[0].mark_used()
            header = Header.of(stacked(header.labels, labels_of(self.lines.popleft())), line.width)
        line.mark_used()
        self.sheet.labels.append((line.number, header.labels))
        seen = set()
        for column, label in header.labels.items():
            location, field = self._location(line).at(label, ""), header.fields.get(column)
            if field is None:
                like = nearest_column(label)
                self.report.notice(location, _wrong_unit(like, label) or unknown_column(like))
            elif cause := _wrong_unit(field, label):
                self.report.error(location, cause)
            elif field in seen:
                self.report.error(location, gettext("Two columns give the same thing. Remove one."))
            seen.add(field)
        self.header, self.part = header, header.part or self.part
        self.gives_values |= header.gives_values
        self.open_row, self.after_title = None, False

    def _is_title(self, line: Line) -> bool:
        text = line.lone_text
        if text in TABLES and self._header_follows():
            return True
        if not text or self.names.knows(text) or self.header is None:
            return bool(text) and not self.names.knows(text)
        [column] = line.cells
        field = self.header.fields.get(column)
        if text in TABLES:
            return field not in LONG_COLUMNS
        return column == min(self.header.labels) and field not in SETTING_FIELDS

    def _header_follows(self) -> bool:
        return bool(self.lines) and known_columns(self.lines[0].texts) > 1

    def _read_title(self, line: Line) -> None:
        text = line.lone_text
        part = part_in(text)
        is_above_a_header = self._header_follows()
        if self.header and not is_above_a_header and self.names.begin(text):
            message = gettext("The row is not divided into cells as the header is.")
            self.report.error(self._location(line).at("", text), message)
            return
        if (part or is_above_a_header) and is_only_a_title(text):
            line.mark_used()
        # A title that we do not know ends the last table: its rows may be from any.
        self.part = part or (self.part if self.after_title else self.sheet_part)
        self.open_row, self.after_title, self.title = None, True, text

    def _read_row(self, line: Line, header: Header) -> None:
        location = self._location(line)
        self.after_title = False
        if not line.may_continue:
            self.open_row = None
        fields = dict(self._fields(line, header))
        own = {name: given for name, given in fields.items() if not given.cell.repeated}
        names = [given.text for name, given in own.items() if name in IDENTITY]
        if not header.identity_columns:
            self._read_settings(location, fields)
        elif names and names[0] in TOTALS and len(names) == 1 and not self.names.knows(names[0]):
            self.report.notice(location.at("", names[0]), gettext("The row of totals is skipped."))
            line.mark_used()
        elif names:
            self.open_row = FileRow(location, self.part, fields, title=self.title)
            self.rows.append(self.open_row)
        elif not (self._header_follows() and not has_values(line) and not self._continues(own)):
            self._continue_row(own)

    def _fields(self, line: Line, header: Header) -> Iterator[tuple[str, FileValue]]:
        for column, cell in line.cells.items():
            location = self._location(line).at(self.sheet.label(line.number, column), cell.text)
            if column in header.fields:
                yield header.fields[column], FileValue(cell, location)
            elif header.width is not None and column >= header.width:
                message = gettext(
                    "The row has more cells than the header. "
                    "Put a value that contains the separator in double quotes."
                )
                self.report.error(location, message)
            elif column in header.labels:  # A notice has named the whole column.
                cell.is_used = True

    def _read_settings(self, location: Location, fields: dict[str, FileValue]) -> None:
        """One row may hold several tables' settings. Any other field is the first table's."""
        parts = sorted(SETTINGS, key=lambda part: part != self.part)
        rows: dict[str, FileRow] = {}
        for name, given in fields.items():
            part = next((part for part in parts if name in SETTINGS[part]), parts[0])
            rows.setdefault(part, FileRow(location, part)).fields[name] = given
        self.rows += rows.values()

    def _continues(self, fields: dict[str, FileValue]) -> bool:
        return self.open_row is not None and all(
            name in LONG_COLUMNS and given.location.column != given.location.value
            for name, given in fields.items()
        )

    def _continue_row(self, fields: dict[str, FileValue]) -> None:
        """A table pasted from Word into a spreadsheet has a row for each line of a cell."""
        for name, given in fields.items():
            if self.open_row is None or name not in LONG_COLUMNS:
                self.report.error(given.location, gettext("The row has a value but no name."))
            elif first := self.open_row.fields.get(name):
                if len(first.text) > MAX_CELL_LENGTH:
                    raise BadFile(TOO_MANY_CELLS)
                first.cell.text += f"\n{given.text}"
                given.cell.is_used = True
            else:
                self.open_row.fields[name] = given


def _titled_part(titles: Sequence[str]) -> str | None:
    """The nearest title that is a table's own, or else the nearest that mentions one."""
    found = [read(title) for read in (TABLES.read, part_in) for title in reversed(titles)]
    return next(filter(None, found), None)


def _wrong_unit(field: str | None, label: str) -> str:
    try:
        if field and (kind := kind_of(field)) and kind.is_numeric and (unit := unit_in(label)):
            check_unit(field, unit)
    except Unreadable as error:
        return str(error)
    return ""


def unknown_column(like: str | None = None) -> str:
    message = gettext("This column is unknown, and is skipped.")
    return f"{message} {did_you_mean(local(HEADERS.label(like)))}" if like else message


def why_no_header(sheets: list[Sheet]) -> Message:
    """Point at a line that would be a header, if only one of its cells meant the names."""
    for sheet in sheets:
        for line in sheet.lines[:_TITLE_LINES]:
            first, *others = re.split(r"[\t;,|]", "\t".join(line.texts), maxsplit=MAX_COLUMNS)
            if any(map(column_of, others)) and not has_values(line) and not column_of(first):
                cause = gettext("The header has no column of names. Call that column “Name”.")
                return Message(Location(sheet.name, line.number).at("", first), cause)
            if known_columns(line.lone_text.split()) > 1:
                cause = gettext("Spaces do not show where a cell ends. Separate cells with tabs.")
                return Message(Location(sheet.name, line.number).at("", line.lone_text), cause)
    first_rows = (Location(each.name, each.lines[0].number) for each in sheets if each.lines)
    return Message(next(first_rows, Location()), no_header())


def no_header() -> str:
    return gettext(
        "No header found. Above the rows, name the columns, such as “Name” and “Price”, "
        "with tabs, semicolons or commas between cells."
    )
