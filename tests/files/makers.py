"""One table, saved in each format.

A cell is a number or a text, in which ~10~ is struck out and ^1^ is raised.
`merged` has a (row, column, last row) for each cell merged downward; all count from 0.
"""

import io
import re
import struct
import zipfile
from dataclasses import dataclass
from html import escape

import docx
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from xlwt.CompoundDoc import XlsDoc

from tests.files.helpers import workbook


@dataclass
class Table:
    rows: list
    title: str = "Лист1"
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()
    merged: tuple = ()

    def cells(self):
        for row, values in enumerate(self.rows):
            for column, value in enumerate(values):
                if value != "":
                    yield row, column, value

    def span(self, row, column):
        """How many rows a cell takes: none, if it is covered."""
        for top, at, last in self.merged:
            if at == column and top <= row <= last:
                return last - top + 1 if row == top else 0
        return 1


def pieces(value):
    found = re.findall(r"([~^])(.*?)\1|([^~^]+)", str(value), re.DOTALL)
    return [(mark, marked or plain) for mark, marked, plain in found]


def saved(document):
    document.save(content := io.BytesIO())
    return content.getvalue()


def archive(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in parts.items():
            packed.writestr(name, data)
    return content.getvalue()


def edited(content, part, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


def strict(content):
    """As Office saves it in its Strict format."""
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|wordprocessingml|officeDocument)/2006/"
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    return archive({k: re.sub(usual, rb"purl.oclc.org/ooxml/\1/", v) for k, v in parts.items()})


def excel_95(rows, encoding):
    """A workbook of text cells that does not say its code page."""

    def record(code, data=b""):
        return struct.pack("<HH", code, len(data)) + data

    def begin(kind):
        return record(0x809, struct.pack("<4H", 0x500, kind, 2412, 1995))

    head = begin(5) + record(0x31, bytes(14) + b"\x01A") + record(0xE0, bytes(16))
    head += record(0x85, struct.pack("<iH", len(head) + 16, 0) + b"\x01A") + record(0xA)
    labels = b"".join(
        record(0x204, struct.pack("<4H", row, column, 0, len(text)) + text.encode(encoding))
        for row, column, text in Table(rows).cells()
    )
    XlsDoc().save(content := io.BytesIO(), head + begin(0x10) + labels + record(0xA))
    return content.getvalue()


def as_xlsx(table):
    styles = {"~": {"strike": True}, "^": {"vertAlign": "superscript"}, "": {}}

    def fill(book):
        sheet = book.worksheets[0]
        for row, column, value in table.cells():
            cell, runs = sheet.cell(row + 1, column + 1), pieces(value)
            if len(runs) == 1:
                cell.value = runs[0][1] if isinstance(value, str) else value
                cell.font = Font(**styles[runs[0][0]])
            else:
                cell.value = CellRichText([TextBlock(InlineFont(**styles[m]), t) for m, t in runs])
        for row, column, last in table.merged:
            sheet.merge_cells(None, row + 1, column + 1, last + 1, column + 1)
        for row in table.hidden_rows:
            sheet.row_dimensions[row + 1].hidden = True
        for column in table.hidden_columns:
            sheet.column_dimensions[get_column_letter(column + 1)].hidden = True

    return workbook({table.title: []}, adjust=fill)


def as_xls(table):
    fonts = {"~": "struck_out on", "^": "escapement superscript", "": "bold off"}
    book = xlwt.Workbook()
    sheet = book.add_sheet(table.title)
    for row, column, value in table.cells():
        runs = pieces(value)
        if len(runs) == 1:
            style = xlwt.easyxf(f"font: {fonts[runs[0][0]]}")
            sheet.write(row, column, runs[0][1] if isinstance(value, str) else value, style)
        else:
            sheet.write_rich_text(row, column, [(t, xlwt.easyfont(fonts[m])) for m, t in runs])
    for row, column, last in table.merged:
        sheet.merge(row, last, column, column)
    for row in table.hidden_rows:
        sheet.row(row).hidden = True
    for column in table.hidden_columns:
        sheet.col(column).hidden = True
    return saved(book)


def ods(sheets):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = f"""<office:document-content {spaces}><office:automatic-styles>
      <style:style style:name="~"><style:text-properties style:text-line-through-style="solid"/>
      </style:style>
      <style:style style:name="^"><style:text-properties style:text-position="super 58%"/>
      </style:style></office:automatic-styles>
      <office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body>
    </office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": kind, "content.xml": content})


def as_ods(table):
    def cell(row, column, value):
        if not (span := table.span(row, column)):
            return "<table:covered-table-cell/>"
        number = (
            "" if isinstance(value, str) else f'office:value-type="float" office:value="{value}"'
        )
        text = "".join(
            f'<text:span text:style-name="{mark}">{escape(text)}</text:span>'
            for mark, text in pieces(value)
        ).replace("\n", "<text:line-break/>")
        start = f'<table:table-cell table:number-rows-spanned="{span}" {number}>'
        return f"{start}<text:p>{text}</text:p></table:table-cell>"

    def visibility(is_hidden):
        return f'table:visibility="{"collapse" if is_hidden else "visible"}"'

    columns = [f"<table:table-column {visibility(at in table.hidden_columns)}/>" for at in range(9)]
    rows = [
        f"<table:table-row {visibility(row in table.hidden_rows)}>"
        + "".join(cell(row, column, value) for column, value in enumerate(values))
        + '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        for row, values in enumerate(table.rows)
    ]
    rest = '<table:table-row table:number-rows-repeated="1048000"/>'
    return ods(
        f'<table:table table:name="{table.title}">{"".join(columns + rows)}{rest}</table:table>'
    )


def add_word_table(document, table):
    grid = document.add_table(len(table.rows), len(table.rows[0]))
    for row, column, last in table.merged:
        grid.cell(row, column).merge(grid.cell(last, column))
    for row, column, value in table.cells():
        for mark, text in pieces(value):
            font = grid.cell(row, column).paragraphs[0].add_run(text).font
            font.strike, font.superscript = mark == "~", mark == "^"
            font.hidden = row in table.hidden_rows or column in table.hidden_columns


def as_docx(table):
    document = docx.Document()
    document.add_heading(table.title, 2)
    add_word_table(document, table)
    return saved(document)


def _marked_up(value, struck):
    forms = {"~": struck, "^": "<sup>{}</sup>", "": "{}"}
    return "".join(forms[m].format(escape(t)) for m, t in pieces(value)).replace("\n", "<br>")


def as_html(table):
    rows = [
        f"<tr{' hidden' * (row in table.hidden_rows)}>"
        + "".join(
            f"<td rowspan={span}{' class=gone' * (column in table.hidden_columns)}>\n  "
            + _marked_up(value, "<span class=old>{}</span>")
            for column, value in enumerate(values)
            if (span := table.span(row, column))
        )
        for row, values in enumerate(table.rows)
    ]
    style = "<style>td.gone { display: none } .old { text-decoration: line-through }</style>"
    return f"<!doctype html>{style}<h2>{table.title}</h2><table>{''.join(rows)}</table>"


def as_markdown(table):
    head, *body = [" | ".join(_marked_up(value, "~~{}~~") for value in row) for row in table.rows]
    lines = [f"| {line} |" for line in (head, "|".join("-" * len(table.rows[0])), *body)]
    return "\n".join([f"## {table.title}", *lines])


MAKERS = [as_xlsx, as_xls, as_ods, as_docx, as_html, as_markdown]
