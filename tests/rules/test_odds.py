import json
import random
from collections import Counter
from dataclasses import replace
from itertools import product
from math import sqrt
from pathlib import Path

import pytest

from rules.dice import Dice
from rules.fighter import Posture, Who, deploy
from rules.odds import (
    MAX_SCENARIOS,
    Contender,
    Fate,
    InvalidScenarios,
    Kind,
    OddsScenario,
    TooLarge,
    answer,
    objections,
    read_scenarios,
)
from rules.odds.calculator import Calculator
from rules.odds.chain import absorb
from rules.odds.clashes import clash_odds
from rules.odds.sampling import sample
from rules.odds.suffering import Suffering
from rules.options import CriticalRule, MeleeHitsRule
from rules.playout import random_sheet
from rules.procedures.clash import ACTIVE, PASSIVE, Edge, blows, clash, stance_of
from rules.procedures.hits import take_hit
from rules.procedures.melee import Bout, fight_round
from rules.tables_format import read_tables
from tests.rules.game import TABLES, Game, answer_all, document, invented, row, sheet
from tests.rules.test_playouts import house_rules

EXAMPLES = json.loads(Path(__file__).with_name("odds-examples.json").read_text("utf-8"))
# Answered by a separate calculator, written from the rules' text and sharing no code with ours.
CORNERS = json.loads(Path(__file__).with_name("odds-corners.json").read_text("utf-8"))
WITH_OPTIONS = json.loads(Path(__file__).with_name("options-examples.json").read_text("utf-8"))
WORKED = EXAMPLES + CORNERS + WITH_OPTIONS
FIGHTER = {"profile": "fighter"}
SHOT = {"kind": "shot", "distance": 8, "a": FIGHTER | {"ranged": "musket"}, "b": FIGHTER}
DUEL = {"kind": "duel", "a": FIGHTER, "b": FIGHTER}


def odds(scenario, tables=TABLES):
    return answer_all([scenario], tables)[0]


def refused(scenarios, tables=TABLES):
    with pytest.raises(InvalidScenarios) as caught:
        answer_all(scenarios, tables)
    return caught.value.problems


def assert_agrees_with_play(scenario, times=1000):
    fields, exact = sample(scenario, random.Random(0).random, times), answer(scenario)
    for fighter, fate in enumerate((exact.a, exact.b)):
        ends = [field[fighter] for field in fields]
        assert {end.wounds for end in ends} <= set(fate.wounds)
        counts = [(sum(end.wounds == left for end in ends), p) for left, p in fate.wounds.items()]
        for count, p in [*counts, (sum(end.is_down for end in ends), fate.down)]:
            assert abs(count - times * p) <= 4.5 * sqrt(times * p * abs(1 - p)) + 2


@pytest.mark.parametrize("example", WORKED, ids=range(len(WORKED)))
def test_the_examples_match(example):
    found = odds(example["scenario"]).as_json()
    for name, expected in example["answer"].items():
        assert found[name]["wounds"] == pytest.approx(expected["wounds"], abs=1e-9)
        assert found[name]["down"] == pytest.approx(expected["down"], abs=1e-9)


@pytest.mark.parametrize(
    ("dice", "table"),
    [
        ((1, 1), (15, 6, 15)),
        ((2, 1), (125, 36, 55)),
        ((2, 2), (505, 286, 505)),
        ((3, 1), (855, 216, 225)),
        ((3, 2), (3667, 1926, 2183)),
    ],
)
def test_opposed_pools_give_the_published_figures(dice, table):
    stances = [
        stance_of(fighter.body, Edge(), TABLES.unarmed)._replace(dice=count, fumble=0)
        for fighter, count in zip(Game([sheet()], [sheet()]).battle.fighters, dice, strict=True)
    ]
    verdicts = Calculator(TABLES.options, TABLES.unarmed).chances(clash, *stances)
    ways = [
        6 ** sum(dice) * sum(p for verdict, p in verdicts.items() if verdict.winner == winner)
        for winner in (ACTIVE, None, PASSIVE)
    ]
    assert ways == pytest.approx(table)


@pytest.mark.parametrize("example", EXAMPLES[::9], ids=lambda example: example["scenario"]["kind"])
def test_the_odds_agree_with_sampled_play(example):
    assert_agrees_with_play(read_scenarios([example["scenario"]], TABLES)[0])


@pytest.mark.slow
@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("seed", range(3))
def test_the_odds_of_invented_weapons_agree_with_sampled_play(kind, seed):
    source = random.Random(seed)
    tables = house_rules(source)

    def contender():
        one = random_sheet(tables, source, tables.profile("fighter"))
        return Contender(one, next((item for item in one.items if item.is_ranged), None))

    while True:
        scenario = OddsScenario(kind, contender(), contender(), tables.options, tables.unarmed, 3)
        if not any(objections(scenario := replace(scenario, preempt=True))):
            break
    assert_agrees_with_play(scenario, times=500)


