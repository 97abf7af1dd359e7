"""`normal` and `hard` play whatever objectives they are given."""

from itertools import takewhile
from random import Random

import pytest

from computer import Level
from computer.games import play_game
from rules.battle import Phase, new_battle
from rules.battlefield import read_battlefield
from rules.events import FieldHeld, Scored
from rules.scenario_tables import Objective
from rules.scenarios import KINDS
from tests.rules.game import TABLES, sheet
from tests.rules.test_scenarios import random_scenario, scenario

THINKERS = [Level.NORMAL, Level.HARD]
SIDE = (sheet("leader", main="sword", off="pistol"), sheet("fighter", "rifle"), sheet(main="axe"))
NEAR_HALF = ["a" * 12, "." * 12, "..o....==...", "." * 12, ".*...#....*.", "." * 12, "." * 12]
FIELD = read_battlefield("\n".join([*NEAR_HALF, "\n".join(NEAR_HALF)[::-1].replace("a", "b")]))


def played(terms, level, seed):
    """The battle at its end, and its events."""
    battle = new_battle(TABLES, (SIDE, SIDE), scenario=terms, battlefield=FIELD)
    steps = [progress for _, progress in play_game(battle, [level] * 2, seed)]
    return steps[-1].battle, [event for step in steps for event in step.events]


@pytest.mark.parametrize("level", THINKERS)
def test_it_plays_any_mix_of_objectives_to_the_end_with_no_illegal_action(level):
    mixes = [random_scenario(Random(seed)) for seed in range(20)]
    assert {one.kind for mix in mixes for one in mix.objectives} == set(KINDS)
    for seed, mix in enumerate(mixes):
        assert played(mix, level, seed)[0].phase is Phase.OVER


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "by_hand"])
def test_both_sides_score_by_each_kind_of_objective_in_play(kind, level):
    """What comes of holding the field is left out: it would score for a mere rusher too."""
    terms, scorers = scenario(Objective(kind, parts=3)).without_early_end(), set()
    for seed in range(8):
        _, events = played(terms, level, seed)
        if kind != "survive":  # which is counted last of all
            events = takewhile(lambda event: not isinstance(event, FieldHeld), events)
        scorers |= {one.side for one in events if isinstance(one, Scored) and one.points > 0}
        if scorers == {0, 1}:
            break
    assert scorers == {0, 1}
