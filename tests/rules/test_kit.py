"""Sections 1 and 2: the values in force, and what may be owned, held and fielded."""

from dataclasses import replace

import pytest

from rules.kit import best_hands, kit_problems, legal_hands, warband_problems
from tests.rules.game import TABLES, Game, item, sheet


def kinds(one):
    return [problem.kind.name.lower() for problem in kit_problems(one, TABLES.limits)]


def test_1_1_a_fighter_who_is_out_loses_every_condition():
    game = Game([sheet()], [sheet(), sheet()]).engage().set(1, down=True, stunned=True, burning=2)
    fallen = game.set(1, wounds=0)[1]
    assert (fallen.is_out, fallen.is_down, fallen.stunned, fallen.burning) == (
        True,
        False,
        False,
        0,
    )


@pytest.mark.parametrize(("wounds", "expected"), [(6, 3), (3, 3), (2, 2)])
def test_1_2_current_toughness_is_the_lower_of_toughness_and_wounds(wounds, expected):
    assert Game([sheet()], [sheet()]).set(0, wounds=wounds)[0].body.current_toughness == expected


@pytest.mark.parametrize(("value", "face"), [(3, 4), (1, 6), (-5, 6), (5, 2), (20, 2)])
def test_1_3_a_test_needs_7_but_a_1_always_fails_and_a_6_always_passes(value, face):
    assert TABLES.options.needs(value) == f"{face}+"


def test_1_4_bulky_armour_and_a_held_shield_add_up_and_mobility_stops_at_0():
    assert sheet("fighter", "heavy-armour", off="tower-shield").mobility == 1
    assert sheet("fighter", "heavy-armour", "tower-shield").mobility == 2
    brute = sheet("brute", "heavy-armour", off="tower-shield")
    slow = replace(brute.profile, stats=replace(brute.profile.stats, mobility=1))
    assert replace(brute, profile=slow).mobility == 0


def test_1_4_a_fighter_who_is_down_has_no_mobility():
    assert Game([sheet()], [sheet()]).set(0, down=True)[0].mobility == 0


def test_1_6_a_skill_adds_its_bonus_once():
    assert sheet(skills=["hardy"]).stats.wounds == 8
    assert sheet("brute").stats.wounds == sheet("brute", skills=["hardy"]).stats.wounds == 10
    assert kinds(sheet("brute", skills=["hardy"])) == ["skill_twice"]


def test_a_card_shows_the_values_in_force():
    one = sheet("veteran", "light-armour", "javelin", main="sword", off="tower-shield")
    assert (one.melee_save, one.shooting_save, one.blocks, one.attack_dice) == ("5+", "4+", 2, 2)
    assert (one.move, one.charge, one.throwing_range) == (4, 8, 8)
    assert sheet().melee_save == "–"


def test_the_price_counts_the_profile_every_item_and_the_bought_skills():
    one = sheet(
        "brute", "grenade", "grenade", "light-armour", main="axe", skills=["master-shooter"]
    )
    assert one.price == 65 + 12 + 12 + 4 + 6 + 4


@pytest.mark.parametrize(
    ("owned", "expected"),
    [
        ("sword axe dagger", []),
        ("sword dagger dagger", []),
        ("sword axe mace", ["too_many_melee_weapons"]),
        ("sword axe dagger dagger", ["too_many_melee_weapons"]),
        ("pistol pistol", []),
        ("pistol pistol rifle", ["too_many_ranged_weapons"]),
        ("rifle grenade grenade grenade", []),
        ("rifle grenade grenade grenade grenade", ["too_many_ranged_weapons"]),
        ("rifle grenade javelin", ["too_many_ranged_weapons"]),
        ("rifle throwing-knife throwing-knife", ["too_many_ranged_weapons"]),
        ("light-armour shield", []),
        ("light-armour heavy-armour", ["too_many_armours"]),
        ("shield tower-shield", ["too_many_shields"]),
    ],
)
def test_2_1_what_a_fighter_may_own(owned, expected):
    assert kinds(sheet("fighter", *owned.split())) == expected


@pytest.mark.parametrize(
    ("main", "off", "expected"),
    [
        (None, None, []),
        (None, "shield", []),
        ("sword", "sword", []),
        ("pistol", "shield", []),
        ("pistol", "pistol", []),
        ("greatsword", None, []),
        ("spear", "tower-shield", []),
        ("flail", "shield", []),
        ("flail", "pistol", []),
        ("rifle", None, ["cannot_be_held"]),
        ("shield", None, ["shield_in_main_hand"]),
        ("greatsword", "shield", ["two_handed"]),
        ("pistol", "maul", ["two_handed"]),
        ("spear", "pistol", ["unwieldy"]),
        ("dagger", "spear", ["unwieldy"]),
        ("flail", "dagger", ["difficult"]),
        ("sword", "flail", ["difficult"]),
    ],
)
def test_2_2_and_2_3_what_a_fighter_may_hold(main, off, expected):
    assert kinds(sheet(main=main, off=off)) == expected


def test_2_2_one_sword_cannot_fill_two_hands():
    assert kinds(replace(sheet(main="sword"), off=item("sword"))) == ["not_owned"]


def test_the_hands_on_offer_are_exactly_the_legal_ones():
    offered = legal_hands(sheet("fighter", "spear", "pistol", "shield", "rifle"))
    assert {tuple(held and held.slug for held in hands) for hands in offered} == {
        ("spear", "shield"),
        ("spear", None),
        ("pistol", "shield"),
        ("pistol", None),
        (None, "shield"),
        (None, None),
    }


@pytest.mark.parametrize(
    ("owned", "main", "off"),
    [
        ("dagger sword shield pistol", "sword", "shield"),
        ("dagger sword", "sword", "dagger"),
        ("sword greatsword", "greatsword", None),
        ("rifle", None, None),
    ],
)
def test_the_default_grip_is_the_strongest(owned, main, off):
    assert best_hands(sheet("fighter", *owned.split())) == (item(main), item(off))


def test_a_fighter_with_illegal_hands_goes_to_battle_with_legal_ones():
    game = Game([sheet(main="greatsword", off="shield")], [sheet()])
    assert game[0].hands == (item("greatsword"), None)


@pytest.mark.parametrize(
    ("profiles", "budget", "expected"),
    [
        ("leader fighter fighter", None, []),
        ("leader fighter fighter", 120, []),
        ("leader fighter fighter", 119, ["over_budget"]),
        ("leader fighter", None, ["too_few_fighters"]),
        ("leader" + " recruit" * 15, None, ["too_many_fighters"]),
        ("fighter fighter fighter", None, ["too_few_of_profile"]),
        ("leader brute brute", None, ["too_many_of_profile"]),
    ],
)
def test_what_a_warband_may_field(profiles, budget, expected):
    problems = warband_problems(map(sheet, profiles.split()), TABLES, budget)
    assert [problem.kind.name.lower() for problem in problems] == expected