@pytest.mark.parametrize("seed", range(24))
def test_a_duels_shortcut_gives_exactly_what_the_battles_round_does(seed):
    source = random.Random(seed)
    tables = house_rules(source) if seed % 2 else TABLES
    a, b = (Contender(random_sheet(tables, source, tables.profile("fighter"))) for _ in "ab")
    scenario = OddsScenario(Kind.ROUND, a, b, tables.options, tables.unarmed)
    bout = Bout((0, 1), (Edge(charged=True), Edge(defends=True)))
    fighters, shortcut = scenario.fighters(), answer(scenario)
    ends = Calculator(tables.options, tables.unarmed).chances(fight_round, fighters, bout)
    for side, fate in enumerate((shortcut.a, shortcut.b)):
        whole = Fate.of(fighters[side].body, ((end[side].body, p) for end, p in ends.items()))
        assert dict(fate.wounds) == pytest.approx(dict(whole.wounds), abs=1e-12)
        assert fate.down == pytest.approx(whole.down, abs=1e-12)


@pytest.mark.parametrize("seed", range(40))
def test_the_clashs_shortcut_gives_exactly_what_its_procedure_does(seed):
    source = random.Random(seed)
    options = replace(
        TABLES.options,
        criticals=source.choice(list(CriticalRule)),
        melee_hits=source.choice(list(MeleeHitsRule)),
    )
    plain = stance_of(deploy(Who(0, 0), sheet()).body, Edge(), TABLES.unarmed)
    both = [
        plain._replace(
            dice=source.randrange(5),
            blocks=source.randrange(4),
            bonus=source.randrange(8),
            fumble=source.randint(1, 2),
            **{flag: source.random() < 0.3 for flag in ("unblockable", "wins_ties", "loses_ties")},
        )
        for _ in "ab"
    ]
    calculator = Calculator(options, TABLES.unarmed)
    expected = pytest.approx(calculator.chances(clash, *both), abs=1e-12)
    assert dict(clash_odds(calculator, *both).verdicts) == expected


@pytest.mark.parametrize("seed", range(40))
def test_summed_damage_gives_exactly_what_the_hits_do_one_by_one(seed):
    source = random.Random(seed)
    tables = house_rules(source) if seed % 2 else TABLES
    calculator = Calculator(tables.options, tables.unarmed)
    suffering, wounds = Suffering(calculator), source.randint(1, 9)
    bodies = [deploy(Who(0, 0), random_sheet(tables, source), wounds).body for _ in "ab"]
    striker, struck = (stance_of(body, Edge(), tables.unarmed) for body in bodies)
    target = suffering.number(bodies[1]._replace(posture=source.choice(list(Posture))))
    taken = list(product(range(5), (False, True)))
    for hits, ends in zip(taken, suffering.of_each(target, striker, struck, taken), strict=True):
        expected = Counter()
        followed = calculator.fold(take_hit, target, blows(striker, struck, *hits))
        for end, chance in followed.chances.items():
            expected[suffering.rest(end)] += chance
        assert dict(ends) == pytest.approx(dict(expected), abs=1e-12)


def test_a_list_full_of_faults_is_refused_at_its_two_hundredth():
    assert len(refused([DUEL | dict.fromkeys(map(str, range(150)), 1)] * 200)) == 200


def test_a_shot_tells_its_chance_to_hit_and_to_misfire():
    found = odds(SHOT | {"options": {"dodge": False}})
    assert found.misfire == pytest.approx(1 / 6 * 3 / 6)
    assert found.hit == pytest.approx(3 / 6 + found.misfire / 6)
    assert found.b.expected_damage == pytest.approx(4 * found.hit)


def test_a_duel_is_won_by_someone_and_charging_helps():
    found = odds(DUEL)
    assert found.a_wins + found.b_wins == pytest.approx(1)
    assert found.a_wins == pytest.approx(found.b.out)
    assert found.first_round.a_wins > found.first_round.b_wins
    assert found.first_round.a == odds(DUEL | {"kind": "round"}).a


def test_a_duel_in_which_neither_can_hurt_the_other_ends_as_it_stands():
    tank = FIGHTER | {"armour": "exoskeleton", "main": "mace", "wounds": 4}
    found = odds({"kind": "duel", "a": tank, "b": tank, "options": {"armour": "soak"}})
    assert found.as_json() == {name: {"wounds": {"4": 1}, "down": 0} for name in "ab"} | {
        "endless": 1
    }


def test_the_chain_solves_circles_within_a_level():
    rows = {"up": {"down": 0.5, "won": 0.25, "up": 0.25}, "down": {"up": 0.5, "lost": 0.5}}
    ends = absorb({"up": 1.0}, lambda s: dict(rows.get(s, {})), lambda s: (s not in rows,))
    assert ends == pytest.approx({"won": 0.5, "lost": 0.5})


def test_the_largest_default_duel_is_within_the_budget():
    brute = {"profile": "brute", "armour": "exoskeleton"}
    a, b = brute | {"main": "flail", "off": "pistol"}, brute | {"main": "mace", "off": "sword"}
    assert sum(odds({"kind": "duel", "a": a, "b": b}).a.wounds.values()) == pytest.approx(1)


