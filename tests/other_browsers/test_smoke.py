"""The main jobs in WebKit and in Firefox, and what can go wrong only there."""

from uuid import uuid4

import httpx

from tests.conftest import PASSWORD

NAME_FIELD = ".description [name=name]"
NAME = f"document.querySelector({NAME_FIELD!r}).value"
MAKE_ADMIN = "from accounts.models import User; User.objects.create_superuser({!r}, '', {!r})"
FITS_THE_SCREEN = "document.documentElement.scrollWidth <= innerWidth"
CLIPPED_CELLS = """[...document.querySelectorAll('.sheet textarea')]
    .filter(cell => cell.scrollHeight > cell.clientHeight + 1).length"""
A_FREE_HEX = """[...document.querySelectorAll('#hexes [data-hex]')].find(hex => {
    const {x, y, width, height} = hex.getBoundingClientRect();
    return hex.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).dataset.hex"""


def equip_a_leader(window):
    window.open("/warbands/new/")
    window.tap(".new-warband .primary")
    window.tap("#hire-leader")
    window.wait_for_text("#total", "70")
    window.tap("#equip-f1")


def test_a_warband_is_built_and_kept(window):
    equip_a_leader(window)
    window.tap("#buy-item-sword")
    window.wait_for_text("#total", "80")
    window.reload()
    window.wait_for_text("#card-f1", "Sword")
    assert window.value_of(FITS_THE_SCREEN)


def test_a_suggested_name_stays_although_the_tap_took_the_focus_from_the_form(window):
    equip_a_leader(window)
    window.tap("[name=shelf][value=own]")
    window.type(NAME_FIELD, "typed")
    window.tap("[data-suggest]")
    suggested = window.value_of(NAME)
    assert "typed" not in suggested
    window.wait_until_quiet()
    assert window.value_of(NAME) == suggested
    window.tap(".outfit [data-close]")
    window.wait_for_text("#card-f1", suggested)


def undo_elsewhere(window):
    cookies = {cookie["name"]: cookie["value"] for cookie in window.driver.get_cookies()}
    step = window.value_of("document.querySelector('#move [name=step]').value")
    form = {"do": "undo", "step": step, "csrfmiddlewaretoken": cookies["csrftoken"]}
    return httpx.post(window.value_of("location.href"), data=form, cookies=cookies, timeout=30)


def test_a_fighter_is_moved_on_the_battlefield(window):
    window.open("/")
    window.tap("form[action='/battles/try/'] button")
    window.tap("#briefing .primary")
    window.wait_for("document.querySelector('.token.selected')")
    token = window.value_of("document.querySelector('.token.selected').id")
    place = f"getComputedStyle(document.getElementById({token!r})).transform"
    before = window.value_of(place)
    window.wait_until_quiet()
    window.tap(f"#hexes [data-hex='{window.value_of(A_FREE_HEX)}']")
    window.tap("#confirm")
    window.wait_for(f"{place} !== {before!r}")
    assert window.value_of(FITS_THE_SCREEN)


def test_a_shot_is_fired_in_a_battle_that_stays_live(window):
    window.open("/battles/new/")
    for fold in ("battlefield", "opponent", "warband", "devices"):
        window.tap(f"#choose-{fold} > summary")
    window.tap("label:has([name=where][value=table])")
    window.tap("label:has([name=devices][value=one])")
    for side, demo in (("warband", "The Brass Garrison"), ("opponent", "The Soot Raiders")):
        window.choose(side, demo)
    window.tap(".action-bar .primary")
    window.tap("#dock [value=begin]")
    window.wait_for("document.querySelector('.acting')")
    if window.has(".side-b.acting"):
        window.tap("#end-early")
        window.tap("#dock [value=end]")
        window.wait_for("document.querySelector('.side-a.acting')")
    for control in ("#unit-2", "#unit-9", "label:has([name=distance])", "#dock .primary"):
        window.tap(control)
    window.wait_for("document.querySelector('#dock .last .die')")
    assert window.value_of(FITS_THE_SCREEN)

    # Another device moves, and this page learns of it through its stream.
    version = "document.querySelector('#battle').dataset.liveVersion"
    before = window.value_of(version)
    assert undo_elsewhere(window).status_code < 400
    window.wait_for(f"{version} !== {before!r}")


def test_the_editors_cells_hold_their_text(window, site):
    name = f"keeper-{uuid4().hex}"
    site.python(MAKE_ADMIN.format(name, PASSWORD))
    window.open("/accounts/sign-in/?next=/arsenal/default/edit/")
    window.type("[name=username]", name)
    window.type("[name=password]", PASSWORD)
    window.tap("main form .primary")
    window.wait_for(f"document.querySelector('.sheet textarea') && {CLIPPED_CELLS} === 0")
    window.type("[name='items.sword.name_en']", "A sword with a name of many words and lines")
    window.wait_for(f"{CLIPPED_CELLS} === 0")
