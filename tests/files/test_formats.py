"""What holds in every format that can say it."""

import pytest

from arsenal.importing.formats.limits import MAX_CELL_LENGTH, MAX_COLUMNS
from tests.files.helpers import error, notices, sets
from tests.files.makers import MAKERS, Table, as_markdown

HEADER = ["Оружие", "Цена"]
every_format = pytest.mark.parametrize("make", MAKERS)
all_but_markdown = pytest.mark.parametrize("make", [m for m in MAKERS if m is not as_markdown])


@every_format
def test_a_table_reads_the_same_from_the_readers_own_process(make, read_in_subprocess):
    rows = [["Оружие", "Свойства", "Цена"], ["Топор", "Метательное\nБронебойность 3", 1200]]
    content = make(Table(rows, title="Метательное оружие"))
    assert sets(content) == {
        "throwing-axe.properties": {"thrown": True, "armour_piercing": 3},
        "throwing-axe.price": 1200,
    }


@every_format
def test_footnote_marks_and_struck_out_text_are_skipped_and_named(make):
    rows = [["Оружие", "Цена^3^"], ["Алебарда^2^", "14^7^"], ["Праща", "~19~ 21"], ["Щит", "~5~"]]
    content = make(Table(rows))
    assert sets(content) == {"halberd.price": 14, "sling.price": 21}
    told = "\n".join(notices(content))
    assert "column “Цена”, value “7”: A footnote mark" in told
    assert "column “Цена”, value “19”: Struck-out" in told
    assert "value “5”: Struck-out" in told


@every_format
def test_digits_on_two_sides_of_a_footnote_mark_do_not_join(make):
    assert "whole number" in error(make(Table([HEADER, ["Щит", "1^2^3"]])))


@every_format
def test_the_rest_of_a_struck_out_row_does_not_pass_to_the_row_above(make):
    rows = [["Оружие", "Свойства"], ["Меч", "Парирование"], ["~Копьё~", "Оглушение"]]
    assert "no name" in error(make(Table(rows)))


@all_but_markdown
def test_hidden_rows_and_columns_are_skipped_and_named(make):
    rows = [["Оружие", "Урон", "Цена"], ["Праща", "2D6", 77], ["Алебарда", "3D6", 14]]
    content = make(Table(rows, hidden_rows=[1], hidden_columns=[1]))
    assert sets(content) == {"halberd.price": 14}
    told = "\n".join(notices(content)).lower()
    assert "hidden" in told
    assert "праща" in told
    assert "column “b”" in told or "урон" in told


@all_but_markdown
def test_a_merged_cell_gives_its_value_to_each_of_its_rows(make):
    rows = [["Оружие", "Цена", "Урон"], ["Меч", 15, "2"], ["Копьё", "", "3"]]
    assert sets(make(Table(rows, merged=[(1, 1, 2)]))) == {
        "sword.price": 15,
        "sword.damage": "2",
        "spear.price": 15,
        "spear.damage": "3",
    }


@every_format
def test_a_list_with_no_header_is_a_list_of_prices(make):
    assert sets(make(Table([["Меч", 3], ["Щит", 4]]))) == {"sword.price": 3, "shield.price": 4}


@every_format
@pytest.mark.parametrize(
    "row", [["Меч", "1" * (MAX_CELL_LENGTH + 1)], ["x"] * (MAX_COLUMNS + 1)], ids=["long", "wide"]
)
def test_the_limits_hold(make, row):
    assert "too large" in error(make(Table([row])))


@pytest.mark.parametrize("make", MAKERS[:4])
def test_a_file_that_is_cut_short_is_called_damaged(make):
    assert "damaged" in error(make(Table([HEADER]))[:400])
