"""The same two prices, saved in every way."""

import unicodedata

import pytest

from arsenal.importing.reading import read_file
from arsenal.importing.report import FileRefused
from tests.files.helpers import SHIPPED, error, errors, notices, sets

TABLE = "Оружие;Цена\nАлебарда;21\nОгнемёт;65\n"
PRICES = {"halberd.price": 21, "flamer.price": 65}


@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "utf-16", "utf-32"),
        *("cp1251", "cp866", "koi8-r", "mac-cyrillic"),
    ],
)
def test_any_usual_encoding_is_read(encoding):
    assert sets(TABLE.encode(encoding)) == PRICES


def test_western_letters_are_not_taken_for_cyrillic():
    content = "Slug;English name\nsword;Épée de maître\n".encode("cp1252")
    assert sets(content) == {"sword.name_en": "Épée de maître"}


def test_a_chosen_encoding_is_used_and_a_refusal_names_it():
    tables = read_file(TABLE.encode("utf-16-le"), SHIPPED, "UTF-16LE").tables
    assert tables.item("halberd").price == 21
    with pytest.raises(FileRefused) as refused:
        read_file(TABLE.encode("cp1251"), SHIPPED, "KOI8-R")
    assert "read as KOI8-R" in str(refused.value.notices[0])


@pytest.mark.parametrize(
    "text",
    [
        *(TABLE.replace(";", separator) for separator in (",", "\t", "|", " ; ", "    ")),
        *(TABLE.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n;\n")),
        "sep=^\n" + TABLE.replace(";", "^"),
        "Цены клуба, зима;\n\n" + TABLE + "Итого;86\nДействует с весны",
        unicodedata.normalize("NFD", TABLE),
        TABLE.upper().replace("Ё", "Е"),
        TABLE.replace("Алебарда", " Aлe\xa0бapдa "),
        'Cost (pts),Weapon\n="21",halberd\n"65",FLAMER',
        "| Оружие | Цена |\n|---|--:|\n| Алебарда | 21 |\n| Огнемёт | 65 |",
        f"```csv\n{TABLE}```",
        TABLE.replace("\n", "\n;шаг\n", 1).replace("шаг", "очк."),
        TABLE.replace("Огнемёт", "Оружие;Цена\nОгнемёт"),
    ],
)
def test_separators_line_ends_titles_and_spelling_do_not_matter(text):
    assert sets(text) == PRICES


@pytest.mark.parametrize(
    ("written", "price"),
    [
        *((text, 12) for text in ("12,00", "12.0", "+12", "12 очк.", "12 ₽", "'12", "１２")),
        *((text, 1200) for text in ("1 200", "1\xa0200,00", "1,200", "1.200,00", "1,2E+03")),
        ("100 000", 100_000),
        ("100,000.00", 100_000),
    ],
)
def test_numbers_are_read_as_spreadsheets_write_them(written, price):
    assert sets(f"Оружие;Цена\nМеч;{written}") == {"sword.price": price}


@pytest.mark.parametrize("written", ["12,5", "1 2", "-", "nan", "10-12", "12%", "9" * 400])
def test_what_is_not_a_whole_number_is_refused(written):
    assert "whole number" in error(f"Оружие;Цена\nМеч;{written}")


def test_a_number_with_two_readings_is_not_guessed():
    assert "25 or 25000" in error("Оружие;Цена\nМеч;25,000\nЩит;9")


@pytest.mark.parametrize(
    "text", ["Оружие;Цена\nМеч;25,000\nЩит;1,200", 'Оружие,Цена\nМеч,"25,000"\nЩит,9']
)
def test_the_rest_of_the_file_can_settle_it_and_the_reading_is_told(text):
    assert sets(text)["sword.price"] == 25_000
    assert "Read as 25000" in notices(text)[0]


@pytest.mark.parametrize("written", ["01.янв", "1-Jan", "01.02.2026", "1/1/26"])
def test_a_value_that_became_a_date_is_refused(written):
    assert "into a date" in error(f"Оружие;Модификаторы\nМушкет;{written}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Оружие,Цена\nМеч,1,200", "more cells than the header"),
        ("Оружие;Цена\nМеч 12", "not divided into cells"),
        ('Оружие;Вес;Цена\nМеч;"3;12\nЩит;4;9', "never closes"),
        ("Оружие;Цена;Стоимость\nМеч;1;2", "Two columns"),
        ("Оружие;Цена\n;12", "no name"),
        ("Щит;9\nОружие;Цена\nМеч;12", "No header"),
        ("Оружие  Урон  Цена\nМеч  12", "which cell is empty"),
        ("slug;name_ru\nsword;???", "letters were lost"),
        (TABLE.encode("utf-8-sig") + "Щит;9".encode("cp1251"), "encoding is not UTF-8"),
        ("Оружие;Цена", "no rows"),
        (" \n", "empty"),
        (b"\xd0\xcf\x11\xe0", "old Word file"),
        (b"%PDF-1.7", "PDF"),
        (b"<html><table>", "No header"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a table"),
    ],
)
def test_a_file_that_could_be_misread_is_refused_with_the_cause(text, cause):
    assert cause in error(text)


def test_unknown_columns_are_named_and_skipped():
    text = "Оружие;Вес;Цена\nМеч;3;12"
    assert sets(text) == {"sword.price": 12}
    assert notices(text) == ["row 1, column “Вес”: This column is unknown, and is skipped."]


def test_every_error_is_listed_with_its_row_column_and_value():
    found = errors("Оружие;Урон;Цена\nМеч;D;12\n\nЩиит;;9\nОбрез;;100001")
    assert [each.partition(":")[0] for each in found] == [
        "row 2, column “Урон”, value “D”",
        "row 4, column “Оружие”, value “Щиит”",
        "row 5, column “Цена”, value “100001”",
    ]
    assert "Did you mean “Щит”?" in found[1]
