import json

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, serious_violations

NEW_CLUB = """
import json
from django.test import Client
from accounts.models import User
from arsenal.house_rules import copy_ruleset
from arsenal.revisions import default_ruleset
from web.tokens import new_token

owner, client = User.objects.create_user("editor-" + new_token()), Client()
client.force_login(owner, backend="django.contrib.auth.backends.ModelBackend")
slugs = [copy_ruleset(default_ruleset(), owner, "Rusty Nail").slug for _ in range(12)]
print(json.dumps([client.cookies["sessionid"].value, slugs]))
"""


@pytest.fixture(scope="module")
def clubs(site):
    return json.loads(site.python(NEW_CLUB))


@pytest.fixture
def open_editor(site, clubs, open_page):
    session, slugs = clubs

    def open_editor(viewport=DESKTOP, **options):
        cookie = {"name": "sessionid", "value": session, "url": site.url}
        # Playwright cannot reliably hold the requests of a page under a service worker.
        page = open_page("/healthz", viewport=viewport, service_workers="block", **options)
        page.context.add_cookies([cookie])
        page.goto(f"/arsenal/{slugs.pop()}/edit/")
        return page

    return open_editor


def cell(page, name):
    return page.locator(f'[name="items.{name}"]')


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def test_the_books_prices_and_ranges_are_typed_in_one_run(open_editor, tables):
    page = open_editor()
    held = []
    page.route("**/draft/", lambda route: route.fallback() if held else held.append(route))
    cell(page, "dagger.price").click()
    page.keyboard.type("".join(f"{100 + n}\n" for n in range(29)))
    cell(page, "sling.price").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.type("18\n10\n30\n\n6\n28\n40")
    held[0].continue_()  # All of that was typed while the first save was on its way.
    page.keyboard.press("ControlOrMeta+s")

    expect(page.get_by_role("heading", name="Preview of the changes")).to_be_visible()
    expect(page.locator("#impact dd")).to_have_text(["0", "0"])
    prices = page.locator("dd", has_text="Price:").locator("ins")
    expect(prices).to_have_text([str(100 + n) for n in range(29)])
    ranges = page.locator("dd", has_text="Range:").locator("ins")
    expect(ranges).to_have_text(["18", "10", "30", "6", "28", "40"])
    assert serious_violations(page) == []
    page.get_by_role("button", name="Apply").click()
    page.get_by_role("link", name="Editor", exact=True).click()
    expect(cell(page, "tower-shield.price")).to_have_value("128")
    expect(page.locator("#firearm [data-field=price] .mark")).to_have_count(0)


def test_the_keys_work_as_in_a_spreadsheet(open_editor):
    page = open_editor()
    keys = page.keyboard
    cell(page, "sword.price").click()
    keys.type("99")
    keys.press("Escape")
    expect(cell(page, "sword.price")).to_have_value("10")
    keys.press("F2")
    keys.type("5")
    keys.press("Tab")
    keys.type("2д6")
    keys.press("ArrowDown")
    keys.type("1D7")
    keys.press("Shift+Enter")
    expect(cell(page, "sword.damage")).to_be_focused()
    expect(cell(page, "sword.damage")).to_have_value("2D6")
    expect(cell(page, "sword.price")).to_have_value("105")
    expect(cell(page, "spear.damage")).to_have_accessible_description(
        "There is no D7. Use D2, D3, D4, D6, D8, D10, D12, D20."
    )

    keys.press("ArrowLeft")
    keys.press("ArrowUp")
    keys.press("ControlOrMeta+Enter")
    expect(page.locator(".mark[aria-pressed=true]")).to_have_attribute(
        "value", "items.dagger.price"
    )
    page.get_by_role("button", name="Preview").click()
    expect(cell(page, "spear.damage")).to_be_focused()
    assert serious_violations(page) == []


def test_a_pasted_block_runs_on_into_the_next_table(open_editor):
    page = open_editor()
    cell(page, "great-flail.price").click()
    paste(page, '31\t"3D6"\r\n\r\n1 200\r\n')
    expect(page.locator("#summary")).to_contain_text("3 changes")
    expect(cell(page, "great-flail.damage")).to_have_value("3D6")
    expect(cell(page, "halberd.price")).to_have_value("20")
    expect(cell(page, "throwing-knife.price")).to_have_value("1200")


def test_what_could_not_be_sent_survives_a_reload(open_editor):
    page = open_editor()
    page.route("**/draft/", lambda route: route.abort())
    cell(page, "sword.price").click()
    page.keyboard.type("12\n9")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.reload()
    expect(cell(page, "spear.price")).to_have_value("9")
    page.unroute("**/draft/")
    expect(page.locator("#summary")).to_contain_text("2 changes")


def test_a_weapon_is_invented_on_a_phone(open_editor):
    page = open_editor(PHONE, has_touch=True, is_mobile=True)
    page.get_by_role("button", name="Copy: Axe").tap()
    row = page.locator("#rows-melee tr").nth(11)
    expect(row.locator("textarea").first).to_be_focused()
    page.keyboard.type("Pick")
    row.locator(".pick").first.tap()
    picker = page.get_by_role("dialog", name="Properties")
    picker.get_by_role("combobox", name="Armour piercing").select_option("3")
    picker.get_by_role("checkbox", name="Stun").check()
    picker.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Retire: Flail").tap()
    page.get_by_role("button", name="Copy: Mace").tap()
    page.get_by_role("button", name="Remove the new row: Mace (copy)").tap()
    expect(page.locator("#rows-melee tr")).to_have_count(12)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.get_by_role("button", name="Preview").tap()
    expect(page.locator(".change-list dt")).to_have_text(["Flail", "Pick"])
    expect(page.locator(".change-list")).to_contain_text("Armour piercing 3, Stun")


def test_every_tab_of_a_ruleset_fits_on_a_phone(open_editor):
    tabs = open_editor(PHONE, locale="ru").locator(".tabs a")
    expect(tabs).to_have_count(5)
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=0.99)


MANY_WARBANDS = """
from arsenal.models import Ruleset
from tests.warbands.helpers import warband_of
from warbands.models import Warband

club = Ruleset.objects.get(slug={slug!r})
one = warband_of(club.owner, "leader sword", ruleset=club)
same = dict(ruleset=club, revision=one.revision, document=one.document)
Warband.objects.bulk_create(Warband(**same) for _ in range(1100))
"""


def test_one_tap_counts_all_the_warbands_past_the_first_batch(site, open_editor):
    page = open_editor()
    site.python(MANY_WARBANDS.format(slug=page.url.split("/")[-3]))
    cell(page, "sword.price").fill("11")
    page.keyboard.press("ControlOrMeta+s")
    impact = page.locator("#impact")
    expect(impact).to_contain_text("Only the 500 newest warbands are counted")
    impact.get_by_role("button", name="Count them all").click()
    expect(impact.locator("dd")).to_have_text(["1101", "0"])
    expect(impact).not_to_contain_text("Only")
