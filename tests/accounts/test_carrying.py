import re

import pytest
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from tests.accounts.helpers import name_of, sign_in, sign_up
from tests.conftest import client_of
from tests.warbands.helpers import warband_of


@pytest.fixture
def phone(guest, guest_warband):
    return client_of(guest)


@pytest.fixture
def link(phone):
    page = phone.post("/accounts/link/", follow=True).text
    return re.search(r'data-copy="(.+?)"', page)[1]


def follow(client, link, **fields):
    return client.post("/accounts/carry/", {"link": link, **fields})


def test_the_link_opens_his_things_at_any_address(guest, phone, link, client):
    assert link.startswith("http://testserver/accounts/carry/#")
    client.get(link)
    assert name_of(client) == ""
    follow(client, link.replace("testserver", "192.168.0.7:8000"))
    assert name_of(client) == name_of(phone) == guest.username


def test_another_guest_is_merged_only_if_he_agrees(guest, link):
    other = User.objects.create_user("guest-other", is_guest=True, carry_token="o" * 22)
    warband_of(other, "leader axe")
    laptop = client_of(other)
    assert follow(laptop, link).status_code == 422
    assert guest.warbands.count() == 1
    follow(laptop, link, merge="on")
    assert (name_of(laptop), guest.warbands.count()) == (guest.username, 2)
    assert follow(Client(), "o" * 22).status_code == 422


def test_an_account_takes_the_things_and_the_link_does_not_open_it(owner, as_owner, link, client):
    follow(as_owner, link, merge="on")
    assert (name_of(as_owner), owner.warbands.count()) == ("owner", 1)
    assert follow(client, link).status_code == 422


def test_signing_up_ends_the_link_and_signs_other_devices_out(phone, link, client):
    follow(client, link)
    sign_up(phone)
    assert name_of(client) == ""
    assert follow(Client(), link).status_code == 422


@pytest.mark.parametrize("everywhere", [{}, {"everywhere": "on"}])
def test_revoking(guest, phone, link, client, everywhere):
    follow(client, link)
    phone.post("/accounts/link/", {"revoke": "", **everywhere})
    assert follow(Client(), link).status_code == 422
    assert name_of(phone) == guest.username
    assert name_of(client) == ("" if everywhere else guest.username)


@pytest.mark.parametrize("text", ["", "#", "\0" * 22, "x" * 22])
def test_what_is_no_link_opens_nothing(guest, client, text):
    assert "incomplete or revoked" in follow(client, text).text


@pytest.mark.parametrize("way_in", ["sign up", "sign in", "link"])
def test_a_form_left_open_still_works_afterwards(owner, link, way_in):
    browser = Client(enforce_csrf_checks=True)
    browser.defaults["HTTP_X_CSRFTOKEN"] = (
        browser.get("/accounts/carry/").cookies["csrftoken"].value
    )
    enter = {"sign up": sign_up, "sign in": sign_in, "link": lambda one: follow(one, link)}
    enter[way_in](browser)
    assert browser.post("/accounts/name/", {"nickname": "Vera"}).status_code == 302
    assert User.objects.get(username=name_of(browser)).nickname == "Vera"


def test_no_address_that_a_browser_sends_holds_the_token(open_page):
    phone = open_page("/battles/")
    phone.get_by_role("button", name="Try a battle").click()
    phone.wait_for_url(re.compile(r"/battles/[\w-]{22}/"))
    phone.goto("/accounts/")
    phone.get_by_role("button", name="Make a private link").click()
    link = phone.get_by_label("Your private link").input_value()

    laptop, sent = open_page("/"), []
    laptop.on("request", lambda one: sent.append(one.url + one.headers.get("referer", "")))
    laptop.goto(link)
    laptop.get_by_role("button", name="Open my things").click()
    laptop.wait_for_url("**/warbands/")
    laptop.goto("/battles/")
    expect(laptop.locator(".battle-row")).to_have_count(1)
    assert link.partition("#")[2] not in "".join(sent)
