import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, serious_violations


def new_warband(open_page, start="An empty roster", **options):
    page = open_page("/warbands/new/", **options)
    page.get_by_label(start).check()
    page.get_by_role("button", name="Create the warband").click()
    page.wait_for_load_state("networkidle")
    return page


@pytest.mark.main_job
def test_a_guest_builds_a_legal_warband_on_a_phone(open_page):
    page = new_warband(open_page)
    total, leader = page.locator("#total"), page.locator("#card-f1")
    expect(page.locator("#problems")).to_contain_text("Too few fighters")
    for profile, price in (("leader", "70"), ("fighter", "95"), ("fighter", "120")):
        page.click(f"#hire-{profile}")
        expect(total).to_have_text(price)
    expect(page.locator("#legal")).to_be_in_viewport()

    leader.get_by_role("button", name="Equip").click()
    page.get_by_role("button", name="Buy: Sword").click()
    page.get_by_role("radio", name="Firearms").check()
    page.get_by_role("button", name="Buy: Pistol").click()
    expect(page.locator("#stock-item-pistol b")).to_have_text("1")
    page.get_by_role("button", name="Buy: Pistol").click()
    expect(page.locator("#stock-item-musket")).to_contain_text("one ranged weapon too many")
    expect(page.get_by_role("button", name="Buy: Pistol")).to_be_focused()
    expect(total).to_have_text("160")
    expect(total).to_be_in_viewport()

    page.get_by_role("radio", name="Owned").check()
    page.get_by_label("Off hand").select_option("Sword")
    expect(page.locator("#problems")).to_contain_text("holds more than he owns")
    page.get_by_role("button", name="Undo the last edit").click()
    expect(page.get_by_label("Off hand")).to_have_value("pistol")
    page.click("#stash-pistol")
    expect(page.locator("#take-pistol")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Yermak")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#outfit-heading")).to_contain_text("Yermak")

    page.get_by_label("Notes").fill("Left unsaved")
    page.go_back()
    expect(leader).to_contain_text("Left unsaved")
    expect(leader.get_by_role("button", name="Equip")).to_be_focused()
    page.reload()
    expect(leader).to_contain_text("Yermak")
    expect(page.locator("#stash")).to_contain_text("Pistol")
    expect(total).to_have_text("160")


def test_kit_passes_through_the_stash_and_a_dismissed_fighters_panel_closes(open_page):
    page = new_warband(open_page, "The Foundry Guard", viewport=DESKTOP)
    page.get_by_role("button", name="Open the stash").click()
    page.get_by_role("radio", name="Melee").check()
    page.get_by_role("button", name="Buy: Knife or dagger").click()
    page.get_by_role("radio", name="Owned").check()
    page.get_by_label("To whom").select_option("The Steam Hammer")
    page.get_by_role("button", name="Hand it over").click()
    brute = page.locator("#card-f2")
    expect(brute).to_contain_text("Knife or dagger")

    brute.get_by_role("button", name="Edit").click()
    page.click("#stash-maul")
    page.click("#take-maul")
    expect(page.locator("#take-maul")).to_have_count(0)
    expect(brute).to_contain_text("Maul")
    brute.get_by_label("More").click()
    brute.get_by_role("button", name="Move up").click()
    expect(page.locator("#cards h3").first).to_have_text("The Steam Hammer")
    brute.get_by_label("More").click()
    brute.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".outfit")).to_have_count(0)
    page.get_by_role("button", name="Undo the last edit").click()
    expect(brute).to_contain_text("Maul")


def test_a_purchase_whose_answer_was_lost_is_not_doubled_by_trying_again(open_page):
    page = new_warband(open_page, service_workers="block")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/do/hire/", lose_the_answer, times=1)
    page.click("#hire-leader")
    expect(page.locator(".toast")).to_contain_text("No connection")
    page.click("#hire-leader")
    expect(page.locator("#total")).to_have_text("70")
    expect(page.locator("#cards > *")).to_have_count(1)


