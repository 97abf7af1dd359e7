"""Word files, web pages and Markdown: tables among other text."""

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE

from tests.files.helpers import error, imported, notices, sets
from tests.files.makers import Table, add_word_table, as_docx, edited, saved, strict

AXE = "<table><tr><th>Оружие<th>Цена<tr><td>Топор<td>{}</table>"


def test_a_rulebook_gives_its_weapon_tables_and_names_the_others():
    book = docx.Document()
    book.add_heading("Навыки", 1)
    book.add_paragraph("Длинный рассказ о войне. " * 400)
    book.add_heading("Погода", 1)
    add_word_table(book, Table([["D6", "Что случилось"], ["1", "Дождь"]]))
    for price, title in enumerate(["Рукопашное оружие", "Метательное оружие"], start=1):
        book.add_heading(title, 1)
        book.add_paragraph("Броня от него не спасает.")
        add_word_table(book, Table([["ОРУЖИЕ", "ЦЕНА\n(ОЧКИ)"], ["ТОПОР", price]]))
    assert sets(saved(book)) == {"axe.price": 1, "throwing-axe.price": 2}
    table, story = notices(saved(book))
    assert table == "Погода: No header: the table is skipped."
    assert story.startswith("Навыки, row 2, value “Длинный рассказ")


@pytest.mark.parametrize(
    "runs",
    [
        "<w:del><w:r><w:delText>10</w:delText></w:r></w:del><w:ins><w:r><w:t>14</w:t></w:r></w:ins>",
        '<w:r><w:t>14</w:t></w:r><w:r><w:footnoteReference w:id="10"/></w:r>',
        '<w:r><w:t>14</w:t></w:r><w:r><w:rPr><w:rStyle w:val="Mark"/></w:rPr><w:t>10</w:t></w:r>',
        "<w:sdt><w:sdtContent><w:r><w:t>14</w:t></w:r></w:sdtContent></w:sdt>"
        "<w:r><w:rPr><w:dstrike/></w:rPr><w:t>10</w:t></w:r>",
    ],
    ids=["tracked change", "footnote", "style", "form field"],
)
def test_word_is_read_as_it_shows_the_final_text(runs):
    book = docx.Document()
    book.styles.add_style("Mark", WD_STYLE_TYPE.CHARACTER).font.superscript = True
    table = book.add_table(2, 2)
    for cell, text in zip(
        [c for r in table.rows for c in r.cells], ["Name", "Price", "Меч", "X"], strict=True
    ):
        cell.text = text
    content = edited(saved(book), "word/document.xml", b"<w:r><w:t>X</w:t></w:r>", runs.encode())
    assert sets(content) == {"sword.price": 14}
    assert "10" in notices(content)[0]


def word_table(label, markup):
    """A table whose one value, the rifle's, is this markup."""
    content = as_docx(Table([["Name", label], ["Rifle", "X"]]))
    return edited(content, "word/document.xml", b"<w:t>X</w:t></w:r>", f"</w:r>{markup}".encode())


@pytest.mark.parametrize(
    "markup",
    [
        '<w:r><w:sym w:font="Symbol" w:char="F02D"/><w:t>3</w:t></w:r>',
        '<w:r><w:sym w:font="Symbol" w:char="002D"/><w:sym w:font="Symbol" w:char="F033"/></w:r>',
        '<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>\uf02d3</w:t></w:r>',
        "<w:r><w:noBreakHyphen/><w:t>3</w:t></w:r>",
        "<m:oMath><m:r><m:t>−</m:t></m:r><m:r><m:t>3</m:t></m:r></m:oMath>",
    ],
)
def test_word_has_many_ways_to_write_a_minus(markup):
    assert sets(word_table("Long modifier", markup)) == {"rifle.long_modifier": -3}


