"""Battles on a battlefield, and missions at a real table, through the door that every tap uses."""

import pytest
from django.urls import reverse

from combat.log.hexes import hex_name, read_hex_name
from combat.models import Battle
from combat.terms import Terms, terms_of
from rules.battle import Ending, Mission, Phase, Purpose, why_not
from rules.battle.actions import SetTurnLimit
from rules.battlefield import STANDARD_BATTLEFIELDS, Hex, read_battlefield
from tests.combat.helpers import Player, on_one_device, on_two_devices, snapshot
from tests.combat.test_mistakes import finish_with
from warbands.models import Warband

YARD = read_battlefield("a a a a a a\n" + ". . . . . .\n" * 3 + "# . * . . .\n" + "b b b b b b")
ON_SCREEN = Terms(mission=Mission.HOLD, rout=True, battlefield=YARD)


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


def start(client, **fields):
    demo = Warband.objects.demos()[0].key
    sent = {"devices": "one", "warband": demo, "opponent": demo, **fields}
    assert client.post(reverse("combat:new"), sent).status_code == 302
    return terms_of(Battle.objects.latest("pk"))


def test_a_new_battle_keeps_its_place_its_mission_and_rout(ruleset, client):
    fords = STANDARD_BATTLEFIELDS["fords"].battlefield
    chosen = {"battlefield": "fords", "mission": "headhunt", "rout": "on"}
    assert start(client, where="screen", **chosen) == Terms(8, False, Mission.HEADHUNT, True, fords)
    assert start(client, where="table", **chosen) == Terms(8, False, Mission.HEADHUNT, True)


def test_a_random_battlefield_follows_its_number(ruleset, client):
    one, same, other = (
        start(client, where="screen", battlefield="random", seed=seed).battlefield
        for seed in (7, 7, 8)
    )
    assert one == same != other


def test_a_guest_sees_the_terms_before_he_joins(ruleset, as_owner, client):
    start(as_owner, devices="two", where="screen", battlefield="fords", mission="hold", rout="on")
    link = reverse("combat:seat", args=[Battle.objects.get().seats.get(side=1).token])
    page = client.get(link).text
    assert all(words in page for words in ("The fords", "Hold", "A warband can rout."))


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
    player = on_one_device(owner, terms=Terms(turn_limit=2, mission=Mission.HOLD))
    assert "A marker held scores 1 a turn." in player.look()
    for _ in range(4):
        page = player.tap("end")
    assert "How many markers" in page
    player.choose(3)
    assert "Won by Red" in player.choose(1)
    assert player.state.points == (3, 1)
    assert "Red: +3 for markers held" in log_of(player)


def test_at_a_table_a_warband_sees_a_rout_coming_and_routs(owner):
    player = on_one_device(owner, terms=Terms(mission=Mission.SKIRMISH, rout=True))
    player.tap("correct:4", **player.fields_of(4, wounds=0))
    assert "Losses until a rout test: 1." in player.look("?panel=mission")
    assert "testing" in player.tap("correct:5", **player.fields_of(5, wounds=0))
    assert 'name="points0"' not in player.look("?panel=scenario")
    player.tap("end")
    assert player.game.question.purpose is Purpose.ROUT
    assert "the other side routed" in player.roll(1)
    assert player.state.result == (0, Ending.ROUT)
    report = player.client.get(player.url + "result/").text
    assert "Skirmish · At a real table" in report
    assert "The other side routed" in report


def test_hold_takes_no_turn_limit_in_which_nothing_can_score(owner, as_owner):
    why = "Nothing scores in this mission before turn 2."
    form = {"devices": "one", "warband": "demo-garrison", "opponent": "demo-raiders"}
    form |= {"mission": "hold", "turn_limit": 1}
    assert why in as_owner.post("/battles/new/", form).text
    assert as_owner.post("/battles/new/", form | {"turn_limit": 2}).status_code == 302
    assert as_owner.post("/battles/new/", form | {"mission": "skirmish"}).status_code == 302

    player = on_one_device(owner, terms=Terms(turn_limit=1, mission=Mission.HOLD))
    assert player.state.turn_limit == 2
    assert why in player.send("score", query="?panel=scenario", points0=0, points1=0, turns=1).text
    assert why_not(player.state, SetTurnLimit(1))
