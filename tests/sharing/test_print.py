import re
from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags

from rules.options import ArmourRule, Options
from tests.warbands.helpers import Tab, roster_of, warband_of
from warbands.printing.cards import Printout
from web.templatetags.ui import qr

HOUSE_OPTIONS = Options(armour=ArmourRule.SOAK, dodge=False, misfire_tables=False)


def print_page(client, key, **query):
    return client.get(reverse("warbands:print", args=[key], query=query)).text


def drawn(part, line):
    html = render_to_string(f"warbands/print/kit.html#{part}", {"line": line})
    return " ".join(strip_tags(html).split())


def test_only_the_properties_in_use_are_explained(tables):
    roster = replace(roster_of(tables, "brute axe"), stash=(tables.item("flamer"),))
    assert [prop.key for prop, _ in Printout(roster).rules] == [
        "armour_piercing",
        "cleave",
        "hardy",
    ]


def test_a_card_shows_the_values_in_force(tables):
    [card] = Printout(roster_of(tables, "brute heavy-armour tower-shield javelin javelin")).cards
    card = card.loadout
    assert [value.text for _, value in card.stats] == ["0", "4", "2", "5", "2", "10"]
    assert (card.saves, len(card.wound_boxes)) == ("3+/2+", 10)
    unarmed, javelins = card.kit[:2]
    assert drawn("ruling", unarmed) == "&nbsp;◇"
    assert (drawn("reach", javelins).replace("*", ""), len(javelins.boxes)) == ("10 (+1/0)", 2)


def test_provisional_values_are_marked_and_printed_ones_are_not(tables):
    [card] = Printout(roster_of(tables, "fighter mace musket")).cards
    mace, musket = card.loadout.kit
    assert ("*" in drawn("damage", mace), "*" in drawn("critical_damage", mace)) == (False, True)
    assert drawn("reach", musket) == "24* (0/−1)"
    assert card.loadout.price.provisional


def test_armour_that_soaks_is_printed_as_protection(owner, as_owner, house_rules):
    warband = warband_of(owner, "fighter medium-armour", ruleset=house_rules(options=HOUSE_OPTIONS))
    page = print_page(as_owner, warband.key)
    assert re.search("Protection +<b>2/2</b>", page)
    assert "taken off the damage" in page


def test_a_private_warbands_code_is_its_owners_address(warband, as_owner):
    page = print_page(as_owner, warband.key)
    assert qr(f"http://testserver{warband.get_absolute_url()}") in page
    assert "opens only for you" in page


def test_a_shared_warbands_code_is_its_link(warband, token, as_owner):
    assert qr(f"http://testserver{warband.shared_url}") in print_page(as_owner, warband.key)


@pytest.mark.parametrize("layout", ["cards", "sheet", "scroll"])
@pytest.mark.parametrize("loadouts", [(), ("leader",)])
def test_names_stay_text(owner, as_owner, layout, loadouts):
    warband = warband_of(owner, *loadouts, name="<script>")
    assert "<h2>&lt;script&gt;</h2>" in print_page(as_owner, warband.key, layout=layout)


def test_the_reference_follows_the_rulesets_options(client, house_rules):
    url = reverse("warbands:reference")
    usual = client.get(url).text
    house = client.get(url, {"ruleset": house_rules(options=HOUSE_OPTIONS).slug}).text
    for words in ("dodge, D6 + Mobility", "Jammed", "Save."):
        assert (words in usual, words in house) == (True, False)
    assert "Soak." in house


def test_an_unknown_ruleset_has_no_reference(client, ruleset):
    assert client.get(reverse("warbands:reference"), {"ruleset": "missing"}).status_code == 404


def test_the_drawing_has_decimal_points_in_russian_too(client, ruleset):
    page = client.get(reverse("warbands:templates"), headers={"Accept-Language": "ru"}).text
    assert "25,4 мм" in page
    assert 'r="38.1"' in page
    assert not re.search(r'="[^"]*\d,\d', page[page.index('class="shapes"') :])


def test_the_tabs_lead_back_to_the_warband(client, ruleset):
    reference = "/warbands/table/reference/?warband=demo-garrison&amp;paper=letter"
    assert reference in client.get("/warbands/demo-garrison/print/?paper=letter").text
    page = client.get(reference.replace("&amp;", "&")).text
    assert 'href="/warbands/demo-garrison/print/?paper=letter"' in page
    page = client.get("/warbands/table/reference/?warband=a/b").text
    assert not re.search(r'href="/warbands/[^"]*/print/', page)


@pytest.mark.parametrize("layout", ["cards", "sheet"])
def test_paper_keeps_line_breaks_and_says_how_many_are_held(as_owner, owner, layout):
    warband = warband_of(owner, "leader sword pistol pistol", "fighter sword sword")
    tab = Tab(as_owner, warband)
    tab.post("outfit/f1/name/", name="Luka", notes="Lame\nand loud")
    tab.post("settings/", name="Hounds", notes="Owe 20\nto Prov")
    page = print_page(as_owner, warband.key, layout=layout)
    assert "Lame<br>and loud" in page
    assert "Owe 20<br>to Prov" in page
    assert "Pistol ×2 (1 held)" in page
    assert "Sword ×2 (" not in page


def test_the_sheet_has_the_charge_beside_the_move(as_owner, owner):
    warband = warband_of(owner, "leader")
    sheet = warband.roster.fighters[0].sheet
    page = print_page(as_owner, warband.key, layout="sheet")
    assert "<th>Charge</th>" in page
    assert f"<td>{sheet.move}</td><td>{sheet.charge}</td>" in page
