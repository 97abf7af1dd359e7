"""Taps that are made while an answer, or the page's scripts, are still on their way."""

import pytest
from playwright.sync_api import expect

from tests.pages.forms import come_to_rest

pytestmark = pytest.mark.sqlite


@pytest.fixture
def builder(club, phone):
    """Two fighters who are alike and have no kit."""
    phone.goto("/warbands/new/")
    phone.get_by_role("button", name="Create the warband").click()
    come_to_rest(phone)
    phone.get_by_role("radio", name="2").check()
    phone.click("#hire-fighter")
    expect(phone.locator("#cards > *")).to_have_count(2)
    come_to_rest(phone)
    return phone


@pytest.fixture
def shop(builder):
    builder.click("#equip-f1")
    expect(builder.locator("#buy-item-sword")).to_be_visible()
    come_to_rest(builder)
    return builder


def test_what_was_tapped_before_done_is_all_bought(club, shop):
    with club.link.holding_answers():
        shop.click("#buy-item-sword")
        shop.get_by_role("radio", name="Firearms").check()
        shop.click("#buy-item-pistol")
        shop.get_by_role("button", name="Done").click()
        expect(shop.locator(".outfit")).to_have_count(0)
    expect(shop.locator("#card-f1")).to_contain_text("Pistol")
    expect(shop.locator("#card-f1")).to_contain_text("Sword")
    expect(shop.locator(".toast")).to_have_count(0)


def test_a_link_is_followed_when_every_tap_before_it_has_been_saved(club, builder):
    with club.link.holding_answers():
        builder.click("#hire-recruit", click_count=4, delay=30)
        builder.get_by_role("link", name="Warbands").click()
    builder.wait_for_url("**/warbands/")
    expect(builder.locator("main")).to_contain_text("6 fighters")


def test_so_is_a_plain_form(club, builder):
    with club.link.holding_answers():
        builder.click("#hire-recruit", click_count=2, delay=30)
        builder.click("#language button")
    expect(builder.locator("html")).to_have_attribute("lang", "ru")
    expect(builder.locator("#cards > *")).to_have_count(4)


def test_any_other_way_off_the_page_asks_first(club, builder):
    with club.link.holding_answers():
        builder.click("#hire-recruit", click_count=3, delay=30)
        with builder.expect_event("dialog") as asked:
            builder.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"


def test_taps_behind_one_that_failed_are_named_as_unsent_and_the_page_stays(club, builder):
    held, address = [], builder.url
    builder.route("**/do/*/", lambda route: held.append(route), times=1)
    builder.click("#hire-recruit", click_count=2, delay=30)
    builder.get_by_role("link", name="Warbands").click()
    held[0].abort()
    expect(builder.locator(".toast.warn")).to_contain_text("were not sent")
    assert builder.url == address


def test_a_waiting_hire_takes_at_once_as_it_was_at_the_tap(club, builder):
    with club.link.holding_answers():
        builder.click("#hire-leader")
        builder.get_by_role("radio", name="3").check()
        builder.click("#hire-recruit")
        builder.click("#hire-veteran")
        builder.get_by_role("radio", name="5").check()
    come_to_rest(builder)
    expect(builder.locator("#hire-recruit")).to_contain_text("×3")
    expect(builder.locator("#cards > *")).to_have_count(7)
    expect(builder.get_by_role("radio", name="5")).to_be_checked()


@pytest.mark.parametrize("is_together", [True, False])
def test_a_waiting_purchase_takes_together_as_it_was_at_the_tap(club, shop, is_together):
    shop.locator("#together").set_checked(is_together)
    come_to_rest(shop)
    with club.link.holding_answers():
        shop.click("#buy-item-sword")
        shop.click("#buy-item-axe")
        shop.locator("#together").set_checked(not is_together)
    come_to_rest(shop)
    expect(shop.locator("#cards > *").filter(has_text="Axe")).to_have_count(1 + is_together)


def test_a_box_that_is_ticked_later_does_not_join_a_waiting_purchase(club, shop):
    with club.link.holding_answers():
        shop.locator("#hire-recruit").dispatch_event("click")
        shop.click("#buy-item-axe")
        shop.check("#together")
    come_to_rest(shop)
    expect(shop.locator("#cards > *").filter(has_text="Axe")).to_have_count(1)


def test_notes_typed_after_a_waiting_save_are_not_taken_for_saved(club, shop):
    with club.link.holding_answers():
        shop.click("#buy-item-axe")
        shop.get_by_role("radio", name="Owned").check()
        shop.get_by_label("Notes").fill("Lame")
        shop.click("#save-description")
        shop.get_by_label("Notes").fill("Lame and loud")
    expect(shop.locator("#card-f1")).to_contain_text("Lame")
    come_to_rest(shop)
    expect(shop.get_by_label("Notes")).to_have_value("Lame and loud")


def test_a_double_tap_buys_one_of_what_he_may_have_only_one(club, shop):
    shop.get_by_role("radio", name="Armour").check()
    come_to_rest(shop)
    with club.link.holding_answers():
        shop.click("#buy-item-light-armour", click_count=2, delay=50)
    come_to_rest(shop)
    expect(shop.locator("#stock-item-light-armour b")).to_have_text("1")


def test_taps_before_the_scripts_have_loaded_are_made_when_they_have(builder):
    held = []
    builder.route("**/htmx-2.min.js", lambda route: held.append(route), times=1)
    builder.reload(wait_until="commit")
    builder.click("#hire-leader")
    builder.get_by_role("radio", name="3").check()
    builder.click("#hire-recruit")
    builder.click("#equip-f2")
    assert builder.evaluate("typeof htmx") == "undefined"
    held[0].continue_()
    expect(builder.locator(".outfit")).to_have_attribute("data-about", "f2")
    expect(builder.locator("#cards > *")).to_have_count(6)