def test_a_tap_waits_for_the_answer_to_the_one_before(open_page):
    page = new_warband(open_page, service_workers="block")
    page.click("#hire-leader")
    page.click("#equip-f1")
    held = []
    page.route("**/do/buy:*/", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Buy: Sword").click()
    page.get_by_role("button", name="Buy: Axe").click()
    expect(page.locator("[data-busy]")).to_have_count(2)
    held[0].continue_()
    expect(page.locator("#stock-item-axe b")).to_have_text("1")
    expect(page.locator("#stock-item-sword b")).to_have_text("1")
    expect(page.locator("#total")).to_have_text("86")


def test_the_warbands_menu_stays_on_a_phones_screen(open_page):
    page = open_page("/warbands/new/", locale="ru")
    page.get_by_role("button", name="Создать отряд").click()
    page.click("#warband-menu summary")
    expect(page.locator("#warband-menu > div")).to_be_in_viewport(ratio=1)


def test_a_stale_tab_keeps_the_notes_that_another_typed_and_never_saved_by_hand(open_page):
    first = new_warband(open_page, "The Foundry Guard", viewport=DESKTOP)
    second = first.context.new_page()
    second.goto(first.url)
    for page in (first, second):
        page.locator("#card-f2").get_by_role("button", name="Edit").click()
        expect(page.get_by_label("Notes")).to_be_visible()

    first.get_by_label("Notes").fill("Left-handed\nand slow")
    first.locator("h1").click()
    expect(first.locator("#card-f2")).to_contain_text("Left-handed")
    for name in ("Luka", "The Steam Hammer"):  # and back again
        second.get_by_label("Name", exact=True).fill(name)
        second.get_by_role("button", name="Save").click()
        expect(second.locator("#card-f2 h3")).to_have_text(name)
        expect(second.locator("#card-f2")).to_contain_text("Left-handed")


@pytest.mark.main_job
def test_three_alike_are_hired_and_equipped_together_in_the_compact_view(open_page):
    page = new_warband(open_page)
    page.get_by_role("radio", name="3").check()
    page.click("#hire-fighter")
    expect(page.locator("#total")).to_have_text("75")
    page.click("#hire-leader")
    expect(page.locator("#total")).to_have_text("145")
    page.get_by_role("link", name="Compact view").click()
    rows = page.locator("#cards > article")
    rows.filter(has_text="3 × Fighter").get_by_role("button", name="Equip").click()
    page.get_by_role("button", name="Buy: Sword").click()
    expect(page.locator("#total")).to_have_text("175")
    page.get_by_label("Equip all who are like him together").uncheck()
    expect(page.locator("#outfit-heading")).not_to_contain_text("3 ×")
    page.get_by_role("button", name="Remove: Sword").click()
    expect(page.locator("#total")).to_have_text("165")
    page.get_by_role("button", name="Done").click()
    expect(rows).to_contain_text(["No kit yet", "2 × Fighter", "Leader"])


def test_a_figure_is_picked_by_sight_and_only_pictures_in_view_are_fetched(open_page):
    page = new_warband(open_page, "The Foundry Guard")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.locator("#card-f1").get_by_role("button", name="Equip").click()
    expect(page.locator(".shelf [src*=spear-hook]")).to_have_js_property("complete", True)
    assert not any("blunderbuss" in url or "bandit" in url for url in fetched)

    page.get_by_role("button", name="Done").click()
    page.locator("#card-f1").get_by_role("button", name="Change the figure").click()
    page.get_by_role("radio", name="Bandit").check()
    expect(page.locator("#outfit-heading [href*=bandit]")).to_be_visible()
    assert serious_violations(page) == []
    page.get_by_role("button", name="Undo the last edit").click()
    expect(page.get_by_role("radio", name="Iron mask")).to_be_checked()
