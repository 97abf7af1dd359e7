"""The briefing, the strip, the ending and the points, as each reader has them."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from combat.aftermath.preview import preview_of
from combat.aftermath.report import BattleReport
from combat.log.endings import ending_of
from combat.starting import setup
from combat.terms import Terms
from rules.battle import Ending, Result
from rules.scenario_tables import Objective, Role
from tests.battlefield.helpers import dock_of
from tests.combat.helpers import (
    SCENARIOS,
    Player,
    on_one_device,
    on_two_devices,
    shipped_terms,
    terms_of_1_1,
)
from tests.combat.recording import FOLDER, restore
from tests.combat.test_aftermath import page as page_of
from tests.combat.test_recorded import SEEDS
from tests.combat.test_report import tags_of, take_out
from tests.warbands.helpers import text_of, warband_of


def strip_of(page):
    return text_of(re.search(r'<a class="score".*?</a>', page)[0])


def table_of(player):
    shown = re.search(r'<table class="points-table">.*?</table>', page_of(player, "result"))[0]
    return [text_of(row) for row in re.findall("<tr>.*?</tr>", shown)]


def test_the_briefing_comes_with_the_roll_off_and_stays_one_tap_away(owner):
    warbands = [warband_of(owner, "fighter", name=name) for name in ("Red", "Blue")]
    player = Player(owner, setup.start_battle(owner, warbands, shipped_terms("raid")))
    story = SCENARIOS["raid"].briefing.en
    assert story in dock_of(player.look())
    assert "Attacker: Red. Defender: Blue." in dock_of(player.look())
    page = player.tap("begin")
    assert story not in page
    assert 'href="?panel=briefing"' in page
    assert story in dock_of(player.look("?panel=briefing"))


def test_each_player_is_told_his_own_role_and_what_scores_for_him(owner, opponent):
    red, blue = on_two_devices(owner, opponent, shipped_terms("raid"))
    assert "You are the attacker." in red.look("?panel=briefing")
    assert "You are the defender." in blue.look("?panel=briefing")
    assert "0 carried" in strip_of(red.look())
    assert "from turn 3" in strip_of(blue.look())
    assert "Ends after turn 4" in strip_of(blue.look())


def test_the_strip_follows_the_losses_to_the_break(owner):
    player = on_one_device(owner, terms=shipped_terms("hold"))
    assert "Broken at 67% lost: Red: 0% · Blue: 0%" in strip_of(player.look())
    take_out(player, 3)
    assert re.search(r"Red: 0% · Blue: \d\d%", strip_of(player.look()))
    take_out(player, 4)
    assert "This turn is the last. Broken: Blue" in strip_of(player.look())


def test_the_strip_says_that_a_sudden_objective_wins(owner):
    scenario = replace(SCENARIOS["plunder"], objectives=(Objective("carry", sudden=True),))
    assert "(all of them win)" in strip_of(
        on_one_device(owner, terms=Terms(scenario=scenario)).look()
    )


def test_a_scenario_may_have_no_objectives(owner):
    player = on_one_device(owner, terms=Terms(scenario=replace(SCENARIOS["hold"], objectives=())))
    assert "The battle lasts 5 turns" in player.look("?panel=briefing")
    player.tap("concede:0")
    assert "points-table" not in page_of(player, "result")


def test_each_reads_a_rout_in_words_that_are_right_for_him(owner, opponent, stranger):
    red, blue = on_two_devices(owner, opponent, terms_of_1_1("skirmish", rout=True))
    watcher = Player(stranger, red.battle, red.battle.watch_key)
    for fighter in (4, 5):
        take_out(blue, fighter)
        if red.game.consent_request:
            red.tap("agree")
    red.tap("end")
    blue.roll(1)
    words = {red: "the other side routed", blue: "your warband routed", watcher: "Blue routed"}
    for reader, ending in words.items():
        assert f"Won by Red {ending}" in dock_of(reader.look())
        assert ending.lower() in text_of(report := page_of(reader, "result")).lower()
        assert "Blue routed" in tags_of(report)["description"]
        assert "Victory for Red → Blue routed" in page_of(reader, "log_text")
    assert "Blue routed" in preview_of(BattleReport(blue.game))
    assert "Defeat by rout" in text_of(blue.client.get(reverse("combat:list")).text)


@pytest.mark.parametrize(
    ("points", "winner", "words"),
    [
        ((2, 0), 0, "the other side is broken; points decide"),
        ((2, 5), 1, "the other side is broken; points decide"),
        ((2, 2), 0, "the other side is broken; equal points, so the smaller losses win"),
    ],
)
def test_a_broken_side_is_named_whoever_has_won(owner, points, winner, words):
    player = on_one_device(owner, terms=shipped_terms("hold"))
    take_out(player, 3)
    take_out(player, 4)
    state = replace(player.state, points=points, result=Result(winner, Ending.BROKEN))
    assert ending_of(state, ("Red", "Blue"), 0) == words
    assert ending_of(state, ("Red", "Blue"), 1).startswith("your warband is broken")
    assert ending_of(state, ("Red", "Blue")).startswith("Blue is broken")


def test_every_ending_has_words_for_every_reader_in_both_languages(player):
    for ending in Ending:
        for winner in (0, 1, None):
            state = replace(player.state, result=Result(winner, ending))
            for reader in (0, 1, None):
                english = ending_of(state, ("1", "2"), reader)
                with translation.override("ru"):
                    assert not re.search("[a-z{]", ending_of(state, ("1", "2"), reader)), english


def test_the_report_gives_the_points_by_objective_and_turn(owner):
    player = on_one_device(owner, terms=shipped_terms("hold"))
    take_out(player, 3)
    for command in ("end", "end", "end", "choose:2", "end", "choose:1"):
        player.tap(command)
    player.tap("score", points0=3, points1=4, turns=5)
    assert table_of(player) == [
        "Turn Hold Losses Entered by hand Score",
        "1 — 1 : 0 — 1 : 0",
        "2 2 : 1 — — 3 : 1",
        "3 — — 0 : 3 3 : 4",
        "In all 2 : 1 1 : 0 0 : 3 3 : 4",
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_old_battles_points_add_up_to_its_score(owner, seed):
    game = Player(owner, restore(FOLDER / f"seed-{seed}.jsonl", owner)).game
    table = BattleReport(game).points
    columns = table.totals[:-1] if table else []
    assert tuple(sum(column[side] for column in columns) for side in (0, 1)) == game.state.points


def test_an_old_hold_has_its_markers_by_turn(owner):
    player = Player(owner, restore(FOLDER / "seed-102.jsonl", owner))
    assert table_of(player) == [
        "Turn Hold Score",
        "4 1 : 0 1 : 0",
        "5 0 : 1 1 : 1",
        "In all 1 : 1 1 : 1",
    ]


HELD_TWICE = replace(
    SCENARIOS["raid"],
    turns=2,
    objectives=(
        Objective("hold", 2, Role.DEFENDER),
        Objective("hold", 3, Role.DEFENDER, from_turn=2, at_turn_end=True),
    ),
)


def test_two_objectives_of_one_kind_are_not_told_or_asked_twice(owner):
    player = on_one_device(owner, terms=Terms(scenario=HELD_TWICE))
    assert player.look("?panel=briefing").count("You hold one if") == 1
    assert "Markers: +2 each · At the end: +3 a marker" in strip_of(player.tap("end"))
    player.tap("end")
    player.tap("choose:1")
    player.tap("end")
    player.tap("end")
    player.tap("choose:2")
    assert player.state.result.winner == 1
    assert table_of(player) == [
        "Turn Hold +2 Hold +3 Score",
        "1 0 : 2 — 0 : 2",
        "2 0 : 4 0 : 6 0 : 12",
        "In all 0 : 6 0 : 6 0 : 12",
    ]


def test_the_strip_adds_a_second_count_of_markers_to_the_first(owner):
    player = on_one_device(owner, terms=Terms(scenario=replace(HELD_TWICE, turns=3)))
    assert "Markers: +2 each · +3 more each from turn 2" in strip_of(player.tap("end"))
    player.tap("end")
    player.tap("choose:1")
    assert "Markers: +2 each · +3 more each at the turn" in strip_of(player.tap("end"))


def test_before_the_battle_the_strip_does_not_put_off_what_scores_at_once(owner):
    warbands = [warband_of(owner, "fighter", name=name) for name in ("Red", "Blue")]
    terms = Terms(scenario=replace(SCENARIOS["hold"], objectives=(Objective("hold"),)))
    strip = strip_of(Player(owner, setup.start_battle(owner, warbands, terms)).look())
    assert "Markers: +1 each" in strip
    assert "from turn" not in strip


def test_a_side_that_holds_the_field_counts_its_markers_once(owner):
    player = on_one_device(owner, terms=Terms(scenario=HELD_TWICE))
    for fighter in player.state.side(0):
        take_out(player, fighter.id)
    player.tap("choose:1")
    assert player.state.points == (0, 2 * 2 + 3)
