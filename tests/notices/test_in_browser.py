"""The whole way: a page subscribes, a real server sends, and the service worker shows it."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import find_chromium, serious_violations
from tests.conftest import PASSWORD
from tests.notices.stand_ins import Browser
from tests.server import running_site

# Chromium would subscribe at Google's service. All else is the browser's own.
AT_THE_STAND_IN = """
const subscription = JSON.parse(%r);
const own = () => localStorage.pushKey && {
    endpoint: subscription.endpoint,
    options: {applicationServerKey: Uint8Array.from(
        atob(localStorage.pushKey.replaceAll('-', '+').replaceAll('_', '/')), c => c.charCodeAt())},
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem('pushKey'),
};
PushManager.prototype.getSubscription = async () => own();
PushManager.prototype.subscribe = async (options) => {
    localStorage.pushKey = options.applicationServerKey;
    return own();
};
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({title, data}) => [title, data])"""


@pytest.fixture(scope="module")
def browser(launch_browser):
    """The headless shell has no notifications."""
    whole = launch_browser(executable_path=find_chromium())
    yield whole
    whole.close()


@pytest.fixture
def site(tmp_path, service, mailbox, settings):
    smtp = f"smtp://127.0.0.1:{settings.EMAIL_PORT}"
    with running_site(tmp_path, OSECHKA_SMTP_URL=smtp) as running:
        yield running


def eventually(look):
    deadline = time.monotonic() + 30
    while not (seen := look()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return seen


def test_a_guest_asks_for_push_and_is_shown_a_new_round(open_page, site, service):
    phone = Browser(service)
    host = open_page("/", service_workers="allow", permissions=["notifications"])
    host.context.add_init_script(AT_THE_STAND_IN % phone.subscription())
    host.goto("/campaigns/new/")
    host.get_by_label("Name of the campaign").fill("Rust War")
    host.get_by_role("button", name="Found the campaign").click()
    host.get_by_role("link", name="Enter a warband").click()
    host.get_by_role("button", name="Enter a warband").click()
    host.get_by_role("link", name="Tell me when it is my turn").click()
    host.get_by_role("button", name="Notify me here").click()
    host.get_by_role("link", name="Invite").click()  # He is back at his campaign.
    guest = open_page(host.get_by_label("Invitation link").input_value())
    guest.get_by_role("button", name="Enter a warband").click()
    host.get_by_role("link", name="To the campaign").click()
    host.get_by_role("button", name="Begin round 1").click()

    (message,) = eventually(lambda: phone.messages)
    devtools, workers = host.context.new_cdp_session(host), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
    devtools.send("ServiceWorker.enable")
    eventually(lambda: host.title() and workers)
    worker = workers[0]["registrations"][0]["registrationId"]
    push = {"origin": site.url, "registrationId": worker, "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", push)
    host.wait_for_timeout(500)  # Not to ask just as it is being shown.
    assert eventually(lambda: host.evaluate(SHOWN)) == [["Round 1 begins", message["path"]]]

    host.goto("/notices/")
    expect(host.get_by_role("button", name="Turn off here")).to_be_visible()
    assert serious_violations(host) == []
    host.get_by_role("button", name="Turn off here").click()
    expect(host.get_by_role("button", name="Notify me here")).to_be_visible()
    assert len(service.asked) == 1


def test_a_mailbox_is_confirmed_and_one_tap_unsubscribes_it(open_page, mailbox):
    page = open_page("/accounts/sign-up/?next=/notices/")
    page.get_by_label("Player name").fill("Vera")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_label("Email").fill("vera@club.example")
    page.get_by_role("button", name="Create an account").click()
    page.get_by_role("button", name="Notify me by mail").click()
    (letter,) = eventually(lambda: mailbox.letters)
    confirm, stop = re.findall(r"http\S+", letter.get_content())

    reader = open_page(confirm)
    reader.get_by_role("button", name="Notify me by mail").click()
    expect(reader.get_by_text("The address is confirmed")).to_be_visible()
    reader.goto(stop)
    expect(reader.get_by_text("You are unsubscribed")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Notify me by mail")).to_be_visible()
