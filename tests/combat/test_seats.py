import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from combat.play.pending import SILENCE
from rules.battle import Purpose
from tests.combat.helpers import Player, snapshot

EVERY_KIND_OF_MOVE = (
    *("move:1", "end", "face:6", "for_me", "undo", "agree", "dismiss", "back", "concede:0"),
    *("real_dice:0:0", "decide:0:1", "both_sides", "hand_over", "take_back", "restart"),
)


def seat_link(player, side):
    return reverse("combat:seat", args=[player.battle.seats.get(side=side).token])


def test_a_stranger_neither_sees_nor_changes_a_battle(players, stranger):
    red, _ = players
    outsider, stored = Player(stranger, red.battle), snapshot(red)
    for client in (outsider.client, Client()):
        assert client.get(red.url).status_code == 404
        assert client.get(f"{red.url}before/3/").status_code == 404
        assert client.post(f"{red.url}withdraw/").status_code == 404
    assert {outsider.send(command).status_code for command in EVERY_KIND_OF_MOVE} == {404}
    assert snapshot(red) == stored


def test_a_spectator_sees_everything_and_changes_nothing(players, stranger):
    red, _ = players
    red.tap("shoot:0:0:4", distance=12)
    watcher, stored = Player(stranger, red.battle, red.battle.watch_key), snapshot(red)
    assert "Waiting for Red" in watcher.look()
    assert {watcher.send(command).status_code for command in EVERY_KIND_OF_MOVE} == {403}
    assert watcher.client.post(f"{watcher.url}withdraw/").status_code == 403
    assert snapshot(red) == stored


@pytest.mark.parametrize(
    "query", ["", "?panel=devices", "?panel=preferences", "?fighter=0&target=4"]
)
def test_a_spectator_is_shown_no_button_and_no_key(players, query):
    red, _ = players
    battle = red.battle
    page = Client().get(reverse("combat:battle", args=[battle.watch_key]) + query).text
    assert 'name="do"' not in page
    for secret in (battle.key, *battle.seats.values_list("token", flat=True)):
        assert secret not in page


def test_a_player_is_not_shown_the_link_to_his_opponents_seat(players):
    red, _ = players
    page = red.look("?panel=devices")
    assert seat_link(red, 0) in page
    assert seat_link(red, 1) not in page


@pytest.mark.parametrize(
    "command", ["move:1", "charge:1:4", "end", "concede:0", "real_dice:0:0", "decide:0:1"]
)
def test_a_player_cannot_act_for_the_other_side(players, command):
    red, blue = players
    stored = snapshot(red)
    assert blue.send(command).status_code == 403
    assert snapshot(red) == stored


def test_a_player_cannot_score_or_lunge_for_the_other_side(players):
    red, blue = players
    blue.tap("score", points0=5, points1=0)
    assert (blue.state.points, blue.battle.consent_request) == ((0, 0), None)
    red.tap("charge:2:5")
    assert red.send("fight:2:5:5").status_code == 403


def test_each_player_answers_only_his_own_questions(players):
    red, blue = players
    page = red.tap("shoot:0:0:3", distance=8)
    assert "Waiting for Blue" in page
    assert "choose:" not in page
    assert red.send("choose:0").status_code == red.send("for_me").status_code == 403
    blue.choose(None)
    assert blue.send("face:1").status_code == 403
    assert red.game.question.purpose is Purpose.TO_HIT


def test_no_die_is_rolled_before_the_choice_that_precedes_it(players):
    red, blue = players
    red.tap("real_dice:0:0")
    blue.tap("real_dice:1:0")
    red.tap("shoot:0:0:3", distance=8)
    assert blue.game.question.purpose is Purpose.PREEMPT
    assert blue.battle.paused["answers"]["answers"] == []


def test_a_question_displaces_whatever_its_player_was_looking_at(players):
    red, blue = players
    seen = blue.battle.version
    red.tap("shoot:0:0:3", distance=8)
    assert "Fire pre-emptively?" in blue.look(f"?fighter=4&seen={seen}")


def test_a_player_resumes_on_another_device_by_a_link_that_works_once(players):
    red, _ = players
    link, phone = seat_link(red, 0), Client()
    assert "Play as Red" in phone.get(link).text
    assert phone.get(red.url).status_code == 404
    assert phone.post(link).url == red.url
    phone.post(red.url, {"do": "move:1", "step": red.battle.step})
    assert red.state.fighters[1].moved
    assert "Red" in phone.get(reverse("combat:list")).text
    red.tap("move:2")
    assert Client().post(link).status_code == 404


def test_the_opponent_cannot_take_both_seats_by_a_link(players):
    red, blue = players
    assert blue.client.post(seat_link(red, 0)).status_code == 422
    assert blue.game.viewer.sides == (1,)


def test_a_one_device_battle_spreads_to_two(player, opponent):
    blue = Player(opponent, player.battle)
    link = seat_link(player, 1)
    assert link in player.look("?panel=devices")
    blue.client.post(link)
    assert (player.game.viewer.sides, blue.game.viewer.sides) == ((0,), (1,))


def test_a_dying_phone_hands_its_side_over_and_takes_it_back(players):
    red, blue = players
    assert "Take my side back" in red.tap("hand_over")
    assert red.send("move:1").status_code == 403
    blue.tap("move:1")
    red.tap("take_back")
    assert blue.send("move:2").status_code == 403


def test_a_dead_phones_side_is_taken_only_after_a_silence(players, monkeypatch):
    red, blue = players
    blue.tap("both_sides")
    assert blue.send("agree").status_code == 403
    later = timezone.now() + SILENCE
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "Blue: both sides now play on one device." in blue.tap("agree")
    blue.tap("move:1")
    assert red.game.viewer.sides == ()


def test_the_loser_cannot_take_both_sides_of_a_finished_battle(players):
    red, blue = players
    blue.tap("concede:1")
    assert "both_sides" not in blue.look("?panel=devices")
    assert blue.send("both_sides").status_code == 422
    assert red.game.consent_request is None


def test_a_living_phone_can_refuse_to_give_its_side_up(players):
    red, blue = players
    blue.tap("both_sides")
    red.tap("dismiss")
    assert blue.send("agree").status_code == 422


def test_taking_a_side_back_shuts_out_whoever_was_given_its_link(players):
    red, blue = players
    red.tap("hand_over")
    accomplice = Client()
    accomplice.post(seat_link(blue, 0))
    red.tap("hand_over")
    shown = seat_link(blue, 0)
    red.tap("take_back")
    assert accomplice.get(red.url).status_code == 404
    assert accomplice.post(shown).status_code == 404


def test_a_battle_survives_the_opponents_account(players):
    red, blue = players
    red.tap("move:1")
    before = red.look()
    User.objects.get(pk=blue.user.pk).delete()
    assert red.look() == before
    assert "Blue" in red.client.get(reverse("combat:list")).text


def test_the_opponents_concession_displaces_the_selected_fighter(players):
    red, blue = players
    seen = red.battle.version
    blue.tap("concede:1")

    assert "See the result" in red.look(f"?fighter=0&seen={seen}")
