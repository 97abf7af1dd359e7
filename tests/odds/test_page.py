import re
from dataclasses import replace
from html import unescape

import pytest

from arsenal.revisions.house_rules import copy_ruleset
from rules.dice import parse_dice
from rules.tables import Item, Table
from rules.text import Text, percent
from tests.odds.helpers import edit_items, publish_tables, with_items, with_stats
from tests.rules.game import answer_all
from tests.warbands.helpers import warband_of

HTMX = {"HX-Request": "true"}
RIFLE = "?kind=shot&distance=8&a=marksman&a.ranged=rifle&b=fighter"


@pytest.fixture
def look(client, ruleset):
    def look(query=""):
        response = client.get("/odds/" + query)
        assert response.status_code == 200
        return unescape(response.text)

    return look


def headlines(page):
    return re.findall(r'class="headline"><b>(.+?)</b>', page)


def error_of(page, field):
    found = re.search(rf'id="id_{re.escape(field)}_error"[^>]*><li>(.+?)</li>', page)
    return found and found[1]


@pytest.mark.parametrize("kind", ["shot", "round", "duel"])
def test_it_opens_with_three_loadouts_to_compare(look, kind):
    assert len(set(headlines(look(f"?kind={kind}")))) > 1


def test_each_loadout_shows_the_calculators_answer(look, tables):
    target = {"profile": "veteran", "main": "sword", "off": "shield", "wounds": 4}
    attackers = [
        {"profile": "fighter", "main": "halberd"},
        {"profile": "leader", "main": "axe", "skills": ["hardy"], "lunge": True},
    ]
    duels = [
        {"kind": "duel", "a": a, "b": target, "options": {"armour": "soak"}} for a in attackers
    ]
    page = look(
        "?kind=duel&armour=soak&a=fighter&a.main=halberd&a2=leader&a2.main=axe&a2.skills=hardy"
        "&a2.lunge=1&b=veteran&b.main=sword&b.off=shield&b.wounds=4"
    )
    assert headlines(page) == [percent(odds.a_wins) for odds in answer_all(duels, tables)]


def test_a_change_leaves_a_short_address_that_shows_the_same(client, look):
    sent = RIFLE + "&cover=0&moved=1&ruleset=default&a.main=&a.skills=hardy&a.skills=master-shooter"
    response = client.get("/odds/" + sent, headers=HTMX)
    address = (
        "?kind=shot&distance=8&moved=1&a=marksman&a.ranged=rifle"
        "&a.skills=hardy,master-shooter&b=fighter"
    )
    assert response["HX-Replace-Url"] == "/odds/" + address
    assert "<html" not in response.text
    assert headlines(look(address)) == headlines(unescape(response.text))


def test_the_distance_table_has_a_row_for_each_band(look):
    page = look(RIFLE + "&a2=marksman&a2.ranged=pistol")
    table = page[page.index('id="table-distance"') :].split("</table>")[0]
    assert re.findall(r'scope="row">(.+?)<', table) == ["0–8", "8–12", "12–24"]
    assert table.count("—") == 2


@pytest.mark.parametrize(
    ("second", "labels"),
    [
        ("a2=fighter", ["Rifle · Marksman", "Rifle · Fighter"]),
        ("a2=marksman&a2.skills=hardy", ["Rifle", "Rifle · Hardy"]),
        ("a2=marksman&a2.wounds=1", ["Rifle (1)", "Rifle (2)"]),
    ],
)
def test_a_chart_tells_two_loadouts_with_one_weapon_apart(look, second, labels):
    table = look(f"{RIFLE}&{second}&a2.ranged=rifle").split('id="table-distance"')[1]
    assert re.findall(r'class="num" scope="col">(.+?)<', table.split("</table>")[0]) == labels


def test_a_weapon_out_of_range_says_so_and_spoils_no_other(look):
    page = look(RIFLE + "&distance=20&a2=marksman&a2.ranged=pistol")
    assert "Out of range: Pistol reaches 8." in page
    assert len(headlines(page)) == 1


