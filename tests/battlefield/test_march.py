"""Several fighters advance with one order."""

import html
import re
from dataclasses import replace

import pytest

from rules.battlefield import Hex, distance, read_battlefield
from tests.battlefield.helpers import TERMS, commands, dock_of, in_the_yard, lit_hexes, marked
from tests.combat.helpers import on_one_device, snapshot

AXEMEN = ("fighter axe", "fighter axe", "fighter axe")
ROWS = ["a" * 10, *["." * 10] * 3, "....*.....", *["." * 10] * 24, "b" * 10]
PLAIN = replace(TERMS, battlefield=read_battlefield("\n".join(ROWS)))
MARKER = Hex(4, 4)


@pytest.fixture
def player(owner):
    player = on_one_device(owner, AXEMEN, ("fighter axe",), PLAIN)
    player.deploy((0, 0), (4, 0), (8, 0))
    player.deploy((9, 29))
    return player


def hexes(player):
    return [one.hex for one in player.state.fighters[:3]]


def link(page, pattern):
    return html.unescape(re.search(rf'{pattern}[^>]*href="([^"]+)"', page)[1])


def marches(page):
    return [command for command in commands(page) if command.startswith("march:")]


def test_all_advance_on_the_marker_as_previewed_and_one_undo_brings_them_back(player):
    start = hexes(player)
    page = player.look(link(player.look(), 'id="advance"'))
    assert page.count("token ghost") == 3
    assert hexes(player) == start
    alone, and_end = marches(page)

    assert "3 fighters advance" in dock_of(player.tap(alone))
    ends = hexes(player)
    assert all(f"{id_},{to.column},{to.row}" in alone for id_, to in enumerate(ends))
    assert distance(ends[1], MARKER) <= 1
    assert all(
        distance(new, MARKER) < distance(old, MARKER) for old, new in zip(start, ends, strict=True)
    )
    assert player.state.active == 0

    player.tap("undo")
    assert hexes(player) == start
    player.tap(and_end)
    assert (hexes(player), player.state.active) == (ends, 1)


def test_the_others_follow_the_first_and_each_hex_tapped_is_the_next_ones(player):
    query = link(player.look("?fighter=0&hex=1,2"), 'id="advance"')
    page = player.look(query)
    assert marches(page)[0] == "march:0:0,1,2,1,5,2,2,9,2"
    assert marked(page, "selected") == {1}
    assert "1,2" not in lit_hexes(page)

    pointing = html.unescape(re.search('id="pointing" hx-get="([^"]+)"', page)[1])
    page = player.look(f"{pointing}&hex=3,3")
    assert marches(page)[0] == "march:0:0,1,2,1,3,3,2,9,2"
    assert marked(page, "selected") == {2}

    page = player.look(link(page, 'class="btn small selected"'))
    assert marches(page) == ["march:0:0,1,2,1,3,3"]  # He has yet to act, so nothing ends.


def test_one_who_could_shoot_or_holds_a_marker_stays_unless_he_is_taken_along(owner):
    player = on_one_device(owner, ("marksman rifle", *AXEMEN[1:]), ("fighter axe",), PLAIN)
    player.deploy((0, 0), (4, 0), (8, 0))
    player.deploy((9, 29))
    for command in ("place:1:4,3", "place:3:0,20"):
        player.tap(command)
    page = player.look("?fighter=2&panel=march")
    assert dock_of(page).count("stays") == 2
    assert re.fullmatch(r"march:0:2,\d+,\d+", *marches(page))
    page = player.look(link(page, r'aria-label="Who goes">\s*<a'))
    assert "2 fighters advance" in dock_of(page)
    assert "Can still fire from there: 1" in dock_of(page)


@pytest.mark.parametrize(
    "moves",
    ["", ":0,0,1,0,0,2", ":0,2,1,1,2,1", ":0,0,1,1,4,9", ":0,0,1,3,9,28", ":0,0", ":0,0,1,99,1,1"],
)
def test_one_bad_move_refuses_the_whole_order(player, moves):
    before = snapshot(player)
    assert player.send(f"march:1{moves}").status_code == 422
    assert snapshot(player) == before


def test_picks_that_name_nothing_are_dropped(player):
    page = player.look("?fighter=3&panel=follow&hex=1,1&picks=3,9,8_77,1,1_x_,_0,99,99")
    assert "2 fighters advance" in dock_of(page)


def test_the_only_shot_and_a_charge_need_no_tap_on_the_enemy(owner):
    player = in_the_yard(owner, f4="8,3")
    assert "shoot:0:0:4:3,1" in commands(player.look("?fighter=0&hex=3,1"))
    assert "shoot:1:1:4:5,1" not in commands(player.look("?fighter=1&hex=5,1"))  # a grenade
    [charge] = [one for one in commands(player.look("?fighter=2")) if one.startswith("charge:2:4")]
    player.tap(charge)
    assert player.state.pair(2, 4)
    assert player.state.fighters[2].hex == Hex(8, 2)
