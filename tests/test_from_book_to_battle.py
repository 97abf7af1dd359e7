"""An admin's own game, from his Word file to a battle, by the pages alone."""

import pytest
from playwright.sync_api import expect

from tests.combat.test_in_browser import at_a_table, red_goes_first, start
from tests.files.makers import Table, as_docx
from tests.files.test_in_browser import import_page

BOOK = as_docx(Table([["Оружие", "Цена"], ["Меч", "12"], ["Пистолет", "21"]], "Оружие"))
WOLF = {"mobility": 5, "melee": 3, "shooting": 0, "toughness": 3, "attacks": 2, "wounds": 4}


def press(place, name):
    place.get_by_role("button", name=name).click()


def apply(page):
    with page.expect_navigation():
        press(page, "Apply")


def import_the_book(page):
    book = {"name": "book.docx", "mimeType": "application/octet-stream", "buffer": BOOK}
    page.locator("[type=file]").set_input_files(book)
    press(page, "Check the table")
    apply(page)


def write_the_game(page):
    page.goto("/arsenal/default/edit/")
    form, picker = page.locator("#row-form"), page.locator("#picker")

    def add(table, **typed):
        page.click(f"[data-action=add][value={table}]")
        for field, text in typed.items():
            form.locator(f'[name$=".{field}"]').first.fill(str(text))

    def pick(field, *ticks):
        form.locator(f'[name$=".{field}"]').click()
        for name in ticks:
            picker.get_by_label(name).check()
        press(picker, "Done")

    add("gear", name_en="Medkit", price=8, heals="d3")
    press(form, "Done")
    add("skills", name_en="Sure shot", price=5)
    pick("effects")  # The picker opens on "+1 to hit".
    press(form, "Done")
    add("profiles", name_en="Wolf", price=30, **WOLF)
    pick("kit_lists", "Nothing")
    pick("skill_lists", "Nothing")
    press(form, "Done")
    add("factions", name_en="Gang")
    pick("members", "Leader", "Veteran", "Recruit", "Wolf")
    pick("groups", "Leader", "Veteran")
    press(form, "Done")
    press(page, "Preview")
    apply(page)


def build_a_gang(page):
    page.goto("/warbands/new/")
    page.get_by_role("radio", name="Gang").check()
    page.locator("[name=name]").fill("Nails")
    press(page, "Create the warband")
    page.wait_for_load_state("networkidle")
    total = page.locator("#total")
    expect(page.locator("#hiring strong")).to_have_text(["Leader", "Veteran", "Recruit", "Wolf"])
    for profile, price in (
        ("veteran", "55"),
        ("recruit", "70"),
        ("wolf", "100"),
        ("leader", "170"),
    ):
        page.click(f"#hire-{profile}")
        expect(total).to_have_text(price)
    expect(page.locator("#card-f4")).to_contain_text(
        "Leader / Veteran: the warband may have at most 1"
    )
    press(page, "Undo the last edit")
    expect(page.locator("#legal")).to_be_visible()

    page.click("#equip-f3")
    expect(page.locator(".outfit")).to_contain_text("His profile can buy nothing.")
    press(page, "Done")
    for fighter, shelf, name, price in (
        ("f1", "Gear", "Medkit", "108"),
        ("f2", "Firearms", "Pistol", "129"),  # At the book's price.
        ("f2", "Skills", "Sure shot", "134"),
    ):
        page.click(f"#equip-{fighter}")
        page.get_by_role("radio", name=shelf).check()
        press(page, f"Buy: {name}")
        expect(total).to_have_text(price)
        press(page, "Done")
    expect(page.locator("#card-f2")).to_contain_text("Sure shot +1 to hit")


def check_the_odds(page):
    recruits = "a=recruit&a.ranged=pistol&a2=recruit&a2.ranged=pistol"
    wolf = "a3=wolf&a3.ranged=pistol"
    page.goto(f"/odds/?kind=shot&dodge=0&{recruits}&a2.skills=sure-shot&{wolf}&b=recruit")
    hits = page.locator(".verdict .odds-bar", has_text="Hits").locator("meter")
    assert hits.count() == 2, page.locator(".errorlist, .no-odds").all_inner_texts()
    plain, skilled = (float(meter.get_attribute("value")) for meter in hits.all())
    assert skilled - plain == pytest.approx(1 / 6, abs=0.001)
    expect(page.locator("main")).to_contain_text("Pistol: not allowed for the profile “Wolf”.")


def fight(page):
    page.goto("/battles/new/")
    at_a_table(page)
    page.get_by_role("group", name="Opposing warband").get_by_label("Nails").check()
    page.get_by_label("Real dice").check()
    phone = start(page)
    red_goes_first(phone, phone)

    page.goto(page.url.partition("?")[0] + "?fighter=2&panel=correct")
    phone.touch(page.locator('[name=f2-wounds][value="1"]'))
    phone.press("Make the correction")
    expect(phone.fighter(2)).to_contain_text("1/4")
    phone.tap(phone.fighter(0))
    phone.tap(page.get_by_role("link", name="Use gear"))
    phone.press("Wounds left: 1 of 4")
    phone.roll("Wounds healed", 2)
    expect(phone.fighter(2)).to_contain_text("3/4")

    phone.aim(1, 3)
    phone.press("Shoot")
    phone.roll("Roll to hit", 5, 6)  # and the dodge
    expect(page.locator("#journal")).to_contain_text("Sure shot")


def test_a_faction_a_beast_a_medkit_and_a_skill_hold_everywhere(own_site, open_page):
    page = import_page(own_site, open_page, preparation="")
    for step in (import_the_book, write_the_game, build_a_gang, check_the_odds, fight):
        step(page)