@pytest.mark.parametrize(
    "markup",
    [
        '<w:r><w:sym w:font="Wingdings" w:char="F02D"/><w:t>3</w:t></w:r>',
        "<w:r><w:object/></w:r>",
        "<m:oMath><m:sSup><m:e><m:r><m:t>3</m:t></m:r></m:e>"
        "<m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:oMath>",
    ],
)
def test_what_is_not_plain_text_in_word_is_refused(markup):
    assert "an equation, a symbol or an object" in error(word_table("Price", markup))


def test_a_text_box_is_named():
    box = "<w:pict><w:txbxContent><w:p><w:r><w:t>50</w:t></w:r></w:p></w:txbxContent></w:pict>"
    content = word_table("Price", f"<w:r><w:t>41</w:t>{box}</w:r>")
    assert sets(content) == {"rifle.price": 41}
    assert "value “50”" in notices(content)[0]


def test_a_link_to_a_missing_picture_does_no_harm():
    link = b'<Relationship Id="rId99" Type="image" Target="media/gone.png"/></Relationships>'
    content = word_table("Price", "<w:r><w:t>41</w:t></w:r>")
    content = edited(content, "word/_rels/document.xml.rels", b"</Relationships>", link)
    assert sets(content) == {"rifle.price": 41}


def test_a_strict_document_is_read():
    content = strict(word_table("Price", "<w:r><w:t>41</w:t></w:r>"))
    assert sets(content) == {"rifle.price": 41}


@pytest.mark.parametrize(
    "style",
    [
        "td .mark { vertical-align: super } i { vertical-align: baseline }",
        "i { vertical-align: super !important } td i.mark { vertical-align: baseline }",
        "@media screen { .mark { vertical-align: 0.4em } }",
        ".mark { font-size: 60% }",
        ".mark { font-size: 0 }",
        ".mark { opacity: 0 }",
        ".mark { position: relative; top: -0.5em }",
        "<!-- @list l0 { mso-x: 1 } .mark { vertical-align: super } p:oops( { -->",
    ],
)
def test_a_footnote_is_known_by_the_style_that_wins(style):
    page = f"<style>{style}</style><h2>Thrown</h2>" + AXE.format("14<i class=mark>2</i>")
    assert sets(page) == {"throwing-axe.price": 14}


@pytest.mark.parametrize(
    ("style", "cell"),
    [
        (".low::before { content: '−' }", "<td class=low>2</td>"),
        (r'p, tr > .low:before { color: red; content: "\2212 " }', "<td class=low>2</td>"),
        ("@media screen { i::after { content: '-' } }", "<td><i></i>2</td>"),
        ("", "<td><img src=minus.png alt='−'>2</td>"),
        ("b::before { content: attr(data-sign) }", "<td><b data-sign='−'>2</b></td>"),
        ("@media print { .low::before { content: '+' } }", "<td class=low>−2</td>"),
        (".low::before { content: '▼' }", "<td class=low>−2</td>"),
    ],
)
def test_a_sign_that_a_style_draws_is_read(style, cell):
    table = f"<table><tr><th>Name</th><th>Long modifier</th></tr><tr><td>Rifle</td>{cell}</table>"
    assert sets(f"<style>{style}</style>{table}") == {"rifle.long_modifier": -2}


@pytest.mark.parametrize("drawn", ["2", "dozen"])
def test_other_text_that_a_style_draws_is_named(drawn):
    page = f"<style>i::after {{ content: '{drawn}' }}</style><h2>Thrown</h2>"
    page += AXE.format("<i>14</i>")
    assert sets(page) == {"throwing-axe.price": 14}
    assert [notice.location.value for notice in imported(page).notices] == [drawn]


@pytest.mark.parametrize("picture", ["<img src=sign.png>", "<svg><path d='M0 0h9'/></svg>"])
def test_a_picture_before_a_number_is_named(picture):
    [notice] = notices("<h2>Thrown</h2>" + AXE.format(f"{picture}14"))
    assert "A picture before a number is skipped" in notice


