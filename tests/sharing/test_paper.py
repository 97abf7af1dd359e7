"""What comes out of Chromium's printer."""

import io
import re

import pytest
from pypdf import PdfReader

PAPERS = {"a4": (210, 297), "letter": (216, 279)}
POINT = 25.4 / 72

# Each name opens its card and each note closes it, bar the wound boxes, whose label follows.
CROWD = """
from dataclasses import replace
from accounts.models import User
from arsenal.revisions import default_ruleset, newest_tables
from tests.warbands.helpers import roster_of
from warbands.services import share
from warbands.services import create_warband

tables = newest_tables(default_ruleset())
kits = [
    "leader sword pistol dagger sawn-off medium-armour master-shooter",
    "brute halberd exoskeleton grenade grenade grenade flamer",
    "recruit",
    "marksman sniper-rifle throwing-knife flail tower-shield heavy-armour dagger",
    "veteran spear shield javelin javelin light-armour",
]
hoarder = "fighter " + " ".join(item.slug for item in tables.items)
roster = roster_of(tables, *(kits * 3)[:14], hoarder, name="Ж" * 60)
names = ["Ш" * 52, "Пантелеймон Христофорович Загорянский-Крестовоздвиж."]
fighters = [
    replace(f, name=f"TOP{n:02} {names[n % 2]}", notes="Летопись. " * (n % 4 * 16) + f"END{n:02}")
    for n, f in enumerate(roster.fighters)
]
owner = User.objects.create_user("printer")
warband = create_warband(owner, default_ruleset(), replace(roster, fighters=tuple(fighters)))
share(warband, with_notes=True)
warband.refresh_from_db()
print(warband.shared_url)
"""


@pytest.fixture(scope="session")
def crowd(site):
    return site.python(CROWD)


def printed(page, paper):
    page.evaluate("document.fonts.ready")
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    sizes = {(round(p.mediabox.width * POINT), round(p.mediabox.height * POINT)) for p in pages}
    assert sizes == {PAPERS[paper]}
    return pages


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("locale", "last_word"), [("en", "WOUNDS"), ("ru", "РАНЫ")])
def test_no_card_is_cut_by_a_page_edge(open_page, crowd, paper, locale, last_word):
    page = open_page(f"{crowd}print/?paper={paper}", locale=locale)
    texts = [re.sub(r"\s", "", sheet.extract_text()) for sheet in printed(page, paper)]
    whole = [n for text in texts for n in re.findall(rf"TOP(\d\d).*?END\1{last_word}", text)]
    assert whole == [f"{number:02}" for number in range(15)]
    assert "TOP00" in texts[0]
    assert len(texts) > 2

    page.emulate_media(media="print")
    assert page.evaluate(
        "[...document.querySelectorAll('.card')].every(c => c.scrollWidth <= c.clientWidth)"
    )


@pytest.mark.parametrize("paper", PAPERS)
def test_no_row_of_the_sheet_is_cut_by_a_page_edge(open_page, crowd, paper):
    page = open_page(f"{crowd}print/?layout=sheet&paper={paper}", locale="ru")
    texts = [re.sub(r"\s", "", sheet.extract_text()) for sheet in printed(page, paper)]
    whole = [n for text in texts for n in re.findall(r"TOP(\d\d).*?END\1", text)]
    assert whole == [f"{number:02}" for number in range(15)]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("locale", ["en", "ru"])
def test_the_reference_and_the_templates_are_one_page_each(open_page, paper, locale):
    page = open_page(f"/warbands/table/reference/?paper={paper}", locale=locale)
    [sheet] = printed(page, paper)
    assert "§6.5" in sheet.extract_text()
    page.goto(f"/warbands/table/templates/?paper={paper}")
    assert len(printed(page, paper)) == 1


def outlines(sheet):
    """The width and height in millimetres of each line that is drawn, by the points on it."""
    found, points = [], []

    def note(operator, operands, matrix, _text_matrix):
        if operator in (b"m", b"l", b"c"):
            points.append((operands[-2] * matrix[0] * POINT, operands[-1] * matrix[3] * POINT))
        elif points and operator != b"h":
            found.append(tuple(max(axis) - min(axis) for axis in zip(*points, strict=True)))
            points.clear()

    sheet.extract_text(visitor_operand_before=note)
    return found


@pytest.mark.parametrize(
    ("paper", "label", "step"), [("letter", "1 inch", 25.4), ("a4", "20 mm", 20)]
)
def test_the_templates_are_true_to_scale(open_page, paper, label, step):
    page = open_page(f"/warbands/table/templates/?paper={paper}&step=10")
    with page.expect_navigation():
        page.get_by_label(label).click()
    [sheet] = printed(page, paper)
    drawn = outlines(sheet)
    for size in [(100, 0), (3 * step, 3 * step), (3 * step, 8 * step)]:
        assert pytest.approx(size, abs=0.2) in drawn
