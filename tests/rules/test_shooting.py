"""4.1–4.10. A plain fighter has Shooting 3, Mobility 3, Toughness 3 and 6 wounds."""

import pytest

from rules import events, refusals
from rules.battle import Gear, Purpose, actions
from tests.rules.game import Game, invented, item, parts, sheet

MISS = {"to_hit": 2, "dodge": 6}


def armed(*weapons, targets=1, off=None, **options):
    return Game([sheet("fighter", *weapons, off=off)], [sheet() for _ in range(targets)], **options)


def wounds(game):
    return [fighter.wounds for fighter in game.battle.fighters]


@pytest.mark.parametrize(
    ("weapon", "allowed"),
    [("pistol", True), ("sling", True), ("grenade", True), ("rifle", False), ("flamer", False)],
)
def test_2_2_what_can_be_fired_from_behind_a_shield(weapon, allowed):
    game = armed(weapon, off="shield")
    assert (game.why_not(game.shot(0, weapon, 1)) is None) == allowed


def test_4_1_the_shooter_must_be_standing_and_out_of_melee():
    game = armed("rifle", targets=2)
    shot = game.shot(0, "rifle", 2)
    assert game.set(0, down=True).why_not(shot) == refusals.DOWN
    assert game.set(0, down=False).engage().why_not(shot) == refusals.ENGAGED


def test_4_1_only_a_sniper_may_fire_into_a_melee():
    game = Game([sheet("fighter", "rifle", "sniper-rifle"), sheet()], [sheet()]).engage(1, 2)
    assert game.why_not(game.shot(0, "rifle", 2)) == refusals.TARGET_ENGAGED
    assert game.why_not(game.shot(0, "sniper-rifle", 2)) is None
    assert game.why_not(game.shot(0, "sniper-rifle", 1)) == refusals.NOT_AN_ENEMY


@pytest.mark.parametrize(("weapon", "reach"), [("rifle", 24), ("javelin", 6), ("flamer", 8)])
def test_4_2_the_range_does_not_shrink_with_wounds(weapon, reach):
    game = armed(weapon).set(0, wounds=1)
    assert game.why_not(game.shot(0, weapon, 1, reach)) is None
    assert "Out of range" in game.why_not(game.shot(0, weapon, 1, reach + 0.5)).text.en


@pytest.mark.parametrize(("distance", "part"), [(4, {"short_range": 2}), (4.5, {"long_range": -2})])
def test_4_2_half_the_range_is_still_short(distance, part):
    game = armed("sawn-off", dodge=False).shoot(0, "sawn-off", 1, distance, to_hit=1, reliability=6)
    assert parts(game.one(events.Aimed)) == {"shooting": 3, **part}


def test_4_3_moving_and_cover_lower_the_roll():
    game = armed("pistol").shoot(0, "pistol", 1, in_cover=2, moved=True, **MISS)
    assert parts(game.one(events.Aimed)) == {"shooting": 3, "moved": -1, "cover": -2}


@pytest.mark.parametrize(("distance", "part"), [(1, {"short_range": 1}), (6, {})])
def test_4_3_no_range_or_move_penalty_keeps_bonuses_and_cover(distance, part):
    knife = invented("throwing-knife", short_modifier=1, long_modifier=-2)
    game = armed(knife).shoot(0, knife, 1, distance, in_cover=1, moved=True, **MISS)
    assert parts(game.one(events.Aimed)) == {"shooting": 3, "cover": -1, **part}


def test_4_3_a_move_or_fire_weapon_does_not_fire_after_a_move():
    game = armed("musket")
    assert game.why_not(game.shot(0, "musket", 1, moved=True)).rule == "4.3"
    assert game.do(actions.Move(0)).why_not(game.shot(0, "musket", 1)).rule == "4.3"


def test_4_4_a_shot_that_equals_the_dodge_hits():
    assert armed("pistol").shoot(0, "pistol", 1, to_hit=4, dodge=4, damage=[1, 2])[1].wounds == 3
    assert armed("pistol").shoot(0, "pistol", 1, to_hit=4, dodge=5)[1].wounds == 6


def test_4_4_a_natural_6_is_critical_and_cannot_be_dodged():
    game = armed("rifle").shoot(0, "rifle", 1, in_cover=2, to_hit=6, damage=[1, 1])
    assert (game.one(events.Hit).critical, game[1].wounds) == (True, 2)


