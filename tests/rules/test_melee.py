"""Section 5. Attack dice are scripted for the active side's fighter first."""

import pytest

from rules import events, refusals
from rules.battle import Gear, Purpose, actions
from tests.rules.game import Game, item, parts, sheet

TIE, TIE_AFTER_CHARGE = [3, 3], [2, 3]


def engaged(ours, theirs):
    return Game([ours], [theirs]).engage()


def totals(game):
    return [result.total for result in game.all(events.CombatResult)]


def hits(game):
    return [(hit.by, hit.weapon, hit.critical) for hit in game.all(events.Hit)]


def rerolls(game):
    return [(event.fighter, event.old, event.new) for event in game.all(events.Rerolled)]


def test_2_4_with_no_melee_weapon_he_strikes_unarmed():
    game = engaged(sheet(main="pistol"), sheet()).fight(attack=[4, 3], save=5)
    assert (hits(game), game[1].wounds) == ([(0, "unarmed", False)], 5)


def test_a_plain_round_asks_for_nothing_but_dice():
    game = Game([sheet(main="axe")], [sheet(main="axe")]).charge().fight(attack=[3, 3], damage=1)
    assert all(question.dice for question in game.asked)


def test_5_1_pistols_fire_before_the_dice_the_chargers_first_at_minus_1():
    game = Game([sheet(main="pistol", off="pistol")], [sheet(main="pistol", off="tower-shield")])
    game.charge().fight(to_hit=[5, 2], dodge=[1, 6], save=5, damage=[1, 1], attack=TIE_AFTER_CHARGE)
    assert [(aimed.fighter, parts(aimed)) for aimed in game.all(events.Aimed)] == [
        (fighter, {"shooting": 3, "point_blank": -1}) for fighter in (0, 1)
    ]
    assert parts(game.one(events.Tested)) == {"shield": 2, "piercing": -1}
    assert game[0].gear == (Gear.UNLOADED, Gear.READY)


def test_5_1_the_shot_is_optional_and_only_in_the_first_round():
    game = Game([sheet(main="pistol")], [sheet()]).charge()
    game.fight(pistol=None, attack=TIE_AFTER_CHARGE).end().fight(attack=TIE)
    assert Purpose.PISTOL not in game.purposes


def test_5_1_the_pistol_must_be_in_hand():
    game = Game([sheet("fighter", "pistol")], [sheet()]).charge().fight(attack=TIE_AFTER_CHARGE)
    assert Purpose.PISTOL not in game.purposes


def test_5_1_one_who_has_fired_anything_this_turn_gets_no_shot():
    game = Game([sheet("fighter", "rifle", main="pistol")], [sheet()])
    game.shoot(0, "rifle", 1, to_hit=2, dodge=6).end().charge(1, 0).fight(attack=TIE_AFTER_CHARGE)
    assert Purpose.PISTOL not in game.purposes


def test_5_1_a_killing_shot_ends_the_round():
    game = Game([sheet(main="pistol")], [sheet(main="pistol")]).charge()
    assert game.fight(to_hit=6, damage=[3, 3])[1].is_out


def test_5_2_a_lunge_drops_everything_for_the_battle_and_re_rolls_one_die():
    game = engaged(sheet("veteran", "dagger", main="sword", off="shield"), sheet())
    game.fight(lunge=True, attack=[5, 2, 4], lunge_reroll=5, lunge_die=3)
    assert (rerolls(game), totals(game)) == ([(0, 5, 3)], [7, 7])
    assert game[0].hands == (item("dagger"), None)
    assert game[0].gear == (Gear.LOST, Gear.LOST, Gear.READY)
    assert game.end().fight(attack=[3, 2, 2]).purposes == [Purpose.ATTACK] * 2


