"""The service worker in Chromium, against a server that is really stopped."""

import re
import time
from functools import partial

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.conftest import PASSWORD
from tests.server import running_site

PLAYERS = f"""
from accounts.models import User
from tests.warbands.helpers import warband_of

User.objects.all().delete()
User.objects.create_user("boris", password="{PASSWORD}")
anna = User.objects.create_user("anna", password="{PASSWORD}")
print(warband_of(anna, "leader sword heavy-armour").get_absolute_url())
"""
SAVED_TEXT = """async (url) => (await (await caches.match(url))?.text()) ?? ''"""
EVERYTHING_SAVED = """async () => {
  const texts = [];
  for (const name of (await caches.keys()).filter((name) => !name.startsWith("assets"))) {
    for (const copy of await (await caches.open(name)).matchAll()) texts.push(await copy.text());
  }
  return texts.join();
}"""


@pytest.fixture
def open_page(open_page):
    return partial(open_page, service_workers="allow")


@pytest.fixture(scope="module")
def stoppable_site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("offline")) as running:
        yield running


@pytest.fixture
def own_site(stoppable_site):
    """One site for these tests, since starting it again is quicker than setting one up."""
    if stoppable_site.process.poll() is not None:
        stoppable_site.start()
    return stoppable_site


@pytest.fixture
def roster(own_site):
    return own_site.python(PLAYERS)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def wait_for_copy(page, url, text="<html"):
    until(lambda: text in page.evaluate(SAVED_TEXT, url))


def sign_in(page, name):
    page.goto(reverse("accounts:sign_in"))
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("main .primary").click()


def read_as_anna(open_page, site, roster):
    page = open_page(on=site)
    wait_for_copy(page, "/offline/")
    sign_in(page, "anna")
    page.goto(roster)
    wait_for_copy(page, roster)
    return page


def heading_at(page, url):
    page.goto(url)
    return page.locator("h1").inner_text()


@pytest.mark.main_job
def test_the_rules_and_an_edited_roster_are_read_with_no_server(open_page, own_site, roster):
    page = read_as_anna(open_page, own_site, roster)
    page.locator("#hire-brute").click()
    wait_for_copy(page, roster, "Hardy")
    wait_for_copy(page, "/arsenal/", "anna")
    *_, never_seen = re.findall(
        r'class="plate" src="([^"]+)', page.evaluate(SAVED_TEXT, "/arsenal/")
    )
    wait_for_copy(page, never_seen, "<svg")
    own_site.stop()

    assert heading_at(page, roster) == "Rust Hounds"
    expect(page.locator(".fighter")).to_have_count(2)
    expect(page.get_by_text("This is a copy saved on")).to_be_visible()
    expect(page.locator(".site-nav")).to_have_css("position", "fixed")
    page.get_by_role("link", name="Cannot swim or climb").click()
    expect(page.locator("#rule-card")).to_contain_text("walls")
    for url in ("/rules/", "/arsenal/"):
        page.goto(url)
        expect(page.locator("main")).to_contain_text("Parry")

    assert heading_at(page, f"{roster}history/") == "No connection"
    page.get_by_role("link", name="Rust Hounds").click()
    expect(page.locator("h1")).to_have_text("Rust Hounds")

    own_site.start()
    own_site.python("from warbands.models import Warband; Warband.objects.update(name='Renamed')")
    assert heading_at(page, roster) == "Renamed"
    expect(page.get_by_text("This is a copy saved on")).to_have_count(0)


def test_copies_follow_a_change_of_language(open_page, own_site, roster):
    page = read_as_anna(open_page, own_site, roster)
    page.goto("/rules/")
    with page.expect_navigation():
        page.get_by_role("button", name="Русский").click()
    for url in ("/offline/", roster):
        wait_for_copy(page, url, '<html lang="ru"')
    own_site.stop()

    page.goto(roster)
    expect(page.locator(".fighter")).to_contain_text("Вожак")
    expect(page.get_by_text("Это копия от")).to_be_visible()
    assert heading_at(page, "/odds/") == "Нет связи"


def sign_out(page):
    page.goto(reverse("accounts:profile"))
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").click()


def delete_the_account(page):
    page.goto(reverse("accounts:delete"))
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.get_by_role("button", name="Delete for ever").click()


def let_the_session_lapse(page):
    page.context.clear_cookies()
    page.goto("/")


def sign_in_as_another(page):
    page.context.clear_cookies()
    sign_in(page, "boris")


@pytest.mark.parametrize(
    "leave", [sign_out, delete_the_account, let_the_session_lapse, sign_in_as_another]
)
def test_nothing_private_outlasts_its_reader(open_page, own_site, roster, leave):
    page = read_as_anna(open_page, own_site, roster)
    leave(page)
    until(lambda: not page.evaluate(SAVED_TEXT, roster))
    wait_for_copy(page, "/rules/")
    saved = page.evaluate(EVERYTHING_SAVED)
    assert "Rust Hounds" not in saved
    assert ">anna<" not in saved


def test_signing_out_with_no_signal_clears_the_copies(open_page, own_site, roster):
    page = read_as_anna(open_page, own_site, roster)
    page.goto(reverse("accounts:profile"))
    other_tab = page.context.new_page()
    own_site.stop()
    page.get_by_role("button", name="Sign out").click()
    assert heading_at(other_tab, roster) == "No connection"


def test_a_revoked_link_takes_its_copies_with_it(open_page, own_site, roster):
    owner = read_as_anna(open_page, own_site, roster)
    owner.goto(f"{roster}share/")
    owner.get_by_role("button", name="Make a link").click()
    link = owner.get_by_label("Link to the warband").input_value()
    visitor = open_page(link, on=own_site)
    wait_for_copy(visitor, link)  # The very first page is saved too.
    visitor.goto(f"{link}print/")
    wait_for_copy(visitor, f"{link}print/")

    owner.on("dialog", lambda dialog: dialog.accept())
    owner.get_by_role("button", name="Revoke the link").click()
    expect(owner.get_by_role("heading", name="This warband is private")).to_be_visible()
    assert visitor.goto(link).status == 404
    until(lambda: "Rust Hounds" not in visitor.evaluate(EVERYTHING_SAVED))
    own_site.stop()
    assert heading_at(visitor, f"{link}print/") == "No connection"


def test_the_worker_answers_no_battle_and_no_post(open_page):
    page = open_page()
    wait_for_copy(page, "/")
    assert page.goto("/rules/").from_service_worker
    with page.expect_response(lambda response: response.request.method == "POST") as posted:
        page.get_by_role("button", name="Русский").click()
    assert not posted.value.from_service_worker
    assert not page.context.new_page().goto(reverse("combat:list")).from_service_worker


def test_chromium_finds_the_site_installable(open_page):
    page = open_page()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}  # A test's profile is one.
    icons = page.request.get(reverse("manifest")).json()["icons"]
    assert [page.request.get(icon["src"]).ok for icon in icons] == [True, True]


def test_a_background_copy_takes_no_toast_and_sets_no_cookie(warband, as_owner):
    as_owner.post(reverse("warbands:revoke_link", args=[warband.key]))
    copy = as_owner.get("/rules/", headers={"Offline-Copy": "1"})
    assert "The link is revoked" not in copy.text
    assert not copy.cookies
    assert "The link is revoked" in as_owner.get("/rules/").text
