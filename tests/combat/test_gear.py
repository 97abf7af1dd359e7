"""Gear, effects and tests on the battle's pages."""

import pytest
from django.urls import reverse

from arsenal.revisions import example_tables
from combat.play.access import view_battle
from combat.play.loaded import LoadedBattle
from combat.screens.choosing import scene_of
from combat.screens.scenes.advice import AdviceScene
from combat.screens.selection import NOTHING
from combat.starting import setup
from computer.advice import Advice
from rules.battle.actions import Use
from rules.tables_format import read_tables, write_tables
from tests.combat.helpers import REAL_DICE, Player
from tests.warbands.helpers import house_rules, kit_of, text_of, warband_of

RED = ("fighter rifle medkit bitter-root hardened-shot rope keen-eye", "veteran sword", "fighter")


@pytest.fixture
def player(owner):
    return playing(owner, example_tables())


def playing(owner, tables):
    ruleset = house_rules(tables, owner)
    warbands = [
        warband_of(owner, *RED, name="Red", ruleset=ruleset),
        warband_of(owner, "fighter axe", "fighter", "recruit", name="Blue", ruleset=ruleset),
    ]
    player = Player(owner, setup.start_battle(owner, warbands, setup.USUAL_TERMS, REAL_DICE))
    player.tap("begin")
    player.roll(6)
    player.roll(1)
    player.warband = warbands[0]
    return player


def test_a_medkit_is_offered_for_those_who_need_it_and_heals(player):
    player.tap("correct:1", **player.fields_of(1, wounds=2))

    assert "panel=gear" in player.look("?fighter=0")
    assert "panel=gear" not in player.look("?fighter=1")
    offers = player.look("?fighter=0&panel=gear")
    assert ('"use:0:1:1"' in offers, '"use:0:1:2"' in offers) == (True, False)
    player.tap("use:0:1:1")
    assert "gets 3 wounds back" in text_of(player.roll(3))
    assert player.state.fighters[1].wounds == 5


@pytest.mark.parametrize("patient", [0, 1])
def test_advice_to_use_gear_names_it_and_its_order_heals(player, owner, patient, rf):
    player.tap(f"correct:{patient}", **player.fields_of(patient, wounds=2))
    game = LoadedBattle(view_battle(owner, player.battle.key))

    behind = scene_of(request := rf.get(player.url), game, NOTHING)
    scene = AdviceScene(request, game, NOTHING, behind, Advice(Use(0, 1, patient), ()))

    assert "Medkit" in scene.words()
    assert game.lineup.names[patient] in scene.words()
    player.tap(str(scene.command()))
    player.roll(1)
    assert player.state.fighters[patient].wounds == 3


def test_the_log_names_the_skill_and_the_ammunition(player):
    player.tap("shoot:0:0:3", distance="5")
    player.roll(5)
    player.roll(1)
    log = text_of(player.roll(1, 1)).replace("&nbsp;", "")

    assert "+1 Keen eye" in log
    assert "−1 Hardened shot" in log


def test_the_card_shows_what_the_players_apply(player):
    card = text_of(player.look("?fighter=0&panel=card"))

    for words in ("Nerve&nbsp; 3", "Heals 1D3.", "Keen eye : +1 to hit", "applied by the players"):
        assert words in card


def test_taking_a_test(player):
    assert "panel=test" in player.look("?fighter=3&panel=card")
    assert 'value="test:3:7">Nerve' in player.look("?fighter=3&panel=test")
    for command, modifier in (("test:3:8", "0"), ("test:3:7", "x"), ("test:3:7", "11")):
        assert player.send(command, modifier=modifier).status_code == 422
    player.tap("test:3:7", modifier="-1")

    assert "takes a test (Nerve) → failed" in text_of(player.roll(4))


def test_single_use_gear_is_offered_for_removal_after_the_battle(player):
    player.tap("use:0:2:0")
    player.tap("concede:1")

    assert "Bitter root" in player.client.get(reverse("combat:result", args=[player.key])).text
    player.client.post(reverse("combat:losses", args=[player.key, 0]), {"remove": ""})
    assert kit_of(player.warband, "f1") == ["rifle", "medkit", "hardened-shot", "rope"]


def test_starting_kit_is_used_up_first_and_never_removed(owner):
    document = write_tables(example_tables())
    fighter = next(row for row in document["profiles"] if row["slug"] == "fighter")
    fighter["starting_kit"] = ["bitter-root"]
    player = playing(owner, read_tables(document))
    player.tap("use:0:0:0")
    player.tap("concede:1")

    player.client.post(reverse("combat:losses", args=[player.key, 0]), {"remove": ""})
    assert kit_of(player.warband, "f1").count("bitter-root") == 2
