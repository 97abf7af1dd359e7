from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations

SAMPLE = Path(__file__).parent / "warband-v1.json"


def assert_fit_for_a_phone(page):
    assert serious_violations(page) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.main_job
def test_a_visitor_imports_shares_and_prints_a_warband_on_a_phone(open_page):
    page = open_page("/warbands/files/import/")
    page.get_by_label("The warband's JSON file").set_input_files(SAMPLE)
    page.get_by_role("button", name="Preview the warband").click()
    expect(page.locator("#total")).to_have_text("146")
    assert_fit_for_a_phone(page)

    page.get_by_role("button", name="Import the warband").click()
    page.get_by_role("link", name="Share and export").click()
    page.get_by_role("button", name="Make a link").click()
    link = page.get_by_label("Link to the warband").input_value()
    assert_fit_for_a_phone(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON").click()
    assert "Пётр Кремень" in download.value.path().read_text(encoding="utf-8")

    for url in (f"{link}print/", f"{link}print/?layout=sheet", "/warbands/table/reference/"):
        page.goto(url)
        assert_fit_for_a_phone(page)
