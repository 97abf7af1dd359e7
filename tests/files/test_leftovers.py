"""All the text of a file ends as a value, a title or a header, or in a notice or an error."""

import docx
import pytest
from openpyxl.comments import Comment

from arsenal.importing import fields
from arsenal.importing.report import FileRefused
from tests.files.helpers import error, errors, notices, sets, workbook
from tests.files.makers import MAKERS, Table, add_word_table, as_markdown, saved

ROWS = [["Оружие", "Цена"], ["Алебарда", 31], ["Копьё", 32]]
PRICES = {"halberd.price": 31, "spear.price": 32}
TABLE = as_markdown(Table(ROWS, title="Цены"))
STRAY = "Зюйдвест 7"


def as_csv(table):
    return "\n".join(";".join(map(str, row)) for row in table.rows)


def all_said_of(content):
    try:
        return "\n".join(notices(content))
    except FileRefused as refused:
        return "\n".join(map(str, [*refused.errors, *refused.notices]))


@pytest.mark.parametrize("make", [as_csv, *MAKERS])
@pytest.mark.parametrize(("row", "column"), [(0, 0), (0, 2), (2, 2), (3, 0), (5, 0), (5, 1)])
def test_stray_text_anywhere_in_a_table_is_named(make, row, column):
    rows = [["", "", ""] for _ in range(6)]
    for at, cells in zip((1, 2, 4), ROWS, strict=True):
        rows[at][:2] = cells
    rows[row][column] = STRAY
    assert STRAY in all_said_of(make(Table(rows)))


@pytest.mark.parametrize(
    "form",
    [
        "{stray}\n\n{table}",
        "{table}\n\n{stray}",
        "{table}\n\n## {stray}",
        "{table}\n\n> {stray}",
        "{table}\n\n    {stray}",
        "{table}\n\n[^1]: <{stray}>",
        "{table}\n\n" + "> " * 30 + "{stray}",
        "{table}\n\n<div>{stray}</div>",
        "{table}\n\n<textarea>{stray}</textarea>",
        '{table}\n\n<input value="{stray}">',
    ],
)
def test_text_around_a_table_is_named(form):
    text = form.format(table=TABLE, stray=STRAY)
    assert sets(text) == PRICES
    assert [STRAY in notice for notice in notices(text)] == [True]


def test_a_notice_has_the_line_of_a_markdown_file():
    assert notices(f"{TABLE}\n\nЩит дёшев\nЛук дорог") == [
        "row 7, value “Щит дёшев”: This text is not used.",
        "row 8, value “Лук дорог”: This text is not used.",
    ]


@pytest.mark.parametrize("make", [as_csv, *MAKERS])
def test_titles_and_headers_need_no_notice(make):
    assert notices(make(Table(ROWS, title="Рукопашное оружие"))) == []


def test_a_value_that_nothing_reads_shows_itself(monkeypatch):
    monkeypatch.setattr(fields.ValueReader, "read", lambda *args: ())
    assert notices("Оружие;Цена\nКопьё;32") == [
        "row 2, column “Цена”, value “32”: This text is not used."
    ]


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("Name;Effects;Special rules\nHalberd;Stun;Parry", "Stun"),
        ("Slug;Name;Price\nmorning-star;Halberd;31", "morning-star"),
    ],
)
def test_a_cell_that_another_overrides_is_named(text, lost):
    assert [f"value “{lost}”" in notice for notice in notices(text)] == [True]


def test_json_cannot_give_a_field_under_two_names():
    assert "Two columns" in error('[{"slug": "halberd", "price": 1, "Цена": 2}]')


def test_comments_and_margins_are_named():
    def comment(book):
        book.worksheets[0]["B2"].comment = Comment(STRAY, "")

    document = docx.Document()
    add_word_table(document, Table(ROWS))
    document.sections[0].footer.paragraphs[0].text = STRAY
    for content in (workbook({"Лист1": ROWS}, adjust=comment), saved(document)):
        assert sets(content) == PRICES
        assert [STRAY in notice for notice in notices(content)] == [True]


def test_a_list_with_no_header_names_what_it_skips_too():
    assert "“30”: Struck-out" in all_said_of("<table><tr><td>Копьё<td><s>30</s> 32</table>")


@pytest.mark.parametrize("more", ["| Щит | 33 |", "Щит | 33", "\n| Щит | 33 |\n"])
def test_rows_after_a_blank_line_are_rows(more):
    text = "Оружие | Цена\n-|-\nАлебарда | 31\nКопьё | 32" if more[0] == "Щ" else TABLE
    assert sets(f"{text}\n\n{more}") == PRICES | {"shield.price": 33}