def test_5_2_he_must_be_standing_with_a_dagger_that_is_not_in_hand():
    lunge = actions.Fight(0, 1, lunging=(0,))
    assert engaged(sheet(main="sword"), sheet()).why_not(lunge) == refusals.NO_DAGGER
    assert engaged(sheet(off="dagger"), sheet()).why_not(lunge) == refusals.DAGGER_IN_HAND
    game = engaged(sheet("fighter", "dagger"), sheet())
    assert game.why_not(lunge) is None
    assert game.set(0, down=True).why_not(lunge) == refusals.DOWN


def test_5_2_the_lunge_follows_the_pistols_and_its_re_roll_follows_the_blocks():
    game = Game([sheet("fighter", "dagger", main="pistol")], [sheet(off="shield")]).charge()
    game.fight(to_hit=2, dodge=6, lunge=True, attack=[6, 3], blocked_die=1, lunge_die=2)
    assert [question.purpose for question in game.asked if not question.dice] == [
        Purpose.PISTOL,
        Purpose.LUNGE,
        Purpose.BLOCK,
        Purpose.LUNGE_REROLL,
    ]
    assert rerolls(game) == [(0, 6, 1), (0, 1, 2)]


@pytest.mark.parametrize(("off", "dice"), [(None, 2), ("pistol", 2), ("shield", 2), ("axe", 3)])
def test_5_3_a_die_for_each_attack_and_one_for_a_second_melee_weapon(off, dice):
    game = engaged(sheet("veteran", main="axe", off=off), sheet()).fight(attack=[2] * dice + [3])
    assert game.asked[0].dice.count == dice


def test_5_4_each_block_takes_the_highest_die_not_yet_blocked_and_the_new_face_stands():
    game = engaged(sheet("veteran"), sheet(main="sword", off="shield"))
    game.fight(attack=[4, 5, 3], blocked_die=[6, 2], save=[6] * 4)
    assert (rerolls(game), totals(game)) == ([(0, 5, 6), (0, 4, 2)], [10, 6])


def test_5_4_the_active_side_blocks_first_and_may_decline():
    game = engaged(sheet(main="sword", off="sword"), sheet(off="shield"))
    game.fight(attack=[5, 2, 4], block=[False, True], blocked_die=4)
    blocks = [(q.fighter, q.showing) for q in game.asked if q.purpose is Purpose.BLOCK]
    assert blocks == [(0, (4,)), (1, (5,))]


def test_5_4_blocking_uncovers_the_next_highest_die():
    game = engaged(sheet("veteran", main="axe", off="axe"), sheet(off="shield"))
    assert totals(game.fight(attack=[6, 3, 1, 3], blocked_die=2)) == [7, 7]


def test_5_4_an_unblockable_weapon_cannot_be_blocked():
    game = engaged(sheet(main="flail"), sheet(off="shield")).fight(attack=[5, 5])
    assert Purpose.BLOCK not in game.purposes


@pytest.mark.parametrize(("weapon", "gift"), [("axe", 2), ("flail", 4), ("great-flail", 6)])
def test_5_5_each_1_helps_the_opponent(weapon, gift):
    game = engaged(sheet("veteran", main=weapon), sheet(main="sword")).set(0, wounds=1)
    game.fight(attack=[1, 1, 2], damage=1)
    assert parts(game.all(events.CombatResult)[1]) == {"melee": 3, "fumbles": gift}


def test_5_5_ones_are_counted_after_the_re_rolls():
    game = engaged(sheet(), sheet(off="shield")).fight(attack=[6, 2], blocked_die=1, save=[6, 6])
    assert totals(game) == [4, 6]


def test_5_5_charging_and_keeping_at_bay_count_in_the_first_round_only():
    game = Game([sheet(main="spear")], [sheet(main="spear")]).charge()
    game.fight(attack=TIE, damage=[1, 1])
    assert [parts(result) for result in game.all(events.CombatResult)] == [
        {"melee": 3, "charge": 1},
        {"melee": 3, "keeps_at_bay": 1},
    ]
    assert totals(game.end().fight(attack=TIE, damage=[1, 1])) == [6, 6]


