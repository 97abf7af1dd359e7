from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rules.campaign.pairings import Schedule, round_robin, swiss
from rules.campaign.ranking import GameResult, TieBreak, standings
from tests.rules.game import TABLES

NUMBERS = TABLES.campaign


def results(pairings, source):
    return [GameResult(one, other, source.choice([one, other, None])) for one, other in pairings]


def meetings(games):
    return Counter(frozenset(game.players) for game in games)


def seated(pairings):
    return sorted(player for pairing in pairings for player in pairing if player is not None)


def table(players, games):
    return [(one.player, one.place, one.points) for one in standings(players, games, NUMBERS)]


def test_points_for_wins_draws_byes_and_forfeits():
    games = [
        GameResult(1, 2, 1),
        GameResult(3, 4),
        GameResult(5),
        GameResult(6, 7, is_forfeit=True),
    ]
    games += [GameResult(3, 1, 3, is_forfeit=True)]

    rows = {one.player: one for one in standings(range(1, 8), games, NUMBERS)}

    assert [rows[player].points for player in range(1, 8)] == [3, 0, 4, 1, 3, 0, 0]
    assert (rows[5].wins, rows[5].byes, rows[6].losses) == (1, 1, 1)


def test_a_tie_goes_by_the_games_between_them_and_then_by_the_price_taken_out():
    beaten = [
        GameResult(1, 2, 2, (90, 10)),
        GameResult(1, 3, 1),
        GameResult(2, 4, 4),
        GameResult(4, 3, 4),
    ]
    circle = [
        GameResult(1, 2, 1, (10, 0)),
        GameResult(2, 3, 2, (30, 0)),
        GameResult(3, 1, 3, (20, 0)),
    ]

    assert table([1, 2, 3, 4], beaten) == [(4, 1, 6), (2, 2, 3), (1, 3, 3), (3, 4, 0)]
    assert table([1, 2, 3], circle) == [(2, 1, 3), (3, 2, 3), (1, 3, 3)]
    assert table([2, 1], [GameResult(1, 2)]) == [(2, 1, 1), (1, 1, 1)]


