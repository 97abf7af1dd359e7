"""Factions, lists, scarce items and starting kit (2.7–2.9), on the example ruleset."""

import random
from dataclasses import replace

import pytest

from arsenal.revisions import example_tables
from rules.kit import ProblemKind, carrying, kit_problems, newly_hired, warband_problems
from rules.playout import random_warband

EXAMPLE = example_tables()
OUTPOST, PACK = EXAMPLE.faction("outpost"), EXAMPLE.faction("pack")


def sheet(slugs):
    profile, *bought = slugs.split()
    hired = newly_hired(EXAMPLE.profile(profile))
    skills = filter(None, map(EXAMPLE.skills_by_slug.get, bought))
    items = filter(None, map(EXAMPLE.items_by_slug.get, bought))
    return carrying(replace(hired, skills=tuple(skills)), (*hired.items, *items))


def breaches(faction, loadouts, stash=""):
    sheets, spare = map(sheet, loadouts.split(", ")), [*map(EXAMPLE.item, stash.split())]
    problems = warband_problems(sheets, EXAMPLE, stash=spare, faction=faction)
    return [(problem.kind.name.lower(), *problem.culprits) for problem in problems]


@pytest.mark.parametrize(
    ("faction", "loadouts", "expected"),
    [
        (OUTPOST, "captain, fighter, fighter", []),
        (OUTPOST, "surgeon, fighter, fighter", []),
        (OUTPOST, "veteran, fighter, fighter", [("too_few_of_group",)]),
        (OUTPOST, "surgeon, fighter, captain, fighter", [("too_many_of_group", 2)]),
        (OUTPOST, "captain, veteran, fighter", [("too_few_of_profile",)]),
        (OUTPOST, "captain, wolf, fighter, fighter, wolf", [("not_of_faction", 1, 4)]),
        (PACK, "leader, wolf, wolf, wolf, wolf, wolf, wolf", [("too_many_of_profile", 6)]),
        (PACK, "wolf, wolf, wolf", [("too_few_of_profile",)]),
        (None, "leader, wolf, wolf", [("no_faction",)]),
    ],
)
def test_a_faction_limits_who_is_hired(faction, loadouts, expected):
    assert breaches(faction, loadouts) == expected


def test_a_retired_member_is_not_needed():
    members = [replace(m, profile=replace(m.profile, retired=True)) for m in PACK.members[:1]]
    assert not breaches(replace(PACK, members=(*members, *PACK.members[1:])), "wolf, wolf, wolf")


@pytest.mark.parametrize(
    ("loadouts", "stash", "expected"),
    [
        ("leader lucky-coin, wolf, wolf", "", []),
        ("leader lucky-coin, wolf, recruit lucky-coin", "", [("too_many_in_warband", 2)]),
        ("leader lucky-coin, wolf, wolf", "lucky-coin", [("too_many_in_warband",)]),
        ("leader, wolf, wolf", "fangs", [("never_sold",)]),
    ],
)
def test_a_scarce_item_is_counted_over_fighters_and_stash(loadouts, stash, expected):
    assert breaches(PACK, loadouts, stash) == expected


@pytest.mark.parametrize(
    ("slugs", "expected"),
    [
        ("wolf", []),
        ("wolf exoskeleton sniper-rifle", ["not_on_kit_lists"] * 2),
        ("wolf hardy", ["not_on_skill_lists"]),
        ("captain sword sword medkit medkit keen-eye", []),
        ("captain sword sword dagger", ["too_many_melee_weapons"]),
        ("surgeon medkit", ["too_many_on_fighter"]),
        ("fighter fangs", ["never_sold"]),
    ],
)
def test_a_fighter_has_only_what_his_profile_may(slugs, expected):
    assert [
        problem.kind.name.lower() for problem in kit_problems(sheet(slugs), EXAMPLE.limits)
    ] == expected


def test_starting_kit_is_free_and_in_his_hands():
    captain = sheet("captain dagger")
    assert captain.price == captain.profile.price + EXAMPLE.item("dagger").price
    assert sheet("wolf").main == EXAMPLE.item("fangs")


def test_starting_kit_breaks_no_limit_but_leaves_no_room():
    sword = EXAMPLE.item("sword")
    armed = newly_hired(replace(EXAMPLE.profile("fighter"), starting_kit=(sword,) * 3))
    assert not kit_problems(armed, EXAMPLE.limits)
    [problem] = kit_problems(carrying(armed, (sword,) * 4), EXAMPLE.limits)
    assert problem.kind is ProblemKind.TOO_MANY_MELEE_WEAPONS


@pytest.mark.parametrize("faction", [OUTPOST, PACK], ids=repr)
def test_random_warbands_keep_to_their_faction(faction):
    for seed in range(40):
        sheets = random_warband(EXAMPLE, random.Random(seed), faction=faction)
        assert not warband_problems(sheets, EXAMPLE, faction=faction)
        assert not any(kit_problems(one, EXAMPLE.limits) for one in sheets)
        assert all(len(one.starting_kit) == len(one.profile.starting_kit) for one in sheets)
