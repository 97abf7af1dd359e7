"""What saves taps at a real table: Fight all, preferences, and real dice entered together."""

import re
from itertools import cycle
from types import SimpleNamespace

import pytest
from django.utils.html import strip_tags

from combat.aftermath.luck import dice_of
from combat.models import Battle
from combat.play import actions
from combat.starting import setup
from rules.battle import Purpose
from tests.combat.helpers import on_one_device
from tests.warbands.helpers import warband_of


@pytest.fixture
def app_rolls(monkeypatch):
    def app_rolls(*faces):
        loaded = cycle(faces)
        monkeypatch.setattr(
            actions, "APP_DICE", SimpleNamespace(randrange=lambda _: next(loaded) - 1)
        )

    return app_rolls


def three_pairs(owner, first="fighter axe"):
    player = on_one_device(owner, [first, "fighter axe", "fighter axe"], ["fighter axe"] * 3)
    for fighter in range(3):
        player.tap(f"charge:{fighter}:{fighter + 3}")
    return player


def use_app_dice(player):
    for side in (0, 1):
        player.tap(f"real_dice:{side}:0")


def dock_of(page):
    return page[page.index('id="dock"') :]


def fields_of(page):
    return list(dict.fromkeys(re.findall(r'type="radio" name="([\w-]+)"', page)))


def test_blocks_are_decided_unless_a_player_says_otherwise(owner, as_owner):
    form = as_owner.get("/battles/new/").text
    assert re.search(r'name="decide_for_me"[^>]* checked', form)
    warband = warband_of(owner, "fighter axe")
    battle = setup.start_battle(owner, [warband, warband])
    assert [seat.decide_for_me for seat in battle.seats.all()] == [True, True]


def test_fight_all_plays_every_pair_shows_each_result_and_ends_the_activation(owner, app_rolls):
    player = three_pairs(owner)
    use_app_dice(player)
    app_rolls(3)
    dock = strip_tags(dock_of(player.tap("fight_all:1")))
    struck = re.findall(r"strikes Fighter (\d) for 3 \(3 wounds left\)", dock)
    assert set(struck) == {"1", "2", "3"}
    assert [one.wounds for one in player.state.side(1)] == [3, 3, 3]
    assert player.state.active == 1
    for _ in range(2):
        player.tap("undo")
    assert [one.wounds for one in player.state.side(1)] == [3, 3, 6]


def test_a_pair_that_needs_a_decision_waits_until_the_others_have_fought(owner, app_rolls):
    player = three_pairs(owner, first="fighter axe pistol")
    use_app_dice(player)
    app_rolls(3)
    player.tap("fight_all:0")
    assert player.state.fought == ((1, 4), (2, 5))
    assert player.game.question.purpose is Purpose.PISTOL
    player.choose(None)
    assert (player.state.unfought, player.state.active, player.game.question) == ([], 0, None)


def test_with_real_dice_fight_all_goes_from_pair_to_pair_until_it_is_dropped(owner):
    player = three_pairs(owner)
    first = dock_of(player.tap("fight_all:1"))
    assert fields_of(first) == ["die0", "next-die0"]
    dock = dock_of(player.tap("faces", **{"die0": 3, "next-die0": 4}))
    assert "trade blows in vain" in dock
    # Or the page would keep one pair's dice for the next.
    assert re.search('data-about=".*?"', first)[0] not in dock
    assert player.game.question.fighter == 1
    player.tap("back")
    player.tap("fight:1:4")
    player.tap("faces", **{"die0": 3, "next-die0": 4})
    assert (len(player.state.unfought), player.game.question) == (1, None)


def test_fight_all_leaves_the_other_device_its_own_dice_and_blocks(players, app_rolls):
    red, blue = players
    red.tap("charge:1:4")
    red.tap("charge:2:5")
    assert blue.send("fight_all:1").status_code == 403
    blue.tap("real_dice:1:0")
    app_rolls(2)
    assert fields_of(red.tap("fight_all:1")) in ([], ["die0", "die1"])
    blue.tap("real_dice:1:1")
    dice = {f"die{number}": 3 for number in range(red.game.question.dice.count)}
    red.tap("faces", **dice, **{"next-die0": 1})
    assert (red.game.question.purpose, red.game.question.side) == (Purpose.ATTACK, 1)
    blue.roll(6)
    assert (red.game.question.purpose, red.game.question.side) == (Purpose.BLOCK, 0)


