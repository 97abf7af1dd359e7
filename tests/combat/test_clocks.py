"""A side's time, and what its opponent can do when it has run out."""

from datetime import timedelta

import pytest
from django.utils import timezone

from combat.models import Battle, Pace, Step
from combat.opponent import turns
from rules.battle import Ending, Phase, Purpose
from tests.combat.helpers import Player, on_two_devices, run_out, shipped_terms, slow_game


@pytest.fixture(autouse=True)
def thinking_in_this_process(monkeypatch):
    monkeypatch.setattr(turns, "run_in_background", lambda thought, *_: thought())


def time_of(player):
    """The side on the clock, and its minutes."""
    battle = player.battle
    return battle.on_clock, round((battle.deadline - timezone.now()) / timedelta(minutes=1))


def let_the_computer_play(player):
    for _ in range(50):
        if not player.battle.computer_due:
            return
        turns.play_move(player.pk)
    pytest.fail("The computer does not stop.")


def play_against_it(player):
    let_the_computer_play(player)
    while player.game.question:
        player.tap("for_me")
        let_the_computer_play(player)


FORTNIGHT = 14 * 24 * 60


def test_each_side_has_its_own_time_in_each_activation(owner, opponent):
    red, blue = slow_game(owner, opponent, Pace.MINUTES_10)
    red.tap("move:1")
    red.tap("end")
    blue.tap("end")
    assert time_of(red) == (0, 10)
    Battle.objects.update(deadline=timezone.now() + timedelta(minutes=4))
    red.tap("move:1")
    red.tap("note", text="Thinking")
    assert time_of(red) == (0, 4)
    red.tap("shoot:0:0:3", distance="3")
    assert time_of(red) == (1, 10)
    blue.choose(None)
    assert time_of(red) == (0, 4)
    assert 'role="timer"' in red.look()
    assert "load delay:" in blue.look()


@pytest.mark.parametrize(("pace", "minutes"), [(Pace.MINUTES_5, FORTNIGHT), (Pace.DAYS_1, 24 * 60)])
def test_a_live_clock_starts_only_when_both_are_there(owner, opponent, pace, minutes):
    red, blue = slow_game(owner, opponent, pace)
    red.tap("end")
    assert time_of(red) == (1, FORTNIGHT)
    Step.objects.update(created_at=timezone.now() - timedelta(days=2))
    blue.tap("end")
    assert time_of(red) == (0, minutes)


def test_with_no_clock_the_game_can_be_claimed_after_14_silent_days(players):
    red, blue = players
    red.tap("shoot:0:0:3", distance="3")
    assert time_of(red) == (1, FORTNIGHT)
    assert red.send("claim").status_code == red.send("play_for_late").status_code == 422
    assert "Claim the game" not in red.look()

    run_out(red)
    blue.tap("note", text="Soon")
    blue.tap("standing:block:never")
    assert blue.send("claim").status_code == 422
    assert "Claim the game" in red.look()
    assert "Claim the game" not in blue.look()
    assert "the other side ran out of time" in red.tap("claim")
    assert red.state.result == (0, Ending.OUT_OF_TIME)
    assert (red.battle.on_clock, red.battle.deadline) == (None, None)
    assert "your time ran out" in blue.look()


def test_a_move_in_time_spoils_a_claim_but_a_request_does_not(players):
    red, blue = players
    run_out(red)
    seen = blue.battle.step
    red.tap("move:1")
    assert blue.send("claim", step=seen).status_code == 409
    assert blue.send("claim").status_code == 422

    Battle.objects.update(pace=Pace.DAYS_1, is_clock_started=True)
    run_out(red)
    red.tap("undo")
    blue.tap("claim")
    assert red.state.result.winner == 1


def test_the_computer_deploys_and_plays_one_activation_for_a_late_player(owner, opponent):
    red, blue = on_two_devices(owner, opponent, shipped_terms("skirmish", "redoubt"))
    run_out(red)
    assert "The computer is playing…" in blue.tap("play_for_late")
    assert "playing for you" in red.look()
    assert blue.send("delegate:0").status_code == 403
    let_the_computer_play(red)
    assert (red.state.phase, time_of(red)) == (Phase.DEPLOYMENT, (1, FORTNIGHT))

    blue.tap("deploy:1")
    places = [one.hex for one in red.state.side(0)]
    run_out(red)
    blue.tap("play_for_late")
    play_against_it(blue)
    assert (red.state.turn, red.state.active, red.battle.delegated) == (1, 1, False)
    assert [one.hex for one in red.state.side(0)] != places
    assert "the computer stands in" in red.client.get(f"{red.url}log.txt").text


def test_at_a_table_it_fights_the_rounds_and_leaves_the_opponent_his_own_dice(players):
    red, blue = players
    red.tap("charge:2:4")
    run_out(red)
    blue.tap("play_for_late")
    let_the_computer_play(red)
    assert (blue.game.question.purpose, time_of(red)[0]) == (Purpose.ATTACK, 1)
    play_against_it(blue)
    assert (red.state.active, red.battle.delegated) == (1, False)


def test_a_late_answer_is_given_by_the_app(players):
    red, _ = players
    red.tap("shoot:0:0:3", distance="3")
    run_out(red)
    red.tap("play_for_late")
    assert (red.battle.awaited, red.battle.delegated, red.battle.computer_due) == (0, False, None)


def test_one_who_stops_the_computer_is_still_late(owner, opponent):
    red, blue = slow_game(owner, opponent, Pace.DAYS_1)
    Battle.objects.update(is_clock_started=True)
    run_out(red)
    blue.tap("play_for_late")
    red.tap("delegate:0")
    assert "Claim the game" in blue.look()


def test_nobody_is_on_the_clock_on_one_device_and_a_spectator_claims_nothing(players):
    red, blue = players
    run_out(red)
    watcher = Player(blue.user, red.battle, red.battle.watch_key)
    assert "Claim the game" not in watcher.look()
    assert watcher.send("claim").status_code == 403
    red.tap("hand_over")
    assert (red.battle.on_clock, blue.send("claim").status_code) == (None, 422)
