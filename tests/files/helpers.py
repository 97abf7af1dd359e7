import io

import pytest
from openpyxl import Workbook

from arsenal.importing.reading import read_file
from arsenal.importing.report import FileRefused
from arsenal.revisions import shipped_tables
from arsenal.values.grid import edits_between, grid_of

SHIPPED = shipped_tables()


def imported(content, tables=SHIPPED):
    return read_file(content.encode() if isinstance(content, str) else content, tables)


def sets(content):
    """What a file changes in the shipped tables, as {"sword.price": 12}."""
    edits = edits_between(grid_of(SHIPPED), grid_of(imported(content).tables))
    return {f"{e.cell.slug or e.cell.section}.{e.cell.field}": e.new.value for e in edits}


def errors(content):
    with pytest.raises(FileRefused) as refused:
        imported(content)
    return [str(error) for error in refused.value.errors]


def error(content):
    [only] = errors(content)
    return only


def notices(content):
    return [str(notice) for notice in imported(content).notices]


def workbook(sheets, merged=(), adjust=None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    if adjust:
        adjust(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
