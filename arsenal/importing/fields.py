"""Reading a row's fields into the values of a tables document."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from django.utils.translation import gettext

from arsenal.importing.names import Entry
from arsenal.importing.report import Location, Report
from arsenal.importing.rows import FileRow, FileValue
from arsenal.values import parsing, units
from arsenal.values.errors import Unreadable
from arsenal.values.property_lists import read_properties
from arsenal.values.typed_cells import CellNotation, read_cell
from arsenal.values.vocabulary import BULLETS, IDENTITY, YES_OR_NO, column_of, stat_called
from rules.damage import has_a_name
from rules.properties import PROPERTIES
from rules.tables_format import COLUMNS
from rules.tables_format.notation import is_dash, read_list
from rules.tables_format.property_lists import PropertyList
from web.wording import NAMING, local


class ValueReader:
    """Reads a cell as the editor does, and what only files have: joined columns, units, notices."""

    def __init__(self, directory: CellNotation, report: Report) -> None:
        self.directory, self.report = directory, report
        self.currency = ""  # the first that the file names

    def read(self, row: FileRow, entry: Entry) -> Iterator[tuple[str, object, Location]]:
        for field, given in row.fields.items():
            if field in IDENTITY:
                continue
            given.cell.is_used = True
            if field == "table" or _is_filler(field, given, entry):
                continue
            if given.is_json:
                yield field, given.json, given.location
                continue
            try:
                if given.cell.flaw:
                    raise Unreadable(gettext(given.cell.flaw))
                for name, value in self._values(field, given, row, entry).items():
                    yield name, value, given.location
            except Unreadable as error:
                self.report.error(given.location, str(error))

    def _values(
        self, field: str, given: FileValue, row: FileRow, entry: Entry
    ) -> dict[str, object]:
        text = given.text
        if field == "modifiers":
            short, long = parsing.read_modifiers(text)
            return {"short_modifier": short, "long_modifier": long}
        if field == "critical":
            dice, effects = self._split_critical(text)
            values = {"critical_damage": self._damage(dice)} if dice else {}
            if effects:
                current = _properties_of(entry, "critical_properties")
                values["critical_properties"] = read_properties(effects, current)
            return values
        if field == "provisional":
            return {field: [_marked(name, entry) for name in read_list(text)]}
        kind = COLUMNS[field].kind
        if isinstance(kind, PropertyList):
            return {field: self._properties(field, given, row, entry)}
        text = self._bare_number(field, given) if kind.is_numeric else text
        return {field: read_cell(field, text, self.directory, of_a_file=True)}

    def _damage(self, text: str) -> object:
        return read_cell("critical_damage", text, self.directory, of_a_file=True)

    def _split_critical(self, text: str) -> tuple[str, str]:
        """Damage that adds a characteristic ends at a comma, a bullet or a line break."""
        first, *rest = re.split(f"[,;\n{BULLETS}]", text, maxsplit=1)
        with suppress(Unreadable):
            if has_a_name(first) and self._damage(first):
                return first, "".join(rest).strip()
        return parsing.split_critical(text)

    def _bare_number(self, field: str, given: FileValue) -> str:
        text, unit = units.split_unit(given.text)
        if unit:
            units.check_unit(field, unit)
        if field in units.MONEY_FIELDS:
            self._check_currency(units.unit_in(given.location.column))
            self._check_currency(unit)
        if unit and not units.measure_of(unit):
            location = Location(given.location.sheet).at(given.location.column, unit)
            self.report.notice(location, gettext("This is taken for a unit, and is skipped."))
        if parsing.has_a_second_reading(text):
            text = str(parsing.read_number(text[:-4] + text[-3:] if given.cell.thousands else text))
            self.report.notice(given.location, gettext("Read as %(value)s.") % {"value": text})
        return text

    def _check_currency(self, unit: str) -> None:
        self.currency = self.currency or unit
        if unit and units.currency_of(unit) != units.currency_of(self.currency):
            message = gettext(
                "The file has two currencies, “%(first)s” and “%(second)s”. Give all prices in one."
            )
            raise Unreadable(message % {"first": self.currency, "second": unit})

    def _properties(self, field: str, given: FileValue, row: FileRow, entry: Entry) -> object:
        current = _properties_of(entry, field)
        properties = read_properties(given.text, current)
        if "slug" in row.fields or not properties:
            return properties
        # A list copied from the rulebook cannot have the properties that are our rulings.
        for key in sorted(current.keys() - properties.keys()):
            if key in PROPERTIES and not PROPERTIES[key].printed:
                properties[key] = current[key]
                message = gettext("“%(name)s” is kept: it is our ruling, which the book omits.")
                self.report.notice(given.location, message % {"name": local(PROPERTIES[key].name)})
        return properties


def _marked(name: str, entry: Entry) -> str:
    """The field that a list of provisional values names."""
    stat = stat_called(name, NAMING.get())
    return stat if stat and entry.has(stat) else column_of(name) or name


def _properties_of(entry: Entry, field: str) -> dict[str, object]:
    properties = entry.data.get(field)  # An earlier row of JSON may have put anything here.
    return properties if isinstance(properties, dict) else {}


def _is_filler(field: str, given: FileValue, entry: Entry) -> bool:
    """A dash or a zero in a column that this entry's table lacks, as in a sheet of all weapons."""
    if entry.has(field):
        return False
    text, is_null = given.text, given.is_json and given.json is None
    return is_null or is_dash(text.replace("/", "")) or YES_OR_NO.read(text) is False


def same_text(one: object, other: object) -> bool:
    """Whether two values differ only in what saving a file may change."""

    def normalised(value: object) -> object:
        if isinstance(value, list):
            return [normalised(each) for each in value]
        if isinstance(value, str):
            return unicodedata.normalize("NFC", value).replace("\ufeff", "").split()
        return type(value) is bool, value

    return normalised(one) == normalised(other)
