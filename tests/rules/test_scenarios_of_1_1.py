"""A battle that was begun on version 1.1.0 goes on by the terms that it began with."""

from rules import events, refusals
from rules.battle import Ending, Purpose, Result, actions
from rules.battlefield import Hex
from rules.scenarios.hold import marker_holders
from rules.scenarios.released import as_a_scenario
from tests.rules.game import Game, on_ground, parts, sheet

MAN, DEAR = sheet(), sheet("fighter", "rifle")


def at_table(ours, theirs, turn_limit=None, **terms):
    return Game(ours, theirs, turn_limit, terms=terms)


def test_a_skirmish_scores_the_price_of_the_fallen_and_follows_a_correction():
    game = at_table([MAN] * 2, [DEAR, MAN], scenario=as_a_scenario("skirmish", False)).set(
        2, wounds=0
    )
    assert game.battle.points == (DEAR.price, 0)
    assert game.why_not(actions.SetPoints(0, 5)) is refusals.SCENARIO_SCORES
    assert game.set(2, wounds=1).set(0, wounds=0).battle.points == (0, MAN.price)
    for _ in range(10):
        game.next_turn()
    assert game.battle.result == Result(1, Ending.TURN_LIMIT)


def test_markers_score_from_the_second_turn_for_standing_fighters_alone():
    game = on_ground(
        "0 * . . 1 * 3 . . 2 * 4", [MAN] * 3, [MAN] * 2, scenario=as_a_scenario("hold", False)
    )
    game.set(2, down=True)
    assert list(marker_holders(game.battle).values()) == [0, None, 1]
    assert game.next_turn().battle.points == (0, 0)
    assert game.next_turn().battle.points == (1, 1)
    game.set(3, wounds=0)
    for _ in range(4):
        game.next_turn()
    assert (game.battle.points, game.battle.result) == ((9, 5), Result(0, Ending.TURN_LIMIT))


def test_at_a_table_the_players_say_how_many_markers_they_hold():
    game = (
        at_table([MAN], [MAN], scenario=as_a_scenario("hold", False))
        .next_turn()
        .end()
        .end(markers=[3, 1])
    )
    assert [question.options for question in game.asked] == [(0, 1, 2, 3, 4), (0, 1)]
    assert game.battle.points == (3, 1)


def test_a_breakthrough_counts_those_who_end_in_the_enemy_zone():
    game = on_ground(
        "a 0 1 . 2 . b b", [DEAR, MAN], [MAN], 1, scenario=as_a_scenario("breakthrough", False)
    )
    game.set(0, hex=Hex(6, 0)).set(1, hex=Hex(7, 0), wounds=0).set(2, hex=Hex(0, 0)).next_turn()
    assert (game.battle.points, game.battle.result.winner) == ((DEAR.price, MAN.price), 0)

    game = at_table([DEAR, MAN], [MAN], 1, scenario=as_a_scenario("breakthrough", False))
    game.end().end(broke_through=[(0, 1), ()])
    assert game.battle.points == (DEAR.price + MAN.price, 0)


def test_a_headhunt_is_lost_with_the_first_of_the_dearest_and_drawn_if_both_fall():
    def hunt():
        return at_table([DEAR, MAN], [MAN, DEAR, DEAR], scenario=as_a_scenario("headhunt", False))

    assert hunt().set(4, wounds=0).battle.result is None
    assert hunt().set(3, wounds=0).battle.result == Result(0, Ending.HEADHUNT)
    both = actions.Correct(changes=(actions.Change(0, wounds=0), actions.Change(3, wounds=0)))
    assert hunt().do(both).battle.result == Result(None, Ending.HEADHUNT)


def test_a_side_with_half_out_tests_its_best_current_toughness_after_burning():
    game = at_table([MAN], [MAN] * 3, scenario=as_a_scenario("own", True)).set(1, wounds=0)
    assert game.battle.losses_before_rout(1) == 1
    assert game.next_turn().asked == []
    game.set(2, wounds=1, burning=1).set(3, wounds=2).end(burn=1, rout=6)
    assert game.purposes == [Purpose.BURN, Purpose.ROUT]
    assert parts(game.one(events.Tested)) == {"current_toughness": 2, "losses": -1}
    game.end().end(rout=5)
    assert (game.battle.result, game[3].is_out) == (Result(0, Ending.ROUT), False)


def test_nobody_tests_with_rout_off_or_with_nobody_left():
    assert at_table([MAN], [MAN] * 2).set(1, wounds=0).end().asked == []
    game = (
        at_table([MAN], [MAN], scenario=as_a_scenario("own", True))
        .set(1, wounds=1, burning=1)
        .end(burn=1)
    )
    assert game.battle.result == Result(0, Ending.WIPE_OUT)