def test_fight_all_needs_a_pair(player):
    assert "No pair is waiting" in player.send("fight_all:1").text
    assert player.state.active == 0


def test_the_dodge_is_asked_with_the_roll_to_hit_and_only_counts_when_it_is_needed(player):
    page = player.tap("shoot:0:0:4", distance="6")
    assert fields_of(page) == ["die0", "next-die0"]
    assert re.findall(r'value="(\d)" required data-enough', page) == ["1", "6"]
    assert player.send("faces", **{"die0": 4, "next-die0": 7}).status_code == 422
    player.tap("faces", **{"die0": 6, "next-die0": 6})
    assert [given.purpose for given in player.game.pause.progress.answers] == [Purpose.TO_HIT]


def test_damage_is_entered_as_its_total_and_the_log_invents_no_faces(owner):
    player = on_one_device(owner, ["marksman rifle"], ["fighter axe"])
    player.tap("shoot:0:0:1", distance="6")
    page = player.tap("faces", **{"die0": 5, "next-die0": 1})
    assert re.findall(r'value="total:(\d+)"', page) == ["2", "3", "4", "5", "6"]
    assert "cannot make that total" in player.send("total:7").text
    page = player.tap("total:4")
    assert player.state.fighters[1].wounds == 2
    assert "4 in all" in page
    assert "D3: " not in page
    assert [histogram.die for histogram in dice_of(player.game)[0].histograms] == [6]


def test_a_player_rolls_to_hit_and_the_app_rolls_the_rest(owner, app_rolls):
    player = on_one_device(owner, ["marksman rifle"], ["fighter axe"])
    for side in (0, 1):
        player.tap(f"real_dice:{side}:2")
    app_rolls(2)
    assert "next-die0" not in player.tap("shoot:0:0:1", distance="6")
    player.roll(5)
    assert (player.game.question, player.state.fighters[1].wounds) == (None, 2)
    player.tap("end")
    player.tap("charge:1:0")
    player.tap("fight:0:1")
    assert player.game.question.purpose is Purpose.ATTACK


def test_the_form_of_a_new_battle_offers_that_way(as_owner):
    demos = {"warband": "demo-garrison", "opponent": "demo-raiders"}
    as_owner.post("/battles/new/", {"devices": "one", "dice": "attacks", **demos})
    preferences = Battle.objects.get().seats.values_list("real_dice", "app_rolls_the_rest")
    assert list(preferences) == [(True, True)] * 2


def test_an_enemys_tile_charges_him_at_once(player):
    charges = re.findall(r'class="charge-at"[^>]* value="([^"]+)"', player.look("?fighter=2"))
    assert charges == ["charge:2:3", "charge:2:4", "charge:2:5"]


def test_a_tile_tells_the_miniature_and_the_fallen_are_folded_away(owner):
    player = on_one_device(owner, ["veteran sword medium-armour"], ["fighter axe", "recruit"])
    page = player.tap("correct:1", **player.fields_of(1, wounds=0))
    tile = re.search(r'id="unit-0".*?</a>', page)[0]
    assert "figures/broadsword.svg" in tile
    assert re.match(r".*?>1 +Fighter 1.*Veteran · Medium armour", strip_tags(tile))
    fold = re.search(r'<details class="fold casualties".*?</details>', page)[0]
    assert re.findall(r'id="unit-(\d)"', fold) == ["1"]


def test_the_dock_has_both_fighters_with_the_wounds_that_they_have_by_now(owner):
    player = on_one_device(owner, ["fighter axe"], ["fighter axe"])
    player.tap("charge:0:1")
    player.tap("fight:0:1")
    player.tap("faces", **{"die0": 4, "next-die0": 3})
    concerned = re.search(r'<p class="concerned">.*?</p>', player.roll(2))[0]
    assert re.findall(r"\d/\d", strip_tags(concerned)) == ["6/6", "4/6"]
