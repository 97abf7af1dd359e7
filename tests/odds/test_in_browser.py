import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE
from tests.warbands.test_in_browser import new_warband


def assert_fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def change(page, act):
    page.evaluate("() => { isDrawn = false; htmx.on('morphed', () => (isDrawn = true)) }")
    act()
    page.wait_for_function("() => window.isDrawn")
    page.wait_for_selector("#odds:not(.htmx-request, .htmx-settling)")


@pytest.mark.main_job
def test_a_scenario_is_built_in_place_and_its_link_shows_the_same(open_page):
    page = open_page("/odds/")
    change(page, page.get_by_label("A duel").click)
    change(page, page.get_by_role("button", name="Add a loadout").click)
    fourth = page.locator("#fold-a4")
    fourth.get_by_label("Main hand").focus()
    change(page, lambda: fourth.get_by_label("Main hand").select_option("Greatsword"))
    expect(fourth).to_contain_text("Greatsword needs both hands.")
    expect(fourth.get_by_label("Main hand")).to_be_focused()
    change(page, lambda: fourth.get_by_label("Take from a roster").select_option(index=1))
    expect(page.locator(".headline")).to_have_count(4)
    assert "a4=leader" in page.url
    assert_fits_and_is_accessible(page)

    headlines = page.locator(".headline b").all_inner_texts()
    assert open_page(page.url).locator(".headline b").all_inner_texts() == headlines
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("h1")).to_have_text("Точные шансы")
    assert page.locator(".headline b").all_inner_texts() == headlines


@pytest.mark.parametrize(("viewport", "theme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_charts_fit_and_pass_axe(open_page, viewport, theme):
    page = open_page("/odds/?preempt=1", viewport=viewport, color_scheme=theme, locale="ru")
    assert_fits_and_is_accessible(page)


def test_the_shop_fills_its_hints_and_renews_them_after_a_purchase(open_page):
    page = new_warband(open_page)
    page.click("#hire-fighter")
    page.locator("#card-f1").get_by_role("button", name="Equip").click()
    hint = page.locator("#hint-f1-sword")
    expect(hint).to_contain_text("of duels")
    unarmoured = hint.text_content()
    page.get_by_role("radio", name="Armour").check()
    page.get_by_role("button", name="Buy: Exoskeleton").click()
    expect(hint).not_to_have_text(unarmoured)


def test_odds_arrive_in_a_fight_without_moving_its_buttons(open_page):
    page = open_page("/battles/quick/")
    page.locator("[name=a-ranged]").select_option("rifle")
    page.locator("[name=a-off]").select_option("")
    page.locator("main .primary").click()
    expect(page.locator(".odds-figures")).to_have_count(2)
    page.get_by_role("link", name="Shoot").first.click()
    odds, shoot = (
        page.locator("#aim + .deed > .odds-place"),
        page.get_by_role("button", name="Shoot"),
    )
    expect(odds).to_contain_text("Choose the distance")

    held = []
    page.route("**/odds/*", lambda route: held.append(route))
    before = shoot.bounding_box(), page.locator("#aim").bounding_box()
    with page.expect_request("**/odds/*"):
        page.locator("[name=distance]").first.click()
    page.wait_for_selector(".odds-place.htmx-request")
    held.pop().continue_()
    expect(odds).to_contain_text("misfire")
    assert (shoot.bounding_box(), page.locator("#aim").bounding_box()) == before

    page.locator("[name=cover]").last.click()  # These odds never come, and the shot goes ahead.
    shoot.click()
    expect(page.locator("#aim")).to_have_count(0)
