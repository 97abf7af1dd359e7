from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.conftest import PASSWORD

MAKE_ADMIN = f"""
from accounts.models import User
User.objects.create_superuser("keeper", password="{PASSWORD}")
"""


def test_an_admin_pastes_prices_mends_a_slip_and_applies_them(own_site, open_page):
    own_site.python(MAKE_ADMIN)
    page = open_page("/arsenal/default/import/", on=own_site)
    page.locator("[name=username]").fill("keeper")
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")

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
