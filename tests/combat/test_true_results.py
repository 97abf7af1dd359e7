"""Pages and results that once said what was not so."""

import pytest
from django.urls import reverse
from django.utils import translation

from combat.aftermath.report import BattleReport
from combat.models import Battle
from combat.starting import setup
from rules.battle import Gear
from tests.combat.helpers import Player
from tests.warbands.helpers import warband_of
from warbands.models import Warband


def test_a_gunmans_charge_can_fall_short_and_then_he_cannot_fire(player):
    page = player.look("?fighter=0&target=4")
    assert 'value="shoot:0:0:4"' in page
    assert 'value="fall_short:0:4"' in page
    player.tap("fall_short:0:4")
    assert player.send("shoot:0:0:4", distance=4).status_code == 422


@pytest.mark.parametrize(("given_back", "damage"), [(6, 0), (2, 4)])
def test_a_correction_takes_back_the_kill_and_the_damage(player, given_back, damage):
    player.tap("record_shot:0:0:4", **player.fields_of(0), **player.fields_of(4, wounds=0))
    red = BattleReport(player.game).sides[0]
    assert (red.damage, red.kills) == (6, 1)
    player.tap("correct:4", **player.fields_of(4, wounds=given_back))
    red = BattleReport(player.game).sides[0]
    assert (red.damage, red.kills) == (damage, 0)


@pytest.mark.parametrize("shown", [Gear.READY, Gear.UNLOADED, Gear.JAMMED])
def test_a_recorded_shot_leaves_the_gun_as_the_form_showed_it(player, shown):
    player.tap("record_shot:0:0:4", **player.fields_of(0, gear0=shown.value), **player.fields_of(4))
    assert player.state.fighters[0].gear == (shown,)


@pytest.mark.parametrize(
    ("command", "reason"),
    [("concede:1", "The battle is over"), ("shoot:0:0:4", "Finish the action in progress")],
)
def test_a_correction_is_not_offered_when_it_could_only_be_refused(player, command, reason):
    assert "panel=correct" in player.look()
    player.tap(command, distance=12)
    assert "panel=correct" not in player.look("?fighter=4")
    page = player.look("?fighter=4&panel=correct")
    assert reason in page
    assert 'value="correct:4"' not in page


def test_a_correction_revives_and_engages_at_once(player):
    player.tap("correct:4", **player.fields_of(4, wounds=0))
    player.tap("correct:4", **player.fields_of(4, wounds=2, engaged=[1]))
    assert player.state.opponents(4) == [1]


def test_a_request_to_undo_cannot_be_played_past(players):
    red, blue = players
    red.tap("end")
    red.tap("undo")
    assert 'value="move:3"' not in blue.look("?fighter=3")
    for command in ("move:3", "undo"):
        assert "Answer your opponent’s request first." in blue.send(command).text
    assert "asks to undo this" in blue.look()


def test_a_request_that_an_answer_overtakes_is_logged_as_refused(players):
    red, blue = players
    red.tap("shoot:0:0:4", distance=12)
    red.roll(5)
    red.tap("undo")
    blue.roll(1)
    assert "Blue: the request is turned down." in red.look()


def test_points_and_a_limit_typed_together_are_both_kept(players):
    red, blue = players
    red.tap("score", points0=3, turns=5)
    assert "will end after turn 5" in blue.look()
    blue.tap("agree")
    assert (red.state.points, red.state.turn_limit) == ((3, 0), 5)


def test_two_fighters_of_one_name_are_told_apart(owner):
    red, blue = (warband_of(owner, *["fighter axe"] * 3, name=name) for name in ("Red", "Blue"))
    for fighter in red.document["fighters"][1:]:
        fighter["name"] = "Ivan"
    red.save()
    player = Player(owner, setup.start_battle(owner, [red, blue]))
    assert player.game.lineup.names[:3] == ("Fighter 1", "Ivan #2", "Ivan #3")
    assert "Ivan #3" in player.look()
    assert "Ivan #3" in player.client.get(player.url + "result/").text


def test_each_player_reads_the_demo_warbands_in_his_own_language(owner, opponent):
    garrison = Warband.objects.get(key="demo-garrison")
    battle = setup.invite(owner, garrison)
    with translation.override("ru"):
        setup.join(opponent, battle.seats.get(side=1).token, garrison)
    host = Player(owner, Battle.objects.get())

    for url in (host.url, reverse("combat:list")):
        assert "The Brass Garrison II" in host.client.get(url).text
        assert "Garrison" not in host.client.get(url, headers={"Accept-Language": "ru"}).text
    assert "Captain Gromov" in host.look()
    assert "Громов" in host.client.get(host.url, headers={"Accept-Language": "ru"}).text
