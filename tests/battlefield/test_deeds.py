"""Picking up, delivering and getting through, by what the page offers."""

import re
from dataclasses import replace

import pytest

from combat.aftermath.preview import preview_of
from combat.aftermath.report import BattleReport
from combat.terms import Terms
from computer import Level
from computer.advice import Advice, reasons_for
from rules.battle import Purpose
from rules.battle.actions import Do
from rules.battlefield import Hex
from rules.scenario_tables import Objective
from tests.battlefield.helpers import YARD, commands, dock_of, in_the_yard
from tests.combat.helpers import SCENARIOS, on_one_device, shipped_terms
from tests.combat.test_aftermath import page as page_of
from tests.warbands.helpers import text_of


def playing(owner, slug, **places):
    """The one marker lies on 4,4."""
    return in_the_yard(owner, Terms(scenario=SCENARIOS[slug], battlefield=YARD), **places)


def confirmed(page):
    return re.search(r'id="confirm"[^>]*value="([^"]+)"', page)[1]


def token(page, fighter):
    return re.search(rf'<g id="token-{fighter}".*?(?=<g id=")', page)[0]


def ground(page):
    return re.search(r'<g id="underfoot".*?<g id="hexes"', page)[0]


def to_the_next_turn(player):
    player.tap("end")
    return player.tap("end")


def test_a_marker_is_fetched_and_delivered_in_two_taps_each(owner):
    player = playing(owner, "plunder")
    page = player.look("?fighter=1")
    assert 'class="deed-hexes"' in page
    assert ground(page).count("#keg") == 1
    assert "destination" not in ground(page)

    link = re.search(r'class="btn small objective" href="([^"]+)"', page)[1].replace("&amp;", "&")
    page = player.tap(confirmed(player.look(link)))
    assert player.state.fighters[1].carries
    assert "picks up a marker · Red : +3 points (Carry)" in dock_of(page)
    assert "#keg" not in ground(page)
    assert "#keg" in token(page, 1)
    assert "Carries a marker" in token(page, 1)
    assert 'class="destination side-a"' in page

    player.tap("place:1:4,1")
    to_the_next_turn(player)
    assert "Deliver the marker: E1" in dock_of(player.look("?fighter=1"))
    page = player.look("?fighter=1&hex=4,0")
    assert "Move and deliver it" in dock_of(page)
    page = player.tap(confirmed(page))
    assert player.state.delivered == (1, 0)
    assert "#keg" not in page


def test_he_picks_it_up_from_where_he_stands_or_after_a_move_already_made(owner):
    player = playing(owner, "plunder", f0="3,4")
    assert "deed:0:pick_up" in commands(player.look("?fighter=0"))
    player.tap("move:1:4,3")
    assert "deed:1:pick_up" in commands(player.look("?fighter=1"))


def test_he_is_told_why_he_cannot(owner):
    player = playing(owner, "plunder", f2="9,0")
    assert "No marker lies within his reach." in dock_of(player.look("?fighter=2"))
    assert "No marker lies within his reach." in dock_of(player.look("?fighter=1&hex=4,1"))


@pytest.mark.parametrize("command", ["deed:1:deliver", "deed:1:dance", "move_and:0:pick_up"])
def test_a_deed_that_cannot_be_done_is_refused(owner, command):
    player = playing(owner, "plunder", f0="3,4")
    before = player.state
    assert player.send(command).status_code == 422
    assert player.state == before


def test_a_dropped_marker_lies_where_he_fell(owner):
    player = playing(owner, "plunder", f1="3,4")
    player.tap("deed:1:pick_up")
    page = player.tap("correct:1", **player.fields_of(1, down="on"))
    assert player.state.lying == (Hex(3, 4),)
    assert "drops the marker · Red : −3 points (Carry)" in dock_of(page)
    assert re.search(r'translate\(182 210\)"><ellipse[^>]*><use href="#keg"', ground(page))


def test_the_list_of_places_begins_with_those_where_he_could_do_it(owner):
    words = dock_of(playing(owner, "breakthrough", f1="7,6").look("?fighter=1&panel=places"))
    assert re.search(r"away \w10 open ground, leave by their zone, the zone to reach is 0", words)


def test_the_advice_can_be_a_deed(owner, monkeypatch):
    player = playing(owner, "breakthrough", f2="7,8")
    player.battle.seats.filter(side=1).update(computer=Level.EASY)  # Only then is there advice.
    deed = Do(2, "get_through", Hex(7, 9))
    advice = Advice(deed, reasons_for(player.state, deed, (), with_odds=True))
    monkeypatch.setattr("combat.views.play.run_in_pool", lambda *_, **__: [advice])
    page = player.look("?advice")
    assert "Fighter 3 moves to H10 and gets through the enemy’s zone" in dock_of(page)
    assert 'class="token ghost' in page
    player.tap(confirmed(page))
    assert player.state.fighters[2].has_left


