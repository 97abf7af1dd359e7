from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rules.campaign import GameResult, round_robin, standings, swiss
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
    games += [GameResult(3, 1, 3, is_forfeit=True), GameResult(2, 4, is_open=True)]

    rows = {one.player: one for one in standings(range(1, 8), games, NUMBERS)}

    assert [rows[player].points for player in range(1, 8)] == [3, 0, 4, 1, 3, 0, 0]
    assert (rows[5].wins, rows[5].byes, rows[6].losses, rows[2].played) == (1, 1, 1, 1)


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
    for number in range(1, 2 * cycle + 1):
        pairings = round_robin(players, games, number)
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
    players, games, source = list(range(8)), [], Random(seed)
    for number in range(1, 6):
        if number == 2:
            players.append(8)
        if number in (3, 4):
            players.remove(source.choice(players))
        is_swiss = system == "swiss"
        pairings = (
            swiss(players, games, NUMBERS) if is_swiss else round_robin(players, games, number)
        )
        assert seated(pairings) == players
        games += results(pairings, source)

    assert max(meetings(games).values()) == 1


def test_one_player_has_a_bye_and_none_have_nothing():
    assert swiss([7], [], NUMBERS) == round_robin([7], [], 1) == [(7, None)]
    assert swiss([], [], NUMBERS) == round_robin([], [], 1) == []