def test_rows_after_a_blank_line_keep_their_header():
    text = (
        "| Name | Range |\n|-|-|\n| Sling | 11 |\n\n| Rifle | 33 |\n\n" + TABLE.partition("\n")[2]
    )
    assert sets(text) == {"sling.range": 11, "rifle.range": 33} | PRICES


def test_a_markdown_row_with_a_cell_too_many_is_refused():
    head = "| Name | Note | Price |\n|-|-|-|\n"
    found = error(head + "| Halberd | for 2|3 men | 31 |")
    assert found.startswith("row 3")
    assert "more cells than the header" in found
    assert sets(head + r"| Halberd | for 2\|3 men | | |") == {"halberd.note": "for 2|3 men"}


@pytest.mark.parametrize("note", ["roll <T and hope> twice", "if <b or so> then"])
def test_signs_in_markdown_are_not_taken_for_tags(note):
    assert sets(f"| Name | Note |\n|-|-|\n| Halberd | {note} |") == {"halberd.note": note}


def test_a_list_after_a_table_is_read_and_the_prose_around_it_is_named():
    lines = ["Топор — 8", "Праща: 2 выстрела в ход", "Бумеранг — 4"]
    document = docx.Document()
    add_word_table(document, Table(ROWS))
    document.add_heading("Метательное оружие", 2)
    for line in lines:
        document.add_paragraph(line, "List Bullet")
    markdown = f"{TABLE}\n\n## Метательное оружие\n" + "".join(f"\n* {line}" for line in lines)
    for content in (saved(document), markdown):
        assert sets(content) == PRICES | {"throwing-axe.price": 8}
        guess, *unused = notices(content)
        assert "read as prices" in guess
        assert [line in notice for line, notice in zip(lines[1:], unused, strict=True)] == [
            True
        ] * 2


@pytest.mark.parametrize(
    "text",
    [
        "| Name | Range |\n|-|-|\n| Sling | 16 |\n\n- Rifle — 33",
        "| Name | Price |\n|-|-|\n| Sword | 10 |\n\n## Range of firearms\n\n- Rifle — 33",
        "| Name | Range |\n|-|-|\n| Sling | 16 |\n\n## Firearms\n\n| Rifle — 33 |",
    ],
)
def test_a_list_that_may_be_of_other_numbers_is_only_named(text):
    assert sets(text) == {}
    assert ["Rifle — 33" in notice for notice in notices(text)] == [True]


def test_a_table_with_a_title_for_a_header_is_a_list_of_prices():
    text = "| Thrown weapons | |\n|-|-|\n| Топор | 8 gc |\n\n" + TABLE
    assert sets(text) == PRICES | {"throwing-axe.price": 8}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name Range Price\nSling 18 120", "row 1, value “Name Range Price”: Spaces do not"),
        ("Name Range\nSling 18", "row 1, value “Name Range”: Spaces do not"),
        ("Sling 18 120", "row 1, column “Price”, value “18 120”: This may be one number or two"),
        ("Sling — 18\xa0120", "row 1, column “Price”, value “18 120”: This may be one number"),
        ("Sling\t18\t120", "row 1: No header"),
        ("Sling: 18 steps", "row 1, column “Price”, value “18 steps”: “steps” is not a unit"),
    ],
)
def test_a_list_never_makes_a_price_of_other_numbers(text, cause):
    assert error(text).startswith(cause)


def test_numbers_in_different_columns_are_not_one_list():
    content = workbook({"Лист1": [["Праща", 18, None], ["Копьё", None, 32]]})
    assert all("No header" in each for each in errors(content))


def test_a_table_with_no_header_may_go_on_from_one_of_other_numbers():
    document = docx.Document()
    add_word_table(document, Table([["Name", "Range"], ["Rifle", 33]]))
    document.add_heading("Thrown weapons")
    add_word_table(document, Table([["Sling", 11]]))
    assert "No header" in error(saved(document))


@pytest.mark.parametrize("make", [as_csv, *MAKERS])
def test_tables_side_by_side_are_each_read_under_their_own_title(make):
    rows = [
        ["Рукопашное", "", "", "Метательное", "", ""],
        ["Оружие", "Цена", "", "Оружие", "Дистанция", "Цена"],
        ["Топор", 31, "", "Топор", "Р", 32],
        ["", "", "", "Праща", 11, 33],
    ]
    content = make(Table(rows))
    expected = {"axe.price": 31, "throwing-axe.price": 32, "sling.range": 11, "sling.price": 33}
    assert (sets(content), notices(content)) == (expected, [])
