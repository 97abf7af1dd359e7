import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE
from tests.conftest import PASSWORD

MAKE_ADMIN = f"""
from accounts.models import User
User.objects.create_superuser("keeper", password="{PASSWORD}")
"""
PUBLISH_THE_EXAMPLE = """
from arsenal.revisions import default_ruleset, example_tables, publish
publish(site := default_ruleset(), example_tables(), base=site.head_id, author=None)
"""


def import_page(own_site, open_page, preparation=PUBLISH_THE_EXAMPLE):
    own_site.python(MAKE_ADMIN + preparation)
    page = open_page("/arsenal/default/import/", on=own_site)
    page.locator("[name=username]").fill("keeper")
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    return page


@pytest.mark.main_job
def test_an_admin_pastes_prices_mends_a_slip_and_applies_them(own_site, open_page):
    page = import_page(own_site, open_page)
    text = page.get_by_label("Paste a table")
    text.fill("Оружие\tЦена\nМечь\t123")
    page.get_by_role("button", name="Check the table").click()
    expect(page.locator("#errors")).to_contain_text("Did you mean “Меч”?")
    assert Axe().run(page).violations_count == 0

    text.fill(text.input_value().replace("Мечь", "Меч"))
    page.get_by_role("button", name="Check the table").click()
    expect(page.locator("ins").first).to_have_text("123")
    with page.expect_navigation():
        page.get_by_role("button", name="Apply").click()
    tables = page.request.get("/api/v1/rulesets/default").json()["tables"]
    assert tables["items"][1]["price"] == 123


def copy_and_paste(source, selector, page):
    source.evaluate("at => getSelection().selectAllChildren(document.querySelector(at))", selector)
    source.keyboard.press("Control+c")
    page.get_by_label("Paste a table").press("Control+v")


def test_a_copied_table_is_read_with_its_formatting_until_it_is_edited(own_site, open_page):
    page = import_page(own_site, open_page)
    source = page.context.new_page()
    text = page.get_by_label("Paste a table")
    for viewport in (DESKTOP, PHONE):
        source.set_viewport_size(viewport)
        source.goto(f"{own_site.url}/arsenal/default/")
        page.goto(f"{own_site.url}/arsenal/default/import/")
        copy_and_paste(source, "#found", page)
        page.get_by_role("button", name="Check the table").click()
        expect(page.get_by_text("Nothing changed")).to_be_visible()
        text.fill("")

    source.goto("about:blank")
    source.set_content(
        "<table><tr><th>Name<th>Price<tr><td>Sword<td><s>10</s>14<sup>1</sup></table>"
    )
    copy_and_paste(source, "body", page)
    page.get_by_role("button", name="Check the table").click()
    expect(page.locator("#notices")).to_contain_text("Struck-out text is skipped")
    expect(page.locator("ins").first).to_have_text("14")

    page.goto(f"{own_site.url}/arsenal/default/import/")
    copy_and_paste(source, "body", page)
    page.reload()
    expect(page.get_by_text("read as it was copied")).to_be_visible()
    text.press("x")
    expect(page.get_by_text("now read as plain text")).to_be_visible()
    expect(page.locator("[name=html]")).to_have_value("")
