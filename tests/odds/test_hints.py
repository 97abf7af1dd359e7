import re
from dataclasses import replace

from django.conf import settings
from django.urls import reverse

from rules.dice import Dice
from rules.text import percent
from tests.odds.helpers import publish_tables, with_stats
from tests.rules.game import answer_all
from tests.warbands.helpers import warband_of

TARGET = {"profile": "fighter", "main": "sword", "armour": "light-armour"}


def hints_of(client, warband):
    page = client.get(reverse("odds:offer_hints", args=[warband.key, "f1"])).text
    return page, dict(re.findall(r'id="hint-f1-([\w-]+)"[^>]*>(.+?)</span>', page))


def test_every_weapon_is_tried_in_this_fighters_hands(owner, as_owner, tables):
    page, hints = hints_of(as_owner, warband_of(owner, "veteran sword shield medium-armour"))
    assert set(hints) == {item.slug for item in tables.items if item.damage}
    assert "Fighter (Sword, Light armour)" in page

    him = {"profile": "veteran", "main": "maul", "armour": "medium-armour"}
    shot = {"kind": "shot", "a": {"profile": "veteran", "ranged": "musket"}, "b": TARGET}
    charging, charged, near, far = answer_all(
        [
            {"kind": "duel", "a": him, "b": TARGET},
            {"kind": "duel", "a": TARGET, "b": him},
            shot | {"distance": 12},
            shot | {"distance": 13},
        ],
        tables,
    )
    assert f"Wins {percent((charging.a_wins + charged.b_wins) / 2)} of duels" in hints["maul"]
    assert f"Hits {percent(near.hit)}/{percent(far.hit)}" in hints["musket"]


def test_a_fighter_past_the_limits_is_told_so(owner, as_owner, ruleset, tables):
    publish_tables(ruleset, with_stats(tables, "brute", wounds=90))
    _, hints = hints_of(as_owner, warband_of(owner, "brute"))
    assert set(hints.values()) == {"Too large to work out."}


def test_a_stranger_gets_no_hints(owner, as_stranger):
    url = reverse("odds:offer_hints", args=[warband_of(owner, "brute").key, "f1"])
    assert as_stranger.get(url).status_code == 404


def test_a_shop_opened_again_follows_a_changed_weapon_and_the_language(
    owner, as_owner, ruleset, tables
):
    _, before = hints_of(as_owner, warband_of(owner, "recruit"))
    harder = replace(tables.item("maul"), damage=Dice(7, 3))
    items = tuple(harder if one.slug == "maul" else one for one in tables.items)
    publish_tables(ruleset, replace(tables, items=items))
    _, after = hints_of(as_owner, warband := warband_of(owner, "recruit"))
    assert [slug for slug in before if after[slug] != before[slug]] == ["maul"]

    as_owner.cookies[settings.LANGUAGE_COOKIE_NAME] = "ru"
    assert "Wins" not in hints_of(as_owner, warband)[1]["maul"]
