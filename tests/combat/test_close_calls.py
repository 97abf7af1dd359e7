"""A question whose answers differ by a hair is not asked, and like pistols are one choice."""

import pytest

from combat.play import weighing
from combat.starting.setup import USUAL_TERMS
from combat.terms import Terms
from rules.battle import Purpose
from tests.battlefield.helpers import commands, dock_of
from tests.combat.helpers import on_one_device


def first_question(owner, enemy, *settings, terms=USUAL_TERMS):
    player = on_one_device(owner, ["leader sword pistol medium-armour"], [enemy], terms)
    for command in (*settings, "charge:0:1", "fight:0:1"):
        player.tap(command)
    return player.game.question.purpose


def test_a_pistol_that_hardly_matters_is_fired_without_asking(owner):
    assert first_question(owner, "recruit dagger", "decide:0:1") is Purpose.TO_HIT


def test_a_pistol_that_matters_is_asked_about(owner):
    assert first_question(owner, "brute greataxe", "decide:0:1") is Purpose.PISTOL


@pytest.mark.parametrize(("settings", "hidden"), [((), False), (("decide:0:1",), True)])
def test_he_is_asked_if_he_wants_every_question_or_plays_without_odds(owner, settings, hidden):
    terms = Terms(odds_hidden=hidden)
    assert first_question(owner, "recruit dagger", *settings, terms=terms) is Purpose.PISTOL


def test_he_is_asked_if_the_odds_would_take_too_long(owner, monkeypatch):
    monkeypatch.setattr(weighing, "MOST_WORK", 100)
    assert first_question(owner, "recruit dagger", "decide:0:1") is Purpose.PISTOL


def test_of_two_pistols_the_spare_fires_and_no_choice_is_offered(owner):
    player = on_one_device(owner, ["leader sword pistol pistol"], ["fighter axe"])
    assert player.state.fighters[0].body.off == 1
    page = player.look("?fighter=0&target=1")
    assert "shoot:0:2:1" in commands(page)
    assert "in hand" not in dock_of(page)


def test_each_of_a_rounds_hits_says_which_it_is(owner):
    player = on_one_device(owner, ["fighter axe heavy-armour"], ["leader axe"])
    for command in ("decide:0:1", "decide:1:1", "charge:0:1", "fight:0:1"):
        player.tap(command)
    player.roll(2)
    page = player.roll(*[5] * player.game.question.dice.count)
    hits = player.game.pause.progress.events[-2].hits
    assert hits > 1
    for number in range(1, hits + 1):
        assert f"Hit {number} of {hits}" in dock_of(page)
        page = player.roll(6)
