"""The shortcuts that make games quick give what the long way gives."""

from functools import cache
from random import Random

import pytest

from computer import Level, matchups
from computer.attrition import LATER_ROUND, Toll, whole_melee
from computer.games import play_game, play_unlogged
from computer.matches import Match
from rules.battle import quick_fight
from rules.odds.calculator import Calculator
from rules.odds.duels import Duel
from rules.playout import random_sheet, random_warband
from rules.procedures.clash import Edge
from rules.procedures.melee import Bout
from rules.procedures.shooting import Shot
from tests.rules.game import TABLES


def random_match(seed):
    source = Random(seed)
    sides = tuple(tuple(random_warband(TABLES, source)) for _ in range(2))
    return Match(TABLES, sides, TABLES.scenarios[seed % len(TABLES.scenarios)])


def new_calculator():
    return Calculator(TABLES.options, TABLES.unarmed)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_no_log_is_the_same_game(seed):
    terms = random_match(seed).opening(0), (Level.HARD, Level.NORMAL), seed
    assert list(play_unlogged(*terms)) == [(a, after.battle) for a, after in play_game(*terms)]


def test_a_whole_melee_is_the_sum_of_its_rounds():
    first = Toll([0.1, 0.2, 0, 0]), Toll([0, 0.3, 0.1, 0.2, 0])
    later = Toll([0.2, 0.1, 0, 0.05]), Toll([0.25, 0.1, 0.1, 0, 0])

    @cache
    def round_by_round(a, b, tolls, left=150):
        taken, dealt = tolls
        sums = [*taken.harm(a), *dealt.harm(b)]
        ends = [(a - lost, b, p) for lost, p in enumerate(taken.chances, 1)]
        ends += [(a, b - lost, p) for lost, p in enumerate(dealt.chances, 1)]
        for one, other, chance in [*ends, (a, b, 1 - sum(p for *_, p in ends))]:
            if min(one, other, left) > 0:
                more = round_by_round(one, other, later, left - 1)
                sums = [x + LATER_ROUND * chance * y for x, y in zip(sums, more, strict=True)]
        return sums

    for wounds in [(1, 1), (4, 5), (2, 4), (4, 1)]:
        mine, his = whole_melee(wounds, first, later)
        assert [*mine, *his] == pytest.approx(round_by_round(*wounds, first))


def test_builds_that_share_their_odds_get_those_of_their_whole_sheets():
    source, known = Random(1), matchups.Matchups(new_calculator())
    for _ in range(40):
        sheets = [random_sheet(TABLES, source) for _ in range(2)]
        fighters = quick_fight(TABLES, *sheets).fighters
        builds, wounds = [known.build(one) for one in fighters], tuple(f.wounds for f in fighters)

        def tolls(*edges, fighters=fighters):
            odds = Duel(new_calculator(), fighters, Bout((0, 1), edges)).first_round()
            return [
                Toll([fate.damage.get(lost + 1, 0) for lost in range(fate.start)])
                for fate in (odds.a, odds.b)
            ]

        whole = whole_melee(
            wounds, tolls(Edge(charged=True), Edge(defends=True)), tolls(Edge(), Edge())
        )
        assert sum(known.melee(*builds, wounds, True), ()) == pytest.approx(
            sum(whole, ()), abs=1e-7
        )
        for weapon in (i for i, item in enumerate(sheets[0].items) if item.is_ranged):
            if fighters[0].body.shield:
                continue
            shot = Shot(0, weapon, 1, 0, 1, moved=True)
            ends = new_calculator().chances(matchups._fire_and_burn, fighters, shot)
            shares = [
                sum(p * (1 - e[i].wounds / wounds[i]) for e, p in ends.items()) for i in (0, 1)
            ]
            harms = known.shot(*builds, wounds, weapon, (False, 1, True))
            assert [harm.share for harm in harms] == pytest.approx(shares, abs=1e-7)


def test_what_is_remembered_is_bounded_and_dropping_it_changes_no_game(monkeypatch):
    match = random_match(0)
    game = [action for action, _ in match.steps(0)]
    monkeypatch.setattr(matchups, "_MOST_EXCHANGES", 10)
    monkeypatch.setattr(matchups, "_MOST_REMEMBERED", 200)

    assert [action for action, _ in match.steps(0)] == game
    assert len(matchups.matchups_for(TABLES.options, TABLES.unarmed)._exchanges) <= 10
