"""Factions, lists, starting kit and effects in the builder, on the example ruleset."""

import json
import re
from dataclasses import replace

import pytest

from arsenal.revisions import example_tables, publish
from odds.page.first_look import first_fighters
from rules.effects import Boost, Effect, Trait
from rules.kit import kit_problems
from rules.shipped_warbands import SHIPPED_WARBANDS
from rules.tables_format import read_tables, write_tables
from rules.text import Text
from rules.warband.ready_made import as_sold
from tests.warbands.helpers import Tab, house_rules, kit_of, roster_of, stored, text_of, warband_of
from warbands import history, services
from warbands.exchange.matching import MatchedFile
from warbands.exchange.schema import WarbandFile
from warbands.impact import impact_of
from warbands.prices import by_kind
from warbands.roster import Roster
from warbands.samples import filled

EXAMPLE = example_tables()


def edited(section, slug, **changes):
    document = write_tables(EXAMPLE)
    next(row for row in document[section] if row["slug"] == slug).update(changes)
    return read_tables(document)


@pytest.fixture
def club(owner):
    return house_rules(EXAMPLE, owner)


def raised(club, faction, *loadouts):
    roster = replace(roster_of(EXAMPLE, *loadouts), faction=EXAMPLE.faction(faction))
    return services.create_warband(club.owner, club, roster)


@pytest.fixture
def pack(club):
    return raised(club, "pack", "leader sword", "wolf", "brute woodcutter bitter-root")


@pytest.fixture
def outpost(club):
    return raised(club, "outpost", "captain dagger", "fighter", "fighter")


def offers(client, warband, holder):
    """What the shop sells, and whether each can be bought now."""
    page = client.get(f"{warband.get_absolute_url()}outfit/{holder}/").text
    buttons = re.findall(r'id="buy-\w+-([^"]+)"([^>]*)>', page)
    return {slug: " disabled" not in rest for slug, rest in buttons}


def test_a_new_warband_chooses_its_faction_and_hires_only_from_it(as_owner, owner, club):
    refused = as_owner.post("/warbands/new/", {"ruleset": club.slug, "name": "Kept"})
    assert "Choose one of these factions." in refused.text
    assert 'value="Kept"' in refused.text
    page = as_owner.post(
        "/warbands/new/", {"ruleset": club.slug, "faction": "outpost"}, follow=True
    )
    hires = re.findall(r'id="hire-([^"]+)"', page.text)
    assert hires == ["captain", "surgeon", "veteran", "marksman", "fighter"]
    assert "Captain / Surgeon: exactly 1 of these 0/1" in text_of(page.text)


@pytest.mark.parametrize("faction", EXAMPLE.factions, ids=repr)
@pytest.mark.parametrize("budget", [200, 500])
def test_a_factions_sample_is_legal_and_spends_most_of_the_budget(faction, budget):
    sample = filled(Roster("", EXAMPLE, own_budget=budget, faction=faction))
    assert sample.is_legal
    assert sample.total > 0.8 * budget


def test_an_older_warband_is_asked_for_a_faction_and_loses_nobody(as_owner, owner, club):
    warband = warband_of(owner, "leader", "recruit", "fighter", ruleset=club)
    assert [str(one) for one in warband.roster.problems] == ["The warband has no faction yet."]
    tab = Tab(as_owner, warband)
    tab.do("faction", faction="pack")
    [problem] = stored(warband).roster.problems
    assert str(problem) == "Fighter 3: Fighter: the faction “The Pack” does not hire this profile."
    assert tab.undo().headers["HX-Refresh"]
    assert stored(warband).roster.faction is None


def test_the_shop_offers_only_what_is_allowed(as_owner, pack):
    assert offers(as_owner, pack, "f2") == {}
    forest = {item.slug for item in EXAMPLE.profile("brute").kit_lists[0].items}
    assert set(offers(as_owner, pack, "f3")) == forest | {"woodcutter", "hardy"}
    assert "fangs" not in offers(as_owner, pack, "f1") | offers(as_owner, pack, "stash")


def test_the_shop_stops_at_an_items_limits(as_owner, pack):
    tab = Tab(as_owner, pack)
    for item in ("medkit", "lucky-coin", "rope"):
        tab.buy("f1", item)
    his, others = offers(as_owner, pack, "f1"), offers(as_owner, pack, "f3")
    assert (his["medkit"], his["rope"], his["lucky-coin"]) == (True, False, False)
    assert (others["rope"], others["lucky-coin"]) == (True, False)


def test_kit_handed_to_a_wolf_is_a_named_problem(as_owner, pack):
    answer = Tab(as_owner, pack).do("give", fighter="f1", item="sword", to="f2")
    assert "Sword: not allowed for the profile “Wolf”." in answer.text


@pytest.mark.parametrize("action", ["sell", "give"])
def test_only_the_bought_dagger_can_be_parted_with(as_owner, outpost, action):
    tab = Tab(as_owner, outpost)
    statuses = [tab.do(action, fighter="f1", item="dagger", to="f2").status_code for _ in "12"]
    assert statuses == [200, 409]
    assert kit_of(outpost, "f1") == ["dagger"]
    assert services.remove_lost_weapons(outpost, [(1, "dagger")]) == 0


