"""The battlefield on phones and on a desk: taps, the camera, the keyboard and animation."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, serious_violations

# The sides start nine steps apart, on bare ground too large for a phone's screen.
BATTLE = """
import json
from accounts.models import User
from django.test import Client
from combat.starting import setup
from combat.terms import Terms
from rules.scenarios.released import as_a_scenario
from rules.battlefield import read_battlefield
from tests.battlefield.helpers import BLUE, RED
from tests.warbands.helpers import warband_of
from web.tokens import new_token

rows = ["." * 20] * 30
rows[0], rows[5], rows[9] = "a" * 20, "*".center(21, ".")[:20], "b" * 20
terms = Terms(2, False, as_a_scenario("hold", False), read_battlefield("\\n".join(rows)))
users, sessions = [User.objects.create_user(new_token()) for _ in "ab"], []
dice = setup.Preferences(real_dice=True, decide_for_me=True)
battle = setup.invite(users[0], warband_of(users[0], *RED, name="Red"), terms, dice)
invitation = battle.seats.get(side=1).token
setup.join(users[1], invitation, warband_of(users[1], *BLUE, name="Blue"), dice)
for user in users:
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    sessions.append(client.cookies["sessionid"].value)
print(json.dumps([battle.get_absolute_url(), sessions]))
"""
COUNT_ANSWERS = """() => {
  window.answers = 0;
  document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
    if (target.id === "battle" && !detail.requestConfig.path.includes("seen=")) window.answers += 1;
  });
}"""

COUNT_SOUNDS = """() => {
  window.sounds = 0;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (time) {
    window.sounds += 1;
    stop.call(this, time);
  };
}"""

NOTE_WHAT_IS_INERT = """() => document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "battle") return;
  const isInert = (button) => getComputedStyle(button).pointerEvents === "none";
  window.inert = [...target.querySelectorAll("#move button")].filter(isInert).map(b => b.value);
})"""


class Device:
    def __init__(self, page):
        self.page, self.dock, self.taps = page, page.locator("#dock"), 0
        page.evaluate(COUNT_ANSWERS)

    def answered(self, gesture):
        answers = self.page.evaluate("answers")
        gesture()
        self.page.wait_for_function("before => answers > before", arg=answers)

    def tap(self, *selectors):
        for selector in selectors:
            self.taps += 1
            target = self.page.locator(selector).first
            # Playwright would retry a click that comes too soon by scrolling the page.
            expect(target).not_to_have_css("pointer-events", "none")
            expect(self.page.locator(".tap-shield")).to_have_count(0)
            self.answered(target.click)

    def press(self, *commands):
        self.tap(*(f'#dock [value="{command}"]' for command in commands))

    def end_activation(self):
        expect(self.dock).to_contain_text("End the activation")
        if self.dock.locator("#end-early").count():
            self.tap("#end-early")
        self.press("end")

    def roll(self, *faces):
        self.press(*(f"face:{face}" for face in faces))

    def order(self, *selectors):
        """Tap these and confirm. Returns the number of taps."""
        self.taps = 0
        for selector in selectors:
            self.tap(selector)
            assert self.height_of("#battlefield") >= PHONE["height"] / 2
            expect(self.dock).to_be_in_viewport(ratio=0.99)
        self.tap("#confirm")
        return self.taps

    def height_of(self, selector):
        return self.page.locator(selector).bounding_box()["height"]

    @property
    def hex_width(self):
        return self.page.evaluate("52 * document.getElementById('pieces').getScreenCTM().a")


def at(column, row):
    return f'[data-hex="{column},{row}"]'


@pytest.fixture
def deployed(site, open_page):
    """Red is to act, on 10,0, 8,0 and 12,0. Blue stands on 9,9, 11,9 and 7,9."""

    def deployed(red_options=None, blue_options=None):
        path, sessions = json.loads(site.python(BATTLE))
        devices = []
        for session, options in zip(sessions, (red_options, blue_options), strict=True):
            page = open_page("/healthz", **(options or {}))
            page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
            page.goto(path)
            devices.append(Device(page))
        red, blue = devices
        red.press("begin", "face:6")
        blue.roll(1)
        red.press("deploy:0")
        blue.press("deploy:1")
        expect(red.page.locator("#token-0.selected")).to_be_visible()
        return red, blue

    return deployed


def test_deploy_waits_when_it_comes_under_the_thumb_and_a_tap_on_a_hex_places_a_fighter(open_page):
    page = open_page("/battles/new/?devices=one")
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_selector("#battlefield")
    page.wait_for_load_state()
    device = Device(page)
    page.evaluate(NOTE_WHAT_IS_INERT)
    device.press("begin")
    (deploy,) = page.evaluate("inert")
    assert deploy.startswith("deploy:")

    token = "#token-0" if deploy == "deploy:0" else "#token-8"
    before = page.locator(token).get_attribute("transform")
    device.answered(lambda: page.locator(token).dispatch_event("click"))
    device.answered(lambda: page.locator("[data-hex]").first.dispatch_event("click"))
    expect(page.locator(token)).not_to_have_attribute("transform", before)


def test_a_costly_button_that_comes_unasked_takes_no_tap_at_first(deployed):
    red, blue = deployed()
    blue.page.evaluate(NOTE_WHAT_IS_INERT)
    red.order(at(11, 3), ".attack")
    expect(blue.dock).to_contain_text("Fire pre-emptively?")
    assert blue.page.evaluate("inert") == ["choose:0", "choose:1"]
    blue.press("choose:1")


def test_two_phones_play_a_scenario_with_a_scattered_grenade_and_a_pre_emptive_shot(deployed):
    red, blue = deployed(blue_options={"color_scheme": "dark"})

    assert red.order(at(11, 3), ".attack") == 3  # The rifleman moves, and fires at the pistol.
    expect(blue.dock).to_contain_text("Fire pre-emptively?")
    expect(blue.page.locator("#token-0")).to_have_attribute("transform", "translate(624 165)")
    blue.press("choose:0")
    red.roll(1)
    blue.roll(6, 5)  # He fires first, and hits
    red.roll(1)
    blue.press("total:2")
    red.roll(1, 1, 4)  # The rifle only clicks.
    for device in (red, blue):
        expect(device.page.locator("#effects .damage")).to_have_count(1)
        expect(device.page.locator("#effects .misfired")).to_contain_text("Misfire!")

    red.tap(at(9, 4), '.attack[href*="target=4"]')
    expect(red.page.locator("#chance-4")).to_contain_text("%")
    assert serious_violations(red.page) == []
    red.tap("#confirm")
    red.roll(1)
    red.page.click('[name=die0][value="3"]')  # The grenade goes three steps to three o'clock.
    red.tap('[name=next-die0][value="3"]')
    expect(blue.page.locator("#effects .scatter")).to_have_count(1)
    expect(blue.page.locator("#journal")).to_contain_text("O10")

    assert red.order(at(13, 3)) == 2
    red.end_activation()

    expect(blue.page.locator("#token-3.selected")).to_be_visible()
    assert serious_violations(blue.page) == []
    blue.end_activation()
    assert red.order(at(10, 5)) == 2  # on to the marker
    red.end_activation()
    blue.end_activation()
    for device in (red, blue):
        expect(device.dock).to_contain_text("Won by Red")

    blue.page.goto(blue.page.url.split("?")[0] + "replay/?step=3")
    blue.page.get_by_role("button", name="Next step").click()
    expect(blue.page.locator("#effects .misfire")).to_have_count(1)
    expect(blue.page.locator(".scenery")).to_be_visible()


@pytest.mark.main_job
def test_a_phone_frames_the_reach_pinches_and_charges_in_two_taps(deployed):
    red, blue = deployed({"has_touch": True, "reduced_motion": "reduce"}, {"viewport": DESKTOP})

    assert red.hex_width >= 28
    for hex_ in red.page.locator("[data-hex]").all()[-12:]:
        expect(hex_).to_be_in_viewport()

    before, touches = red.hex_width, red.page.context.new_cdp_session(red.page)
    for kind, apart in (("touchStart", 40), ("touchMove", 50), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": 180 + way * apart, "y": 300} for way in (-1, 1) if apart]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert red.hex_width == pytest.approx(1.5 * before, rel=0.02)

    red.page.locator(".marker").first.dispatch_event("click", {"clientX": 180, "clientY": 2000})
    expect(red.page.locator(".ghost")).to_have_count(1)  # A tap out of reach: as far as he can go.
    expect(red.page.locator(".field-hint.refusal")).to_contain_text("no way there within his move")
    red.tap("#token-0")

    assert red.order(".attack") == 2  # a shot
    red.press("back")
    red.tap("#unit-1")
    assert red.order(".attack") == 2  # a charge
    expect(red.page.locator(".melee")).to_have_count(1)
    assert red.page.evaluate("document.getAnimations().length") == 0

    expect(blue.page.locator(".melee")).to_have_count(1)
    for part in ("#scenery", "#unit-0", "#unit-5", "#journal", "#dock"):
        expect(blue.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_sound_is_loaded_once_chosen_and_a_stamp_stands_still_with_reduced_motion(deployed):
    red, blue = deployed({"reduced_motion": "reduce"})
    page = red.page
    page.evaluate(COUNT_SOUNDS)
    assert page.evaluate("performance.getEntries().every(one => !one.name.includes('sounds.js'))")
    page.click(".battle-bar .menu summary")
    page.click("#sound")
    page.wait_for_function("() => sounds === 2")  # The two notes of "your turn".

    red.order(at(11, 3), ".attack")
    blue.press("choose:0")
    red.roll(1)
    blue.roll(6)
    expect(page.locator(".stamp")).to_have_css("opacity", "1")
    expect(page.locator(".stamp")).to_be_in_viewport()
    blue.roll(5)
    page.wait_for_function("() => sounds > 6")  # Two turns of his, and the shot.
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    expect(blue.page.locator("#sound")).to_have_attribute("aria-pressed", "false")


def test_the_keyboard_gives_orders_and_a_screen_reader_hears_them(deployed):
    red, _ = deployed({"viewport": DESKTOP})
    keyboard, announcer = red.page.keyboard, red.page.locator("#announcer")

    red.page.locator("#viewport").focus()
    keyboard.press("ArrowDown")
    keyboard.press("ArrowDown")
    expect(red.page.locator(":focus")).to_have_accessible_name("K3")
    red.answered(lambda: keyboard.press("Enter"))
    expect(announcer).to_contain_text("Could charge him there")
    red.answered(lambda: keyboard.press("Enter"))
    expect(announcer).to_contain_text("moves from K1 to K3")

    red.page.get_by_role("link", name="Go to…").focus()
    for _ in ("the list", "its first hex, by the marker", "the move"):
        red.answered(lambda: keyboard.press("Enter"))
    expect(announcer).to_contain_text("moves from I1 to K6")


def test_the_briefing_comes_once_to_each_player_and_costs_no_tap(site, open_page):
    def is_shown(page):
        return page.evaluate("document.getElementById('briefing').matches(':popover-open')")

    path, sessions = json.loads(site.python(BATTLE))
    red, blue = open_page("/healthz"), open_page("/healthz")
    for page, session in zip((red, blue), sessions, strict=True):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        page.goto(path)
        expect(page.locator("#dock")).to_contain_text("for each marker")
        assert not is_shown(page)

    Device(red).press("begin")
    assert not is_shown(red)
    blue.wait_for_function("() => document.querySelector('#briefing:popover-open')")
    assert serious_violations(blue) == []
    for page in (red, blue):
        page.reload()
        assert not is_shown(page)
    Device(blue).tap("#score")
    expect(blue.locator("#dock")).to_contain_text("for each marker")
    assert serious_violations(blue) == []
