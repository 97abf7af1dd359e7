import pytest
from django.urls import reverse

from combat.aftermath.luck import dice_of
from combat.models import StepKind
from tests.combat.helpers import Player, snapshot
from tests.combat.test_mistakes import finish_with


def test_redo_brings_back_each_undone_action_with_its_dice(player):
    player.tap("shoot:0:0:4", distance=12)
    finish_with(player, 6)
    shot = player.state
    assert 'value="redo"' not in player.tap("move:1")
    moved = player.state
    player.tap("undo")
    assert 'value="redo"' in player.tap("undo")

    for state in (shot, moved):
        page = player.tap("redo")
        assert player.state == state
    assert 'value="redo"' not in page
    assert "<del>" not in page
    player.tap("undo")
    assert player.state == shot


def test_the_next_action_ends_the_chance_to_redo(player):
    player.tap("move:1")
    player.tap("undo")
    player.tap("move:2")
    assert "There is nothing to redo." in player.send("redo").text


def test_an_action_undone_halfway_goes_on_from_its_question_and_its_dice_count_once(player):
    player.tap("shoot:0:0:4", distance=12)
    player.roll(5)
    paused = player.game.pause
    player.tap("undo")
    player.tap("redo")
    assert player.game.pause == paused
    finish_with(player, 1)
    assert dice_of(player.game)[0].histograms[0].counts[5] == 1


def test_on_two_devices_redo_waits_for_the_opponent(players):
    red, blue = players
    red.tap("move:1")
    red.tap("undo")
    blue.tap("agree")
    red.tap("redo")
    assert not red.state.fighters[1].moved
    assert "asks to redo this" in blue.look()
    blue.tap("agree")
    assert red.state.fighters[1].moved


def test_a_note_is_text_in_both_logs_and_makes_no_tap_stale(players):
    red, blue = players
    seen = red.battle.step
    blue.tap("note", text=" Your  <b>move</b> {0} ", step=0)
    blue.tap("note", text="Hello?")
    stored = snapshot(blue)
    blue.tap("note", text="Hello?")
    assert snapshot(blue) == stored
    assert "Your &lt;b&gt;move&lt;/b&gt; {0}" in red.look()
    assert "Blue: Your <b>move</b> {0}" in red.client.get(red.url + "log.txt").text
    red.tap("move:1", step=seen)
    assert red.send("move:2", step=seen).status_code == 409

    red.tap("undo")
    blue.tap("note", text="Just this once")
    blue.tap("agree")
    assert not red.state.fighters[1].moved
    assert red.battle.steps.filter(kind=StepKind.NOTE, undone=False).count() == 3


@pytest.mark.parametrize("text", ["", " ", "x" * 201, "a\0"], ids=["none", "blank", "long", "nul"])
def test_a_bad_note_is_refused(players, text):
    red, _ = players
    stored = snapshot(red)
    assert red.send("note", text=text).status_code == 422
    assert snapshot(red) == stored


def test_a_spectator_leaves_no_notes(players, stranger):
    battle = players[0].battle
    assert Player(stranger, battle, battle.watch_key).send("note", text="Boo").status_code == 403


def test_the_list_and_the_tab_say_whose_turn_it_is(players):
    def told(player):
        row = player.client.get(reverse("combat:list")).text
        page = player.client.get(player.url).text
        assert ("Your turn" in row) != ("Opponent’s turn" in row)
        assert ("Your turn" in row) == ("<title>● Your turn" in page)
        return "Your turn" in row

    red, blue = players
    assert (told(red), told(blue)) == (True, False)
    red.tap("shoot:0:0:4", distance=12)
    red.roll(5)  # Blue must dodge.
    assert (told(red), told(blue)) == (False, True)
