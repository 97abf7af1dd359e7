import tracemalloc
from datetime import date

import pytest
import xlwt

from arsenal.importing.formats.limits import MAX_BYTES, MAX_ROWS
from arsenal.importing.reading import read_file
from arsenal.importing.report import FileRefused
from tests.files import makers
from tests.files.helpers import SHIPPED, error, notices, sets, workbook
from tests.files.makers import Table, archive, as_ods, as_xls, ods

HEADER = ["Оружие", "Цена"]
SHEET = "xl/worksheets/sheet1.xml"


def edited(content, old, new):
    return makers.edited(content, SHEET, old, new)


def test_a_sheets_name_says_which_table_is_meant():
    sheets = {"Рукопашное": [HEADER, ["Топор", 1]], "Thrown": [HEADER, ["Топор", 2.0]]}
    assert sets(workbook(sheets)) == {"axe.price": 1, "throwing-axe.price": 2}


def test_hidden_sheets_and_sheets_of_prose_are_named_and_skipped():
    sheets = {"Цены": [HEADER, ["Меч", 1]], "Старые": [HEADER, ["Меч", 2]], "Памятка": [["…"]]}
    content = workbook(sheets, adjust=lambda book: setattr(book["Старые"], "sheet_state", "hidden"))
    assert sets(content) == {"sword.price": 1}
    assert [notice.partition(":")[0] for notice in notices(content)] == ["Памятка", "Старые"]


def test_merged_cells_share_a_value_or_hold_one_row_together():
    rows = [
        ["Оружие", "Свойства", "Цена"],
        ["Меч", "Парирование", 15],
        [None, "Оглушение"],
        ["Копьё"],
    ]
    assert sets(workbook({"Лист1": rows}, merged=["A2:A3", "C2:C4"])) == {
        "sword.properties": {"parry": True, "stun": True},
        "sword.price": 15,
        "spear.price": 15,
    }


def test_a_formula_gives_its_saved_result_and_is_refused_without_one():
    content = workbook({"Лист1": [HEADER, ["Меч", "=0.1*120"]]})
    assert "no saved result" in error(content)
    assert sets(edited(content, b"<v></v>", b"<v>12.000000000000002</v>")) == {"sword.price": 12}


def test_modifiers_that_excel_took_for_a_division_are_read_as_typed():
    content = workbook({"Лист1": [["Оружие", "Модификаторы"], ["Мушкет", "=+2/-1"]]})
    assert sets(edited(content, b"<v></v>", b"<v>-2</v>")) == {"musket.short_modifier": 2}


@pytest.mark.parametrize(
    ("value", "cause"),
    [(date(2026, 3, 1), "into a date"), ("#REF!", "shows an error"), (1.234, "whole number")],
)
def test_a_cell_that_cannot_be_trusted_is_refused(value, cause):
    found = error(workbook({"Цены": [HEADER, ["Меч", value]]}))
    assert found.startswith("Цены, row 2, column “Цена”")
    assert cause in found


def test_formatting_that_reaches_the_last_cell_of_the_sheet_is_not_counted():
    far = b'<row r="1048576"><c r="XFD1048576"/></row></sheetData>'
    far += b'<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
    content = edited(workbook({"Лист1": [HEADER, ["Меч", 1]]}), b"</sheetData>", far)
    assert sets(content) == {"sword.price": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive({"mimetype": "application/vnd.oasis.opendocument.text"}), "not a table"),
        (archive({"prices.csv": ""}), "not a table"),
        (workbook({"Лист1": [HEADER]})[:-50], "damaged"),
    ],
    ids=["odt", "zip", "cut short"],
)
def test_other_archives_are_named(content, cause):
    assert cause in error(content)


