"""A ruleset as a JSON document: its declaration, reading with validation, and writing."""

from rules.tables_format.from_json import read_tables
from rules.tables_format.problems import InvalidTables, TableProblem
from rules.tables_format.sections import COLUMNS, FORMAT, PARTS, SECTION_OF, SECTIONS, part_of
from rules.tables_format.to_json import write_tables
