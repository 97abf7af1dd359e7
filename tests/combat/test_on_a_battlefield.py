"""Battles on a battlefield, and scenarios at a real table, through the door that every tap uses."""

import pytest

from combat.log.hexes import hex_name, read_hex_name
from rules.battle import Ending, Phase, Purpose, why_not
from rules.battle.actions import SetTurnLimit
from rules.battlefield import Hex, read_battlefield
from tests.combat.helpers import (
    Player,
    on_one_device,
    on_two_devices,
    snapshot,
    terms_of_1_1,
)
from tests.combat.test_mistakes import finish_with

YARD = read_battlefield("a a a a a a\n" + ". . . . . .\n" * 3 + "# . * . . .\n" + "b b b b b b")
ON_SCREEN = terms_of_1_1("hold", rout=True, battlefield=YARD)


def deployed(red, blue):
    red.deploy((0, 0), (2, 0), (4, 0))
    blue.deploy((1, 5), (3, 5), (5, 5))


@pytest.fixture
def on_screen(owner):
    player = on_one_device(owner, terms=ON_SCREEN)
    deployed(player, player)
    return player


def log_of(player):
    return player.client.get(player.url + "log.txt").text


def test_each_side_deploys_in_its_own_zone_in_its_own_turn(owner, opponent):
    red, blue = on_two_devices(owner, opponent, ON_SCREEN)
    assert red.state.phase is Phase.DEPLOYMENT
    assert blue.send("deploy:0").status_code == 403
    assert blue.send("deploy:1").status_code == 422
    assert red.send("place:0:1,3").status_code == 422
    red.tap("place:0:5,0")
    red.tap("deploy:0")
    blue.tap("deploy:1")
    assert (red.state.phase, red.state.fighters[0].hex) == (Phase.ACTIONS, Hex(5, 0))


def test_moves_charges_and_shots_name_their_hexes(on_screen):
    on_screen.tap("move:2:4,2")
    on_screen.tap("shoot:0:0:3", distance=1, cover=2)  # The page's word counts for nothing.
    finish_with(on_screen, 2)
    on_screen.tap("charge:1:4:3,4")
    assert [one.hex for one in on_screen.state.side(0)] == [(0, 0), (3, 4), (4, 2)]
    log = log_of(on_screen)
    assert "Fighter 3 (1) moves from E1 to E3" in log
    assert "(Musket, range 5)" in log
    assert "cover" not in log


@pytest.mark.parametrize(
    "command",
    ["move:1", "move:1:0,4", "move:1:4,0", "move:1:99,99", "move:1:1,,2", "move:1:1,2,3"],
)
def test_an_impossible_hex_is_refused_and_changes_nothing(on_screen, command):
    stored = snapshot(on_screen)
    assert on_screen.send(command).status_code == 422
    assert snapshot(on_screen) == stored


def test_a_position_is_corrected_by_name_and_undone(on_screen):
    before = on_screen.state
    assert on_screen.send("correct:1", **on_screen.fields_of(1, hex="north")).status_code == 422
    on_screen.tap("correct:1", **on_screen.fields_of(1, hex="с3"))  # a Russian letter
    assert on_screen.state.fighters[1].hex == Hex(2, 2)
    on_screen.tap("undo")
    assert on_screen.state == before


def test_moving_ones_own_fighter_by_hand_needs_consent(owner, opponent):
    red, blue = on_two_devices(owner, opponent, ON_SCREEN)
    deployed(red, blue)
    red.tap("place:1:2,3")
    assert red.state.fighters[1].hex == Hex(2, 0)
    blue.tap("agree")
    assert red.state.fighters[1].hex == Hex(2, 3)


def test_nobody_takes_a_remote_opponents_side(owner, opponent):
    red, blue = on_two_devices(owner, opponent, ON_SCREEN)
    assert 'value="both_sides"' not in red.look("?panel=devices")
    assert red.send("both_sides").status_code == 422
    blue.tap("hand_over")
    assert red.game.may.play_both


def test_a_spectator_sees_the_battlefield_and_moves_nobody(on_screen, stranger):
    battle = on_screen.battle
    spectator = Player(stranger, battle, battle.watch_key)
    on_screen.tap("move:2:4,2")
    page = spectator.look()
    assert "moves from E1 to E3" in page
    assert 'name="do"' not in page
    assert spectator.send("move:1:2,1").status_code == 403


def test_every_hex_has_a_name_that_reads_back():
    hexes = [Hex(column, row) for column in range(60) for row in (0, 59)]
    assert [read_hex_name(hex_name(one)) for one in hexes] == hexes


def test_at_a_table_the_players_count_their_markers_and_see_the_score(owner):
    player = on_one_device(owner, terms=terms_of_1_1("hold", turn_limit=2))
    assert "At the end: +1 a marker" in player.look()
    for _ in range(4):
        page = player.tap("end")
    assert "How many markers" in page
    player.choose(3)
    assert "Won by Red" in player.choose(1)
    assert player.state.points == (3, 1)
    assert "Red: +3 points (Hold)" in log_of(player)


def test_at_a_table_a_warband_sees_a_rout_coming_and_routs(owner):
    player = on_one_device(owner, terms=terms_of_1_1("skirmish", rout=True))
    player.tap("correct:4", **player.fields_of(4, wounds=0))
    assert "Losses before a rout test: 1" in player.look("?panel=briefing")
    assert "testing" in player.tap("correct:5", **player.fields_of(5, wounds=0))
    assert 'name="points0"' not in player.look("?panel=scenario")
    player.tap("end")
    assert player.game.question.purpose is Purpose.ROUT
    assert "Blue routed" in player.roll(1)
    assert player.state.result == (0, Ending.ROUT)
    report = player.client.get(player.url + "result/").text
    assert "Skirmish · At a real table" in report
    assert "Blue routed" in report


def test_hold_takes_no_turn_limit_in_which_nothing_can_score(owner):
    why = "Nothing scores in this scenario before turn 2."
    player = on_one_device(owner, terms=terms_of_1_1("hold", turn_limit=1))
    assert player.state.turn_limit == 2
    assert why in player.send("score", query="?panel=scenario", points0=0, points1=0, turns=1).text
    assert why_not(player.state, SetTurnLimit(1))
