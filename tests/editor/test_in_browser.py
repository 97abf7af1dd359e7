import json

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, serious_violations

NEW_CLUB = """
import json
from django.test import Client
from accounts.models import User
from arsenal.revisions.house_rules import copy_ruleset
from arsenal.revisions import default_ruleset
from web.tokens import new_token

owner, client = User.objects.create_user("editor-" + new_token()), Client()
client.force_login(owner, backend="django.contrib.auth.backends.ModelBackend")
slugs = [copy_ruleset(default_ruleset(), owner, "Rusty Nail").slug for _ in range(20)]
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


@pytest.mark.main_job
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
    tabs = open_editor(PHONE, locale="ru").locator(".tabs.compact a")
    expect(tabs).to_have_count(8)
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=0.99)


def test_a_cell_fits_beside_the_name_on_a_phone_and_shows_all_its_text(open_editor):
    page = open_editor(PHONE, locale="ru")
    properties = cell(page, "sniper-rifle.properties")
    properties.click()
    name, box = cell(page, "sniper-rifle.name_ru").bounding_box(), properties.bounding_box()
    assert name["x"] + name["width"] <= box["x"] + 1
    assert box["x"] + box["width"] <= PHONE["width"]
    assert properties.evaluate("field => field.scrollHeight <= field.clientHeight + 1")


def test_buttons_pressed_offline_act_in_order_once_the_link_is_back(open_editor):
    page = open_editor()
    page.route("**/draft/", lambda route: route.abort())
    page.get_by_role("button", name="Retire: Flail").dblclick()
    page.locator('.mark[value="items.sword.price"]').click()
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.reload()
    expect(page.locator(".waiting")).to_have_count(2)
    page.unroute("**/draft/")
    expect(page.locator("#summary")).to_contain_text("2 changes")
    expect(page.get_by_role("button", name="Bring back: Flail")).to_be_visible()
    expect(page.locator(".waiting")).to_have_count(0)


def test_back_shows_what_is_published_or_drafted(open_editor):
    page = open_editor()
    typed_at = page.evaluate("history.length")
    cell(page, "sword.price").fill("77")
    page.keyboard.press("ControlOrMeta+s")
    page.get_by_role("button", name="To the editor").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard the draft").click()
    expect(page.locator("#summary")).to_contain_text("empty")
    with page.expect_navigation():
        page.evaluate("at => history.go(at - history.length)", typed_at)
    expect(page.locator("#summary")).to_contain_text("empty")
    expect(cell(page, "sword.price")).to_have_value("10")


def test_a_faction_a_beast_a_medkit_and_a_skill_are_made_on_a_phone_by_picking(open_editor):
    page = open_editor(PHONE, has_touch=True, is_mobile=True)
    form, picker = page.locator("#row-form"), page.locator("#picker")

    def add(table, **typed):
        page.locator(f"[data-action=add][value={table}]").tap()
        for field, text in typed.items():
            form.locator(f'[name$=".{field}"]').fill(text)

    def pick(field, *ticks):
        form.locator(f'[name$=".{field}"]').tap()
        for name in ticks:
            picker.get_by_label(name).check()

    def done(*dialogs):
        for dialog in dialogs:
            dialog.get_by_role("button", name="Done").tap()

    expect(page.get_by_role("heading", name="Gear")).to_have_count(0)
    add("gear", name_en="Medkit", price="8", heals="d3")
    pick("picture")
    picker.get_by_role("button", name="First-aid kit").tap()
    assert serious_violations(page) == []
    done(form)
    expect(page.locator("#gear th[data-field=heals]")).to_be_visible()
    expect(page.locator("#gear th[data-field=cures]")).to_be_hidden()
    add("skills", name_en="Keen eye", price="8")
    pick("effects")
    picker.get_by_role("button", name="Add an effect").tap()
    second = picker.locator(".lines > li").last
    second.get_by_label("To what").select_option("damage")
    second.get_by_label("When").select_option("with")
    second.get_by_label("Musket").check()
    assert serious_violations(page) == []
    done(picker, form)
    page.get_by_role("button", name="Open the whole row: Brute").tap()
    pick("kit_lists", "Nothing")
    done(picker, form)
    add("factions", name_en="Gang")
    pick("members", "Leader", "Veteran", "Recruit")
    done(picker)
    pick("groups", "Leader", "Veteran")
    done(picker, form)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.get_by_role("button", name="Preview").tap()
    for words in (
        "Heals: 1D3 · Picture: First-aid kit",
        "+1 to hit; +1 damage with Musket",
        "anything → nothing",
        "Leader: up to 1; Veteran: up to 3; Recruit · Group limits: Leader, Veteran: exactly 1",
    ):
        expect(page.locator(".change-list")).to_contain_text(words)


ADMIN = """
from django.test import Client
from accounts.models import User
from web.tokens import new_token

client, admin = Client(), User.objects.create_superuser("admin-" + new_token())
client.force_login(admin, backend="django.contrib.auth.backends.ModelBackend")
print(client.cookies["sessionid"].value)
"""


def test_the_admins_add_and_change_stand_on_one_line(site, open_page):
    page = open_page("/healthz", locale="ru")
    page.context.add_cookies([{"name": "sessionid", "value": site.python(ADMIN), "url": site.url}])
    page.goto("/admin/")
    for viewport in (PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        boxes = page.locator(".dashboard td a").evaluate_all(
            "links => links.map(link => link.getBoundingClientRect().toJSON())"
        )
        assert max(box["height"] for box in boxes) < 30
        assert max(box["right"] for box in boxes) <= viewport["width"]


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
