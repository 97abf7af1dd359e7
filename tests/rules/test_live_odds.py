"""Odds from the middle of a battle."""

import random

import pytest

from rules.battle import Forbidden, Purpose, actions, automatic, perform
from rules.odds import choice_odds, melee_odds, shot_odds
from tests.rules.game import TABLES, Game, answer_all, sheet


def scenario(kind, a, b, **fields):
    a, b = ({"profile": "fighter", **one} for one in (a, b))
    return answer_all([{"kind": kind, "a": a, "b": b, **fields}], TABLES)[0]


def paused(game, action, *values):
    answers = ()
    for value in values:
        answers += (perform(game.battle, action, answers).question.answer(value),)
    return answers


def assert_same(found, expected):
    assert found.a.wounds == pytest.approx(expected.a.wounds)
    assert found.b.wounds == pytest.approx(expected.b.wounds)


def test_a_shot_counts_his_move_and_the_targets_wounds_and_spares_bystanders():
    game = Game([sheet(), sheet("fighter", "grenade")], [sheet(), sheet()])
    game.set(3, wounds=4).do(actions.Move(1))
    expected = scenario("shot", {"ranged": "grenade"}, {"wounds": 4}, distance=5, moved=True)
    assert_same(shot_odds(game.battle, game.shot(1, "grenade", 3, 5)), expected)


def test_a_forbidden_action_has_no_odds():
    game = Game([sheet("fighter", "pistol")], [sheet()])
    with pytest.raises(Forbidden):
        shot_odds(game.battle, game.shot(0, "pistol", 1, 9))


def test_a_charge_has_the_odds_of_the_duel_from_either_side():
    game = Game([sheet(main="axe", off="pistol")], [sheet(main="spear")])
    expected = scenario("duel", {"main": "axe", "off": "pistol"}, {"main": "spear"})
    assert_same(melee_odds(game.battle, actions.Charge(0, 1)), expected)
    assert_same(melee_odds(game.charge().battle, actions.Fight(1, 0)), expected.turned())


def test_a_fighter_who_is_down_can_only_lose_wounds_in_the_next_round():
    game = Game([sheet()], [sheet(main="maul")]).engage().set(1, down=True)
    found = melee_odds(game.battle, actions.Fight(0, 1))
    assert (found.first_round.a.expected_damage, found.first_round.b.down) == (0, 0)
    assert found.b_wins > 0


def test_pre_empting_has_odds_with_and_without():
    game = Game([sheet("fighter", "rifle")], [sheet("fighter", "pistol")])
    found = choice_odds(game.battle, game.shot(0, "rifle", 1, 8), ())
    for option, preempt in ((0, True), (None, False)):
        fighters = {"ranged": "rifle"}, {"ranged": "pistol"}
        assert_same(found[option], scenario("shot", *fighters, distance=8, preempt=preempt))


def test_a_lunge_has_odds_with_and_without():
    game = Game([sheet("fighter", "dagger", main="axe")], [sheet()]).charge()
    for lunge, found in choice_odds(game.battle, actions.Fight(0, 1), ()).items():
        assert_same(found, scenario("duel", {"main": "axe", "lunge": lunge}, {}))


def test_a_block_has_odds_from_the_dice_on_the_table():
    game, fight = Game([sheet(main="axe")], [sheet(off="shield")]).engage(), actions.Fight(0, 1)
    found = choice_odds(game.battle, fight, paused(game, fight, [5], [3]))
    assert found[False].first_round.a_wins == pytest.approx(1)
    assert found[False].first_round.b.expected_damage == pytest.approx(4)
    assert found[True].first_round.a_wins == pytest.approx(3 / 6)
    assert 0 < found[True].a_wins < found[False].a_wins < 1


def test_the_odds_late_in_a_round_agree_with_playing_on_from_there():
    ours, theirs = sheet("veteran", "dagger", main="pistol"), sheet(main="sword", off="shield")
    game, fight = Game([ours], [theirs]).charge(), actions.Fight(0, 1)
    answers = paused(game, fight, 0, [5], [1], [1, 1], True, [6, 5], [4], True, [2])
    question = perform(game.battle, fight, answers).question
    assert question.purpose is Purpose.BLOCK
    answerer = automatic(random.Random(0))
    for option, found in choice_odds(game.battle, fight, answers).items():
        given = (*answers, question.answer(option))
        ends = [perform(game.battle, fight, given, answerer).battle.fighters for _ in range(600)]
        lost = sum(6 - end[1].wounds for end in ends) / len(ends)
        assert lost == pytest.approx(found.first_round.b.expected_damage, abs=0.25)


def test_a_roll_has_no_options_to_compare():
    game = Game([sheet()], [sheet()]).engage()
    assert choice_odds(game.battle, actions.Fight(0, 1), ()) == {}
