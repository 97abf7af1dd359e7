"""What the dock and the picture tell of an action, of several rounds, and of an activation."""

import re

import pytest

from combat.models import Battle
from combat.play import actions
from combat.screens.news import news_since
from tests.battlefield.helpers import TERMS, in_the_yard
from tests.combat.helpers import Player, on_one_device
from tests.warbands.helpers import text_of


def told(page):
    lines = re.search(r'<span class="told.*?(</summary>|</p>)', page, re.DOTALL)[0]
    return [text_of(line) for line in lines.split("<span>")]


def stamps(page):
    return re.findall(r'class="stamp[^>]+><path[^>]+><text[^>]+>([^<]+)', page)


@pytest.fixture
def in_melee(owner, monkeypatch):
    """Red has charged two enemies on their last wound. The app rolls 6 for Red, 2 for Blue."""

    def roll(question, _):
        if dice := question.dice:
            return question.answer([min(dice.faces, (6, 2)[question.side])] * dice.count)
        return None

    monkeypatch.setattr(actions, "roll_dice", roll)
    player = on_one_device(owner, ["fighter axe"] * 3, ["fighter axe"] * 3, TERMS)
    player.deploy((2, 0), (4, 0), (8, 0))
    player.deploy((2, 9), (5, 9), (9, 9))
    player.battle.seats.update(real_dice=False, decide_for_me=True)
    for enemy, hex_ in ((3, "4,3"), (4, "8,3")):
        player.tap(f"place:{enemy}:{hex_}")
        player.tap(f"correct:{enemy}", **player.fields_of(enemy, wounds=1))
    player.tap("charge:1:3")
    player.tap("charge:2:4")
    return player


def test_fight_all_tells_and_plays_every_round_and_the_blow_that_breaks_a_side(in_melee):
    page = in_melee.tap("fight_all:0")

    assert told(page)[1:] == [
        "Fighter 2 cuts down Fighter 1",
        "Fighter 3 cuts down Fighter 2",
        "Broken: Blue",
    ]
    assert len(set(re.findall(r'data-action-view="(\d[^"]+)"', page))) == 2
    assert stamps(page) == ["Warband broken!"]


def test_one_summary_says_what_an_activation_or_any_run_of_steps_has_changed(in_melee, opponent):
    player = in_melee
    player.tap("move:0:3,0")
    player.tap("fight:1:3")
    middle = player.battle.step
    player.tap("fight:2:4")
    assert "Last activation" not in player.tap("end")  # He sees his own rounds.
    Battle.objects.update(shared_by=None)
    player.battle.seats.filter(side=1).update(user=opponent)
    page = Player(opponent, player.battle).look()

    title, *lines = told(page)
    assert title == "Last activation: Red"
    assert lines[:2] == ["Fighter 2 cuts down Fighter 1", "Fighter 3 cuts down Fighter 2"]
    assert re.search(r'class="news".*?</details>', page)[0].count("Combat result") == 4
    since = news_since(player.game, middle, "While you were away")
    assert text_of(since.lines[0]) == "Fighter 3 cuts down Fighter 2"


def test_a_pre_emptive_shot_and_a_misfire_each_get_a_stamp_and_a_sound(owner):
    player = in_the_yard(owner, f3="2,4")
    player.tap("shoot:0:0:3")
    player.choose(0)
    for face in (1, 6, 1, 1, 2):  # The pistol is quicker, and jams.
        page = player.roll(face)

    assert stamps(page) == ["Fires first!", "Misfire!"]
    assert re.findall(r'data-sound="(\w+)"', page) == ["misfire"]


def test_the_summary_of_a_quiet_activation_says_how_many_moved(owner):
    player = in_the_yard(owner)
    player.tap("move:0:2,1")

    assert told(player.tap("end"))[1:] == ["1 fighter moves, and nobody is hurt"]
