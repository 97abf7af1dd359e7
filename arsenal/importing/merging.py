"""Laying a file's rows over a ruleset's tables."""

from dataclasses import replace

from django.utils.translation import gettext

from arsenal.importing.fields import ValueReader, same_text
from arsenal.importing.matching import (
    find_entry,
    identity,
    stated_part,
)
from arsenal.importing.names import DocumentRow, Names
from arsenal.importing.new_rows import fill_unprinted, new_entry
from arsenal.importing.report import FileRefused, Location, Message, Report
from arsenal.importing.rows import FileRow
from arsenal.importing.tidying import tidied, with_properties_split
from arsenal.values.errors import Unreadable
from arsenal.values.grid import SINGLES, grid_of, tables_of
from arsenal.values.namesakes import new_namesakes
from arsenal.values.typed_cells import CellNotation
from arsenal.values.vocabulary import COLUMNS, IDENTITY, kind_of
from rules.formats import Document
from rules.tables import Tables
from rules.tables_format import (
    FORMAT,
    SECTION_OF,
    SECTIONS,
    InvalidTables,
    TableProblem,
    links,
    read_tables,
)
from rules.tables_format.mistakes import new_mistakes
from rules.tables_format.to_json import whole_rows
from rules.text import shown
from web.wording import local


class Merge:
    """Edits the tables as a document, remembering where in the file each value came from."""

    def __init__(self, tables: Tables, report: Report) -> None:
        self.tables, self.report = tables, report
        self.document = _spelt_out(tables)
        self.names = Names(self.document)
        self.values = ValueReader(CellNotation.of_document(self.document), report)
        self.linking: list[tuple[DocumentRow, FileRow]] = []
        # All by the identity of an entry's dict, which is what a problem's position leads to.
        self.rows: dict[int, FileRow] = {}
        self.origins: dict[tuple[int, str], Location] = {}
        self.misread: set[int] = set()

    def apply(self, rows: list[FileRow]) -> Tables:
        """The tables with the rows in them, or FileRefused with every error."""
        for row in rows:
            self._apply(tidied(row, self.report))
        # A cell may name a row that the file adds or renames further down.
        self.values.directory = CellNotation.of_document(self.document)
        for entry, row in self.linking:
            self._read_values(entry, row)
        try:
            merged = read_tables(self.document)
        except InvalidTables as invalid:
            for problem in invalid.problems:
                self._report(problem)
            self.report.refuse_if_wrong()
            raise
        self._report_namesakes(merged)
        for mistake in new_mistakes(self.tables, merged):  # Older exports may hold them.
            self.report.notice(self._location_of(mistake), local(mistake.reason))
        self.report.refuse_if_wrong()
        return _with_marks_settled(self.tables, merged)

    def _apply(self, row: FileRow) -> None:
        try:
            part = stated_part(row)
        except Unreadable as error:
            self.report.error(row.location_of("table"), str(error))
            return
        try:
            if part in SINGLES:
                self._change(DocumentRow(part, self.document[part]), row)
            elif entry := find_entry(row, part, self.names):
                self._change(entry, row)
            elif part:
                self._add(new_entry(row, part, self.names, self.report), row)
        except Unreadable as error:
            self.report.error(row.location_of(*IDENTITY), str(error))

    def _add(self, entry: DocumentRow, row: FileRow) -> None:
        section = SECTION_OF[entry.part]
        self.document[section.key].append(entry.data)
        if len(self.document[section.key]) > section.most:
            message = gettext("A ruleset may have at most %(limit)d rows of this kind.")
            raise FileRefused([Message(row.location, message % {"limit": section.most})])
        fill_unprinted(entry, self._change(entry, row))
        self.names.add(entry)

    def _change(self, entry: DocumentRow, row: FileRow) -> FileRow:
        row = with_properties_split(row, entry)
        self.rows[id(entry.data)] = row
        linked = {f: g for f, g in row.fields.items() if isinstance(kind_of(f), links.Linked)}
        others = {field: given for field, given in row.fields.items() if field not in linked}
        self.linking.append((entry, replace(row, fields=linked)))
        self._read_values(entry, replace(row, fields=others))
        self._rename(entry, row)
        return row

    def _read_values(self, entry: DocumentRow, row: FileRow) -> None:
        errors = len(self.report.errors)
        for field, value, location in self.values.read(row, entry):
            self._set(entry, field, value, location)
        if len(self.report.errors) > errors:
            self.misread.add(id(entry.data))

    def _rename(self, entry: DocumentRow, row: FileRow) -> None:
        """A name that found the entry is only a way to spell it; beside a slug, it is a value."""
        is_pinned = identity(row, "slug").lower() == entry.slug or entry.part == "unarmed"
        is_new = entry not in self.names.with_slug(entry.slug) and entry.part != "unarmed"
        for field in ("name_ru", "name_en"):
            name, location = identity(row, field), row.location_of(field)
            if _is_lost_text(name) and name != entry.data.get(field):
                message = gettext("The letters were lost in saving. Save the file as UTF-8.")
                self.report.error(location, message)
            elif name and (is_pinned or is_new or entry not in self.names.named(name)):
                self._set(entry, field, name, location)
        for field in row.fields.keys() & IDENTITY:
            found = [other.data for other in self.names.named(identity(row, field))]
            if is_new or entry.data in found or field in ("name_ru", "name_en"):
                row.fields[field].mark_used()
        name = identity(row, "name")
        named = [other.data for other in self.names.named(name)]
        if name and is_pinned and not is_new and entry.data not in named:
            message = gettext("The slug “%(slug)s” belongs to another name.")
            self.report.error(row.location_of("name"), message % {"slug": entry.slug})

    def _set(self, entry: DocumentRow, field: str, value: object, location: Location) -> None:
        earlier = self.origins.setdefault((id(entry.data), field), location)
        if field in entry.data and same_text(entry.data[field], value):
            return
        if earlier is location:
            entry.data[field] = value
            return
        message = gettext("“%(name)s” already has another value here (%(location)s).")
        name = shown(identity(self.rows[id(entry.data)], "name") or entry.slug)
        self.report.error(location, message % {"name": name, "location": earlier})

    def _report_namesakes(self, merged: Tables) -> None:
        for cell, complaint in new_namesakes(grid_of(self.tables), grid_of(merged)).items():
            data = next(row for row in self.document[cell.section] if row["slug"] == cell.slug)
            location = self.origins.get((id(data), cell.field))
            self.report.error(location or self.rows[id(data)].location_of(*IDENTITY), complaint)

    def _report(self, problem: TableProblem) -> None:
        row = id(self._row_of(problem))
        # Otherwise it follows from a cell that is already reported.
        if (row, problem.field) in self.origins or row not in self.misread:
            self.report.error(self._location_of(problem), local(problem.reason))

    def _row_of(self, problem: TableProblem) -> object:
        data = self.document.get(problem.section)
        is_listed = isinstance(data, list) and problem.position is not None
        return self.document[problem.section][problem.position] if is_listed else data

    def _location_of(self, problem: TableProblem) -> Location:
        row = id(self._row_of(problem))
        if location := self.origins.get((row, problem.field)):
            return location
        given = self.rows.get(row)
        known = problem.field in COLUMNS.spellings
        column = local(COLUMNS.label(problem.field)) if known else problem.field
        value = "" if problem.value is None else problem.value
        return (given.location if given else Location()).at(column, value)


def _spelt_out(tables: Tables) -> Document:
    """The tables as a document with every section and every field."""
    document = FORMAT.write({})
    for key, section in SECTIONS.items():
        rows = whole_rows(section, tables)
        document[key] = rows if section.is_list else rows[0]
    return document


def _with_marks_settled(old: Tables, new: Tables) -> Tables:
    """A changed value is no longer provisional, and a file cannot make a value so again."""
    before, after = grid_of(old), grid_of(new)
    for key, was in before.items():  # A new row keeps the marks that it came with.
        row = after[key]
        if "provisional" in row:
            kept = (field for field in was["provisional"] if was[field] == row[field])
            row["provisional"] = [field for field in kept if field in row["provisional"]]
    return tables_of(after)


def _is_lost_text(name: str) -> bool:
    """What a name becomes when it is saved in an encoding that lacks its letters."""
    return "\ufffd" in name or ("???" in name and not any(map(str.isalpha, name)))
