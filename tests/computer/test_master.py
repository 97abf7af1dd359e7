"""The master: its play, its work budget, and the script that trains it."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from computer import Level, choose_action
from computer.games import play_game, play_unlogged
from computer.master import search
from computer.master.arrays import MOST_MINDED
from computer.matches import Match, Score
from rules.battle import Phase, actions, new_battle
from rules.battlefield import distance, random_battlefield
from rules.playout import random_warband
from tests.rules.game import TABLES, invented, on_ground, sheet
from tests.rules.test_scenarios import random_scenario
from tools.master import learning, playing

MAN = sheet(main="sword")
SIDE = (sheet("leader", main="sword", off="pistol"), sheet("marksman", "musket"), MAN, MAN)
HOLD = TABLES.scenario("hold")
STREET = TABLES.battlefields_by_slug["ruined-street"].battlefield


@pytest.mark.parametrize("seed", range(8))
def test_it_finishes_invented_scenarios_with_any_warbands_and_alike_twice(seed):
    source = Random(seed)
    sides = [random_warband(TABLES, source, 1 + seed) for _ in range(2)]
    terms = {"scenario": random_scenario(source), "battlefield": random_battlefield(source)}
    battle = new_battle(TABLES, sides, 5, **terms)
    game = [(order, done.battle) for order, done in play_game(battle, [Level.MASTER] * 2, seed)]

    assert game[-1][1].phase is Phase.OVER
    assert game == list(play_unlogged(battle, [Level.MASTER] * 2, seed))


def test_it_values_an_invented_weapon_by_what_it_does():
    def order(damage):
        gun = invented("rifle", damage=damage, critical_damage=damage)
        ours, theirs = [sheet("leader", gun, main="sword")], [sheet("recruit")]
        return choose_action(on_ground("0 . . . 1", ours, theirs, 6).battle, Level.MASTER)

    assert (type(order("1")), type(order("5D6"))) == (actions.Charge, actions.Shoot)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.MASTER])
def test_it_stands_to_fire_a_gun_that_cannot_move_and_fire(level):
    match = Match(TABLES, (SIDE, SIDE), TABLES.scenario("skirmish"), (level, level))
    shots = [
        action
        for game in range(4)
        for action, _ in match.steps(game)
        if isinstance(action, actions.Shoot) and action.fighter in (1, 5)
    ]
    assert len(shots) >= 8


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.MASTER])
def test_its_deployment_and_opening_vary_with_the_seed(level):
    match = Match(TABLES, (SIDE, SIDE), HOLD, (level, level), ("ruined-street",))
    deployments, openings = set(), set()
    for seed in range(6):
        for action, progress in replace(match, seed=seed).steps(0):
            if action == actions.EndActivation():
                break
            found = deployments if isinstance(action, actions.Deploy) else openings
            found.add(tuple(one.hex for one in progress.battle.side(0)))
    assert len(deployments) >= 3
    assert len(openings) >= 6


def test_in_a_great_battle_it_judges_few_positions_of_few_fighters(monkeypatch):
    shapes, measure = [], search.measure

    def counted(prospects):
        shapes.append((inputs := measure(prospects)).fighters.shape)
        return inputs

    monkeypatch.setattr(search, "measure", counted)
    battle = new_battle(TABLES, [SIDE * 15] * 2, scenario=HOLD, battlefield=STREET)
    for action, _ in play_game(battle, [Level.MASTER] * 2, 1):
        if action == actions.EndActivation():
            break
    assert max(fighters for *_, fighters, _ in shapes) == MOST_MINDED
    assert max(positions for *_, positions in shapes) <= 4 * search.WEIGHTS.breadth


def test_training_lowers_the_error_on_its_games():
    records = [one for game in range(25, 29) for one in playing.play(game, 0, None, 0, 0)]
    source = np.random.default_rng(0)
    learner, courses = (
        learning.Learner(records[0].inputs, source),
        [learning.Course(records, source)],
    )
    first, *_, last = (learner.study(courses, 0.004) for _ in range(30))
    assert last < first / 2


@pytest.mark.slow
def test_it_beats_hard():
    """The learned file goes stale in silence if a measure changes under it."""
    players = Level.MASTER, Level.HARD
    matches = [
        Match(TABLES, (SIDE * 2, SIDE * 2), TABLES.scenario(slug), players)
        for slug in ("hold", "plunder", "raid", "headhunt")
    ]
    assert Score.of(match.play(n).winner for match in matches for n in range(30)).share >= 0.6


def test_its_hunted_leader_never_walks_ahead_of_his_men():
    match = Match(TABLES, (SIDE, SIDE), TABLES.scenario("headhunt"), (Level.MASTER, Level.HARD))
    moves = 0
    for game in range(0, 20, 2):
        before = match.opening(game)
        for action, progress in match.steps(game):
            ours, theirs = ([one.hex for one in before.side(s) if one.wounds] for s in (0, 1))
            if isinstance(action, actions.Move) and action.fighter == 0 and len(ours) > 1:
                front = min(distance(one, other) for one in ours for other in theirs)
                assert min(distance(action.to, other) for other in theirs) >= front
                moves += 1
            before = progress.battle
    assert moves >= 3