def test_an_edit_to_a_table_never_gets_stale_odds():
    doc, before = document(), odds(SHOT)
    row(doc, "musket")["damage"] = "1"
    assert odds(SHOT, read_tables(doc)).b.expected_damage < before.b.expected_damage


@pytest.mark.parametrize(
    ("scenario", "field"),
    [
        (SHOT | {"distance": 25}, "distance"),
        (SHOT | {"distance": None}, "distance"),
        (SHOT | {"distance": "8"}, "distance"),
        (SHOT | {"distance": -1}, "distance"),
        (SHOT | {"distance": float("nan")}, "distance"),
        (SHOT | {"distance": 10**400}, "distance"),
        (SHOT | {"moved": True}, "moved"),
        (SHOT | {"cover": 3}, "cover"),
        (SHOT | {"wind": 3}, "wind"),
        (SHOT | {"preempt": True}, "b.ranged"),
        (SHOT | {"preempt": True, "b": FIGHTER | {"ranged": "javelin"}}, "preempt"),
        (SHOT | {"a": FIGHTER}, "a.ranged"),
        (SHOT | {"a": FIGHTER | {"ranged": "sword"}}, "a.ranged"),
        (SHOT | {"a": FIGHTER | {"ranged": "rifle", "off": "shield"}}, "a.ranged"),
        (SHOT | {"a": SHOT["a"] | {"main": "pistol", "off": "pistol"}}, "a.ranged"),
        (SHOT | {"options": {"armour": "magic"}}, "options.armour"),
        (DUEL | {"kind": "brawl"}, "kind"),
        (DUEL | {"distance": 3}, "distance"),
        (DUEL | {"b": None}, "b"),
        (DUEL | {"b": {"profile": "dragon"}}, "b.profile"),
        (DUEL | {"b": {"profile": ["fighter"]}}, "b.profile"),
        (DUEL | {"b": FIGHTER | {"skills": ["flight"]}}, "b.skills"),
        (DUEL | {"b": FIGHTER | {"armour": "shield"}}, "b.armour"),
        (DUEL | {"b": FIGHTER | {"main": "maul", "off": "shield"}}, "b.main"),
        (DUEL | {"b": FIGHTER | {"wounds": 7}}, "b.wounds"),
        (DUEL | {"b": FIGHTER | {"wounds": 0}}, "b.wounds"),
        (DUEL | {"b": FIGHTER | {"main": "dagger", "lunge": True}}, "b.lunge"),
        ("duel", ""),
    ],
)
def test_a_forbidden_scenario_is_refused_by_position_and_field(scenario, field):
    (problem,) = refused([DUEL, scenario])
    assert (problem.position, problem.field) == (1, field)
    assert problem.text.en.startswith("Scenario 2")


@pytest.mark.parametrize(
    "harmless",
    [
        {"distance": 0, "cover": 0, "moved": False, "preempt": False, "options": {}},
        dict.fromkeys(("distance", "cover", "moved", "preempt", "options")),
        {"b": FIGHTER | dict.fromkeys(("main", "off", "armour", "ranged", "skills", "wounds"))},
        {"b": FIGHTER | {"skills": [], "lunge": False, "wounds": 6.0, "ranged": "rifle"}},
    ],
)
def test_fields_that_change_nothing_are_accepted(harmless):
    assert odds(DUEL | harmless).as_json() == odds(DUEL).as_json()


def test_a_lunge_draws_a_dagger_that_is_still_on_sale():
    doc, lunge = document(), DUEL | {"a": FIGHTER | {"lunge": True}}
    doc["items"].append(row(doc, "dagger") | {"slug": "stiletto"})
    row(doc, "dagger")["retired"] = True
    (scenario,) = read_scenarios([lunge], read_tables(doc))
    assert [item.slug for item in scenario.a.sheet.items] == ["stiletto"]


def test_a_list_holds_0_to_200_scenarios():
    assert answer_all([], TABLES) == []
    assert len(answer_all([SHOT] * MAX_SCENARIOS, TABLES)) == MAX_SCENARIOS
    assert refused([SHOT] * (MAX_SCENARIOS + 1))[0].position is None
    assert refused(SHOT)[0].position is None


@pytest.mark.parametrize("stat", [{"attacks": 7}, {"wounds": 41}])
def test_a_profile_past_the_stated_limits_is_refused(stat):
    doc = document()
    row(doc, "fighter").update(stat)
    assert "calculated up to" in refused([DUEL], read_tables(doc))[0].cause.en


def test_a_fight_past_the_work_budget_is_refused():
    effects = dict.fromkeys(("stun", "knock_down", "disarm", "parry"), True)
    weapon = replace(invented("sword", properties=effects), damage=Dice(1, 12))
    giant = sheet("brute", "exoskeleton", main=weapon, off=weapon)
    profile = replace(giant.profile, stats=replace(giant.profile.stats, wounds=38, attacks=6))
    one = Contender(replace(giant, profile=profile))
    with pytest.raises(TooLarge, match="too many possible outcomes"):
        answer(OddsScenario(Kind.DUEL, one, one, TABLES.options, TABLES.unarmed))
