"""A campaign's shop changes its page in place."""

import pytest
from playwright.sync_api import expect

from tests.pages.forms import come_to_rest

pytestmark = pytest.mark.sqlite

SHOWN = """() => {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const controls = [...document.querySelectorAll("main :is(button, a)")];
  return [
    document.querySelector("main").innerText,
    controls.map((each) => [each.value, each.href, each.disabled, each.ariaPressed]),
  ];
}"""


@pytest.fixture
def home(phone):
    """The page of a warband that has just joined a campaign."""
    phone.goto("/campaigns/new/")
    phone.get_by_label("Name of the campaign").fill("Rust War")
    phone.get_by_role("button", name="Found the campaign").click()
    phone.get_by_role("link", name="Enter a warband").click()
    phone.locator("[name=warband][value=garrison]").check()
    phone.get_by_role("button", name="Enter a warband").click()
    phone.locator("main a[href*='players/']:visible").first.click()
    phone.wait_for_url("**/players/**")
    return phone.url.split("#")[0]


def trade(club, page, *commands):
    """Tap them all before any answer comes. The page must then be as a reload would show it."""
    come_to_rest(page)
    page.evaluate(SHOWN)
    club.link.writes.clear()
    with club.link.holding_answers():
        for command in commands:
            page.click(f"[value='{command}']")
    come_to_rest(page)
    assert [write.status for write in club.link.writes] == [200] * len(commands)
    shown = page.evaluate(SHOWN)
    page.reload()
    assert shown == page.evaluate(SHOWN)


def test_each_kind_of_trade_leaves_the_page_as_a_reload_would(club, phone, home):
    phone.goto(f"{home}fighters/2/")
    trade(club, phone, "sell:2:medium-armour", "give:2:shield:-1", "give:2:dagger:-1")
    expect(phone.locator(".story")).to_contain_text("Sold: Medium armour")
    trade(club, phone, "buy:2:light-armour", "give:-1:shield:2")
    trade(club, phone, "hold:2:sword:-1")
    phone.goto(home)
    trade(club, phone, "sell:-1:dagger")
    expect(phone.locator(".ledger")).to_contain_text("Sold: Knife or dagger")


def test_a_dismissal_leads_to_the_warband_and_a_recruit_gets_a_card(phone, home):
    phone.goto(f"{home}fighters/3/")
    phone.get_by_role("button", name="Dismiss").click()
    phone.wait_for_url(f"{home}#trade")
    expect(phone.locator(".veteran")).to_have_count(7)
    phone.click("[value='sell:-1:rifle']")
    phone.click("[value='sell:-1:dagger']")
    phone.click("[value='hire:recruit']")
    expect(phone.locator(".veteran")).to_have_count(8)
