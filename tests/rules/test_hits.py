"""Section 6."""

import pytest

from rules import events
from rules.battle import OBSTACLE, Gear, Purpose, actions, tally
from rules.options import ArmourRule
from tests.rules.game import Game, invented, item, parts, sheet


def struck(weapon, target, critical=False, options=None, **dice):
    """One melee hit on a plain fighter's profile, with nothing blocked."""
    game = Game([sheet(main=weapon)], [target], **(options or {})).engage()
    face = 6 if critical else 5
    blocks = [False] * ((target.blocks and weapon != "flail") > 0)
    attack = [face] + [face - 1] * target.attack_dice
    return game.fight(attack=attack, block=blocks, **dice)


def shot(weapon, *targets, critical=False, **dice):
    aim = {"to_hit": 6} if critical else {"to_hit": 5, "dodge": 1}
    return Game([sheet("fighter", weapon)], targets).shoot(0, weapon, 1, **aim, **dice)


def wearing(armour, **held):
    return sheet("fighter", armour, **held)


def rolled_for(game, purpose):
    return next(parts(test) for test in game.all(events.Tested) if test.purpose is purpose)


def test_6_1_a_critical_hit_has_its_own_damage_and_its_numbers_replace_the_normal_ones():
    game = struck("halberd", wearing("heavy-armour"), critical=True, save=1, damage=[1, 1, 1])
    assert game[1].wounds == 3
    game = shot("pistol", wearing("heavy-armour"), critical=True, save=6)
    assert rolled_for(game, Purpose.SAVE) == {"armour": 3, "piercing": -2}


def test_6_2_cleave_destroys_a_held_shield_before_the_save():
    game = struck("axe", wearing("heavy-armour", off="tower-shield"), critical=True, save=6)
    assert rolled_for(game, Purpose.SAVE) == {"armour": 3, "piercing": -1}
    assert (game.gear(1, "tower-shield"), game[1].mobility) == (Gear.BROKEN, 2)


def test_6_2_with_no_shield_in_hand_it_gets_what_it_names():
    game = struck("axe", sheet("fighter", "heavy-armour", "shield"), critical=True, save=6)
    assert rolled_for(game, Purpose.SAVE) == {"armour": 3, "piercing": -2}
    game = struck("greataxe", wearing("exoskeleton"), critical=True, damage=[1, 1, 1])
    assert game.one(events.Unprotected).ignored


def test_6_3_a_tower_shield_gives_1_in_melee_and_2_against_shooting():
    target = wearing("light-armour", off="tower-shield")
    assert rolled_for(struck("spear", target, save=6), Purpose.SAVE) == {"armour": 1, "shield": 1}
    game = shot("throwing-knife", target, save=6)
    assert rolled_for(game, Purpose.SAVE) == {"armour": 1, "shield": 2}


def test_6_3_a_plain_shield_is_no_protection_in_melee():
    assert struck("spear", sheet(off="shield"), damage=2)[1].wounds == 4


def test_6_3_a_weak_weapon_allows_a_save_even_with_no_armour_unless_it_ignores_armour():
    assert rolled_for(struck("dagger", sheet(), save=6), Purpose.SAVE) == {"weak_weapon": 1}
    assert struck("dagger", wearing("exoskeleton"), critical=True, damage=5)[1].wounds == 1


def test_6_4_a_save_is_a_test_of_protection_and_there_is_none_at_0():
    assert struck("spear", wearing("medium-armour"), save=5)[1].wounds == 6
    assert struck("spear", wearing("medium-armour"), save=4, damage=2)[1].wounds == 4
    assert struck("halberd", wearing("light-armour"), damage=[1, 1])[1].wounds == 4


@pytest.mark.parametrize(("damage", "left"), [(3, 5), (2, 6), (1, 6)])
def test_6_4_soaking_takes_protection_off_the_damage(damage, left):
    game = struck(
        "spear", wearing("medium-armour"), options={"armour": ArmourRule.SOAK}, damage=damage
    )
    assert game[1].wounds == left


def test_6_4_a_hit_that_is_wholly_soaked_does_not_pierce():
    soak = {"armour": ArmourRule.SOAK}
    game = struck("mace", wearing("heavy-armour"), critical=True, options=soak, stun=6)
    assert Purpose.KNOCK_OUT not in game.purposes


@pytest.mark.parametrize(("face", "left"), [(5, 2), (4, 0)])
def test_6_5_smash_tests_the_toughness_left_after_the_damage(face, left):
    assert struck("great-flail", sheet(skills=["hardy"]), True, survive=face)[1].wounds == left


def test_6_5_smash_must_pierce():
    assert struck("great-flail", wearing("heavy-armour"), critical=True, save=6)[1].wounds == 6


def test_6_5_a_deadly_shot_takes_him_out_whatever_his_wounds():
    game = shot("sniper-rifle", sheet("leader"), critical=True, damage=[1, 1], survive=2)
    assert game[1].is_out
    assert tally(game.events) == {0: (8, 1)}


def test_6_5_against_the_hardy_it_does_its_own_damage_and_there_is_no_test():
    assert shot("sniper-rifle", sheet("brute"), critical=True, damage=[6, 1])[1].wounds == 1


