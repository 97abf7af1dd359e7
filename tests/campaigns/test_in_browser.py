from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, serious_violations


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


OFF_THE_SCREEN = """() => [...document.querySelectorAll('main li > div > *')].filter(one => {
    const {right, bottom} = one.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight || one.scrollWidth > one.clientWidth + 1;
}).map(one => one.textContent)"""


def test_the_desk_feeds_a_projector_that_fits_sixteen(open_page):
    desk = open_page("/campaigns/new/", timezone_id="Europe/Moscow")
    desk.get_by_label("Name of the campaign").fill("Щ" * 80)
    desk.get_by_text("League: warbands never change").click()
    desk.get_by_role("button", name="Found the campaign").click()
    desk.get_by_role("link", name="Enter players").click()
    desk.get_by_label("Names").fill("\n".join(f"Player of the club {n}" for n in range(16)))
    desk.get_by_role("button", name="Enter players").click()
    desk.get_by_role("button", name="Pair round 1").click()
    hall = open_page(desk.get_by_role("link", name="Projector").get_attribute("href"))
    seats = desk.locator(".draft label")
    moved = seats.last.inner_text()
    seats.first.click()
    seats.last.click()
    desk.get_by_role("button", name="Swap").click()
    expect(seats.first).to_have_text(moved)
    desk.get_by_role("button", name="Publish").click()
    desk.get_by_role("button", name="Start the timer").click()
    expect(desk.get_by_role("timer")).to_contain_text("1:29:")
    desk.get_by_label("To be played by").last.fill(f"{date.today().year + 1}-03-01T21:00")
    desk.get_by_role("button", name="Set the deadline").click()
    expect(desk.locator("#deadline time").last).to_contain_text("9:00")
    assert desk.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert serious_violations(desk) == []

    expect(hall.locator(".tables li").first).to_contain_text(moved)
    expect(hall.get_by_role("timer")).to_contain_text("1:29:")
    for width, height in ((1920, 1080), (1280, 720)):
        hall.set_viewport_size({"width": width, "height": height})
        assert (hall.locator(".ranks li").count(), hall.evaluate(OFF_THE_SCREEN)) == (16, [])
