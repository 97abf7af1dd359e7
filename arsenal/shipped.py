"""The tables that a new site starts with. They need no database, and no Django."""

import json
from functools import cache
from pathlib import Path

from rules.tables import Tables
from rules.tables_format import SECTIONS, read_tables

TABLES_FILE = Path(__file__).with_name("data") / "tables.json"
EXAMPLE_FILE = TABLES_FILE.with_name("example.json")


@cache
def shipped_tables() -> Tables:
    return read_tables(json.loads(TABLES_FILE.read_bytes()))


@cache
def example_tables() -> Tables:
    """Our own small example: its rows laid over the shipped ones by slug, and its own warbands."""
    standard = [row | {"retired": True} for row in SECTIONS["ready_made"].shipped]
    document = json.loads(TABLES_FILE.read_bytes()) | {"ready_made": standard}
    for section, additions in json.loads(EXAMPLE_FILE.read_bytes()).items():
        rows = {row["slug"]: row for row in document.get(section, [])}
        rows |= {row["slug"]: rows.get(row["slug"], {}) | row for row in additions}
        document[section] = list(rows.values())
    return read_tables(document)
