import re
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations

AWAIT_AN_ANSWER = """() => {
  window.isAnswered = false;
  window.noteAnswer ??= ({ target, detail }) => {
    if (target.id === "battle" && !detail.requestConfig.path.includes("seen=")) isAnswered = true;
  };
  document.addEventListener("htmx:afterSettle", noteAnswer);
}"""


class Phone:
    """A battle page, and a count of the taps made on it."""

    def __init__(self, page):
        self.page, self.dock, self.taps = page, page.locator("#dock"), 0

    def tap(self, target):
        """Tap, and wait until the server's answer is on the page."""
        self.page.evaluate(AWAIT_AN_ANSWER)
        self.touch(target)
        self.page.wait_for_function("() => window.isAnswered")

    def touch(self, target):
        self.taps += 1
        # A shield takes the second half of a double tap, and Playwright would retry by scrolling.
        expect(self.page.locator(".tap-shield")).to_have_count(0)
        target.click()

    def press(self, name):
        self.tap(self.button(name))

    def ending(self):
        """The button that ends the activation, which is asked for while some have yet to act."""
        expect(self.dock).to_contain_text("End the activation")
        if self.dock.locator("#end-early").count():
            self.tap(self.dock.locator("#end-early"))
        return self.button("End the activation")

    def end_activation(self):
        self.tap(self.ending())

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def fighter(self, number):
        return self.page.locator(f"#unit-{number}")

    def aim(self, shooter, target, band=0):
        self.tap(self.fighter(shooter))
        self.tap(self.fighter(target))
        self.touch(self.page.locator("[name=distance]").nth(band))

    def roll(self, purpose, *faces):
        expect(self.dock.get_by_role("heading")).to_contain_text(purpose)
        if not self.dock.locator(".pool").count():
            keys = f'[value="face:{faces[0]}"], [value="total:{sum(faces)}"]'
            return self.tap(self.dock.locator(keys))
        rows = self.dock.locator(".pool fieldset")
        dice = [rows.nth(row).locator(f'[value="{face}"]') for row, face in enumerate(faces)]
        for die in dice[:-1]:
            self.touch(die)
        return self.tap(dice[-1])

    def check_accessibility(self):
        assert serious_violations(self.page) == []


def start(page, button="Start the battle"):
    form = urlsplit(page.url).path
    page.get_by_role("button", name=button).click()
    # The answer to the last choice rewrites the query, which passes for a navigation too.
    page.wait_for_url(lambda url: urlsplit(url).path != form)
    return Phone(page)


def unfold(page):
    """Opens every choice of a new battle."""
    page.locator(".choice-line").evaluate_all("folds => folds.forEach(one => one.open = true)")
    return page


def at_a_table(page):
    unfold(page)
    page.get_by_label("At a real table").check()
    page.get_by_label("On this device").check()
    page.get_by_label("Our own scenario").check()
    expect(page.locator("#choose-scenario > summary")).to_contain_text("Our own scenario")
    return page


def test_a_new_battle_is_one_screen_whose_summary_follows_the_choices(open_page):
    page = open_page("/battles/new/")
    expect(page.locator("#choose-options")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Start the battle")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") < 1300

    page.locator("#choose-scenario > summary").press("Enter")
    page.get_by_label("Raid The defender").check()
    expect(page.locator("#choose-battlefield > summary")).to_contain_text("The redoubt")
    expect(page.get_by_label("Raid The defender")).to_be_focused()
    page.get_by_label("I defend").check()
    expect(page.locator("#terms")).to_contain_text("You are the defender.")
    page.reload()
    expect(page.locator("#choose-scenario > summary")).to_contain_text("Raid · I defend")
    assert serious_violations(unfold(page)) == []
    expect(start(page).dock).to_be_visible()


def red_goes_first(red, blue):
    red.press("Roll for the first turn")
    if red is blue:
        return red.roll("Roll-off", 6, 1)
    red.roll("Roll-off", 6)
    return blue.roll("Roll-off", 1)


def build_a_warband(page):
    page.goto("/warbands/new/")
    page.get_by_label("An empty roster").check()
    page.get_by_role("button", name="Create the warband").click()
    page.wait_for_load_state("networkidle")
    for profile, total in (("leader", "70"), ("fighter", "95"), ("fighter", "120")):
        page.click(f"#hire-{profile}")
        expect(page.locator("#total")).to_have_text(total)
    page.locator("#card-f1").get_by_role("button", name="Equip").click()
    page.get_by_role("button", name="Buy: Sword").click()
    expect(page.locator("#total")).to_have_text("130")
    page.get_by_role("radio", name="Firearms").check()
    page.get_by_role("button", name="Buy: Pistol").click()
    expect(page.locator("#total")).to_have_text("145")


