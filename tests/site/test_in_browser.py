import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE

# A form that posts to /stub, which each test answers itself.
STUB = """html => {
    document.querySelector("main").innerHTML = html;
    htmx.process(document.querySelector("main"));
}"""
FORM = """<form id="stub" hx-post="/stub" hx-swap="morph"><input name="name" aria-label="Name">
    <details id="more"><summary>More</summary><button name="pick" value="2">Pick</button></details>
    <button data-confirm="Sure?">Remove</button><p>{}</p></form>"""


@pytest.fixture
def form_page(open_page):
    page = open_page("/", service_workers="block")
    page.evaluate(STUB, FORM.format("before"))
    return page


@pytest.mark.parametrize(
    ("viewport", "locale", "theme"), [(PHONE, "ru", "dark"), (DESKTOP, "en", "light")]
)
def test_the_public_pages_fit_the_screen_and_pass_axe(open_page, viewport, locale, theme):
    page = open_page(viewport=viewport, locale=locale, color_scheme=theme)
    for path in ["/", "/arsenal/", "/rules/", "/no-such-page/"]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], path
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.main_job
def test_a_tap_on_a_property_shows_its_rule_with_the_items_number(open_page):
    page = open_page("/arsenal/")
    page.locator("#item-sawn-off").get_by_text("Armour piercing 3").click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("Lowers the target's Protection by 3.")
    card.get_by_text("Read the full rule").click()
    expect(page.locator(":target h3")).to_have_text("6.3 Protection")


def test_a_tap_on_a_rules_number_shows_it_in_place(open_page):
    page = open_page("/arsenal/")
    page.locator("#item-musket").get_by_text("§4.7").click()
    expect(page.get_by_role("dialog")).to_contain_text("Jammed")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.main_job
def test_the_arsenal_narrows_as_one_types(open_page):
    page = open_page("/arsenal/", locale="ru")
    page.get_by_role("searchbox").fill("ОГНЕМЕТ")
    expect(page.locator("#found tbody th")).to_have_text(["Огнемёт"])
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_the_theme_and_the_language_are_remembered(open_page):
    page = open_page("/rules/", color_scheme="light")
    page.get_by_label("Switch between light and dark").click()
    page.get_by_label("Русский").click()
    expect(page.locator("h1")).to_have_text("Правила")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda route: route.abort(), "No connection"),
        (lambda route: route.fulfill(status=403, content_type="text/html"), "not allowed"),
        (lambda route: route.fulfill(status=429, content_type="text/html"), "Too many requests"),
        (lambda route: route.fulfill(status=500, content_type="text/html"), "request failed"),
    ],
    ids=["network", "403", "429", "500"],
)
def test_a_failed_request_says_so_and_keeps_what_was_typed(form_page, answer, words):
    form_page.route("**/stub", answer)
    form_page.get_by_label("Name").fill("Фома")
    form_page.get_by_text("More").click()
    form_page.get_by_text("Pick").click()
    expect(form_page.locator(".toast")).to_contain_text(words)
    expect(form_page.get_by_label("Name")).to_have_value("Фома")


@pytest.mark.parametrize("status", [200, 409, 422])
def test_focus_and_an_open_fold_survive_an_answer(form_page, status):
    form_page.route(
        "**/stub", lambda route: route.fulfill(status=status, body=FORM.format("after"))
    )
    form_page.get_by_text("More").click()
    with form_page.expect_request("**/stub") as sent:
        form_page.get_by_text("Pick").click()
    expect(form_page.locator("#stub p")).to_have_text("after")
    expect(form_page.get_by_text("Pick")).to_be_focused()
    assert sent.value.headers["x-csrftoken"]


def test_a_request_goes_only_once_it_is_confirmed(form_page):
    sent = []
    form_page.route("**/stub", lambda route: sent.append(route.fulfill(body=FORM.format("after"))))
    form_page.once("dialog", lambda dialog: dialog.dismiss())
    form_page.get_by_text("Remove").click()
    form_page.once("dialog", lambda dialog: dialog.accept())
    form_page.get_by_text("Remove").click()
    expect(form_page.locator("#stub p")).to_have_text("after")
    assert len(sent) == 1


def test_a_finger_that_lands_beside_a_small_link_still_opens_its_rule(open_page):
    page = open_page("/arsenal/")
    for link, words in (("#item-sword .prop", "Parry"), ("#options .rule-link", "1.2")):
        page.locator(link).first.evaluate("link => link.scrollIntoView({block: 'center'})")
        box = page.locator(link).first.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 - 20)
        expect(page.locator("#rule-card-title")).to_contain_text(words)
        page.keyboard.press("Escape")


def test_no_chip_is_covered_by_the_margin_of_its_neighbour(open_page):
    page = open_page("/arsenal/", locale="ru")
    page.locator("#item-pistol").evaluate("row => row.scrollIntoView({block: 'center'})")
    hits = page.locator("#item-pistol .prop").evaluate_all(
        """chips => chips.flatMap(chip => {
            const {x, top, bottom, width} = chip.getBoundingClientRect();
            const hit = y => document.elementFromPoint(x + width / 2, y) === chip;
            return [hit(top + 2), hit(bottom - 2)];
        })"""
    )
    assert set(hits) == {True}


def test_the_card_of_a_property_says_when_the_rule_is_ours(open_page):
    page = open_page("/arsenal/")
    card = page.get_by_role("dialog")
    page.locator("#item-dagger .prop.unprinted").click()
    expect(card).to_contain_text("Our ruling, in whole or in part")
    page.keyboard.press("Escape")
    page.locator("#item-greatsword").get_by_text("Two-handed").click()
    expect(card).to_contain_text("Two-handed")
    expect(card).not_to_contain_text("in part")
