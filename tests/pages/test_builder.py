"""The builder on a slow link."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, find_chromium
from tests.pages.forms import centre_of, come_to_rest, sign_in

pytestmark = pytest.mark.sqlite


@pytest.fixture
def panel(club, phone):
    """The panel of a leader who has a sword, a pistol and armour, in a warband with no history."""
    phone.goto("/warbands/new/?start=garrison")
    phone.get_by_role("button", name="Create the warband").click()
    come_to_rest(phone)
    phone.locator("#card-f1").get_by_role("button", name="Edit").click()
    expect(phone.get_by_label("Notes")).to_be_visible()
    come_to_rest(phone)
    club.link.writes.clear()
    return phone


def test_three_taps_on_plus_buy_three_and_undo_straight_after_takes_one_back(club, panel):
    panel.get_by_role("radio", name="Firearms").check()
    come_to_rest(panel)
    with club.link.holding_answers():
        panel.click("#buy-item-grenade", click_count=3, delay=50)
        panel.click("#undo")
    come_to_rest(panel)
    expect(panel.locator("#card-f1")).to_contain_text("Grenades ×2")
    assert [write.status for write in club.link.writes] == [200] * 4


def test_the_second_half_of_a_double_tap_misses_the_row_that_slid_under_it(club, panel):
    spot = centre_of(panel.locator("#drop-item-sword"))
    # Watched from inside the page, where a busy machine cannot come between the slide and the look.
    panel.evaluate(
        """spot => { window.under = new Promise(done => document.addEventListener(
            "htmx:afterSettle", () => document.querySelector("#drop-item-sword")
                || done(document.elementFromPoint(...spot).className))) }""",
        spot,
    )
    panel.clock.set_fixed_time(time.time())
    panel.mouse.click(*spot)
    assert panel.evaluate("window.under") == "tap-shield"
    expect(panel.locator(".tap-shield")).to_have_count(0)
    assert panel.evaluate(
        "spot => document.elementFromPoint(...spot).closest('button').id", spot
    ).startswith("drop-")


def test_done_keeps_the_panel_until_the_name_and_notes_are_saved(club, panel):
    done, name, notes = (
        panel.get_by_text("Done"),
        panel.locator("#id_name"),
        panel.get_by_label("Notes"),
    )
    name.fill("")
    notes.fill("Lame")
    done.click()
    expect(name).to_be_focused()
    club.link.is_down = True
    name.fill("Luka")
    done.click()
    expect(panel.locator(".toast")).to_contain_text("may not have been saved")
    expect(notes).to_have_value("Lame")
    club.link.is_down = False
    done.click()
    expect(panel.locator(".outfit")).to_have_count(0)
    expect(panel.locator("#card-f1 h3")).to_have_text("Luka")
    expect(panel.locator("#card-f1")).to_contain_text("Lame")


def test_notes_typed_while_the_name_is_saving_are_whole_and_not_called_saved(club, panel):
    panel.locator("#id_name").fill("Luka")
    with club.link.holding_answers():
        panel.keyboard.press("Enter")
        panel.get_by_label("Notes").press_sequentially("Lame")
    expect(panel.locator("#outfit-heading")).to_contain_text("Luka")
    panel.keyboard.type(" and loud")
    expect(panel.get_by_label("Notes")).to_have_value("Lame and loud")
    expect(panel.locator(".toast")).to_have_count(0)


def test_a_name_that_was_undone_can_be_saved_again(panel):
    for _ in range(2):
        panel.locator("#id_name").fill("Luka")
        panel.click("#save-description")
        expect(panel.locator("#outfit-heading")).to_contain_text("Luka")
        panel.click("#undo")
        expect(panel.locator("#id_name")).to_have_value("Captain Gromov")


def test_a_signed_out_owner_signs_in_and_finds_what_he_typed(panel):
    panel.context.clear_cookies(name="sessionid")
    panel.get_by_label("Notes").fill("Lame")
    panel.click("#save-description")
    sign_in(panel)
    panel.locator("#card-f1").get_by_role("button", name="Edit").click()
    expect(panel.get_by_label("Notes")).to_have_value("Lame")


def test_after_back_the_settings_can_be_saved_as_they_were(club, phone):
    phone.goto(f"{club.addresses[0]}settings/")
    for name in ("Guests", "Hosts"):
        phone.fill("[name=name]", name)
        phone.get_by_role("button", name="Save").click()
        expect(phone.locator("h1")).to_have_text(name)
        phone.go_back()
        expect(phone.locator("[name=name]")).to_have_value(name)


def test_a_plain_form_sent_after_the_session_ended_comes_back_filled_in(club, phone):
    phone.goto(f"{club.addresses[0]}settings/")
    phone.get_by_label("Notes").fill("Owe 20")
    phone.context.clear_cookies(name="sessionid")
    phone.get_by_role("button", name="Save").click()
    phone.locator("main").get_by_role("link", name="Sign in").click()
    sign_in(phone)
    expect(phone.get_by_label("Notes")).to_have_value("Owe 20")


def test_a_page_from_the_back_forward_cache_is_loaded_again(
    club, browser_type, browser_type_launch_args
):
    options = browser_type_launch_args | {
        "executable_path": find_chromium(),
        "ignore_default_args": ["--disable-back-forward-cache"],
    }
    with closing(browser_type.launch(**options)) as browser:
        page = browser.new_page(
            base_url=club.link.url, viewport=PHONE, locale="en", service_workers="block"
        )
        club.reset(page)
        club.link.lets_pages_be_kept = True
        page.add_init_script(
            "addEventListener('pageshow', e => e.persisted && (localStorage.wasKept = 1))"
        )
        page.goto(club.addresses[0])
        page.goto("/accounts/")
        page.get_by_role("button", name="Sign out").click()
        expect(page.locator(".account")).to_have_text("Sign in")
        with page.expect_response(lambda answer: answer.status == 404):
            page.evaluate("history.go(-2)")
        expect(page.locator("main")).to_contain_text("If it is yours, sign in")
        assert page.evaluate("localStorage.wasKept")
