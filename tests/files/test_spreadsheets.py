import csv
import io

import pytest
from openpyxl import load_workbook

from web.spreadsheets import unguarded, write_csv, write_xlsx

RISKY = ["=1+1", "+1/-1", "-/-1", "@SUM(A1)", " =1", "1/2", "1-2", "3 мая", "Mar 1", "1E3", "007"]


def csv_cells(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))


def test_a_csv_has_the_mark_and_the_separator_that_russian_excel_expects():
    assert write_csv([["Меч", 12, None, -1]]) == "\ufeffМеч;12;;-1\r\n".encode()


@pytest.mark.parametrize("text", [*RISKY, "ИСТИНА", "'quoted"])
def test_csv_text_that_excel_would_convert_is_guarded_and_comes_back(text):
    [[cell]] = csv_cells(write_csv([[text]]))
    assert cell == f"'{text}"
    assert unguarded(cell) == text


@pytest.mark.parametrize("text", ["Меч", "2D3+1", "Бронебойность 2", "—", "a;b\nc"])
def test_ordinary_csv_text_is_written_as_it_is(text):
    assert csv_cells(write_csv([[text]])) == [[text]]


def test_workbook_text_is_stored_as_text_and_numbers_as_numbers():
    sheet = load_workbook(io.BytesIO(write_xlsx({"Цены": [RISKY, [12]]})))["Цены"]
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in RISKY]
    assert sheet["A2"].value == 12


def test_a_workbook_takes_any_title_and_any_characters():
    book = load_workbook(io.BytesIO(write_xlsx({"a/b?" * 20: [["x\x00\ud800y"]], "": []})))
    assert book.worksheets[0]["A1"].value == "xy"
    assert len(book.sheetnames) == 2