@pytest.mark.main_job
def test_from_an_empty_roster_to_a_victory_on_a_phone(open_page, own_site):
    page = open_page(on=own_site)
    build_a_warband(page)
    page.goto("/battles/new/")
    at_a_table(page)
    page.get_by_role("group", name="Opposing warband").get_by_role("radio").first.check()
    page.get_by_label("Real dice").check()
    phone = start(page)
    red_goes_first(phone, phone)

    phone.aim(0, 3)
    page.reload()
    expect(page.locator("[name=distance]").first).to_be_checked()
    phone.press("Shoot")
    page.reload()
    phone.press("Hold fire")
    phone.touch(page.locator('[name=die0][value="5"]'))
    own_site.stop()
    expect(page.get_by_text("No connection")).to_be_visible()
    own_site.start()
    expect(page.get_by_text("No connection")).to_be_hidden()
    phone.tap(page.locator('[name=next-die0][value="1"]'))
    expect(phone.dock).to_contain_text("Damage")
    for side in (0, 1):
        page.goto(page.url.partition("?")[0] + "?panel=preferences")
        phone.tap(page.locator(f'[value="real_dice:{side}:0"]'))
    phone.tap(page.get_by_role("link", name="Close"))
    expect(phone.fighter(3)).not_to_contain_text("8/8")
    expect(phone.fighter(0)).to_contain_text("unloaded")

    for _ in range(300):
        if page.locator(".verdict").count():
            break
        fight_on(phone)
    expect(phone.dock).to_contain_text("Won by")
    expect(page.locator("#journal")).to_contain_text("Combat result")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def fight_on(phone):
    """Whoever is free charges the first enemy; otherwise do what the dock suggests."""
    page = phone.page
    free = page.locator(".acting .unit:not(.out, .acted):not(:has(.chip.warn [href$=swords]))")
    if page.locator(".idle").count() and free.count():
        phone.tap(free.first)
        phone.tap(page.locator(".charge-at").first)
    else:
        phone.tap(phone.dock.locator(".primary"))


def test_a_plain_shot_is_four_taps_and_a_charge_two(open_page):
    phone = start(at_a_table(open_page("/battles/new/")))
    phone.check_accessibility()
    phone.press("Roll for the first turn")
    if phone.page.locator(".side-b.acting").count():
        phone.end_activation()
    for fighter in range(16):
        expect(phone.fighter(fighter)).to_be_in_viewport()

    phone.taps = 0
    phone.aim(2, 9)  # a musket at a man with no gun
    expect(phone.button("Shoot")).to_be_in_viewport(ratio=1)
    expect(phone.dock).to_contain_text("misfire")  # The odds are dimmed until they have come.
    phone.check_accessibility()
    phone.press("Shoot")
    assert phone.taps == 4
    expect(phone.dock.locator(".told .gist").first).to_be_in_viewport(ratio=1)

    phone.taps = 0
    phone.tap(phone.fighter(6))
    phone.check_accessibility()
    phone.press("Charge at Proshka")
    assert phone.taps == 2
    phone.page.locator("#to-melee").dblclick(delay=60)
    expect(phone.dock).to_contain_text("Yet to act")
    phone.page.locator(".rounds").evaluate("fold => fold.open = true")
    phone.press("Fight:")
    expect(phone.button("End the activation")).to_be_in_viewport(ratio=1)
    phone.check_accessibility()


def test_taps_that_go_on_after_a_move_forfeit_no_orders(open_page):
    phone = start(at_a_table(open_page("/battles/new/")))
    phone.press("Roll for the first turn")
    phone.tap(phone.page.locator(".acting .unit").first)
    box = phone.button("Move").bounding_box()
    phone.press("Move")
    for _ in range(2):  # The link to the question, and then the way back from it.
        expect(phone.page.locator(".tap-shield")).to_have_count(0)
        with phone.page.expect_request(lambda request: "seen=" not in request.url) as sent:
            phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert sent.value.method == "GET"
        expect(phone.page.locator(".htmx-request")).to_have_count(0)
    expect(phone.dock).to_contain_text("Yet to act")
    expect(phone.page.locator("#journal .step")).to_have_count(2)


def test_a_double_tap_on_the_page_acts_once(open_page):
    phone = start(at_a_table(open_page("/battles/new/")))
    phone.press("Roll for the first turn")
    phone.ending().dblclick(delay=60)
    expect(phone.page.locator("#journal .step")).to_have_count(2)
    phone.page.reload()
    expect(phone.page.locator("#journal .step")).to_have_count(2)


