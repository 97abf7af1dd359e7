import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import PHONE, serious_violations

NEW_CLUB = """
import json
from django.test import Client
from accounts.models import User
from arsenal.revisions import default_ruleset, publish
from arsenal.revisions.house_rules import copy_ruleset
from tests.scenarios.rows import club, the_largest
from web.tokens import new_token

owner, client = User.objects.create_user("editor-" + new_token()), Client()
client.force_login(owner, backend="django.contrib.auth.backends.ModelBackend")
ruleset = copy_ruleset(default_ruleset(), owner, "Rusty Nail")
publish(ruleset, club(*the_largest()), base=ruleset.head_id, author=owner)
print(json.dumps([client.cookies["sessionid"].value, ruleset.slug]))
"""


@pytest.fixture
def open_club(site, open_page):
    session, slug = json.loads(site.python(NEW_CLUB))

    def open_club(path, viewport=PHONE, **options):
        page = open_page("/healthz", viewport=viewport, **options)
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        page.goto(f"/arsenal/{slug}/{path}")
        return page

    return open_club


@pytest.mark.main_job
def test_an_organiser_writes_a_scenario_on_his_phone(open_club):
    page = open_club("new-scenario/")
    page.get_by_label("Name in English").fill("Last stand")
    page.locator('[value="add:survive"]').click()
    page.get_by_label("Points", exact=True).fill("3")
    page.get_by_role("radio", name="Defender").check()
    expect(page.locator("#objective-1")).to_contain_text("For the defender. Score 3 points")
    page.get_by_label("Ash flats").check()
    page.locator("#offer-b summary").click()
    page.locator('[value="fix:defender:foundry"]').click()
    page.get_by_role("button", name="Fix their places").click()
    page.get_by_role("radio", name="The Steam Hammer").check()
    page.get_by_label("Hex", exact=True).fill("C2")
    page.keyboard.press("Enter")
    expect(page.locator("#fighter-problems")).to_contain_text("where the enemy deploys")
    page.locator("#placing .plan-marker").first.click()
    expect(page.locator("#fighter-problems")).to_be_empty()
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.reload()
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Apply").click()
    page.get_by_role("link", name="Last stand").click()
    marker = page.locator(".plan-fighter").nth(1).get_attribute("transform")
    page.goto(page.url.replace("last-stand/", "hold/?battlefield=ash-flats"))
    assert marker == page.locator(".plan-marker").first.get_attribute("transform")


def test_a_scenario_prints_on_one_page_however_large(open_club):
    page = open_club("scenarios/", locale="ru")
    for slug, paper in [("raid", "a4"), ("raid", "letter"), ("ambush", "a4")]:
        page.goto(f"{page.url.partition('/scenarios/')[0]}/scenarios/{slug}/print/?paper={paper}")
        assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
