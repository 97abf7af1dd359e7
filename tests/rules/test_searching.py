"""The list of legal actions holds what the rules allow, and nothing else."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from computer import Level
from computer.games import play_game
from rules.battle import Phase, acting, actions, new_battle, why_not
from rules.battle.searching import legal_actions
from rules.battlefield import Hex
from rules.playout import play_out, random_warband
from rules.scenario_tables import Objective
from tests.rules.game import TABLES, on_ground, sheet
from tests.rules.test_scenarios import random_scenario

HOLD = TABLES.scenario("hold")
STREET = TABLES.battlefields_by_slug["ruined-street"].battlefield


def opening(seed, battlefield):
    source = Random(seed)
    sides = [random_warband(TABLES, source, 3) for _ in range(2)]
    scenario = TABLES.scenario(("hold", "plunder")[seed % 2])
    return new_battle(TABLES, sides, 4, scenario=scenario, battlefield=battlefield)


@pytest.mark.parametrize("battlefield", [None, STREET], ids=["table", "battlefield"])
@pytest.mark.parametrize("seed", range(2))
def test_all_that_is_listed_is_legal_and_listed_once(seed, battlefield):
    for _, progress in islice(play_out(opening(seed, battlefield), Random(seed)), 0, None, 3):
        battle = progress.battle
        listed = list(legal_actions(battle))
        assert len(set(listed)) == len(listed)
        assert bool(listed) is (battle.phase is not Phase.OVER)
        assert [action for action in listed if why_not(battle, action)] == []


def test_every_legal_move_shot_and_charge_is_listed():
    ground = "0 . . # . . .\n . = . . . . 2\n. . . . 1 . ."
    battle = on_ground(ground, [sheet(main="sword", off="pistol")], [sheet(), sheet()]).battle
    ends = [Hex(column, row) for column in range(7) for row in range(3)]
    tried = [actions.Move(0, to) for to in ends]
    tried += [actions.Charge(0, target, to=to) for target in (1, 2) for to in ends]
    tried += [actions.Shoot(0, 1, target, to=to) for target in (1, 2) for to in (None, *ends)]
    kinds = actions.Move | actions.Charge | actions.Shoot
    listed = {action for action in legal_actions(battle) if isinstance(action, kinds)}

    assert listed == {action for action in tried if not why_not(battle, action)}
    assert {type(action) for action in listed} == {actions.Move, actions.Charge, actions.Shoot}


@pytest.mark.parametrize("seed", range(2))
def test_the_computer_gives_no_kind_of_order_that_the_list_lacks(seed):
    battle = opening(seed, STREET)
    for action, progress in play_game(battle, [Level.HARD] * 2, seed):
        assert type(action) in map(type, legal_actions(battle))
        battle = progress.battle


@pytest.mark.parametrize("seed", range(12))
def test_a_move_or_a_charge_is_as_if_it_had_been_settled(seed, monkeypatch):
    source = Random(seed)
    sides = [random_warband(TABLES, source, 4) for _ in range(2)]
    stays = Objective("get_through", points=1, parts=4, stays=True)
    scenario = random_scenario(source) if seed else replace(HOLD, objectives=(stays,))
    battle = new_battle(TABLES, sides, 6, scenario=scenario, battlefield=STREET)
    game = list(play_game(battle, [Level.NORMAL] * 2, seed))

    monkeypatch.setattr(acting, "_only_moves", lambda *_: False)
    assert game == list(play_game(battle, [Level.NORMAL] * 2, seed))