def test_a_target_whose_pistol_falls_short_does_not_answer(look):
    page = look(RIFLE + "&distance=20&preempt=1&b.ranged=pistol")
    assert "The target does not answer." in page
    assert headlines(page) == headlines(look(RIFLE + "&distance=20"))


@pytest.mark.parametrize(
    ("extra", "field", "message"),
    [
        ("&a.main=halberd&a.off=sword", "a.main", "needs both hands"),
        ("&a.ranged=musket&moved=1", "a.ranged", "cannot be fired after a move"),
        ("&a.off=shield", "a.ranged", "holds a shield"),
        ("&preempt=1", "b.ranged", "no ranged weapon"),
        ("&b.wounds=7", "b.wounds", "6"),
        ("&b.wounds=" + "9" * 5000, "b.wounds", "6"),
        ("&b.armour=sword", "b.armour", "offer no “sword”"),
        ("&a=<b>😀", "a", "offer no"),
        ("&a.skills=flying", "a.skills", "valid choice"),
        ("&a.name=" + "x" * 10_000, "a.name", "at most 60"),
        ("&distance=nan", "distance", "Enter a number"),
        ("&distance=-1", "distance", "greater than or equal to 0"),
        ("&cover=3", "cover", "valid choice"),
        ("&kind=dance", "kind", "valid choice"),
    ],
    ids=lambda value: value[:20],
)
def test_an_illegal_choice_is_explained_beside_its_field(look, extra, field, message):
    page = look(RIFLE + extra)
    assert message in error_of(page, field)
    assert not headlines(page)


def test_a_fighter_from_a_roster_is_spelt_out_and_his_key_is_dropped(owner, as_owner):
    warband = warband_of(owner, "veteran sword shield medium-armour hardy")
    assert f"{warband.key}:f1" in as_owner.get("/odds/").text
    link = as_owner.get(f"/odds/?kind=duel&b.from={warband.key}:f1").url
    assert "b=veteran&b.main=sword&b.off=shield&b.armour=medium-armour&b.skills=hardy" in link
    assert warband.key not in link


def test_an_older_warband_opens_when_it_is_chosen(owner, as_owner):
    oldest, *_ = (warband_of(owner, "brute maul") for _ in range(6))
    assert f'value="{oldest.key}"' in as_owner.get("/odds/").text
    response = as_owner.get(f"/odds/?a.from={oldest.key}", headers=HTMX)
    assert f'value="{oldest.key}:f1"' in response.text


def test_a_strangers_roster_gives_nothing_away(owner, look):
    warband = warband_of(owner, "brute maul", name="Secret")
    page = look(f"?a.from={warband.key}:f1")
    assert "not on any roster that you can see" in page
    assert "Secret" not in page


def test_house_rules_open_by_link_and_an_edit_shows_at_once(owner, ruleset, look, client):
    club = copy_ruleset(ruleset, owner, "Rusty Nail")
    query = f"{RIFLE}&ruleset={club.slug}"
    before = headlines(look(query))
    edit_items(club, rifle={"damage": parse_dice("6")})
    assert headlines(look(query)) != before == headlines(look(RIFLE))
    assert client.get("/odds/?ruleset=nobody").status_code == 404


def test_an_old_link_to_a_retired_weapon_still_works(ruleset, look):
    before = headlines(look(RIFLE))
    edit_items(ruleset, musket={"retired": True}, rifle={"retired": True})
    page = look(RIFLE)
    assert headlines(page) == before
    assert 'value="musket"' not in page


def test_a_profile_past_the_limits_is_refused_and_the_first_page_avoids_it(ruleset, tables, look):
    publish_tables(ruleset, with_stats(tables, "fighter", attacks=10))
    assert "odds are calculated up to" in error_of(look(RIFLE), "b")
    assert len(headlines(look())) == 3


def test_russian_decimals_stay_out_of_the_drawing(client, ruleset):
    page = client.get("/odds/?distance=2.5", headers={"Accept-Language": "ru"}).text
    assert 'value="2.5"' in page
    assert not re.search(r'\b(x|y|cx|cy|width|height|x1|y1|value)="-?\d+,\d', page)


