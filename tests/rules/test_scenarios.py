"""Chapter 10, on a battlefield and at a real table."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from rules import events, refusals
from rules.battle import (
    Ending,
    Phase,
    Purpose,
    Result,
    actions,
    new_battle,
    read_battle,
    read_scenario,
    read_standing,
    write_battle,
    write_scenario,
)
from rules.battle.opening import fixed_sheets
from rules.battlefield import Hex
from rules.playout import play_out, random_warband
from rules.scenario_tables import EarlyEnd, FixedFighter, Objective, Role, Scenario, TieBreak
from rules.scenarios import KINDS, carry, get_through
from rules.scenarios.wording import rules_in_words, what_scores, what_would_end_it
from rules.text import Text
from tests.rules.game import TABLES, Game, on_ground, sheet

MAN, DEAR = sheet(), sheet("fighter", "rifle")
FREE = replace(MAN, profile=replace(MAN.profile, price=0))
HOLD = TABLES.scenario("hold")
NAME = Text("Ours", "Наш")


def scenario(*objectives, turns=5, **terms):
    return Scenario(slug="ours", name=NAME, turns=turns, objectives=objectives, **terms)


def at_table(ours, theirs, terms):
    return Game(ours, theirs, terms={"scenario": terms})


def test_a_marker_scores_after_its_holders_own_activation_from_the_second_turn():
    game = on_ground("0 * . . 1 * 3 . . 2 * 4", [MAN] * 3, [MAN] * 2, scenario=HOLD)
    assert game.set(2, down=True).next_turn().battle.points == (0, 0)
    assert game.end().battle.points == (1, 0)
    assert game.one(events.Scored) == events.Scored(0, 0, "hold", 1)
    assert game.end().battle.points == (1, 1)


def test_at_a_table_only_the_side_that_scores_is_asked():
    game = at_table([MAN], [MAN], HOLD).next_turn().end(markers=3)
    assert [(one.side, one.options) for one in game.asked] == [(0, (0, 1, 2, 3, 4))]
    assert game.battle.points == (3, 0)


def test_losses_score_by_full_shares_and_follow_a_correction():
    game = at_table([MAN], [MAN] * 6, scenario(Objective("losses", 3, parts=4)))
    assert [game.set(i, wounds=0).battle.points[0] for i in (1, 2, 3)] == [0, 3, 6]
    assert game.set(3, wounds=1).battle.points == (3, 0)
    assert game.one(events.Scored).points == -3


def test_with_no_prices_heads_are_counted_and_the_last_share_takes_the_free_too():
    terms = scenario(Objective("losses", parts=2), early_end=EarlyEnd.NONE)
    assert at_table([MAN], [FREE] * 2, terms).set(1, wounds=0).battle.points == (1, 0)
    assert at_table([MAN], [MAN, FREE], terms).set(1, wounds=0).battle.points == (1, 0)


def test_a_broken_side_ends_the_battle_with_the_turn_and_its_enemy_holds_the_field():
    game = on_ground("0 * . 1 2 3 * . *", [MAN], [MAN] * 3, scenario=HOLD)
    game.set(1, wounds=0).set(2, wounds=0)
    assert game.end().battle.result is None
    game.end()
    assert game.asked == []
    assert game.one(events.FieldHeld).side == 0
    # Two quarters of their price, and one marker in each of turns 2 to 5.
    assert (game.battle.points, game.battle.result) == ((2 + 4, 0), Result(0, Ending.BROKEN))


def test_a_broken_side_still_wins_on_points():
    game = on_ground("0 . . 1 2 * 3 *", [MAN], [MAN] * 3, scenario=HOLD)
    game.next_turn().next_turn().set(1, wounds=0).set(2, wounds=0).next_turn()
    assert (game.battle.points, game.battle.result) == ((2, 4), Result(1, Ending.BROKEN))


def test_nobody_holds_the_field_if_both_are_broken():
    game = on_ground("0 1 2 * . 3 4 5 *", [MAN] * 3, [MAN] * 3, scenario=HOLD)
    for fighter in (0, 1, 3, 4):
        game.set(fighter, wounds=0)
    assert game.next_turn().battle.result == Result(None, Ending.BROKEN)
    assert game.all(events.FieldHeld) == []


@pytest.mark.parametrize(("ends", "chances"), [(0, 4), (1, 3)])
def test_a_wipe_out_counts_the_present_activation_only_if_it_is_yet_to_score(ends, chances):
    game = on_ground("0 * . 1", [MAN], [MAN], scenario=HOLD).next_turn()
    for _ in range(ends):
        game.end()
    game.set(1, wounds=0)
    assert [one.points for one in game.all(events.Scored)] == [4, chances]
    assert game.battle.result == Result(0, Ending.WIPE_OUT)


def test_the_share_that_breaks_is_the_scenarios():
    terms = scenario(breaks_at=Fraction(1, 4))
    assert at_table([MAN], [MAN] * 4, terms).set(1, wounds=0).next_turn().battle.result
    calm = at_table([MAN], [MAN] * 4, terms.without_early_end())
    assert calm.set(1, wounds=0).next_turn().battle.result is None


@pytest.mark.parametrize(
    ("tie_break", "winner"),
    [(TieBreak.LOSSES, 1), (TieBreak.FIRST_MOVER, 0), (TieBreak.NONE, None)],
)
def test_equal_points_go_as_the_scenario_says(tie_break, winner):
    game = at_table([MAN] * 2, [MAN] * 3, scenario(turns=1, tie_break=tie_break))
    game.set(0, wounds=0).set(2, wounds=0).next_turn()
    assert game.battle.result == Result(winner, Ending.TURN_LIMIT)


def test_points_entered_after_a_wipe_out_name_the_winner():
    game = at_table([MAN], [MAN], TABLES.scenario("own")).set(1, wounds=0)
    assert game.battle.result == Result(0, Ending.WIPE_OUT)
    assert game.do(actions.SetPoints(1, 3)).battle.result == Result(1, Ending.WIPE_OUT)


def test_a_sudden_objective_wins_whatever_the_points():
    terms = scenario(Objective("hold", sudden=True), Objective("losses", 100, parts=4))
    game = on_ground("* 0 * 1 . . 2", [MAN] * 2, [MAN], scenario=terms).set(1, wounds=0).end()
    assert (game.battle.points, game.battle.result) == ((2, 200), Result(0, Ending.OBJECTIVE))
    assert game.why_not(actions.SetPoints(1, 5)) is refusals.OVER


def test_survive_is_for_its_role_whichever_side_has_it():
    terms = scenario(Objective("survive", 3, Role.DEFENDER), turns=1)
    assert at_table([MAN], [MAN], terms).next_turn().battle.points == (0, 3)
    assert at_table([MAN], [MAN], terms.with_roles_swapped()).next_turn().battle.points == (3, 0)
    broken = at_table([MAN], [MAN] * 3, terms).set(1, wounds=0).set(2, wounds=0)
    assert broken.next_turn().battle.points == (0, 0)


def test_a_leader_scores_once_and_the_battle_goes_on():
    game = at_table([MAN], [MAN, DEAR, MAN, MAN], scenario(Objective("leader", 3)))
    assert (game.set(2, wounds=0).battle.points, game.battle.result) == ((3, 0), None)


def test_a_fighter_gets_through_only_by_their_zone_and_is_no_casualty():
    terms = scenario(Objective("get_through", 2, parts=2), Objective("losses", parts=2))
    game = on_ground("a 1 0 . . b\n . . . . . .\n2 . . . . .", [MAN] * 2, [MAN], scenario=terms)
    assert game.why_not(actions.Do(0, "get_through")) is get_through.NOT_IN_THEIR_ZONE
    assert game.why_not(actions.Do(0, "pick_up")) is refusals.NOT_IN_THIS_SCENARIO
    game.do(actions.Do(0, "get_through", Hex(5, 0)))
    assert (game.battle.points, game[0].is_out, game[0].has_fallen) == ((2, 0), True, False)
    assert read_standing(write_battle(game.battle), terms).fallen == frozenset()
    assert game.set(0, wounds=1).battle.points == (0, 0)


def test_when_one_side_has_all_left_the_others_who_had_the_time_get_through_too():
    terms = scenario(Objective("get_through", parts=3), turns=1)
    game = on_ground("a 1 2 . . . . . 3 . 0 b", [MAN], [MAN] * 3, scenario=terms)
    game.do(actions.Move(0, Hex(11, 0))).do(actions.Do(0, "get_through"))
    assert game.one(events.BrokeThrough).fighters == (1, 2)
    assert (game.battle.points, game.battle.result) == ((3, 2), Result(0, Ending.ALL_GONE))


def plunder(*more):
    terms = scenario(Objective("carry", 2), *more)
    return on_ground(
        "a 0 . . * * . . . 2 b\n . 1 . . . . . . . . .", [MAN] * 2, [MAN], scenario=terms
    )


def test_a_marker_counts_while_it_is_carried_and_slows_its_bearer():
    game = plunder()
    assert game.why_not(actions.Do(0, "pick_up")) is carry.NONE_IN_REACH
    game.do(actions.Do(0, "pick_up", Hex(3, 0)))
    assert (game.battle.points, game[0].move, game[0].charge) == ((2, 0), 3, 6)
    assert game.why_not(actions.Do(0, "deliver")) is refusals.ACTED
    game.next_turn()
    assert game.why_not(actions.Do(0, "pick_up", Hex(4, 0))) is carry.HANDS_FULL
    assert game.why_not(actions.Do(0, "deliver")) is carry.NOT_IN_HIS_ZONE
    game.do(actions.Do(0, "deliver", Hex(0, 0))).set(0, wounds=0)
    assert (game.battle.points, game.battle.lying) == ((2, 0), (Hex(5, 0),))


@pytest.mark.parametrize("mishap", [{"down": True}, {"wounds": 0}])
def test_a_bearer_who_is_down_or_out_drops_it_where_he_is(mishap):
    game = plunder().do(actions.Do(0, "pick_up", Hex(3, 0))).set(0, **mishap)
    assert game.one(events.MarkerDropped).fighter == 0
    assert (game.battle.points, game.battle.lying) == ((0, 0), (Hex(5, 0), Hex(3, 0)))


def test_a_marker_that_is_carried_cannot_be_held():
    game = plunder(Objective("hold", 10)).do(actions.Do(0, "pick_up", Hex(3, 0))).end()
    assert game.battle.points == (2, 0)


def test_the_side_that_holds_the_field_gathers_a_marker_for_each_free_fighter():
    assert plunder().set(1, wounds=0).set(2, wounds=0).battle.points == (2, 0)
    assert plunder().set(2, wounds=0).battle.points == (4, 0)


def test_at_a_table_the_players_say_who_picks_up_and_who_gets_through():
    terms = scenario(Objective("carry", 2), Objective("get_through", parts=3), markers=1)
    game = at_table([MAN] * 3, [MAN], terms).do(actions.Do(0, "pick_up"))
    assert game.why_not(actions.Do(1, "pick_up")) is carry.NONE_IN_REACH
    assert game.do(actions.Do(1, "get_through")).battle.points == (3, 0)
    fall = actions.Correct(changes=(actions.Change(3, wounds=0),))
    assert game.do(fall, could_get_through=(2,)).battle.points == (4, 0)
    assert game.purposes == [Purpose.COULD_GET_THROUGH]


def test_a_warband_with_fixed_places_does_not_deploy():
    guard = FixedFighter(Role.DEFENDER, NAME, "fighter", ("rifle",), Hex(9, 12))
    terms, street = scenario(fighters=(guard,)), TABLES.battlefields[0].battlefield
    theirs = fixed_sheets(terms, 1, TABLES)
    assert (fixed_sheets(terms, 0, TABLES), theirs[0].items) == ((), DEAR.items)
    game = Game([MAN], theirs, terms={"scenario": terms, "battlefield": street})
    assert (game.battle.phase, game[1].hex) == (Phase.DEPLOYMENT, Hex(9, 12))
    assert game.do(actions.Deploy()).battle.phase is Phase.ACTIONS


def random_scenario(source):
    def objective():
        return Objective(
            source.choice(list(KINDS)),
            source.randrange(4),
            source.choice((None, None, *Role)),
            sudden=source.random() < 0.15,
            from_turn=source.randint(1, 3),
            at_turn_end=source.random() < 0.5,
            parts=source.choice((None, 1, 3, 7)),
            stays=source.random() < 0.3,
        )

    objectives = [objective() for _ in range(source.randrange(5))]
    return scenario(*objectives, turns=6, early_end=source.choice(list(EarlyEnd)))


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_objectives_plays_out_is_stored_and_its_points_are_its_events(seed):
    source = Random(seed)
    terms, field = (
        random_scenario(source),
        source.choice((None, TABLES.battlefields[4].battlefield)),
    )
    sides = [random_warband(TABLES, source) for _ in range(2)]
    sheets, points = [*sides[0], *sides[1]], [0, 0]
    assert read_scenario(json.loads(json.dumps(write_scenario(terms)))) == terms
    assert all(words.en and words.ru for words in rules_in_words(terms, terms.turns))

    for _, progress in play_out(
        new_battle(TABLES, sides, scenario=terms, battlefield=field), source
    ):
        battle = progress.battle
        for event in progress.events:
            if isinstance(event, events.Scored):
                points[event.side] += event.points
        assert battle.points == tuple(points)
        carried = sum(one.carries for one in battle.fighters)
        assert len(battle.lying) + carried + sum(battle.delivered) == battle.markers
        assert read_battle(write_battle(battle), TABLES, sheets, terms, field) == battle
    names = [str(one.id) for one in battle.fighters]
    lines = [*what_scores(battle, 0, names), *what_would_end_it(battle, 0)]
    assert not any("{" in line.en + line.ru for line in lines)
