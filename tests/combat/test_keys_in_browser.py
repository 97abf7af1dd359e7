"""Whole orders from the keyboard, with no Tab, and real dice in quick succession."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, serious_violations
from tests.combat.test_in_browser import AWAIT_AN_ANSWER

pytestmark = pytest.mark.slow

BATTLE = """
import json
from django.test.utils import setup_test_environment
from accounts.models import User
from combat.starting import setup
from computer import Level
from tests.battlefield.test_march import AXEMEN, PLAIN
from tests.combat.helpers import Player, on_one_device
from tests.warbands.helpers import warband_of
from web.tokens import new_token

setup_test_environment()
user = User.objects.create_user(new_token())
{}
print(json.dumps([player.url, player.client.cookies["sessionid"].value]))
"""
AGAINST_THE_COMPUTER = """
from combat.play import actions
from combat.play.moves import make_move
from rules.battle.actions import Begin, Deploy
from types import SimpleNamespace
warbands = [warband_of(user, *AXEMEN), warband_of(user, "fighter axe")]
player = Player(user, setup.start_battle(user, warbands, PLAIN, computer=Level.EASY))
faces = iter([5, 0])
actions.APP_DICE = SimpleNamespace(randrange=lambda _: next(faces))
opening = lambda game: [actions.begin(game, one, 0) for one in (Begin(), Deploy(), Deploy())]
make_move(user, player.key, player.battle.step, opening)
"""
AT_A_TABLE = """
player = on_one_device(user, ["leader axe", "marksman rifle"], ["leader axe"])
player.tap("decide:0:1")
player.tap("decide:1:1")
"""


class Keyboard:
    def __init__(self, site, open_page, battle, viewport=DESKTOP):
        path, session = json.loads(site.python(BATTLE.format(battle)))
        self.page = open_page("/healthz", viewport=viewport, reduced_motion="reduce")
        self.page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        self.page.goto(path)
        self.dock, self.focus = self.page.locator("#dock"), self.page.locator(":focus")
        expect(self.dock).to_be_visible()
        self.devtools = self.page.context.new_cdp_session(self.page)

    def send(self, *keys):
        """Each asks the server for something. A pair is a Russian letter and its key."""
        for key in keys:
            self.page.evaluate(AWAIT_AN_ANSWER)
            if isinstance(key, tuple):
                pressed = {"type": "keyDown", "key": key[0], "code": key[1]}
                self.devtools.send("Input.dispatchKeyEvent", pressed)
            else:
                self.page.keyboard.press(key)
            self.page.wait_for_function("() => window.isAnswered")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


def test_an_activation_against_the_computer_needs_no_tab(site, open_page):
    keys = Keyboard(site, open_page, AGAINST_THE_COMPUTER)
    page, dock = keys.page, keys.dock

    keys.press("Escape")  # the briefing
    keys.send(("и", "KeyB"))
    expect(dock).to_contain_text("Do that")
    keys.send("Escape")
    expect(keys.focus).to_have_id("viewport")
    keys.send("?")
    expect(dock).to_contain_text("The next fighter")
    assert serious_violations(page) == []
    keys.send("Escape", "Shift+Digit2")
    expect(page.locator("#token-1.selected")).to_be_visible()

    keys.press("ArrowDown")
    keys.send("Enter")
    expect(page.locator("#confirm")).to_have_attribute("value", "move:1:5,1")
    keys.press("ArrowDown")  # from the button back to the picture, and on from the hex chosen
    keys.send("Enter")
    expect(page.locator("#confirm")).to_have_attribute("value", "move:1:6,2")  # The column zigzags.
    keys.send("Enter")
    expect(keys.focus).to_have_id("viewport")

    expect(page.locator("#advance")).to_have_attribute("aria-keyshortcuts", "A")
    keys.send(("ф", "KeyA"))
    expect(dock).to_contain_text("2 fighters advance")
    assert serious_violations(page) == []
    keys.send("Enter")
    expect(page.locator(".battle-bar")).to_contain_text("Turn 2")
    expect(keys.focus).to_have_id("viewport")


def test_real_dice_keep_the_focus_and_take_a_quick_second_tap_on_one_face(site, open_page):
    keys = Keyboard(site, open_page, AT_A_TABLE, PHONE)
    page, dock = keys.page, keys.dock

    keys.send("2", "1")
    keys.press("2")
    expect(page.locator("[name=distance]").nth(1)).to_be_checked()
    keys.send("Enter")
    expect(keys.focus).to_have_attribute("name", "die0")
    keys.send("Escape", "1", "1", "c")  # The shot is dropped, for a charge.
    keys.press("f")  # On to the melee
    keys.send("f")

    keys.press("ArrowRight", "ArrowRight", "Enter")
    expect(page.locator("[name=die0]:checked")).to_have_value("3")
    expect(keys.focus).to_have_attribute("name", "die1")
    keys.press("Backspace")
    expect(page.locator(".pool :checked")).to_have_count(0)

    box = page.locator('[name=die0][value="2"]').bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=80)
    expect(page.locator('.pool [value="2"]:checked')).to_have_count(2)
    keys.press(*["1"] * (page.locator(".pool fieldset:invalid").count() - 1))
    keys.send("1")
    expect(dock.get_by_role("heading")).to_contain_text("Damage")
