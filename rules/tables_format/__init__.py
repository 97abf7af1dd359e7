"""A ruleset as a JSON document: reading with validation, and writing."""

from rules.tables_format.fields import InvalidTables, TableProblem
from rules.tables_format.reading import read_tables
from rules.tables_format.writing import FORMAT_VERSION, write_tables

__all__ = ["FORMAT_VERSION", "InvalidTables", "TableProblem", "read_tables", "write_tables"]
