"""Fighters who are alike: hired at once, equipped together and shown as one row."""

import pytest

from arsenal.access import example_ruleset
from arsenal.revisions import newest_tables
from tests.warbands.helpers import Tab, house_rules, kit_of, stored, text_of, warband_of

THREE = {"fighter": "f4", "together": "f4 f5 f6"}


@pytest.fixture
def tab(tab):
    tab.do("hire", profile="recruit", count="3")
    return tab


def test_three_are_hired_in_one_edit_with_names_of_their_own(as_owner, tab, warband):
    assert len({one.name for one in stored(warband).roster.fighters}) == 6
    assert "(3 × Recruit)" in as_owner.get(tab.url + "history/").text
    tab.undo()
    assert len(stored(warband).roster.fighters) == 3


@pytest.mark.parametrize("count", ["", "6", "-2", "1000000", "many"])
def test_an_odd_count_is_refused(tab, warband, count):
    assert tab.do("hire", profile="recruit", count=count).status_code == 409
    assert len(stored(warband).roster.fighters) == 6


def test_they_are_equipped_together_and_undone_together(tab, warband):
    tab.do("buy", item="axe", **THREE)
    tab.do("learn", skill="hardy", **THREE)
    roster = stored(warband).roster
    assert len(roster.alike(roster.fighter("f4"))) == 3
    tab.do("give", item="axe", **THREE)
    assert len(stored(warband).roster.stash) == 3
    tab.undo()
    assert [kit_of(warband, one) for one in ("f4", "f5", "f6")] == [["axe"]] * 3


def test_one_who_differs_by_now_or_was_not_listed_is_left_alone(tab, warband):
    tab.buy("f5", "sword")
    tab.do("hire", profile="recruit")
    tab.do("buy", item="axe", **THREE)
    kits = [kit_of(warband, one) for one in ("f4", "f5", "f6", "f7")]
    assert kits == [["axe"], ["sword"], ["axe"], []]


def test_the_shop_counts_the_price_for_all_of_them(as_owner, tab, warband):
    as_owner.post(tab.url + "settings/", {"name": "Poor", "budget": stored(warband).roster.total})
    excess = 3 * warband.roster.tables.item("exoskeleton").price
    shop = as_owner.get(tab.url + "outfit/f4/state/", {"together": THREE["together"]})
    assert f"Would go over budget by {excess}." in shop.text


def test_the_compact_view_is_remembered_and_follows_edits(as_owner, tab):
    assert as_owner.get(tab.url, {"view": "compact"}).text.count("<article") == 4
    assert "3 × Recruit" in text_of(as_owner.get(tab.url).text)
    assert "2 × Recruit" in text_of(tab.do("dismiss", fighter="f6", view="compact").text)
    assert as_owner.get(tab.url, {"view": "cards"}).text.count("<article") == 5


def test_the_order_in_which_they_bought_their_kit_does_not_matter(as_owner, tab, warband):
    for fighter, order in (("f4", 1), ("f5", -1)):
        for item in ("axe", "mace", "light-armour")[::order]:
            tab.buy(fighter, item)
        for skill in ("hardy", "master-shooter")[::order]:
            tab.do("learn", fighter=fighter, skill=skill)
    assert 'value="f4 f5 "' in as_owner.get(tab.url + "outfit/f4/").text
    assert "2 × Recruit" in text_of(as_owner.get(tab.url, {"view": "compact"}).text)
    tab.do("buy", item="sling", **THREE)
    assert ["sling" in kit_of(warband, one) for one in ("f4", "f5", "f6")] == [True, True, False]


@pytest.mark.parametrize(("item", "most"), [("rope", 1), ("medkit", 2), ("lucky-coin", 1)])
def test_a_purchase_past_an_items_limit_is_refused(owner, as_owner, item, most):
    tables = newest_tables(example_ruleset())
    warband = warband_of(owner, "fighter", ruleset=house_rules(tables))
    tab = Tab(as_owner, warband)
    answers = [tab.buy("f1", item) for _ in range(most + 1)]
    assert [answer.status_code for answer in answers] == [200] * most + [409]
    assert f"at most {most}" in answers[-1].headers["HX-Trigger"]
    assert kit_of(warband, "f1").count(item) == most