def test_6_6_a_stun_needs_no_piercing_and_ends_with_the_melee():
    game = struck("mace", wearing("medium-armour"), save=6, stun=2)
    assert rolled_for(game, Purpose.STUN) == {"toughness": 3, "helmet": 1}
    assert game[1].stunned
    assert not game.end().do(actions.Leave(1), leave=6)[1].stunned


def test_6_6_a_stun_lasts_while_he_is_engaged_with_anyone():
    game = Game([sheet()] * 2, [sheet()]).engage(0, 2).engage(1, 2).set(2, stunned=True)
    assert game.set(0, wounds=0)[2].stunned
    assert not game.do(actions.Leave(1), leave=6)[2].stunned


@pytest.mark.parametrize(("face", "down"), [(5, False), (4, True)])
def test_6_7_knock_out_tests_full_toughness_with_its_penalty_and_the_helmet(face, down):
    target = sheet("fighter", "medium-armour", skills=["hardy"])
    assert struck("maul", target, critical=True, save=1, knock_out=face)[1].is_down == down


def test_6_8_knock_down_needs_no_piercing_and_a_fortress_helps():
    game = shot("sawn-off", wearing("exoskeleton"), save=6, knock_down=1)
    assert rolled_for(game, Purpose.KNOCK_DOWN) == {"current_toughness": 3, "fortress": 2}
    assert game[1].is_down


@pytest.mark.parametrize(
    ("met", "dice", "left"),
    [(None, {}, [3, 6]), (OBSTACLE, {"collision": 2}, [1, 6]), (2, {"collision": 2}, [1, 4])],
)
def test_6_8_knock_back_makes_one_test_and_throws_him_into_what_is_behind(met, dice, left):
    dice = {"damage": [1, 1, 1], "knock_down": 3, "flight": 2, "in_the_way": met, **dice}
    game = shot("sawn-off", sheet(), wearing("exoskeleton"), critical=True, **dice)
    assert (game[1].is_down, [game[1].wounds, game[2].wounds]) == (True, left)


def test_6_8_one_who_keeps_his_feet_is_not_thrown():
    game = shot("sawn-off", sheet(), critical=True, damage=[1, 1, 1], knock_down=4)
    assert not game.all(events.ThrownBack)


def test_6_8_a_body_is_thrown_with_no_test():
    dice = {"damage": [3, 3, 3], "flight": 1, "in_the_way": 2, "collision": 3}
    assert shot("sawn-off", sheet(), sheet(), critical=True, **dice)[2].wounds == 3


def test_6_9_he_burns_at_the_start_of_his_sides_activations_with_no_save():
    game = Game([sheet("fighter", "flamer")], [wearing("exoskeleton")])
    game.shoot(0, "flamer", 1, template=3, save=6, burn_turns=2)
    assert game.end(burn=2)[1].wounds == 4
    assert tally(game.events) == {0: (2, 0)}
    assert game.end().end(burn=3)[1].wounds == 1
    assert game.next_turn()[1].burning == 0


@pytest.mark.parametrize(("face", "turns"), [(1, 2), (3, 3)])
def test_6_9_set_alight_again_he_keeps_the_longer_time(face, turns):
    game = Game([sheet("fighter", "flamer")], [sheet()]).set(1, burning=2)
    assert (
        game.shoot(0, "flamer", 1, template=3, damage=[1, 1], burn_turns=face)[1].burning == turns
    )


@pytest.mark.parametrize(("face", "lost", "kept"), [(3, "axe", "pistol"), (4, "pistol", "axe")])
def test_6_10_with_two_weapons_a_die_picks_the_one_that_is_lost(face, lost, kept):
    target = wearing("heavy-armour", main="axe", off="pistol")
    game = struck("flail", target, critical=True, save=6, disarm=face)
    assert (game.gear(1, lost), game[1].hands.held) == (Gear.LOST, [item(kept)])


def test_6_10_a_shield_is_never_the_weapon_lost():
    game = struck("flail", sheet(main="axe", off="shield"), critical=True)
    assert game[1].hands == (None, item("shield"))


def test_6_10_an_exploded_pistol_no_longer_counts():
    game = Game([sheet(main="flail")], [sheet(main="axe", off="pistol")]).charge()
    game.fight(to_hit=1, reliability=1, firearm_misfire=1, explosion=1, attack=[6, 6])
    assert game[1].gear == (Gear.LOST, Gear.EXPLODED)


def test_6_11_the_fighter_behind_takes_the_same_critical_hit_and_it_goes_no_further():
    game = shot("sling", sheet(), sheet(), sheet(), critical=True, behind=2, damage=[3, 3, 1, 2])
    assert [fighter.wounds for fighter in game.battle.side(1)] == [0, 3, 6]


def test_a_weapon_invented_from_existing_properties_needs_no_code():
    torch = invented("mace", damage="1D4-2", properties={"burning": True, "knock_down": True})
    game = struck(torch, sheet(), damage=1, knock_down=1, burn_turns=3)
    assert (game[1].wounds, game[1].is_down, game[1].burning) == (6, True, 3)