def test_a_page_loads_no_other_file(tmp_path):
    (sheet := tmp_path / "hide.css").write_text("td { display: none }")
    links = f"<link rel=stylesheet href='{sheet}'><style>@import '{sheet}';</style>"
    assert sets(f"{links}<h2>Thrown</h2>{AXE.format(14)}") == {"throwing-axe.price": 14}


def test_a_document_with_no_tables_is_read_as_text():
    book = docx.Document()
    line = book.add_paragraph("Меч\t")
    line.add_run("10").font.strike = True
    line.add_run("14")
    assert sets(saved(book)) == {"sword.price": 14}
    assert sets("<ul><li>Меч — <s>10</s> 14<li>Щит — 3</ul>") == {
        "sword.price": 14,
        "shield.price": 3,
    }


def test_an_error_names_the_table_and_its_row():
    content = as_docx(Table([["Оружие", "Цена"], ["Меч", "дорого"]], title="Цены"))
    assert error(content).startswith("Цены, row 2, column “Цена”")
    assert error("# Цены\n\nОружие | Цена\n-|-\nМеч | дорого").startswith("Цены, row 5")


@pytest.mark.parametrize(
    "text",
    [
        "<h1>Метательное оружие</h1><h2>Цены</h2><p>Свежие." + AXE.format(14),
        "<p><b>Thrown</b> weapons" + AXE.format("<b>1</b>4<!-- 1 --><script>1</script>"),
        AXE.replace("<table>", "<table><caption>Thrown weapons</caption>").format(14),
        f"<table><tr><td>Меню<td><h3>Thrown weapons</h3>{AXE.format(14)}</table>",
        "<h2>Thrown</h2>" + AXE.format('14<span style="vertical-align: super">2</span>'),
        "<h2>Thrown</h2>" + AXE.format('<i style="display:none">0014</i>14<small>new</small>'),
        "<h2>Thrown</h2>" + AXE.format('14<a href="#note">2</a>'),
        f"<div hidden>{AXE.format(1)}</div><h2>Thrown</h2>{AXE.format(14)}",
        "<style>@media print { td { display: none } }</style><h2>Thrown</h2>" + AXE.format(14),
        "<h2>Thrown</h2><table><col><col style='display:none'><tr><td>Name<td>Range<td>Price"
        "<tr><td>Топор<td>5<td>14</table>",
        "# Thrown weapons\n\n" + AXE.format(14),
        "**Thrown weapons**\n\n**Name** | *Price*\n:-|-:\n[Топор](#axe) | **14**[^1]",
        "```markdown\nThrown\n| Name | Price |\n|-|-|\n| Топор | 14 |\n```",
    ],
)
def test_a_page_is_read_as_it_looks(text):
    assert sets(text) == {"throwing-axe.price": 14}


def test_a_title_does_not_pass_to_a_table_with_a_title_of_its_own():
    page = f"<h2>Melee weapons</h2>{AXE.format(1)}<p>Для броска{AXE.format(2)}"
    assert "“Для броска” names no table" in error(page)


@pytest.mark.parametrize(
    "cell",
    [
        "<ul>\n<li>Бронебойность\n 1\n<li>Оглушение</ul>",
        "<p><span style='mso-list:Ignore'>§</span>Бронебойность 1<p>Оглушение",
        "<div style='display: flex'><a>Бронебойность 1</a><a>Оглушение</a></div>",
    ],
)
def test_a_cell_may_hold_a_list(cell):
    page = f"<table><tr><td>Оружие<td>Свойства<tr><td>Меч<td>{cell}</table>"
    assert sets(page) == {"sword.properties": {"armour_piercing": 1, "stun": True}}


def test_markdown_in_a_cell_of_a_csv_is_only_text():
    assert sets('Название;Примечание\nМеч;"a | b\n-|-"') == {"sword.note": "a | b\n-|-"}


def test_a_page_nested_too_deeply_to_read_whole_is_refused():
    assert "nested too deeply" in error(AXE.format(1) + "<div>" * 3000 + AXE.format(2))
