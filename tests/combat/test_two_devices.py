"""What a player has entered waits for his opponent, and is never dropped in silence."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from combat.models import Battle
from combat.terms import Terms
from rules.battle import write_action
from rules.battle.actions import Fight
from tests.combat.helpers import on_one_device, on_two_devices
from tests.combat.test_computer import YARD, against, let_it_play
from tests.combat.test_melee_taps import has_lunged

STILL_WAITING = "Your request is still waiting."


@pytest.mark.parametrize("entry", ["record_shot:0:0:4", "correct:4"])
def test_an_entry_outlasts_whatever_its_author_taps_next(players, entry):
    red, blue = players
    red.tap(entry, **red.fields_of(0), **red.fields_of(4, wounds=2))
    assert STILL_WAITING in red.look("?fighter=1")
    assert STILL_WAITING in red.look("?fighter=3&panel=correct")
    for command in ("move:1", "end", "correct:3", "settle:0", "undo", "both_sides", "fight_all:0"):
        assert STILL_WAITING in red.send(command, **red.fields_of(3, wounds=1)).text
    red.tap("real_dice:0:0")
    blue.tap("agree")
    assert red.state.fighters[4].wounds == 2


def test_an_entry_that_is_withdrawn_frees_its_author(players):
    red, _ = players
    red.tap("correct:4", **red.fields_of(4, wounds=2))
    red.tap("dismiss")
    red.tap("move:1")
    assert red.state.fighters[4].wounds == 6


def test_an_entry_outlasts_a_change_of_devices(players):
    red, blue = players
    red.tap("correct:4", **red.fields_of(4, wounds=2))
    red.tap("hand_over")
    blue.tap("agree")
    assert red.state.fighters[4].wounds == 2


@pytest.mark.parametrize("is_one_of_a_list", [False, True], ids=["1.0.0", "1.1.0"])
def test_a_request_stored_by_a_release_opens_and_is_granted(players, is_one_of_a_list):
    _, blue = players
    action = {"version": 1, "kind": "set_points", "side": 0, "points": 3}
    request = {"wish": "action", "side": 0, "asked_at": "2026-01-01T12:00:00+00:00"}
    request |= {"actions": [action]} if is_one_of_a_list else {"action": action}
    Battle.objects.update(consent_request=request)
    assert "asks to enter this" in blue.look()
    blue.tap("agree")
    assert blue.state.points == (3, 0)


def test_one_account_with_both_seats_waits_for_nobody(players):
    red, _ = players
    red.battle.seats.update(user=red.user)
    red.tap("correct:4", **red.fields_of(4, wounds=2))
    assert red.state.fighters[4].wounds == 2
    red.tap("undo")
    assert red.state.fighters[4].wounds == 6


@pytest.fixture
def put_off(players):
    red, blue = players
    red.tap("charge:2:5")
    blue.tap("fight:5:2:5")
    red.tap("dismiss")
    return players


@pytest.mark.parametrize("command", ["fight:2:5", "fight_all:1"])
def test_a_lunge_that_is_put_off_is_made_when_its_round_is_fought(put_off, command):
    red, blue = put_off
    for page in (red.tap("move:1"), blue.look()):
        assert "Fighter 3: a lunge is declared for this round." in page
        assert "turned down" not in page
        assert "Desperate lunge" not in page
    red.tap(command)
    assert has_lunged(red)
    red.tap("back")
    red.tap(command)
    assert has_lunged(red)


def test_only_its_own_player_withdraws_a_lunge(put_off):
    red, blue = put_off
    assert ["withdraw_lunge:5" in one.look() for one in put_off] == [False, True]
    assert red.send("withdraw_lunge:5").status_code == 403
    assert "Desperate lunge" in blue.tap("withdraw_lunge:5")
    red.tap("fight:2:5")
    assert not has_lunged(red)


def test_a_lunge_is_declared_for_one_activation(put_off):
    red, blue = put_off
    red.tap("record_round:2:5", **red.fields_of(2), **red.fields_of(5))
    blue.tap("agree")
    red.tap("end")
    blue.tap("fight:2:5")
    assert not has_lunged(red)


def test_an_upgrade_keeps_a_lunge_that_waited_for_the_computer(owner):
    player = against(owner, YARD, ["leader greatsword dagger"], ["brute axe", "fighter axe"])
    player.tap("charge:0:1")
    request = {"wish": "action", "side": 0, "actions": [write_action(Fight(0, 1, (0,)))]}
    Battle.objects.update(consent_request=request)

    loader = MigrationExecutor(connection).loader
    name = ("combat", "0008_ranked_battles_and_lunges")
    move_lunges = loader.get_migration(*name).operations[-1].code
    move_lunges(loader.project_state(name).apps, connection.schema_editor())

    assert (player.game.lunges, player.game.consent_request) == ([(0, 1)], None)


def test_both_sides_points_are_one_action_with_no_winner_between_them(owner):
    player = on_one_device(owner, terms=Terms(turn_limit=1))
    player.tap("end")
    player.tap("end")
    player.tap("score", points0=3, points1=5)
    assert (player.battle.winner, player.state.points) == (1, (3, 5))
    assert "Victory for Red" not in player.client.get(player.url + "log.txt").text
    player.tap("undo")
    assert (player.battle.winner, player.state.points) == (None, (0, 0))


def test_after_the_last_turn_one_player_counts_both_sides_and_the_other_agrees(owner, opponent):
    red, blue = on_two_devices(owner, opponent, Terms(turn_limit=1))
    red.tap("end")
    blue.tap("end")
    red.tap("score", points0=0, points1=5)
    assert red.state.points == (0, 0)
    blue.tap("agree")
    blue.tap("score", points0=0, points1=4)
    blue.tap("score", points0=1, points1=3)
    assert red.state.points == (0, 4)
    red.tap("agree")
    assert (red.state.points, red.battle.winner) == ((1, 3), 1)


def test_the_report_says_how_often_undo_took_back_a_roll(owner):
    player = against(owner, YARD, ["marksman rifle exoskeleton"], ["fighter rifle exoskeleton"] * 2)

    def report():
        return player.client.get(player.url + "result/").text

    player.tap("correct:1", **player.fields_of(1, wounds=5))
    player.tap("undo")
    assert "took back" not in report()
    for command in ("test:0:0", "undo", "redo"):
        player.tap(command)
    assert "took back" not in report()
    player.tap("undo")
    assert "Undo took back a roll 1 time." in report()

    player.tap("end")
    let_it_play()
    while player.game.question:
        player.tap("for_me")
        let_it_play()
    player.tap("undo")
    assert "Undo took back a roll 2 times." in report()