def padded_workbook(padding):
    return edited(workbook({"Лист1": [HEADER]}), b"</sheetData>", padding + b"</sheetData>")


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"x" * (MAX_BYTES + 1),
        lambda: "Оружие;Цена\n" + "Меч;1\n" * MAX_ROWS,
        lambda: "Оружие;Цена\nМеч;" + "1;" * 200,
        lambda: "Оружие;Цена\nМеч;" + "1" * 200_000,
        lambda: "[" * 500_000,
        lambda: "[" + "[]," * 1_000_000,
        lambda: padded_workbook(b" " * 30_000_000),
        lambda: padded_workbook(b"<row>" + b"<c/>" * 2_000_000 + b"</row>"),
    ],
    ids=["bytes", "rows", "columns", "cell", "depth", "values", "unpacked", "markup"],
)
def test_past_a_limit_a_file_is_refused_in_bounded_memory(make):
    content = make()
    tracemalloc.start()
    try:
        assert "too large" in error(content)
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


def test_an_ods_cell_repeated_a_billion_times_stops_at_the_limit():
    cell = (
        '<table:table-cell table:number-columns-repeated="90"><text:p>1</text:p></table:table-cell>'
    )
    row = f'<table:table-row table:number-rows-repeated="11000000">{cell}</table:table-row>'
    assert "too large" in error(ods(f"<table:table>{row}</table:table>"))


def test_an_ods_date_is_refused_and_a_comment_is_no_value():
    content = as_ods(Table([HEADER, ["Меч", 14]]))
    number = b'office:value-type="float" office:value="14">'
    comment = b"><office:annotation><text:p>9</text:p></office:annotation>"
    assert sets(makers.edited(content, "content.xml", number, comment)) == {"sword.price": 14}
    day = b'office:value-type="date" office:date-value="2026-01-14">'
    assert "into a date" in error(makers.edited(content, "content.xml", number, day))


def test_an_xls_with_a_far_cell_takes_no_more_memory_than_its_cells(read_in_subprocess):
    rows = [HEADER, ["Меч", 14], *[[]] * 65_000, [""] * 99 + ["x"]]
    assert sets(as_xls(Table(rows))) == {"sword.price": 14}


@pytest.mark.slow
def test_a_reader_that_fills_the_memory_is_stopped(read_in_subprocess):
    link = b'</sheetData><hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'
    content = edited(workbook({"Лист1": [HEADER]}), b"</sheetData>", link)
    assert "too large once opened" in error(content)


def test_ods_text_is_struck_out_by_the_type_of_its_line_alone():
    content = as_ods(Table([HEADER, ["Меч", "~10~14"]]))
    content = makers.edited(content, "content.xml", b'style="solid"', b'type="single"')
    assert sets(content) == {"sword.price": 14}


def test_a_strict_workbook_is_read():
    assert sets(makers.strict(workbook({"Лист1": [HEADER, ["Меч", 14]]}))) == {"sword.price": 14}


def test_an_old_xls_is_read_in_the_chosen_encoding():
    content = makers.excel_95([HEADER, ["Меч", "14"]], "cp1251")
    assert read_file(content, SHIPPED, "cp1251").tables.item("sword").price == 14
    with pytest.raises(FileRefused, match="another encoding"):
        read_file(content, SHIPPED, "utf-8")


def ranges_shown_in(unit):
    rows, shown_as = [["Оружие", "Дистанция"], ["Праща", 45]], f'0" {unit}"'
    yield workbook(
        {"A": rows}, adjust=lambda book: setattr(book["A"]["B2"], "number_format", shown_as)
    )
    yield makers.edited(as_ods(Table(rows)), "content.xml", b">45<", f">45 {unit}<".encode())
    sheet = (book := xlwt.Workbook()).add_sheet("A")
    for row, column, value in Table(rows).cells():
        sheet.write(row, column, value, xlwt.easyxf(num_format_str=shown_as))
    yield makers.saved(book)


def test_a_unit_counts_when_only_the_cells_format_shows_it():
    assert [sets(content) for content in ranges_shown_in("шагов")] == [{"sling.range": 45}] * 3
    assert ["not in “см”" in error(content) for content in ranges_shown_in("см")] == [True] * 3


def test_a_date_in_a_list_with_no_header_is_no_price():
    sheet = (book := xlwt.Workbook()).add_sheet("A")
    sheet.write(0, 0, "Меч")
    sheet.write(0, 1, date(2026, 3, 1), xlwt.easyxf(num_format_str="D-MMM"))
    assert "into a date" in error(makers.saved(book))