def test_5_5_friends_help_if_they_have_fought_him_in_this_activation_and_still_stand():
    game = Game([sheet()] * 3, [sheet()]).engage(0, 3).engage(1, 3).engage(2, 3)
    game.fight(0, 3, attack=TIE).fight(1, 3, attack=[2, 3])
    assert totals(game) == [6, 6]
    assert totals(game.set(0, down=True).fight(2, 3, attack=[2, 3])) == [6, 6]
    assert totals(game.end().fight(1, 3, attack=TIE)) == [6, 6]


def test_5_5_a_stun_halves_the_whole_sum_rounding_down():
    game = engaged(sheet(), sheet()).set(0, stunned=True).fight(attack=[5, 1])
    assert totals(game) == [4, 4]


def test_5_6_hits_equal_the_lead_alternate_hands_and_only_the_first_is_critical():
    game = engaged(sheet(main="sword", off="axe"), sheet("brute"))
    game.fight(attack=[6, 2, 2, 2], damage=[1] * 4)
    assert hits(game) == [(0, "sword", True), (0, "axe", False), (0, "sword", False)]


def test_5_6_hits_stop_when_he_is_out():
    game = engaged(sheet(main="axe"), sheet()).fight(attack=[5, 1], damage=[3, 3])
    assert len(hits(game)) == 2


@pytest.mark.parametrize(
    ("ours", "theirs", "strikers"),
    [
        ("axe", "axe", []),
        ("spear", "axe", [0]),
        ("greataxe", "axe", [1]),
        ("spear", "greataxe", [0]),
        ("halberd", "axe", [0, 1]),
        ("greataxe", "greataxe", [0, 1]),
    ],
)
def test_5_7_who_strikes_on_a_tie(ours, theirs, strikers):
    dice = sum(item((ours, theirs)[striker]).damage.count for striker in strikers)
    game = engaged(sheet(main=ours), sheet(main=theirs)).fight(attack=TIE, damage=[1] * dice)
    assert [by for by, _, _ in hits(game)] == strikers


def test_5_7_tied_hits_can_be_critical_and_land_even_if_the_striker_is_disarmed_or_falls():
    game = engaged(sheet(main="flail"), sheet(main="halberd")).set(1, wounds=3)
    game.fight(attack=[6, 6], damage=[1, 1, 1])
    assert hits(game) == [(0, "flail", True), (1, "halberd", True)]
    assert (game[0].wounds, game[1].wounds) == (3, 0)


def test_5_8_one_who_is_down_rolls_blocks_and_strikes_nothing_and_then_stands():
    game = engaged(sheet("recruit"), sheet("veteran", main="sword")).set(1, down=True)
    game.fight(attack=1)
    assert (totals(game), hits(game), game.purposes) == ([3, 5], [], [Purpose.ATTACK])
    assert not game[1].is_down


def test_5_8_he_stands_only_when_the_last_of_his_pairs_has_fought():
    game = Game([sheet()] * 2, [sheet("veteran")]).engage(0, 2).engage(1, 2).set(2, down=True)
    assert game.fight(0, 2, attack=1)[2].is_down
    assert not game.fight(1, 2, attack=1)[2].is_down


def test_5_8_knocked_down_again_he_stays_down():
    game = engaged(sheet(main="mace"), sheet("brute")).set(1, down=True, stunned=True)
    assert game.fight(attack=6, knock_out=1, damage=[1] * 6)[1].is_down


def test_5_8_felled_by_an_earlier_pair_of_this_activation_he_stays_down():
    game = (
        Game([sheet(main="mace"), sheet("recruit")], [sheet("veteran")]).engage(0, 2).engage(1, 2)
    )
    game.fight(0, 2, attack=[6, 4, 4], stun=6, knock_out=1)
    assert game.fight(1, 2, attack=1)[2].is_down
