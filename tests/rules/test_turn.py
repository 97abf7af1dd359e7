"""Section 3, and changing hands (2.2)."""

import pytest

from rules import events, refusals
from rules.battle import Ending, Forbidden, Phase, Purpose, actions, yet_to_act
from tests.rules.game import Game, item, parts, sheet

TIE = [3, 3]


def test_3_1_the_roll_off_is_repeated_on_a_tie_and_its_winner_goes_first():
    game = Game([sheet()], [sheet()], begin=False)
    assert game.why_not(actions.Move(0)) == refusals.NOT_BEGUN
    game.do(actions.Begin(), roll_off=[4, 4, 2, 5])
    order = [(game.battle.turn, game.battle.active)]
    order += [(game.end().battle.turn, game.battle.active) for _ in range(3)]
    assert order == [(1, 1), (1, 0), (2, 1), (2, 0)]


def test_3_1_only_the_active_side_acts():
    with pytest.raises(Forbidden) as caught:
        Game([sheet()], [sheet()]).do(actions.Move(1))
    assert caught.value.refusal == refusals.NOT_HIS_ACTIVATION


def test_3_1_actions_end_when_the_melee_begins():
    game = Game([sheet(), sheet()], [sheet()]).engage(0, 2).fight(0, 2, attack=TIE)
    assert game.why_not(actions.Move(1)) == refusals.MELEE_HAS_BEGUN


def test_3_2_a_fighter_has_one_action_an_activation():
    game = Game([sheet(), sheet()], [sheet()]).do(actions.Move(0))
    assert game.why_not(actions.Charge(0, 2)) == refusals.ACTED
    assert yet_to_act(game.battle) == [1]
    assert yet_to_act(game.next_turn().battle) == [0, 1]


def test_3_2_he_may_fire_one_weapon_after_a_move_and_counts_as_moving():
    game = Game([sheet("fighter", "pistol", "rifle")], [sheet()]).do(actions.Move(0))
    game.shoot(0, "pistol", 1, to_hit=2, dodge=6)
    assert parts(game.one(events.Aimed))["moved"] == -1
    assert game.why_not(game.shot(0, "rifle", 1)) == refusals.ACTED


def test_3_2_he_may_not_move_after_firing():
    game = Game([sheet("fighter", "rifle")], [sheet()]).shoot(0, "rifle", 1, to_hit=2, dodge=6)
    assert game.why_not(actions.Move(0)) == refusals.ACTED


def test_3_2_a_fighter_who_is_down_may_only_stand_up():
    game = Game([sheet()], [sheet()]).set(0, down=True, burning=2)
    for action in (actions.Move(0), actions.Charge(0, 1), actions.PutOut(0)):
        assert game.why_not(action) == refusals.DOWN
    assert not game.do(actions.Stand(0))[0].is_down
    assert game.why_not(actions.Move(0)) == refusals.ACTED


def test_3_2_a_burning_fighter_can_put_himself_out():
    game = Game([sheet()], [sheet()])
    assert game.why_not(actions.PutOut(0)) == refusals.NOT_BURNING
    assert game.set(0, burning=3).do(actions.PutOut(0)).next_turn()[0].wounds == 6


def test_3_2_a_charge_engages_and_cannot_be_pre_empted():
    game = Game([sheet()], [sheet("fighter", "rifle")]).charge()
    assert (game.asked, game.battle.opponents(0), game[0].moved) == ([], [1], True)


def test_3_2_a_charge_that_falls_short_is_a_move():
    game = Game([sheet()], [sheet()]).do(actions.Charge(0, 1, falls_short=True))
    assert (game.battle.pairs, game[0].moved, game[0].acted) == ((), True, True)


def test_2_2_changing_hands_is_free_but_only_before_his_action_and_out_of_melee():
    game = Game([sheet("fighter", "maul", main="sword", off="shield")], [sheet()])
    assert game.why_not(actions.ChangeHands(0, 2, 1)).rule == "2.3"
    assert game.why_not(actions.ChangeHands(0, 0, 0)).rule == "2.2"
    game.do(actions.ChangeHands(0, 2, None)).charge()
    assert game[0].hands == (item("maul"), None)
    assert game.why_not(actions.ChangeHands(0, 0, 1)) == refusals.ACTED
    game.fight(attack=[2, 4], save=6).end().fight(attack=[3, 2], save=6).end()
    assert game.why_not(actions.ChangeHands(0, 0, 1)) == refusals.ENGAGED


def test_3_3_every_pair_fights_once_in_each_activation():
    game = Game([sheet()], [sheet()]).engage()
    for _ in range(2):
        assert game.why_not(actions.EndActivation()) == refusals.PAIRS_LEFT
        game.fight(attack=TIE)
        assert game.why_not(actions.Fight(1, 0)) == refusals.ALREADY_FOUGHT
        game.end()
    assert game.battle.opponents(0) == [1]


