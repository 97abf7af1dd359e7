import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations


@pytest.mark.main_job
def test_two_guests_go_from_an_invitation_to_a_purchase_on_their_phones(open_page):
    host = open_page("/campaigns/new/")
    host.get_by_label("Name of the campaign").fill("Rust War")
    host.get_by_role("button", name="Found the campaign").click()
    host.get_by_role("link", name="Enter a warband").click()
    host.get_by_role("button", name="Enter a warband").click()
    host.get_by_role("link", name="Invite").click()
    guest = open_page(host.get_by_label("Invitation link").input_value())
    guest.get_by_text("The Soot Raiders").click()
    guest.get_by_role("button", name="Enter a warband").click()
    expect(guest.get_by_text("Wait for the organiser")).to_be_visible()

    host.get_by_role("link", name="To the campaign").click()
    host.get_by_role("button", name="Begin round 1").click()
    host.get_by_role("link", name="Enter the result").click()
    host.get_by_role("radio", name="The Soot Raiders").check()
    host.get_by_label("Drummer Mishka", exact=True).select_option(label="Taken out by Big Prov")
    host.get_by_role("button", name="Confirm the result").click()

    guest.get_by_role("link", name="To the game").click()  # His page has caught up by itself.
    guest.get_by_role("button", name="Confirm the result").click()
    guest.get_by_role("button", name="Roll all the rest").dblclick()
    expect(guest.get_by_text("Bonus for the win")).to_have_count(1)
    assert serious_violations(guest) == []

    guest.get_by_role("link", name="Tishka Chain").click()
    guest.locator("summary", has_text="Protection").click()
    purse = guest.locator(".purse .price")
    before, buy = purse.inner_text(), guest.locator("[value='buy:7:light-armour']")
    buy.click()
    expect(purse).not_to_have_text(before)
    expect(buy).to_be_in_viewport()  # The shelf is still open, and the page has not moved.
    expect(buy).to_be_disabled()
    expect(guest.locator("[value='buy:7:light-armour'] ~ .why")).to_contain_text("Only one armour")

    guest.get_by_role("link", name="My warband", exact=True).last.click()
    guest.locator("[value='hire:recruit']").click()
    expect(guest.locator(".veteran")).to_have_count(9)
    expect(guest.locator(".ledger > li").nth(1)).to_contain_text("Hired")