def test_4_4_without_dodging_the_shot_needs_7():
    assert armed("pistol", dodge=False).shoot(0, "pistol", 1, to_hit=3)[1].wounds == 6
    assert (
        armed("pistol", dodge=False).shoot(0, "pistol", 1, to_hit=4, damage=[1, 1])[1].wounds == 4
    )


def test_4_5_a_teardrop_hits_friend_and_foe_each_with_his_own_rolls():
    game = Game(
        [sheet("fighter", "blunderbuss"), sheet()], [sheet("fighter", "heavy-armour"), sheet()]
    )
    game.shoot(
        0, "blunderbuss", 2, in_cover=2, template=2, under_template=(1,), save=4, damage=[2, 5]
    )
    assert wounds(game) == [6, 1, 4, 6]
    assert game.asked[1].options == (1, 3)


def test_4_5_a_teardrop_is_critical_on_a_6_and_fires_on_a_1_if_it_holds():
    game = armed("blunderbuss").shoot(0, "blunderbuss", 1, template=6, damage=[1, 1], knock_down=6)
    assert game.one(events.Hit).critical
    game = armed("blunderbuss").shoot(0, "blunderbuss", 1, template=1, reliability=4, damage=1)
    assert not game.one(events.Hit).critical


@pytest.mark.parametrize(("face", "critical"), [(5, False), (6, True)])
def test_4_5_a_blast_lands_on_a_shooting_test_and_can_cover_the_thrower(face, critical):
    game = armed("grenade")
    game.shoot(0, "grenade", 1, in_cover=1, throw=face, under_template=(0,), damage=[1] * 6)
    assert [hit.critical for hit in game.all(events.Hit)] == [critical] * 2
    assert wounds(game) == [3, 3]


@pytest.mark.parametrize("face", [1, 4])
def test_4_5_a_failed_throw_scatters_onto_whoever_is_there(face):
    scatter = {"scatter_steps": 2, "scatter_direction": 11, "under_moved_template": (2,)}
    game = armed("grenade", targets=2)
    game.shoot(0, "grenade", 1, in_cover=1, throw=face, damage=[1, 1, 2], **scatter)
    assert (game.one(events.Scattered).direction, wounds(game)) == (11, [6, 6, 2])


def test_4_6_a_weapon_that_holds_has_fired():
    game = armed("rifle").shoot(0, "rifle", 1, to_hit=1, reliability=3)
    assert (game.gear(0, "rifle"), wounds(game)) == (Gear.UNLOADED, [6, 6])


def test_4_6_reliability_6_never_fails_so_nothing_is_rolled():
    assert armed("sling").shoot(0, "sling", 1, to_hit=[1, 1]).gear(0, "sling") is Gear.READY


@pytest.mark.parametrize(("weapon", "tables"), [("throwing-knife", True), ("rifle", False)])
def test_4_6_with_no_table_a_failed_weapon_is_useless(weapon, tables):
    game = armed(weapon, misfire_tables=tables).shoot(0, weapon, 1, to_hit=1, reliability=2)
    assert game.gear(0, weapon) is Gear.USELESS
    assert game.next_turn().why_not(game.shot(0, weapon, 1))


def test_4_6_each_single_use_weapon_is_one_throw_and_one_a_turn():
    game = Game([sheet("fighter", "javelin", "javelin")], [sheet("fighter", "sling")])
    game.shoot(0, "javelin", 1, to_hit=1).end().shoot(1, "sling", 0, to_hit=[1, 1])
    assert Purpose.PREEMPT not in game.purposes
    game.end().shoot(0, "javelin", 1, to_hit=1)
    assert game[0].gear == (Gear.SPENT, Gear.SPENT)


@pytest.mark.parametrize(
    ("face", "dice", "state", "left"),
    [
        (1, {"explosion": 4}, Gear.EXPLODED, [2, 6]),
        (2, {}, Gear.JAMMED, [6, 6]),
        (3, {}, Gear.FOULED, [6, 6]),
        (4, {}, Gear.READY, [6, 6]),
        (5, {}, Gear.READY, [6, 6]),
        (6, {"damage": [1, 1]}, Gear.UNLOADED, [6, 2]),
    ],
)
def test_4_7_each_firearm_misfire(face, dice, state, left):
    game = armed("rifle", "exoskeleton")
    game.shoot(0, "rifle", 1, to_hit=1, reliability=2, firearm_misfire=face, **dice)
    assert (game.gear(0, "rifle"), wounds(game)) == (state, left)
    assert not game[0].is_ready(0)


