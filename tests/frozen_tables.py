"""Tests run on the tables of 1.1.0, so that to refit the shipped values breaks none of them.

tests/test_shipped_tables.py is about the shipped ones themselves.
"""

from pathlib import Path

from arsenal import shipped

REAL_FILE = shipped.TABLES_FILE
shipped.TABLES_FILE = Path(__file__).with_suffix(".json")
