"""The odds page fights with what a fighter has, prices what it counts, and shows the answer."""

import re
from dataclasses import replace
from html import unescape

import pytest

from arsenal.revisions import example_tables
from odds.page.address import fields_of
from rules.kit import newly_hired
from rules.odds import Contender, Kind, OddsScenario, answer
from rules.text import percent
from tests.editor.helpers import change, now
from tests.odds.helpers import publish_tables
from tests.odds.test_hints import hints_of
from tests.odds.test_page import headlines
from tests.rules.game import answer_all
from tests.warbands.helpers import text_of, warband_of

EXAMPLE = example_tables()
FIGHTER = {"profile": "fighter"}


@pytest.fixture
def look(client, ruleset):
    publish_tables(ruleset, EXAMPLE)
    return lambda query: unescape(client.get("/odds/?" + query).text)


def wins(a, b):
    return [percent(answer_all([{"kind": "duel", "a": a, "b": b}], EXAMPLE)[0].a_wins)]


def price_on(page):
    return int(re.search(r"(\d+) pts", page)[1])


def test_a_beast_fights_with_his_starting_fangs_on_either_side(look):
    wolf = {"profile": "wolf", "main": "fangs"}
    page = look("kind=duel&a=wolf&b=fighter")
    assert headlines(page) == wins(wolf, FIGHTER) != wins({"profile": "wolf"}, FIGHTER)
    assert "His own: Fangs" in page
    assert headlines(look("kind=duel&a=fighter&b=wolf")) == wins(FIGHTER, wolf)


def test_his_hands_can_still_be_left_empty(look):
    bare = wins({"profile": "wolf"}, FIGHTER)
    assert headlines(look("kind=duel&a=wolf&a.main=unarmed&b=fighter")) == bare
    assert fields_of(replace(newly_hired(EXAMPLE.profile("wolf")), main=None))["main"] == "unarmed"


def test_a_named_weapon_takes_the_place_of_his_own(look):
    captain = {"profile": "captain", "main": "sword"}
    assert headlines(look("kind=duel&a=captain&a.main=sword&b=fighter")) == wins(captain, FIGHTER)


def test_he_fires_his_starting_gun_for_free_and_lays_his_shield_aside(look, ruleset):
    named = look("kind=shot&a=marksman&a.ranged=rifle&b=fighter")
    change(ruleset, {"profiles.marksman.starting_kit": ["sword", "shield", "rifle"]})
    page = look("kind=shot&a=marksman&b=fighter")
    assert headlines(page) == headlines(named)
    assert price_on(page) == EXAMPLE.profile("marksman").price


@pytest.mark.parametrize(
    ("query", "priced"),
    [
        ("kind=duel&a.main=sword&a.gear=bitter-root,medkit,lucky-coin", "sword"),
        ("kind=duel&a.main=sword&a.gear=bitter-root&a.used=1", "sword bitter-root"),
        ("kind=duel&a.gear=lucky-coin&b.main=pistol", "lucky-coin"),
        ("kind=shot&a.ranged=rifle&a.gear=hardened-shot,rope", "rifle hardened-shot"),
        ("kind=shot&a.ranged=sling&a.gear=hardened-shot&a.armour=light-armour", "sling"),
        (
            "kind=shot&a.ranged=sling&a.armour=light-armour&preempt=1&b.ranged=rifle",
            "sling light-armour",
        ),
    ],
)
def test_only_what_is_counted_is_priced(look, query, priced):
    kit = sum(EXAMPLE.item(slug).price for slug in priced.split())
    assert price_on(look(f"a=fighter&b=fighter&{query}")) == EXAMPLE.profile("fighter").price + kit


def test_a_potion_is_named_as_left_out_until_he_has_drunk_it(look):
    query = "kind=duel&a=wolf&b=fighter&a2=fighter&a2.gear=bitter-root"
    assert "Neither counted nor priced here: Bitter root." in look(query)
    plain, root = newly_hired(EXAMPLE.profile("fighter")), (EXAMPLE.item("bitter-root"),)
    drunk = Contender(replace(plain, items=root, applied=root))
    odds = answer(
        OddsScenario(Kind.DUEL, drunk, Contender(plain), EXAMPLE.options, EXAMPLE.unarmed)
    )
    page = look(query + "&a2.used=1")
    assert headlines(page)[1] == percent(odds.a_wins) != headlines(look(query))[1]
    assert "Neither counted" not in page


@pytest.mark.parametrize("gun", ["b.ranged=pistol", "b.main=pistol"])
def test_a_shot_shows_the_exchange_with_a_target_who_can_fire_first(look, gun):
    a, b = FIGHTER | {"ranged": "sling"}, FIGHTER | {"ranged": "pistol"}
    shot = {"kind": "shot", "distance": 3, "a": a, "b": b}
    alone, exchange = answer_all([shot, shot | {"preempt": True}], EXAMPLE)
    query = f"kind=shot&a=fighter&a.ranged=sling&b=fighter&{gun}"
    page = look(query)
    assert headlines(page) == [percent(alone.b.out)]
    assert (
        f"The target can fire first. If he tries: Hits {percent(exchange.hit)} "
        f"Takes him out {percent(exchange.b.out)} "
        f"Gets wounded {percent(exchange.a.wounded)} "
        f"Is out himself {percent(exchange.a.out)}"
    ) in text_of(page)
    asked_for = text_of(look(query + "&preempt=1"))
    assert f"Gets wounded {percent(exchange.a.wounded)}" in asked_for
    assert "can fire first" not in look(query + "&distance=9")


def test_hints_count_the_fire_of_a_target_who_has_a_gun(owner, as_owner, ruleset):
    page, _ = hints_of(as_owner, warband_of(owner, "veteran"))
    assert "He has no gun" in page

    change(ruleset, {"profiles.fighter.starting_kit": ["pistol"]})
    page, hints = hints_of(as_owner, warband_of(owner, "veteran medium-armour"))
    a = {"profile": "veteran", "ranged": "rifle", "armour": "medium-armour"}
    b = FIGHTER | {"main": "sword", "ranged": "pistol", "armour": "light-armour"}
    shot = {"kind": "shot", "a": a, "b": b}
    shots = [shot | {"distance": 0, "preempt": True}, shot | {"distance": 24}]
    near, far = answer_all(shots, now(ruleset))
    assert "He can fire first" in page
    assert f"Hits {percent(near.hit)}/{percent(far.hit)}" in hints["rifle"]
    assert f"shooter wounded {percent(near.a.wounded)}/{percent(far.a.wounded)}" in unescape(
        hints["rifle"]
    )