@pytest.mark.parametrize("size", range(2, 12))
def test_in_a_round_robin_all_meet_once_and_then_once_more(size):
    players, games, cycle = list(range(size)), [], size - 1 + size % 2
    byes = [frozenset([player]) for player in players] if size % 2 else []
    everything = [*map(frozenset, combinations(players, 2)), *byes]
    schedule = Schedule()
    for number in range(1, 2 * cycle + 1):
        pairings, schedule = round_robin(players, games, number, schedule)
        assert seated(pairings) == players
        games += results(pairings, Random(number))
        if not number % cycle:
            assert meetings(games) == dict.fromkeys(everything, number // cycle)


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("seed", range(8))
def test_a_small_swiss_has_no_rematch_until_all_have_met(size, seed):
    players, games, source = list(range(size)), [], Random(seed)
    for _ in range(size - 1 + size % 2):
        games += results(swiss(players, games, NUMBERS), source)

    assert max(meetings(games).values()) == 1
    assert seated(swiss(players, games, NUMBERS)) == players


def test_in_a_swiss_round_winners_meet_and_the_last_who_has_had_no_bye_rests():
    games = [
        GameResult(1, 2, 1, (9, 5)),
        GameResult(3, 4, 3, (8, 0)),
        GameResult(5, 6, 5, (7, 3)),
        GameResult(7),
    ]

    assert swiss(range(1, 8), games, NUMBERS) == [(1, 3), (5, 7), (2, 6), (4, None)]


@pytest.mark.parametrize("system", ["swiss", "round robin"])
@pytest.mark.parametrize("seed", range(4))
def test_late_joiners_and_drop_outs_cause_no_rematch(system, seed):
    players, games, source, schedule = list(range(8)), [], Random(seed), Schedule()
    for number in range(1, 6):
        if number == 2:
            players.append(8)
        if number in (3, 4):
            players.remove(source.choice(players))
        if system == "swiss":
            pairings = swiss(players, games, NUMBERS)
        else:
            pairings, schedule = round_robin(players, games, number, schedule)
        assert seated(pairings) == players
        games += results(pairings, source)

    assert max(meetings(game for game in games if game.other is not None).values()) == 1


def rounds_of(players_by_round):
    games, schedule, rounds = [], Schedule(), []
    for number, players in enumerate(players_by_round, 1):
        pairings, schedule = round_robin(players, games, number, schedule)
        games += results(pairings, Random(number))
        rounds.append({frozenset(pairing) - {None} for pairing in pairings})
    return rounds


@pytest.mark.parametrize("size", [5, 6, 8])
@pytest.mark.parametrize("after", [1, 2, 3])
def test_a_round_robin_keeps_its_schedule_whoever_leaves(size, after):
    players, cycle = list(range(size)), size - 1 + size % 2
    planned = rounds_of([players] * cycle)
    for leaver in players:
        others = [one for one in players if one != leaver]
        rest = [{pair - {leaver} for pair in pairs} - {frozenset()} for pairs in planned[after:]]

        assert rounds_of([players] * after + [others] * (cycle - after))[after:] == rest


def test_a_new_cycle_is_drawn_without_the_one_who_left():
    rounds = rounds_of([range(5)] + [range(4)] * 7)[5:]

    assert set().union(*rounds) == set(map(frozenset, combinations(range(4), 2)))


def test_a_late_joiner_takes_the_vacant_seat_and_nobody_else_is_moved():
    planned = rounds_of([range(5)] * 5)[2:]
    filled = [{pair if len(pair) == 2 else pair | {5} for pair in pairs} for pairs in planned]

    assert rounds_of([range(5)] * 2 + [range(6)] * 3)[2:] == filled


@pytest.mark.parametrize("size", [2, 4, 6])
@pytest.mark.parametrize("after", [1, 2, 3])
def test_a_late_joiner_does_not_begin_with_a_bye(size, after):
    players, games = list(range(size)), []
    for number in range(after):
        games += results(swiss(players, games, NUMBERS), Random(number))

    assert (size, None) not in swiss([*players, size], games, NUMBERS)
    assert {size} not in rounds_of([players] * after + [[*players, size]])[-1]


def test_nor_does_he_when_all_the_others_have_had_one():
    games = [GameResult(1), GameResult(2), GameResult(1, 2, 1)]

    assert swiss([1, 2, 3], games, NUMBERS) == [(1, 3), (2, None)]


@pytest.mark.parametrize("unfought", [GameResult(1), GameResult(1, 5, 1, is_forfeit=True)])
def test_a_bye_or_a_win_by_forfeit_costs_no_place(unfought):
    games = [GameResult(1, 3, 1, (100, 0)), unfought]
    games += [GameResult(2, 4, 2, (60, 0)), GameResult(2, 3, 2, (61, 0))]

    first, second, *_ = standings(range(1, 6), games, NUMBERS)

    assert (first.player, first.taken_out_per_game, second.taken_out_per_game) == (1, 100, 60.5)
    assert standings(range(1, 6), games, NUMBERS, [TieBreak.TOTAL_TAKEN_OUT])[0].player == 2


def test_one_player_has_a_bye_and_none_have_nothing():
    assert swiss([7], [], NUMBERS) == round_robin([7], [], 1, Schedule())[0] == [(7, None)]
    assert swiss([], [], NUMBERS) == round_robin([], [], 1, Schedule())[0] == []


def test_the_games_between_count_only_among_those_still_tied():
    games = [
        GameResult(1, 2, 1, victory_points=(2, 1)),
        GameResult(2, 3, 2, victory_points=(4, 0)),
        GameResult(3, 1, 3, victory_points=(4, 3)),
    ]
    order = [TieBreak.VICTORY_POINTS, TieBreak.BETWEEN]
    ranked = standings([3, 2, 1], games, NUMBERS, order)
    assert [(one.player, one.merits) for one in ranked] == [
        (1, (2.5, 3)),
        (2, (2.5, 0)),
        (3, (2, 0)),
    ]
