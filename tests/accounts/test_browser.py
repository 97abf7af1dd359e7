import re

import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations
from tests.conftest import PASSWORD


def fill_new_account(page, name):
    page.get_by_label("Имя игрока").fill(name)
    page.get_by_label("Пароль", exact=True).fill(PASSWORD)
    page.get_by_label("Пароль ещё раз").fill(PASSWORD)


@pytest.mark.main_job
def test_a_player_signs_up_out_and_in_and_deletes_the_account(open_page):
    page = open_page("/accounts/sign-in/?next=/accounts/", locale="ru")
    page.get_by_role("link", name="Зарегистрироваться").click()
    fill_new_account(page, "Фёкла")
    page.get_by_role("button", name="Зарегистрироваться").click()
    page.get_by_role("button", name="Выйти").click()

    page.goto("/accounts/")
    page.get_by_label("Имя игрока").fill("фекла")
    page.get_by_label("Пароль").fill(PASSWORD)
    page.get_by_role("button", name="Войти").click()
    expect(page.get_by_role("heading", name="Фёкла")).to_be_visible()

    page.get_by_role("link", name="Удалить аккаунт").click()
    page.get_by_label("Ваш пароль").fill(PASSWORD)
    page.get_by_role("button", name="Удалить навсегда").click()
    expect(page.get_by_text("Аккаунт удалён.")).to_be_visible()


def test_the_first_admin_gets_an_admin_site_that_works_under_the_csp(open_page, own_site):
    [link] = re.findall(r"http\S+first-admin\S+", own_site.log.read_text())
    page = open_page(link, on=own_site, locale="ru")
    fill_new_account(page, "Ключник")
    page.get_by_role("button", name="Стать администратором").click()
    page.get_by_role("link", name="Управление сайтом").click()
    page.locator("#content-main").get_by_role("link", name="Пользователи", exact=True).click()
    page.wait_for_load_state()
    page.locator("#result_list .action-select").first.check()
    expect(page.locator("#result_list tr.selected")).to_have_count(1)  # By the admin's script.
    page.locator("#result_list").get_by_role("link", name="Ключник").click()
    expect(page.get_by_label("Имя пользователя")).to_have_value("Ключник")
    page.locator("[name=_save]").click()
    expect(page.locator(".messagelist .success")).to_be_visible()


def test_the_openapi_page_works_from_our_own_files(open_page, site):
    page = open_page("/api/v1/docs")
    page.locator(".opblock-summary").first.click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
    expect(page.locator(".responses-wrapper .example").first).to_be_visible()
    assert serious_violations(page) == []
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert {url.split("/")[2] for url in fetched} == {f"127.0.0.1:{site.port}"}
