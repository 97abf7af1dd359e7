"""A slow game's page keeps its own time."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import serious_violations

pytestmark = pytest.mark.slow

BLUE_WAITS = """
import json
from datetime import timedelta
from django.test.utils import setup_test_environment
from django.utils import timezone
from accounts.models import User
from combat.models import Battle, Pace
from tests.combat.helpers import slow_game
from web.tokens import new_token

setup_test_environment()
red, blue = slow_game(*(User.objects.create_user(new_token()) for _ in "ab"), Pace.DAYS_1)
soon = timezone.now() + timedelta(seconds=4)
Battle.objects.filter(pk=red.pk).update(is_clock_started=True, deadline=soon)
print(json.dumps([blue.url, blue.client.cookies["sessionid"].value]))
"""


def test_time_runs_out_on_an_open_page_and_the_game_is_claimed(site, open_page):
    page = open_page("/healthz")
    path, session = json.loads(site.python(BLUE_WAITS))
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    page.goto(path)
    dock = page.locator("#dock")
    claim = dock.get_by_role("button", name="Claim the game")
    expect(claim).to_be_visible(timeout=10_000)
    expect(dock.get_by_role("timer")).to_contain_text("Time is up")

    dock.get_by_role("link", name="Standing orders").click()
    dock.get_by_role("link", name="Fighter 3").click()
    dock.get_by_role("group", name="Block this die?").get_by_role("button", name="Never").click()
    expect(dock.get_by_role("button", name="As everybody")).to_be_visible()
    assert serious_violations(page) == []

    dock.get_by_role("link", name="Close").click()
    claim.click()
    expect(dock).to_contain_text("the other side ran out of time")
