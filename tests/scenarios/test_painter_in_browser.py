"""The battlefield editor under a finger, a mouse and a keyboard."""

import json

import pytest
from playwright.sync_api import expect

from combat.screens.battlefield import plane
from rules.battlefield import Hex, neighbours, read_battlefield
from rules.battlefield.terrain import WALL, WATER
from scenarios.painter.shaping import blank, is_mirrored
from tests.browser import DESKTOP, PHONE, serious_violations
from tests.editor.test_in_browser import NEW_CLUB
from tests.scenarios.rows import YARD

ON_SCREEN = """([x, y]) => {
    const toScreen = document.getElementById("pieces").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(toScreen);
    return {x: point.x, y: point.y};
}"""
DRAW = "**/draw-battlefield/"


@pytest.fixture(scope="module")
def clubs(site):
    return json.loads(site.python(NEW_CLUB))


class Easel:
    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)

    @property
    def map(self):
        return read_battlefield(self.page.locator("#map").input_value())

    def painted(self, terrain):
        return set(self.map.by_terrain.get(terrain, ()))

    def at(self, hex_):
        point = plane.centre(Hex(*hex_))
        return self.page.evaluate(ON_SCREEN, [point.real, point.imag])

    def touch(self, kind, *points):
        fingers = [point | {"id": number} for number, point in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def stroke(self, first, *rest):
        self.touch("touchStart", self.at(first))
        for hex_ in rest:
            self.touch("touchMove", self.at(hex_))
        self.touch("touchEnd")

    def pick(self, brush):
        self.page.get_by_role("radio", name=brush).check()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def wait_for_the_scenery(self):
        expect(self.page.locator("#wet > *")).to_have_count(0)


@pytest.fixture
def open_easel(site, clubs, open_page):
    session, slugs = clubs

    def open_easel(viewport=PHONE, **options):
        page = open_page("/healthz", viewport=viewport, has_touch=viewport is PHONE, **options)
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        page.goto(f"/arsenal/{slugs.pop()}/new-battlefield/")
        return Easel(page)

    return open_easel


@pytest.mark.main_job
def test_a_map_is_painted_by_finger_mended_and_saved(open_easel):
    easel = open_easel()
    page = easel.page
    easel.stroke((2, 6), (8, 6))
    line = {Hex(column, 6) for column in range(2, 9)}
    assert easel.painted(WALL) == line | set(map(easel.map.half_turned, line))

    page.get_by_label("Wide").check()
    easel.stroke((12, 10))
    easel.pick("marker")
    easel.stroke((12, 10), (14, 10))
    assert easel.map.markers == (Hex(12, 10), Hex(7, 19))
    assert set(neighbours(Hex(12, 10))) <= easel.painted(WALL)
    expect(page.locator("#verdict")).to_have_text("A marker is walled in.")
    expect(page.locator(".trouble.bad")).to_be_visible()
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.get_by_label("Name in English").fill("Quarry")
    easel.press("Preview and save")
    expect(page.locator("#refused")).to_contain_text("A marker is walled in.")
    easel.press("Undo")  # The history has outlived the refusal.
    easel.press("Undo")
    easel.press("Redo")
    easel.press("Undo")
    page.locator("#viewport").scroll_into_view_if_needed()
    easel.stroke((12, 10))
    expect(page.locator("#verdict")).to_have_text("Fit to fight on.")
    painted = easel.map
    easel.press("Preview and save")
    page.locator("[name=apply]").click()
    expect(page.get_by_text("The changes are applied.")).to_be_visible()
    page.goto(f"/arsenal/{page.url.split('/')[4]}/battlefields/quarry/")
    assert (easel.map, len(painted.markers)) == (painted, 2)


def test_a_stroke_shows_with_no_answer_and_outlives_a_reload(open_easel):
    easel = open_easel()
    page = easel.page
    page.route(DRAW, lambda route: route.abort())
    easel.pick("water")
    easel.touch("touchStart", easel.at((3, 8)))
    expect(page.locator("#wet [href='#swatch-water']")).to_have_count(2)
    easel.touch("touchEnd")
    easel.stroke((5, 8))
    expect(page.locator("#unreached")).to_be_visible()
    painted = easel.map

    page.reload()
    expect(page.locator("#wet [href='#swatch-water']")).to_have_count(4)
    assert easel.map == painted
    page.unroute(DRAW)
    easel.wait_for_the_scenery()
    expect(page.locator("#unreached")).to_be_hidden()
    easel.press("Undo")
    assert easel.painted(WATER) == {Hex(3, 8), Hex(16, 21)}


def test_a_late_answer_takes_no_stroke_away(open_easel):
    easel, held = open_easel(), []
    easel.page.route(DRAW, lambda route: held.append(route))
    easel.stroke((3, 8))
    easel.stroke((5, 8))
    expect(easel.page.locator("#wet > *")).to_have_count(4)
    with easel.page.expect_request(DRAW):
        held.pop().continue_()
    expect(easel.page.locator("#wet > *")).to_have_count(2)
    assert len(easel.painted(WALL)) == 4
    held.pop().continue_()
    easel.wait_for_the_scenery()


def test_the_largest_map_is_zoomed_and_panned_by_two_fingers_which_paint_nothing(open_easel):
    easel = open_easel()
    page = easel.page
    page.get_by_label("Columns").fill("60")
    page.get_by_label("Rows").fill("59")
    easel.press("Resize")
    expect(page.locator("#findings")).to_contain_text("60 × 59")

    def hex_width():
        return easel.at((31, 20))["x"] - easel.at((30, 20))["x"]

    def fingers(apart, shift=0):
        return [{"x": middle["x"] + shift + way * apart, "y": middle["y"]} for way in (-1, 1)]

    middle, far = easel.at((30, 20)), hex_width()
    easel.touch("touchStart", fingers(15)[0])
    easel.touch("touchStart", *fingers(15))
    for step in (fingers(50), fingers(90), fingers(90, shift=40)):
        easel.touch("touchMove", *step)
    easel.touch("touchEnd")
    assert hex_width() == pytest.approx(6 * far, rel=0.05)
    assert easel.at((30, 20))["x"] == pytest.approx(middle["x"] + 40, abs=8)
    assert easel.map == blank(60, 59)

    easel.stroke((30, 20))
    assert (easel.painted(WALL), is_mirrored(easel.map)) == ({Hex(30, 20), Hex(30, 38)}, True)
    page.get_by_label("Pan", exact=True).check()
    before = easel.at((30, 20))["x"]
    easel.stroke((30, 20), (29, 20), (26, 20))
    assert (len(easel.painted(WALL)), easel.at((30, 20))["x"] < before) == (2, True)


def test_the_mouse_and_the_keyboard_paint_too(open_easel):
    easel = open_easel(DESKTOP)
    page = easel.page
    page.mouse.move(**easel.at((0, 4)))
    page.mouse.down()
    page.mouse.move(**easel.at((2, 4)))
    page.mouse.up()
    assert len(easel.painted(WALL)) == 6
    page.keyboard.press("Control+z")
    assert not easel.painted(WALL)

    for key in ("4", "ArrowLeft", "Space", "Shift+ArrowDown", "ArrowDown", "6", "Enter"):
        page.keyboard.press(key)
    assert {Hex(9, 7), Hex(9, 8)} < easel.painted(WATER)
    expect(page.locator("#spoken")).to_have_text("J10: zone A")
    assert Hex(10, 20) in easel.map.zone(1)
    page.get_by_label("Mirror").uncheck()
    page.locator("#viewport").press("5")
    page.keyboard.press("Space")
    assert easel.painted(WALL) == {Hex(9, 9)}
    expect(page.locator("#findings")).to_contain_text("The halves differ")


def test_text_is_pasted_and_downloaded_and_bad_text_leaves_the_map(open_easel):
    easel = open_easel(DESKTOP)
    page = easel.page
    page.get_by_text("Paste or export its text").click()
    page.locator("#map").fill(YARD.battlefield.text.upper())
    expect(page.locator("#findings")).to_contain_text("12 × 9")
    page.locator("#map").fill("a a\n. ?")
    expect(page.locator("#unreadable")).to_contain_text("Line 2")
    expect(page.locator("#findings")).to_contain_text("12 × 9")
    easel.press("Undo")
    assert easel.map == blank(20, 30)
    expect(page.locator("#unreadable")).to_be_empty()
    easel.press("Redo")
    with page.expect_download() as download:
        easel.press("Download")
    assert download.value.path().read_text() == YARD.battlefield.text


def test_a_change_of_size_is_undone_at_once_with_no_answer(open_easel):
    easel = open_easel()
    page = easel.page
    page.get_by_label("Rows").fill("10")
    easel.press("Resize")
    expect(page.locator("#findings")).to_contain_text("20 × 10")
    page.route(DRAW, lambda route: route.abort())
    easel.press("Undo")
    expect(page.get_by_label("Rows")).to_have_value("30")
    expect(page.locator("#wet > *")).to_have_count(600)
    easel.stroke((2, 25))
    assert easel.painted(WALL) == {Hex(2, 25), Hex(17, 4)}