@pytest.mark.parametrize("gap", [100, 300])
def test_a_double_tap_undoes_one_action_and_a_second_tap_another(open_page, gap):
    phone = start(at_a_table(open_page("/battles/new/")))
    phone.press("Roll for the first turn")
    for _ in range(3):
        phone.end_activation()
    undone, box = phone.page.locator("#journal .undone"), phone.button("Undo").bounding_box()
    expect(phone.page.locator(".tap-shield")).to_have_count(0)
    phone.page.clock.install()  # so that a busy machine does not stretch the gap
    phone.page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    for _ in range(2):
        phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
        expect(undone).to_have_count(1)
        phone.page.clock.run_for(gap)
    phone.page.clock.resume()
    phone.press("Undo")
    expect(undone).to_have_count(2)
    phone.press("Redo")
    expect(undone).to_have_count(1)


def test_a_reload_keeps_a_half_filled_correction_and_ticked_victims(open_page):
    page = at_a_table(open_page("/battles/new/"))
    page.get_by_label("Real dice").check()
    phone = start(page)
    red_goes_first(phone, phone)
    page.goto(page.url.partition("?")[0] + "?fighter=9&panel=correct")
    page.get_by_label("Note").fill("Fell off")
    page.reload()
    expect(page.get_by_label("Note")).to_have_value("Fell off")

    phone.tap(page.get_by_role("link", name="Close"))
    phone.aim(4, 9)  # a grenade at a man with no gun
    phone.press("Throw")
    phone.roll("", 5)
    victim = phone.dock.get_by_label("Senka Stump")
    phone.touch(victim)
    page.reload()
    expect(victim).to_be_checked()


def test_two_phones_play_pre_emptive_fire_and_a_blocked_round(open_page):
    host = open_page("/battles/new/")
    at_a_table(host)
    host.get_by_label("A phone each").check()
    host.get_by_label("Real dice").check()
    host.get_by_label("Decide blocks").uncheck()
    red = start(host, "Invite an opponent")
    guest = open_page(host.get_by_label("Invitation link").input_value())
    guest.get_by_label("The Soot Raiders").check()
    guest.get_by_label("Real dice").check()
    guest.get_by_label("Decide blocks").uncheck()
    blue = start(guest, "Join the battle")
    red_goes_first(red, blue)

    red.aim(2, 8)  # Matvey's musket at the Ataman, who has pistols
    red.press("Shoot")
    expect(red.dock).to_contain_text("Waiting for The Soot Raiders")
    expect(blue.dock).to_contain_text("Fire pre-emptively?")
    blue.check_accessibility()
    blue.press("Fire")
    blue.press("No cover")
    red.roll("Roll to fire first", 1)
    blue.roll("Roll to fire first", 6)
    blue.roll("Roll to hit", 5)
    red.roll("Dodge", 1)
    blue.roll("Damage", 1, 2)
    red.roll("Roll to hit", 2)
    blue.roll("Dodge", 6)
    for phone in (red, blue):
        expect(phone.fighter(2)).to_contain_text("2/5")
        expect(phone.fighter(8)).to_contain_text("unloaded")

    red.tap(red.fighter(6))  # Gleb's halberd against Danila's two swords
    red.tap(red.fighter(13))
    red.press("Charge")
    red.touch(host.locator("#to-melee"))
    red.press("Fight:")
    red.roll("Attack dice", 6)
    expect(blue.dock).to_contain_text("Attack dice")
    blue.check_accessibility()
    blue.roll("Attack dice", 4, 2)
    expect(red.dock).to_contain_text("Waiting for The Soot Raiders")
    expect(blue.dock.locator(".primary")).to_have_text("Block")
    blue.press("Block")
    red.roll("Re-roll the blocked die", 2)
    red.roll("Save", 1)
    blue.roll("Damage", 3)
    for phone in (red, blue):
        expect(phone.fighter(6)).to_contain_text("3/6")
        expect(phone.page.locator("#journal .die.struck")).to_have_count(1)

    expect(host).to_have_title(re.compile("Your turn"))
    guest.get_by_label("A word to your opponent").fill("Well fought")
    blue.press("Say it")
    expect(red.dock).to_contain_text("Well fought")
    expect(guest.get_by_label("A word to your opponent")).to_have_value("")

    guest.goto(guest.url + "?fighter=9&panel=correct")
    guest.get_by_label("Note").fill("Fell off")
    red.end_activation()
    expect(guest.locator(".side-b.acting")).to_be_visible()
    expect(guest.get_by_label("Note")).to_have_value("Fell off")
    expect(guest).to_have_title(re.compile("Your turn"))
    expect(host).not_to_have_title(re.compile("Your turn"))

    red.press("Undo")
    blue.press("Agree")
    expect(host.locator(".side-a.acting")).to_be_visible()
    red.press("Undo")
    blue.press("Agree")
    expect(red.fighter(6)).to_contain_text("6/6")