@pytest.mark.parametrize(
    ("slug", "drawn"), [("hold", "banner"), ("raid", "#keg"), ("skirmish", "")]
)
def test_markers_are_drawn_only_in_a_scenario_that_uses_them(owner, slug, drawn):
    shown = ground(playing(owner, slug).look())
    assert re.findall("banner|#keg", shown) == ([drawn] if drawn else [])


def test_a_marker_has_the_colour_only_of_a_side_that_scores_by_holding_it(owner):
    player = playing(owner, "raid", f1="3,4")
    assert 'class="marker "' in player.look()
    player.tap("place:1:0,1")
    assert 'class="marker side-b"' in player.tap("place:4:5,4")


def test_a_marker_shows_its_points_when_both_sides_score_at_the_turns_end(owner):
    scenario = replace(SCENARIOS["hold"], objectives=(Objective("hold", 2, at_turn_end=True),))
    player = in_the_yard(owner, Terms(scenario=scenario, battlefield=YARD), f1="3,4")
    player.tap("end")
    assert re.findall(r'class="word score"[^>]*>([^<]+)', player.tap("end")) == ["+2"]


def test_one_who_got_through_is_nowhere_shown_as_dead(owner):
    player = playing(owner, "breakthrough", f1="7,8")
    assert 'class="destination side-a"' in player.look()
    page = player.tap(confirmed(player.look("?fighter=1&hex=7,9")))
    assert 'class="through side-a"' in page
    assert "Got through: 1" in text_of(page)
    assert "Out of action" not in page
    assert "skull" not in page
    assert "He has got through, and left." in dock_of(player.look("?fighter=1"))
    assert "is no casualty" in dock_of(player.look("?fighter=1&panel=correct"))

    player.tap("concede:1")
    report = BattleReport(player.game)
    assert (report.sides[0].standing, report.sides[1].kills) == (3, 0)
    assert "First blood" not in [point.title for point in report.turning_points]
    assert "Got through" in text_of(page_of(player, "result"))
    assert "death-skull" not in preview_of(report) + page_of(player, "result")


def test_bringing_him_back_takes_no_wound_from_his_enemys_tally(owner):
    player = on_one_device(owner, terms=shipped_terms("breakthrough"))
    player.tap("record_shot:0:0:4", **player.fields_of(0), **player.fields_of(4, wounds=2))
    dealt = BattleReport(player.game).sides[0].damage
    player.tap("end")
    player.tap("deed:4:get_through")
    player.tap("correct:4", **player.fields_of(4, wounds=2))
    assert not player.state.fighters[4].is_out
    assert player.state.points == (0, 0)
    assert BattleReport(player.game).sides[0].damage == dealt > 0


def test_at_a_table_a_deed_is_one_tap_with_or_without_a_move(owner):
    player = on_one_device(owner, terms=shipped_terms("plunder"))
    assert {"deed:1:pick_up", "move_and:1:pick_up"} <= set(commands(player.look("?fighter=1")))
    assert "Carries a marker" in player.tap("move_and:1:pick_up")
    assert player.state.fighters[1].moved

    player.tap("move:2")  # He has no gun, so nothing else is left for him to do.
    assert commands(dock := player.look("?fighter=2")).count("deed:2:pick_up") == 1
    assert "move_and" not in dock
    assert player.send("move_and:2:pick_up").status_code == 422

    to_the_next_turn(player)
    free = player.state.fighters[1].in_force.move
    assert f"move {free - 2}, charge {2 * free - 4}" in dock_of(player.look("?fighter=1"))
    player.tap("deed:1:deliver")
    assert (player.state.delivered, player.state.points) == ((1, 0), (3, 0))


def test_at_a_table_the_side_left_alone_says_who_could_have_got_through(owner):
    player = on_one_device(owner, terms=shipped_terms("breakthrough"))
    for fighter in (0, 1, 2):
        page = player.tap(f"deed:{fighter}:get_through")
    assert player.game.question.purpose is Purpose.COULD_GET_THROUGH
    assert "Who could walk to the enemy’s zone" in page
    page = player.tap("covered", covered=[3])
    assert "Won by Red Red has nobody left on the field; points decide" in dock_of(page)
    assert "Blue : counted as through: Fighter 1" in text_of(page)
    rows = BattleReport(player.game).points.rows
    assert [row.turn for row in rows] == [1, None]
    assert tuple(rows[-1].so_far) == player.state.points
