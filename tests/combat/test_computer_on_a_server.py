"""The computer on a real server: with its own thread and pool, and real pages that watch."""

import json
import time

import httpx
import psutil
from playwright.sync_api import expect

# Nobody has a gun, so the computer's first activation asks the person nothing.
BATTLE = """
import json
from accounts.models import User
from django.test import Client
from combat.starting.setup import start_demo
from tests.warbands.helpers import warband_of

user, client = User.objects.create_user("alone"), Client()
warbands = [warband_of(user, "leader sword"), warband_of(user, *["fighter axe"] * 12)]
while (battle := start_demo(user, warbands)).awaited:  # until he wins the roll-off
    battle.delete()
client.force_login(user, "django.contrib.auth.backends.ModelBackend")
print(json.dumps([battle.get_absolute_url(), client.cookies["sessionid"].value]))
"""
ITS_ACTIONS = """
import json
from combat.models import Step
steps = Step.objects.filter(side=1).exclude(action__kind="deploy").order_by("number")
print(json.dumps([step.action for step in steps]))
"""


def wait_for_its_first_move(url, session):
    """Not in a browser, which on a busy machine may show it only when the activation is over."""
    deadline = time.monotonic() + 90
    with httpx.Client(cookies={"sessionid": session}, headers={"Accept-Language": "en"}) as client:
        while "moves from" not in client.get(url, timeout=60).text:
            assert time.monotonic() < deadline
            time.sleep(0.2)


def kill(site):
    server = psutil.Process(site.process.pid)
    for process in [server, *server.children(recursive=True)]:
        process.kill()
    site.process.wait()


def test_it_acts_once_for_two_pages_and_carries_on_after_the_server_is_killed(own_site, open_page):
    address, session = json.loads(own_site.python(BATTLE))
    one = open_page("/healthz", on=own_site)
    one.context.add_cookies([{"name": "sessionid", "value": session, "url": own_site.url}])
    pages = [one, one.context.new_page()]
    for page in pages:
        page.goto(address)

    one.locator("#end-early").click()
    one.get_by_role("button", name="End the activation").dispatch_event("click")
    wait_for_its_first_move(own_site.url + address, session)
    kill(own_site)
    before = json.loads(own_site.python(ITS_ACTIONS))
    assert {action["kind"] for action in before} == {"move"}

    own_site.start()
    for page in pages:
        expect(page.locator("#advise")).to_be_visible(timeout=90_000)
    *orders, last = json.loads(own_site.python(ITS_ACTIONS))
    assert orders[: len(before)] == before
    assert len({order["fighter"] for order in orders}) == len(orders) > len(before)
    assert last["kind"] == "end_activation"
    assert len({page.locator("#battle").get_attribute("data-live-version") for page in pages}) == 1
    assert "Traceback" not in own_site.log.read_text()
