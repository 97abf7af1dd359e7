from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError

from arsenal.models import Ruleset
from combat.management.commands import playtest
from combat.models import Battle
from combat.playtest import DatabaseStore, Fault, JsonStore, Totals, Where, play_random_battle
from tests.combat.helpers import Player
from tests.scenarios.rows import AMBUSH, club


@pytest.mark.slow
def test_random_players_finish_two_hundred_battles_with_every_item(tables):
    total = Totals()
    for seed in range(200):
        total.add(play_random_battle(seed, tables, JsonStore()))
    assert total.items == set(tables.items_by_slug)
    assert total.undos > 200
    assert set(total.scenarios) == set(tables.scenarios_by_slug)
    assert 50 < total.on_battlefields < 150


class WatchedStore(DatabaseStore):
    """Opens the page after every move, so that each question is also drawn."""

    def start(self, side_rosters, terms):
        super().start(side_rosters, terms)
        self.player = Player(self.user, self.battle)

    def move(self, move):
        game = super().move(move)
        dock = self.player.look().partition('id="move"')[2].partition("</section>")[0]
        # The way on may be a link: to the rounds that are still to be fought, or to an early end.
        ways_on = ('name="do"', "panel=melee", "panel=end")
        assert any(way in dock for way in ways_on) or game.state.result
        return game


@pytest.mark.parametrize("seed", range(4))
def test_a_battle_goes_the_same_way_in_the_database(tables, owner, ruleset, seed):
    stored = play_random_battle(seed, tables, WatchedStore(owner, ruleset))
    assert stored == play_random_battle(seed, tables, JsonStore())


@pytest.mark.parametrize("where", [Where.TABLE, Where.SCREEN])
def test_it_plays_a_clubs_scenario_with_fixed_warbands(where):
    tables = replace(club(), scenarios=(AMBUSH,))
    played = [play_random_battle(seed, tables, JsonStore(), where) for seed in range(6)]
    assert [total.scenarios for total in played] == [{"ambush": 1}] * 6


def test_a_faulty_undo_is_caught(tables, monkeypatch):
    monkeypatch.setattr("combat.playtest.stores._ListHistory.mark_undone", lambda _, s: s.state)
    with pytest.raises(Fault):
        [play_random_battle(seed, tables, JsonStore()) for seed in range(5)]


def run(*arguments):
    output = StringIO()
    command = playtest.Command(stdout=output)
    command.handle(**vars(command.create_parser("osechka", "playtest").parse_args(arguments)))
    return output.getvalue()


def test_the_command_leaves_nothing_in_the_database(ruleset):
    rulesets, arguments = Ruleset.objects.count(), ("--battles", "1", "--seed", "3")
    assert run(*arguments, "--database") == (said := run(*arguments))
    assert "1 had random options. Exact odds against sampled play: 1 agree" in said
    assert Ruleset.objects.count() == rulesets
    assert not Battle.objects.exists()


def test_the_command_names_the_seed_of_a_fault(ruleset, monkeypatch):
    monkeypatch.setattr("combat.playtest.players.MOST_MOVES", 3)
    with pytest.raises(CommandError, match="--seed 7 --battles 1"):
        run("--battles", "1", "--seed", "7")