def test_the_first_page_has_no_retired_row(ruleset, tables, look):
    usual = ("sword", "rifle", "halberd", "sawn_off", "mace", "sling", "pistol", "light_armour")
    tables = with_items(tables, **{slug: {"retired": True} for slug in usual})
    profiles = tuple(replace(one, retired=one.slug == "fighter") for one in tables.profiles)
    publish_tables(ruleset, replace(tables, profiles=profiles))
    for kind in ("shot", "duel"):
        page = look(f"?kind={kind}")
        assert len(headlines(page)) == 3
        offered = set(re.findall(r'<option value="([\w-]+)"', page))
        assert not offered & {"fighter", *(slug.replace("_", "-") for slug in usual)}


def test_a_player_finds_his_clubs_rules_and_his_warband_on_them(ruleset, owner, stranger, as_owner):
    club = copy_ruleset(ruleset, stranger, "Rusty Nail")
    warband = warband_of(owner, "veteran sword", ruleset=club)
    page = as_owner.get("/odds/").text
    assert f'<option value="{club.slug}">Rusty Nail' in page
    assert f'Rusty Nail”"><option value="{warband.key}">' in page
    taken = as_owner.get(f"/odds/?kind=duel&ruleset=default&a.from={warband.key}", headers=HTMX)
    assert f"ruleset={club.slug}&kind=duel&a=veteran&a.main=sword" in taken["HX-Replace-Url"]


@pytest.mark.parametrize(
    ("steps", "fighters"),
    [
        ("do=add", "a=leader&a2=brute&a3=brute&b=recruit"),
        ("do=add&do=add&do=add", "a=leader&a2=brute&a3=brute&a4=brute&b=recruit"),
        ("do=swap", "a=recruit&a2=brute&b=leader"),
        ("do=remove:a&do=swap", "a=recruit&b=brute"),
        ("do=remove:a&do=remove:a2&do=dance", "a=leader&b=recruit"),
    ],
)
def test_a_button_leads_to_the_changed_scenarios_own_address(client, ruleset, steps, fighters):
    response = client.get(f"/odds/?kind=duel&a=leader&a2=brute&b=recruit&{steps}")
    assert response.url == f"/odds/?kind=duel&{fighters}"


def test_what_is_out_of_sight_changes_no_odds(look):
    duel = "?kind=duel&a=fighter&a.main=dagger&b=fighter"
    assert headlines(look(duel + "&distance=-1&cover=7&preempt=1")) == headlines(look(duel)) != []
    assert headlines(look(RIFLE + "&a.lunge=1")) == headlines(look(RIFLE))


def test_a_fighters_gear_comes_with_him_into_the_scenario(ruleset, tables, owner, as_owner):
    lamp = Item(slug="lamp", name=Text("Lamp", "Лампа"), table=Table.GEAR, price=7)
    publish_tables(ruleset, replace(tables, items=(*tables.items, lamp)))
    warband = warband_of(owner, "marksman rifle lamp")
    page = as_owner.get(f"/odds/?a.from={warband.key}", follow=True)
    assert "a.gear=lamp" in page.redirect_chain[0][0]
    assert f"{warband.roster.total - lamp.price} pts" in page.text


def test_the_address_takes_every_key_of_a_scenarios_options(look, tables):
    options = {"criticals": "margin", "critical_margin": 1, "extra_sixes": True, "naturals": False}
    options |= {"test_target": 9, "thrown_by": "melee", "light_cover": 3, "initiative": "each_turn"}
    a, b = {"profile": "fighter", "main": "halberd"}, {"profile": "recruit", "main": "sword"}
    [odds] = answer_all([{"kind": "duel", "a": a, "b": b, "options": options}], tables)
    duel = "?kind=duel&a=fighter&a.main=halberd&b=recruit&b.main=sword"
    page = look(duel + "".join(f"&{key}={str(value).lower()}" for key, value in options.items()))
    assert headlines(page) == [percent(odds.a_wins)] != headlines(look(duel))
    assert "Light, −3" in page
    assert "critical_margin=1" in re.search('data-share="(.*?)"', page)[1]


def test_a_wrong_option_gives_no_odds_and_says_which(look):
    page = look(RIFLE + "&test_target=13")
    assert not headlines(page)
    assert "13" in error_of(page, "test_target")
