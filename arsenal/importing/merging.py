"""Laying a file's rows over a ruleset's tables."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext

from arsenal.importing.fields import ValueReader, same_text
from arsenal.importing.matching import find_entry, identity, stated_part
from arsenal.importing.names import Entry, Names
from arsenal.importing.new_rows import fill_unprinted, new_entry
from arsenal.importing.report import FileRefused, Location, Message, Report
from arsenal.importing.rows import FileRow
from arsenal.importing.tidying import tidied, with_properties_split
from arsenal.values.directory import also_renamed
from arsenal.values.errors import Unreadable
from arsenal.values.grid import SINGLES, Grid, RowKey, grid_of, tables_of
from arsenal.values.problems import new_namesakes
from arsenal.values.typed_cells import CellNotation
from arsenal.values.vocabulary import HEADERS, IDENTITY
from rules.tables import Tables
from rules.tables_format import COLUMNS, SECTION_OF, InvalidTables, TableProblem, part_of
from rules.tables_format.mistakes import new_mistakes
from rules.tables_format.stat_names import STAT_NAMES_SECTION
from rules.text import shown
from web.wording import local


class Merge:
    """Edits the tables as a grid, remembering where in the file each value came from."""

    def __init__(self, tables: Tables, report: Report) -> None:
        self.tables, self.report, self.grid = tables, report, grid_of(tables)
        self.entries = {
            key: Entry(part_of(key.section, row).key, row) for key, row in self.grid.items()
        }
        # A characteristic is found only under its table's title: an item may share its name.
        six = [entry for entry in self.entries.values() if entry.part == STAT_NAMES_SECTION.key]
        self.stat_names = Names(six)
        self.names = Names(entry for entry in self.entries.values() if entry not in six)
        self.values = ValueReader(CellNotation(self.grid), report)
        self.linking: list[tuple[Entry, FileRow]] = []

    def apply(self, rows: list[FileRow]) -> Tables:
        """The tables with the rows in them, or FileRefused with every error."""
        for row in rows:
            self._apply(tidied(row, self.report))
        # A cell may name a row that the file adds or renames further down.
        self.values.directory = CellNotation(self.grid)
        for entry, row in self.linking:
            self._read_values(entry, row)
        try:
            merged = tables_of(self.grid)
        except InvalidTables as invalid:
            for problem in invalid.problems:
                self._report(problem, self.report.error)
            self.report.refuse_if_wrong()
            raise
        before, after = grid_of(self.tables), grid_of(merged)
        for cell, complaint in new_namesakes(before, after).items():
            entry = self.entries[cell.row]
            named_at = entry.source.location_of(*IDENTITY) if entry.source else Location()
            self.report.error(entry.origins.get(cell.field, named_at), complaint)
        self.report.refuse_if_wrong()
        for mistake in new_mistakes(self.tables, merged):  # Older exports may hold them.
            self._report(mistake, self.report.notice)
        return _with_marks_settled(before, after)

    def _apply(self, row: FileRow) -> None:
        try:
            part = stated_part(row)
        except Unreadable as error:
            self.report.error(row.location_of("table"), str(error))
            return
        try:
            if part in SINGLES:
                self._change(self.entries[RowKey(part)], row)
            elif entry := find_entry(row, part, self._names_in(part)):
                self._change(entry, row)
            elif part:
                self._add(new_entry(row, part, self.names, self.report), row)
        except Unreadable as error:
            self.report.error(row.location_of(*IDENTITY), str(error))

    def _names_in(self, part: str | None) -> Names:
        return self.stat_names if part == STAT_NAMES_SECTION.key else self.names

    def _add(self, entry: Entry, row: FileRow) -> None:
        section = SECTION_OF[entry.part]
        key = RowKey(section.key, entry.slug)
        self.grid[key], self.entries[key] = entry.data, entry
        if sum(other.section == section.key for other in self.grid) > section.most:
            message = gettext("A ruleset may have at most %(limit)d rows of this kind.")
            raise FileRefused([Message(row.location, message % {"limit": section.most})])
        fill_unprinted(entry, self._change(entry, row))
        self.names.add(entry)

    def _change(self, entry: Entry, row: FileRow) -> FileRow:
        row = entry.source = with_properties_split(row, entry)
        linked = {f: g for f, g in row.fields.items() if _names_rows(f)}
        others = {field: given for field, given in row.fields.items() if field not in linked}
        self.linking.append((entry, replace(row, fields=linked)))
        self._read_values(entry, replace(row, fields=others))
        self._rename(entry, row)
        return row

    def _read_values(self, entry: Entry, row: FileRow) -> None:
        errors = len(self.report.errors)
        for field, value, location in self.values.read(row, entry):
            self._set(entry, field, value, location)
        entry.is_misread |= len(self.report.errors) > errors

    def _rename(self, entry: Entry, row: FileRow) -> None:
        """A name that found the entry is only a way to spell it; beside a slug, it is a value."""
        is_pinned = identity(row, "slug").lower() == entry.slug or entry.part == "unarmed"
        names = self._names_in(entry.part)
        is_new = entry not in names.with_slug(entry.slug)
        for field in ("name_ru", "name_en"):
            name, location = identity(row, field), row.location_of(field)
            if _is_lost_text(name) and name != entry.data.get(field):
                message = gettext("The letters were lost in saving. Save the file as UTF-8.")
                self.report.error(location, message)
            elif name and (is_pinned or is_new or entry not in names.named(name)):
                twin = "" if is_new else also_renamed(entry.data, field, name)
                if twin and not identity(row, twin):
                    self._set(entry, twin, name, location)
                self._set(entry, field, name, location)
        for field in row.fields.keys() & IDENTITY:
            fits = is_new or entry in names.named(identity(row, field))
            if fits or field in ("name_ru", "name_en"):
                row.fields[field].cell.is_used = True
            elif field == "name" and is_pinned and identity(row, field):
                message = gettext("The slug “%(slug)s” belongs to another name.")
                self.report.error(row.location_of("name"), message % {"slug": entry.slug})

    def _set(self, entry: Entry, field: str, value: object, location: Location) -> None:
        earlier = entry.origins.setdefault(field, location)
        if field in entry.data and same_text(entry.data[field], value):
            return
        if earlier is location:
            entry.data[field] = value
            return
        message = gettext("“%(name)s” already has another value here (%(location)s).")
        name = shown((entry.source and identity(entry.source, "name")) or entry.slug)
        self.report.error(location, message % {"name": name, "location": earlier})

    def _report(self, problem: TableProblem, say: Callable[[Location, str], None]) -> None:
        keys = [key for key in self.grid if key.section == problem.section]
        is_placed = problem.position is not None or problem.section in SINGLES
        entry = self.entries[keys[problem.position or 0]] if is_placed else Entry("", {})
        if location := entry.origins.get(problem.field):
            say(location, local(problem.reason))
        elif not entry.is_misread:  # Otherwise it follows from a cell that is already reported.
            known = problem.field in HEADERS.spellings
            column = local(HEADERS.label(problem.field)) if known else problem.field
            row = entry.source.location if entry.source else Location()
            value = "" if problem.value is None else problem.value
            say(row.at(column, value), local(problem.reason))


def _with_marks_settled(before: Grid, after: Grid) -> Tables:
    """A changed value is no longer provisional, and a file cannot make a value so again."""
    for key, was in before.items():  # A new row keeps the marks that it came with.
        row = after[key]
        if "provisional" in row:
            kept = (field for field in was["provisional"] if was[field] == row[field])
            row["provisional"] = [field for field in kept if field in row["provisional"]]
    return tables_of(after)


def _names_rows(field: str) -> bool:
    return field == "critical" or (field in COLUMNS and COLUMNS[field].kind.names_rows)


def _is_lost_text(name: str) -> bool:
    """What a name becomes when it is saved in an encoding that lacks its letters."""
    return "\ufffd" in name or ("???" in name and not any(map(str.isalpha, name)))
