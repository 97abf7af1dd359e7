"""Each promise of docs/architecture.md, "What every page gets", for one form of each kind."""

import re

import pytest
from playwright.sync_api import expect

from tests.pages.forms import (
    TEXT,
    button_of,
    centre_of,
    come_to_rest,
    fill_in,
    find_forms,
    sample_for,
    text_field_of,
)
from tests.pages.sitemap import SECTIONS, of_section, section_of

# Every form starts from the same data, which is put back by copying the file.
pytestmark = pytest.mark.sqlite

TIMES = r"\d+(:\d\d)+|just now|\d+ minutes? ago"
SHOWN = """() => [...document.querySelectorAll("header.site-head, main")].flatMap((part) => [
  ...[...part.querySelectorAll("*")].flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text).map((text) => text.data.trim()),
  ...[...part.querySelectorAll("[name]:not([type=hidden], button)")]
    .map((field) => `${field.name}=${field.value} ${field.checked}`),
])"""


@pytest.fixture(scope="module")
def club(open_club):
    with open_club(is_full=True, is_behind_link=True) as (club, page):
        found = {}
        find_forms(page, ["/"], False, found)
        club.sign_in(page)
        find_forms(page, [*club.addresses, *club.battles, "/", "/accounts/"], True, found)
        club.forms = list(found.values())
        club.remember_data()
        yield club


@pytest.fixture(params=[section for section in SECTIONS if section != "admin"])
def section(request):
    return request.param


@pytest.fixture
def forms(club, section):
    return [form for form in club.forms if section_of(form.view) == section]


def go_through(club, page, forms, check):
    """What `check` finds wrong with each form, from a fresh start."""
    assert forms
    faults = {}
    for form in forms:
        club.reset(page, form.is_signed_in)
        try:
            check(form, form.open(page))
        except Exception as fault:
            faults[form.name] = f"{form.address}: {fault}"
    return faults


def send(page, form, button, act=None):
    """Press the button, and wait until its answer is on screen."""
    act = act or button.click
    page.evaluate("window.isOldPage = true")
    if form.is_htmx:
        with page.expect_response(lambda answer: "hx-request" in answer.request.headers) as sent:
            act()
        if {"hx-redirect", "hx-refresh"} & set(sent.value.headers):
            page.wait_for_function("() => !window.isOldPage")
    else:
        act()
        page.wait_for_function("() => !window.isOldPage")
    come_to_rest(page)


def prepare(form, element):
    """The form's button, if the form can be filled in so that the browser sends it."""
    fill_in(element)
    is_valid = element.evaluate("each => each.noValidate || each.checkValidity()")
    return button_of(element) if is_valid else None


def test_a_double_tap_on_a_link_that_repeats_requests_acts_once(club, phone, section, forms):
    acted = set()

    def check(form, element):
        assert not form.lacks_token, "It has no CSRF field."
        if not (button := prepare(form, element)):
            return
        repeats = button.get_attribute("data-repeats")
        spot = centre_of(button)
        come_to_rest(phone)
        link = club.link
        link.repeats_writes, link.writes = True, []

        def double_tap():
            with link.holding_answers():
                taps, pause = 1 if repeats == "" else 2, 0 if repeats else 60
                phone.mouse.click(*spot, click_count=taps, delay=pause)

        send(phone, form, button, double_tap)
        assert all(write.status < 400 or write.status in (409, 422) for write in link.writes), (
            link.writes
        )
        changes = sum(write.has_changed_data for write in link.writes)
        assert changes <= 1, link.writes
        if changes:
            acted.add(form.view)

    assert go_through(club, phone, [form for form in forms if form.writes], check) == {}
    expected = {"combat:try", "combat:seat", "combat:battle", "warbands:copy", "warbands:act"}
    assert acted >= of_section(section, expected)


def test_typing_outlives_a_reload_a_language_switch_a_failure_and_a_late_answer(
    club, phone, section, forms
):
    tried = set()

    def check(form, element):
        if not (field := text_field_of(element)):
            return
        tried.add(form.view)
        # By its name, since the fields in the reader's language come first.
        field = element.locator(f'{TEXT}[name="{field.get_attribute("name")}"]').first
        text = sample_for(field)
        field.fill(text)
        phone.reload()
        form.find(phone)
        expect(field, "after a reload").to_have_value(text, timeout=3000)
        if phone.locator("#language").is_visible():
            with phone.expect_navigation():
                phone.locator("#language button").dispatch_event("click")
            form.find(phone)
            expect(field, "after a language switch").to_have_value(text, timeout=3000)

        if not (form.writes or form.is_htmx) or not (button := prepare(form, element)):
            return
        text, club.link.is_down = field.input_value(), True
        send(phone, form, button)
        if form.is_htmx:
            expect(phone.locator(".toast.bad").first, "a failure is told").to_be_visible()
        else:
            phone.go_back()
            form.find(phone)
        expect(field, "after a failure").to_have_value(text, timeout=3000)

        if form.is_htmx:
            club.link.is_down, later = False, sample_for(field, 8)

            def type_on():
                with club.link.holding_answers():
                    button.click()
                    field.fill(later)

            send(phone, form, button, type_on)
            if field.count():
                expect(field, "after a late answer").to_have_value(later, timeout=3000)

    assert go_through(club, phone, [form for form in forms if form.has_text], check) == {}
    expected = {"warbands:describe", "warbands:settings", "odds:page", "accounts:sign_up"}
    assert tried >= of_section(section, expected)


def test_back_after_a_write_shows_the_page_as_it_is_now(club, phone, forms):
    def shown():
        come_to_rest(phone)
        return {re.sub(TIMES, "", line) for line in phone.evaluate(SHOWN)}

    def shown_afresh():
        address = phone.url
        phone.goto("/robots.txt")
        phone.goto(address)
        return shown()

    def check(form, element):
        if not (button := prepare(form, element)):
            return
        send(phone, form, button)
        switch = phone.locator("#language [name=next]").input_value()
        assert phone.request.get(switch).status != 405, "The language switch leads to a 405."
        if not any(write.has_changed_data for write in club.link.writes):
            return
        if form.opener:
            phone.keyboard.press("Escape")
            expect(element).to_have_count(0)
        if form.is_htmx and phone.url.split("?")[0] == form.address.split("?")[0]:
            phone.goto("/robots.txt")
        phone.go_back()
        remembered, fresh = shown(), shown_afresh()
        if remembered != fresh:  # A page may draw something by chance, such as a map's seed.
            assert (fresh & shown_afresh()) - remembered == set()

    assert go_through(club, phone, [form for form in forms if form.writes], check) == {}