def test_other_starting_kit_comes_with_other_tables_and_costs_nothing(club, outpost):
    total, tables = outpost.roster.total, edited("profiles", "captain", starting_kit=["halberd"])
    revision = publish(club, tables, base=club.head_id, author=None)
    assert kit_of(outpost, "f1") == ["dagger", "dagger"]
    history.reprice(outpost, revision)
    after = stored(outpost).roster
    assert kit_of(outpost, "f1") == ["halberd", "dagger"]
    assert after.fighters[0].sheet.main.slug == "halberd"
    assert (after.total, after.is_legal) == (total, True)


@pytest.mark.parametrize(
    ("section", "slug", "changes", "expected"),
    [
        ("profiles", "captain", {"kit_lists": []}, (0, 1)),
        ("profiles", "captain", {"starting_kit": []}, (0, 0)),
        ("profiles", "brute", {"skill_lists": ["drill"]}, (0, 1)),
        ("kit_lists", "forest-kit", {"items": ["axe"]}, (0, 1)),
        ("items", "sword", {"most_per_warband": 0}, (0, 1)),
        ("items", "fangs", {"price": 9}, (0, 0)),
        ("items", "dagger", {"price": 9}, (1, 0)),
        ("factions", "pack", {"groups": [{"profiles": ["wolf", "brute"], "max": 1}]}, (0, 1)),
        ("factions", "pack", {"members": [{"profile": "leader"}, {"profile": "wolf"}]}, (0, 1)),
    ],
)
def test_the_preview_counts_what_an_edit_breaks(
    club, pack, outpost, section, slug, changes, expected
):
    impact = impact_of(club, EXAMPLE, edited(section, slug, **changes))
    assert (impact.repriced, impact.illegal) == expected


@pytest.mark.parametrize("path", ["", "print/", "print/?layout=sheet"])
def test_cards_and_print_show_effects_traits_and_special_rules(as_owner, club, pack, path):
    roster, limp = (
        pack.roster,
        Trait("limp", Text("Limp", "Хромота"), (Effect(Boost.MOBILITY, -1),), -5),
    )
    leader, *others = roster.fighters
    lame = replace(leader, sheet=replace(leader.sheet, traits=(limp, limp)))
    warband = services.create_warband(club.owner, club, replace(roster, fighters=(lame, *others)))
    shown = text_of(as_owner.get(warband.get_absolute_url() + path).text).lower()
    for words in (
        "the pack",
        "nerve 2",
        "wolf +1 to the combat result when charging",
        "limp ×2 −1 mobility",
        "once used, +1 damage in melee, −1 to hit; one use, then gone",
        "applied by the players",
        "first takes a nerve test",
    ):
        assert words in shown
    assert sum(price for _, price in by_kind(EXAMPLE, [lame])) == leader.price - 10


def test_a_file_keeps_the_faction_and_its_prices_add_up(as_owner, outpost):
    text = as_owner.get(outpost.get_absolute_url() + "export.json").text
    written, match = json.loads(text), MatchedFile(WarbandFile.model_validate_json(text), EXAMPLE)
    rows = [row for one in written["fighters"] for row in (one["profile"], *one["items"])]
    assert sum(row["price"] for row in rows) == written["total"]
    assert match.is_exact
    assert match.roster.faction.slug == "outpost"
    assert [one.sheet for one in match.roster.fighters] == [
        o.sheet for o in outpost.roster.fighters
    ]


def test_a_file_brings_no_starting_kit_that_the_tables_do_not_give(as_owner, outpost):
    file = WarbandFile.model_validate_json(
        as_owner.get(f"/warbands/{outpost.key}/export.json").text
    )
    match = MatchedFile(file, edited("profiles", "captain", starting_kit=[]))
    assert [item.slug for item in match.roster.fighters[0].sheet.items] == ["dagger"]
    assert match.other_starting_kit == ["Fighter 1"]
    assert match.roster.total == file.total


def test_what_the_site_makes_up_keeps_to_the_lists():
    tables = edited("profiles", "fighter", kit_lists=["forest-kit"], starting_kit=["dagger"])
    ready = [one.sheet for start in SHIPPED_WARBANDS for one in as_sold(start, tables).fighters]
    for sheet in (*ready, *first_fighters(tables)):
        assert not kit_problems(sheet, tables.limits)


def test_the_odds_name_what_a_wolf_cannot_have_and_work_out_the_rest(client, club):
    loadouts = "a=recruit&a.ranged=pistol&a2=wolf&a2.ranged=pistol"
    asked = f"ruleset={club.slug}&kind=shot&distance=1&{loadouts}&b=recruit"
    page = client.get(f"/odds/?{asked}").text
    assert "Pistol: not allowed for the profile “Wolf”." in page
    assert page.count("<span>Hits</span>") == 1