def test_4_7_a_fouled_weapon_takes_two_reloads():
    game = armed("rifle").shoot(0, "rifle", 1, to_hit=1, reliability=1, firearm_misfire=3)
    states = [game.next_turn().do(actions.Reload(0, 0)).gear(0, "rifle") for _ in range(2)]
    assert states == [Gear.UNLOADED, Gear.READY]


@pytest.mark.parametrize("face", [1, 2])
def test_4_8_a_flamer_engulfs_its_owner_critically_and_others_normally(face):
    game = armed("flamer", "light-armour", targets=2)
    dice = {"near_shooter": (2,), "save": 5, "damage": [1] * 6, "burn_turns": [1, 2]}
    game.shoot(0, "flamer", 1, template=1, reliability=2, flamer_misfire=face, **dice)
    assert (game.gear(0, "flamer"), wounds(game)) == (Gear.READY, [2, 6, 4])


@pytest.mark.parametrize("face", [3, 4, 5])
def test_4_8_a_flamer_runs_dry(face):
    game = armed("flamer").shoot(0, "flamer", 1, template=1, reliability=2, flamer_misfire=face)
    assert (game.gear(0, "flamer"), wounds(game)) == (Gear.EMPTY, [6, 6])


def test_4_8_on_a_6_the_template_moves_and_every_hit_is_critical():
    game = armed("flamer", targets=2)
    dice = {"template_shift": 3, "under_moved_template": (2,), "damage": [1] * 4, "burn_turns": 1}
    game.shoot(0, "flamer", 1, template=1, reliability=2, flamer_misfire=6, **dice)
    assert (game.one(events.TemplateShifted).steps, wounds(game)) == (3, [6, 6, 2])


def test_4_9_reloading_takes_his_action_and_the_weapon_waits_for_the_next_turn():
    game = Game([sheet("fighter", "rifle")], [sheet("fighter", "sling")])
    assert game.why_not(actions.Reload(0, 0)) == refusals.NOTHING_TO_RELOAD
    game.shoot(0, "rifle", 1, **MISS).next_turn()
    assert "unloaded" in game.why_not(game.shot(0, "rifle", 1)).text.en
    game.do(actions.Reload(0, 0)).end().shoot(1, "sling", 0, to_hit=[1, 1])
    assert Purpose.PREEMPT not in game.purposes
    assert game.end().why_not(game.shot(0, "rifle", 1)) is None


def test_4_9_two_pistols_load_separately():
    game = armed("pistol", "pistol").shoot(0, "pistol", 1, **MISS)
    assert game[0].gear == (Gear.UNLOADED, Gear.READY)


def test_4_10_rapid_fire_needs_a_shooter_who_stood_still():
    twice = {"to_hit": [5, 5], "dodge": [1, 1], "damage": [1, 2]}
    assert armed("sling").shoot(0, "sling", 1, **twice)[1].wounds == 3
    assert (
        armed("sling").shoot(0, "sling", 1, moved=True, to_hit=5, dodge=1, damage=1)[1].wounds == 5
    )


def test_4_10_rapid_fire_stops_when_the_target_is_out():
    assert armed("sling").shoot(0, "sling", 1, to_hit=5, dodge=1, damage=6)[1].is_out


def test_4_10_rapid_fire_stops_when_the_weapon_fails():
    gun = invented("rifle", properties={"rapid_fire": 3, "reliability": 3})
    game = armed(gun).shoot(0, gun, 1, to_hit=[1, 1], reliability=[4, 3], firearm_misfire=4)
    assert len(game.all(events.Aimed)) == 2


def test_7_1_only_an_exploded_weapon_stays_lost():
    game = armed("rifle", "pistol").shoot(0, "rifle", 1, to_hit=1, reliability=1, firearm_misfire=2)
    game.next_turn().shoot(0, "pistol", 1, to_hit=1, reliability=1, firearm_misfire=1, explosion=1)
    assert game[0].exploded == [item("pistol")]
