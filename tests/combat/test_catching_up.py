"""A battle page that misses a step says so, and catches up without a reload."""

import re

import pytest
from playwright.sync_api import expect

from tests.combat.test_in_browser import at_a_table, red_goes_first, start

BATTLE_PAGE = re.compile(r"/battles/[\w-]+/\?")


@pytest.fixture
def sit_down(open_page):
    """Two phones with real dice, and Red to move. Neither may reload."""
    reloads = []

    def sit_down(**options):
        # Playwright cannot reliably hold the requests of a page under a service worker.
        host = at_a_table(open_page("/battles/new/", service_workers="block", **options))
        host.get_by_label("A phone each").check()
        host.get_by_label("Real dice").check()
        red = start(host, "Invite an opponent")
        link = host.get_by_label("Invitation link").input_value()
        guest = open_page(link, service_workers="block", **options)
        guest.get_by_label("The Soot Raiders").check()
        guest.get_by_label("Real dice").check()
        guest.get_by_label("Decide blocks").uncheck()
        blue = start(guest, "Join the battle")
        red_goes_first(red, blue)
        for phone in (red, blue):
            expect(activation(phone, "a")).to_be_visible()
            phone.page.on("load", reloads.append)
        return red, blue

    yield sit_down
    assert reloads == []


def activation(phone, side):
    return phone.page.locator(f".side-{side}.acting")


def warning(phone):
    return phone.page.locator("#live").get_by_text("No connection")


def toasts(phone):
    return phone.page.locator(".toast")


def steps(phone):
    return phone.page.locator("#journal .step")


def begin_a_note(phone):
    phone.tap(phone.fighter(9))
    phone.tap(phone.dock.locator('[href*="panel=correct"]'))
    note = phone.page.get_by_label("Note")
    note.fill("Fell off")
    return note


def set_hidden(phone, is_hidden):
    """A headless tab is always visible, so the page is only told that it is not."""
    phone.page.evaluate(
        """value => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def hold_next(phone):
    """The page's next request to its battle goes no further, and is put in the list returned."""
    held = []
    phone.page.route(BATTLE_PAGE, lambda route: route.fallback() if held else held.append(route))
    return held


def arrival(phone, held):
    for _ in range(300):
        if held:
            return held[0]
        phone.page.wait_for_timeout(50)
    raise AssertionError("The page made no request.")


def test_after_a_lost_connection_the_page_has_the_missed_step_and_what_was_typed(sit_down):
    red, blue = sit_down()
    note = begin_a_note(blue)
    blue.page.context.set_offline(True)
    expect(warning(blue)).to_be_visible()
    red.end_activation()
    expect(activation(blue, "a")).to_be_visible()

    blue.page.context.set_offline(False)
    expect(activation(blue, "b")).to_be_visible()
    expect(warning(blue)).to_be_hidden()
    expect(note).to_have_value("Fell off")
    assert toasts(blue).count() == 0


def test_a_hidden_tab_closes_its_stream_and_catches_up_on_return(sit_down):
    red, blue = sit_down()
    with blue.page.expect_event("requestfailed", lambda request: "/streams/" in request.url):
        set_hidden(blue, True)
    red.end_activation()
    expect(activation(blue, "a")).to_be_visible()

    set_hidden(blue, False)
    expect(activation(blue, "b")).to_be_visible()
    expect(warning(blue)).to_be_hidden()
    blue.end_activation()
    expect(activation(red, "a")).to_be_visible()


def test_dice_entered_while_the_server_restarts_are_kept_and_fail_with_one_toast(
    sit_down, own_site
):
    red, blue = sit_down(on=own_site)
    red.tap(red.fighter(6))  # Gleb's halberd against Danila's two swords
    red.tap(red.fighter(13))
    red.press("Charge")
    red.touch(red.page.locator("#to-melee"))
    red.press("Fight:")
    red.roll("Attack dice", 6)
    expect(blue.dock).to_contain_text("Attack dice")
    own_site.stop()
    for phone in (red, blue):
        expect(warning(phone)).to_be_visible()
    dice = [blue.dock.locator(f'[name=die{n}][value="{face}"]') for n, face in enumerate((4, 2))]
    dice[0].click()
    for button in (dice[1], blue.button("Enter these dice"), blue.button("Enter these dice")):
        with blue.page.expect_event("requestfailed", lambda request: request.method == "POST"):
            button.click()
    expect(toasts(blue)).to_have_count(1)
    assert toasts(red).count() == 0

    own_site.start()
    for phone in (red, blue):
        expect(warning(phone)).to_be_hidden()
    for die in dice:
        expect(die).to_be_checked()
    blue.press("Enter these dice")
    expect(red.dock.locator(".die")).to_have_count(3)


def test_odds_that_load_by_themselves_fail_without_a_toast(sit_down):
    red, _ = sit_down()
    red.page.route("**/odds/*", lambda route: route.fulfill(status=502))
    red.tap(red.fighter(6))
    with red.page.expect_response(lambda response: response.status == 502):
        red.tap(red.fighter(13))
    red.press("Charge")
    assert toasts(red).count() == 0


def test_a_stored_tap_whose_answer_never_comes_is_shown_all_the_same(sit_down):
    red, blue = sit_down()
    ending = red.ending()
    held = hold_next(red)
    ending.click()
    arrival(red, held).fetch()
    expect(activation(blue, "b")).to_be_visible()
    expect(activation(red, "b")).to_be_visible(timeout=30_000)
    expect(steps(red)).to_have_count(2)
    assert toasts(red).count() == 0


def test_a_step_is_not_missed_for_a_tap_that_crossed_it(sit_down):
    red, blue = sit_down()
    taps = hold_next(blue)
    blue.fighter(9).click()
    answer_before_the_step = arrival(blue, taps).fetch()
    updates = hold_next(blue)
    red.end_activation()
    blue.page.wait_for_timeout(500)  # Time enough for an eager page to ask for the update.
    taps[0].fulfill(response=answer_before_the_step)
    expect(blue.page.locator("#unit-9.selected")).to_be_visible()
    arrival(blue, updates).continue_()
    expect(activation(blue, "b")).to_be_visible()


def test_a_tap_made_during_a_slow_update_is_not_lost(sit_down):
    red, blue = sit_down()
    updates = hold_next(blue)
    red.end_activation()
    update = arrival(blue, updates)
    taps = hold_next(blue)
    blue.fighter(9).click()
    tap = arrival(blue, taps)
    update.continue_()
    blue.page.wait_for_timeout(500)
    tap.continue_()
    expect(blue.page.locator("#unit-9.selected")).to_be_visible()
    expect(activation(blue, "b")).to_be_visible()
    expect(warning(blue)).to_be_hidden()