def test_3_3_a_fighter_who_passes_a_mobility_test_leaves_all_his_pairs():
    game = Game([sheet()], [sheet(), sheet()]).engage(0, 1).engage(0, 2)
    game.do(actions.Leave(0), leave=4)
    assert (game.battle.pairs, game[0].wounds) == ((), 6)


def test_3_3_on_a_failure_each_standing_opponent_strikes_a_normal_hit_with_his_first_weapon():
    game = Game(
        [sheet()], [sheet(main="axe", off="sword"), sheet(main="sword"), sheet(main="maul")]
    )
    game.engage(0, 1).engage(0, 2).engage(0, 3).set(3, down=True)
    game.do(actions.Leave(0), leave=3, damage=[1, 2])
    hits = [(hit.weapon, hit.critical) for hit in game.all(events.Hit)]
    assert hits == [("axe", False), ("sword", False)]
    assert (game.battle.pairs, game[0].wounds) == ((), 3)


def test_3_3_he_may_not_fire_after_leaving():
    game = Game([sheet("fighter", "rifle")], [sheet()]).engage().do(actions.Leave(0), leave=6)
    assert game.why_not(game.shot(0, "rifle", 1)) == refusals.ACTED


def test_3_4_a_fighter_in_several_pairs_uses_all_his_dice_and_blocks_in_each():
    game = Game([sheet(), sheet()], [sheet("veteran", off="shield")]).engage(0, 2).engage(1, 2)
    game.fight(0, 2, attack=[6, 2, 2], blocked_die=3)
    game.fight(1, 2, attack=[6, 3, 2], blocked_die=3)
    assert game.one(events.RoundDecided).winner is None


@pytest.mark.parametrize("held", ["spear", "pistol"])
def test_3_4_one_already_engaged_neither_keeps_at_bay_nor_shoots(held):
    game = Game([sheet(), sheet()], [sheet(main=held)]).engage(0, 2).charge(1, 2)
    game.fight(1, 2, attack=[3, 3], save=6)
    charger, defender = game.all(events.CombatResult)
    assert (parts(charger), parts(defender)) == ({"melee": 3, "charge": 1}, {"melee": 3})


def test_3_4_he_shoots_the_first_to_charge_whichever_pair_fights_first():
    game = Game([sheet(), sheet()], [sheet(main="pistol")]).charge(0, 2).charge(1, 2)
    assert Purpose.PISTOL not in game.fight(1, 2, attack=[2, 3]).purposes
    assert Purpose.PISTOL in game.fight(0, 2, pistol=None, attack=[2, 4]).purposes


def test_3_5_a_side_with_nobody_left_loses():
    game = Game([sheet("fighter", "rifle")], [sheet()]).set(1, wounds=1)
    game.shoot(0, "rifle", 1, to_hit=6, damage=[1, 1])
    assert game.battle.result == (0, Ending.WIPE_OUT)
    assert game.why_not(actions.EndActivation()) == refusals.OVER


def test_3_5_it_is_a_draw_when_neither_has_anybody():
    game = Game([sheet(main="spear")], [sheet(main="spear")]).engage()
    game.set(0, wounds=1).set(1, wounds=1).fight(attack=TIE, damage=[1, 1])
    assert game.battle.result == (None, Ending.WIPE_OUT)


@pytest.mark.parametrize(
    ("action", "result"),
    [
        (actions.Concede(0), (1, Ending.CONCESSION)),
        (actions.Agree(0), (0, Ending.AGREEMENT)),
        (actions.Agree(None), (None, Ending.AGREEMENT)),
    ],
)
def test_3_5_the_players_can_end_it(action, result):
    assert Game([sheet()], [sheet()]).do(action).battle.result == result


def test_3_5_at_the_turn_limit_points_decide_and_can_still_be_counted():
    game = Game([sheet()], [sheet()], turn_limit=2).do(actions.SetPoints(1, 3)).next_turn().end()
    assert game.battle.phase is Phase.ACTIONS
    assert game.end().battle.result == (1, Ending.TURN_LIMIT)
    assert game.do(actions.SetPoints(0, 3)).battle.result == (None, Ending.TURN_LIMIT)


def test_3_5_a_turn_limit_can_be_set_later_but_not_in_the_past():
    game = Game([sheet()], [sheet()]).next_turn()
    assert game.why_not(actions.SetTurnLimit(1))
    assert game.do(actions.SetTurnLimit(2)).next_turn().battle.phase is Phase.OVER
