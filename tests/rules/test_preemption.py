"""4.11–4.13."""

import pytest

from rules import events
from rules.battle import Gear, Purpose, actions
from tests.rules.game import Game, parts, sheet

BOTH_MISS = {"to_hit": [2, 2], "dodge": [6, 6]}
TARGET_WINS, TIE = [1, 6], [3, 3]


def facing(weapon, answer, **target):
    return Game([sheet("fighter", weapon)], [sheet("fighter", answer, **target)])


def shooters(game):
    return [aimed.fighter for aimed in game.all(events.Aimed)]


def test_4_11_the_target_is_asked_and_may_decline():
    game = facing("rifle", "pistol").shoot(0, "rifle", 1, preempt=None, to_hit=2, dodge=6)
    assert (game.asked[0].side, game.asked[0].options) == (1, (0, None))
    assert game.gear(1, "pistol") is Gear.READY


@pytest.mark.parametrize("hindrance", ["range", "down", "shield", "unloaded"])
def test_4_11_a_target_who_could_not_fire_is_not_asked(hindrance):
    game = facing("rifle", "sawn-off", off="shield" if hindrance == "shield" else None)
    game.set(1, down=hindrance == "down", gear=((0, Gear.UNLOADED),) * (hindrance == "unloaded"))
    game.shoot(0, "rifle", 1, 9 if hindrance == "range" else 8, to_hit=1, reliability=6)
    assert Purpose.PREEMPT not in game.purposes


def test_4_11_a_snipers_target_in_melee_cannot_answer():
    game = Game([sheet("fighter", "sniper-rifle"), sheet()], [sheet("fighter", "rifle")]).engage(
        1, 2
    )
    assert Purpose.PREEMPT not in game.shoot(0, "sniper-rifle", 2, to_hit=2, dodge=6).purposes


def test_4_11_it_uses_the_weapons_shot_for_the_turn_but_not_his_action():
    game = facing("pistol", "throwing-knife")
    game.shoot(0, "pistol", 1, preempt=0, reaction=TIE, **BOTH_MISS).end()
    assert game.why_not(game.shot(1, "throwing-knife", 0)).rule == "4.1"
    assert game.why_not(actions.Move(1)) is None


def test_4_11_he_counts_as_moving_if_he_did_in_his_latest_activation():
    game = Game([sheet("fighter", "pistol")], [sheet("fighter", "pistol", "musket")])
    game.end().do(actions.Move(1)).end().shoot(0, "pistol", 1, preempt=0, reaction=TIE, **BOTH_MISS)
    assert game.asked[0].options == (0, None)
    assert parts(game.all(events.Aimed)[1]) == {"shooting": 3, "moved": -1}
    assert not game.end()[1].moved


def test_4_12_a_tie_goes_to_the_shooter_and_each_shot_has_its_own_cover():
    game = facing("pistol", "pistol")
    game.shoot(0, "pistol", 1, in_cover=1, preempt=0, cover=2, reaction=TIE, **BOTH_MISS)
    assert shooters(game) == [0, 1]
    assert [parts(aimed)["cover"] for aimed in game.all(events.Aimed)] == [-1, -2]


def test_4_12_a_target_who_wins_fires_first_at_minus_1():
    game = Game([sheet("fighter", "pistol", "heavy-armour")], [sheet("fighter", "pistol")])
    game.shoot(0, "pistol", 1, preempt=0, reaction=TIE, **BOTH_MISS)  # the armour slows the shooter
    assert shooters(game) == [1, 0]
    assert [parts(aimed).get("haste") for aimed in game.all(events.Aimed)] == [-1, None]


@pytest.mark.parametrize("dice", [{"damage": [3, 3, 3]}, {"damage": [1, 1, 1], "knock_down": 1}])
def test_4_12_a_loser_who_is_out_or_down_does_not_fire_and_stays_loaded(dice):
    game = facing("rifle", "sawn-off")
    game.shoot(0, "rifle", 1, preempt=0, reaction=TARGET_WINS, to_hit=5, dodge=1, **dice)
    assert (game.one(events.ShotLost).fighter, game.gear(0, "rifle")) == (0, Gear.READY)


def test_4_12_every_shot_of_a_rapid_answer_is_hasty():
    game = facing("rifle", "sling")
    game.shoot(0, "rifle", 1, preempt=0, reaction=TARGET_WINS, to_hit=[2] * 3, dodge=[6] * 3)
    assert [parts(aimed).get("haste") for aimed in game.all(events.Aimed)] == [-1, -1, None]


def test_4_12_nobody_fires_at_a_shooter_who_blew_himself_up():
    misfire = {"to_hit": 1, "reliability": 1, "firearm_misfire": 1, "explosion": 6}
    game = facing("rifle", "pistol").shoot(0, "rifle", 1, preempt=0, reaction=TIE, **misfire)
    assert shooters(game) == [0]


def grenade_at_master(**dice):
    game = facing("grenade", "pistol", skills=["master-shooter"])
    return game.shoot(0, "grenade", 1, in_cover=2, preempt=0, cover=2, reaction=TIE, **dice)


@pytest.mark.parametrize(
    "dice", [{"intercept": 6}, {"intercept": 1, "reliability": 1, "firearm_misfire": 6}]
)
def test_4_13_a_grenade_that_is_shot_down_harms_nobody_and_is_spent(dice):
    game = grenade_at_master(**dice)
    assert parts(game.one(events.Aimed)) == {"shooting": 3, "grenade": -2}
    assert (game.gear(0, "grenade"), game.gear(1, "pistol")) == (Gear.SPENT, Gear.UNLOADED)
    assert not game.all(events.Hit)


def test_4_13_on_a_failure_the_throw_goes_on_and_he_does_not_fire_again():
    game = grenade_at_master(intercept=5, throw=6, damage=[1, 1, 1])
    assert (shooters(game), game[1].wounds) == ([1, 0], 3)


def test_4_13_he_may_keep_his_shot_for_the_thrower():
    game = grenade_at_master(shoot_grenade=False, throw=6, damage=[1, 1, 1], to_hit=2, dodge=6)
    assert shooters(game) == [0, 1]


@pytest.mark.parametrize(("weapon", "skills"), [("pistol", []), ("rifle", ["master-shooter"])])
def test_4_13_it_takes_both_the_skill_and_the_weapon(weapon, skills):
    dice = {"throw": 6, "damage": [1, 1, 1], "to_hit": 2, "dodge": 6}
    game = facing("grenade", weapon, skills=skills)
    game.shoot(0, "grenade", 1, preempt=0, reaction=TIE, **dice)
    assert Purpose.SHOOT_GRENADE not in game.purposes
