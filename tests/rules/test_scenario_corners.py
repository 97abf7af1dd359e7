"""Chapter 10 where a scenario, a turn limit or a battlefield is out of the ordinary."""

from dataclasses import replace
from fractions import Fraction

import pytest

from computer.levels import Level, choose_action
from rules import events, refusals
from rules.battle import Ending, Result, actions, new_battle
from rules.battle.deployment import suggested_hexes
from rules.battlefield import Hex, distance, read_battlefield
from rules.scenario_tables import EarlyEnd, FixedFighter, Objective, Role
from rules.scenarios import KINDS
from rules.scenarios.released import as_a_scenario
from rules.scenarios.wording import ending_in_words, objective_in_words, what_scores
from tests.rules.game import TABLES, on_ground
from tests.rules.test_scenarios import DEAR, MAN, NAME, at_table, scenario

LONG_ROAD = "a 0 . . . . . . . . . . . . . . * . . . b 1"


def test_with_no_turn_limit_the_computer_still_makes_for_a_distant_marker():
    road = "a . . 1 . # . . . . . . . 0 . . . . . . . . . . . * b"
    terms = scenario(Objective("carry", 3), turns=None)
    action = choose_action(on_ground(road, [MAN], [MAN], scenario=terms).battle, Level.NORMAL)
    assert isinstance(action, actions.Move)
    assert action.to.column > 13


@pytest.mark.parametrize(("turns", "points"), [(1, 0), (None, 1)])
def test_with_no_turn_limit_the_side_that_holds_the_field_has_time_to_get_through(turns, points):
    terms = scenario(Objective("get_through", parts=1), turns=turns)
    game = on_ground(LONG_ROAD, [MAN], [MAN], scenario=terms).set(1, wounds=0)
    assert game.battle.points == (points, 0)


@pytest.mark.parametrize("kind", ["hold", "carry", "get_through"])
def test_holding_the_field_meets_a_sudden_objective_whatever_the_points(kind):
    sudden = Objective(kind, 0, Role.ATTACKER, sudden=True, from_turn=3)
    terms = scenario(sudden, Objective("leader", 5, Role.DEFENDER), early_end=EarlyEnd.NONE)
    game = on_ground("a 0 1 * . 2 b", [DEAR, MAN], [MAN], scenario=terms)
    game.set(0, wounds=0).set(2, wounds=0)
    assert (game.battle.points, game.battle.result.winner) == ((0, 5), 0)


def test_a_side_that_meets_its_objective_with_its_last_man_did_not_win_by_a_wipe_out():
    terms = scenario(Objective("leader", 0, Role.ATTACKER, sudden=True))
    both_fall = actions.Correct(changes=(actions.Change(0, wounds=0), actions.Change(1, wounds=0)))
    game = at_table([MAN], [DEAR, MAN], terms).do(both_fall)
    assert game.battle.result == Result(0, Ending.HEADHUNT)


def test_the_last_count_of_a_released_breakthrough_replaces_the_tally_that_the_players_kept():
    terms = replace(as_a_scenario("breakthrough", rout=False), turns=1)
    game = at_table([MAN], [DEAR], terms).do(actions.SetPoints(0, MAN.price)).end()
    game.end(broke_through=[(0,), (1,)])
    assert (game.battle.points, game.battle.result.winner) == ((MAN.price, DEAR.price), 1)


def test_points_entered_for_another_objective_outlast_the_last_count():
    terms = scenario(Objective("get_through", stays=True), Objective("by_hand"), turns=1)
    game = at_table([MAN], [MAN], terms).do(actions.SetPoints(0, 7)).next_turn()
    assert game.battle.points == (7, 0)


def test_no_more_points_are_taken_back_than_the_side_has():
    game = at_table([MAN], [DEAR, MAN], scenario(Objective("leader", 3), Objective("by_hand")))
    game.set(1, wounds=0).do(actions.SetPoints(0, 1)).set(1, wounds=1)
    assert (game.one(events.Scored).points, game.battle.points) == (-1, (0, 0))


@pytest.mark.parametrize(("hex_", "fighters"), [((9, 9), 1), ((2, 0), 1), ((0, 0), 1), ((3, 0), 2)])
def test_fixed_places_are_refused_on_a_battlefield_that_they_do_not_fit(hex_, fighters):
    terms = scenario(fighters=(FixedFighter(Role.DEFENDER, NAME, "fighter", hex=Hex(*hex_)),))
    field = read_battlefield("a . # . b b")
    with pytest.raises(refusals.Forbidden) as raised:
        new_battle(TABLES, ([MAN], [MAN] * fighters), scenario=terms, battlefield=field)
    assert raised.value.refusal is refusals.PLACES_DO_NOT_FIT


def test_zones_at_the_sides_deploy_in_the_middle_with_gaps_and_alike():
    field = read_battlefield("a a . . . . . . b b\n" * 12)
    battle = new_battle(TABLES, ([MAN] * 3, [MAN] * 3), battlefield=field)
    ours, theirs = (suggested_hexes(battle, side) for side in (0, 1))
    assert sorted(hex_.row for hex_ in ours) in ([3, 5, 7], [4, 6, 8])
    assert all(distance(one, other) > 1 for one in ours for other in ours if one != other)
    assert theirs == tuple(map(field.half_turned, ours))


@pytest.mark.parametrize("kind", ["hold", "carry", "get_through", "losses"])
def test_a_sudden_objective_with_no_points_says_what_wins_and_promises_none(kind):
    objective = Objective(kind, 0, sudden=True, parts=4)
    (line,) = what_scores(at_table([MAN], [MAN], scenario(objective)).battle, 0, "ab")
    words = objective_in_words(objective)
    assert "you win" in line.en
    assert "score" not in words.en.lower()
    assert ("a quarter" in words.en) == ("parts" in KINDS[kind].parameters)


def test_survive_says_what_breaks_a_side_even_if_that_ends_nothing():
    terms = scenario(early_end=EarlyEnd.NONE, breaks_at=Fraction(1, 2))
    assert "broken" not in ending_in_words(terms, 5).en
    surviving = replace(terms, objectives=(Objective("survive"),))
    assert "broken once it has lost half of its price" in ending_in_words(surviving, 5).en


def test_a_leader_who_has_left_is_no_longer_offered_as_a_target():
    terms = scenario(Objective("leader", 3), Objective("get_through"))
    game = at_table([DEAR, MAN], [MAN], terms).do(actions.Do(0, "get_through"))
    assert what_scores(game.battle, 1, "abc")[0].en == "a has got away"


def test_the_strip_says_how_many_times_over_a_price_scores():
    battle = at_table([MAN], [MAN], scenario(Objective("losses", 2))).battle
    assert what_scores(battle, 0, "ab")[0].en.endswith("their price ×2")
