"""In a campaign, what follows when a player's time runs out is the organiser's to say."""

import pytest

from campaigns.models import Campaign
from combat.models import Pace
from tests.combat.helpers import Player, run_out


@pytest.fixture
def late_game(game, red):
    """The first side has not rolled off."""
    Campaign.objects.update(pace=Pace.DAYS_3)
    red.move(game, "table")
    game.refresh_from_db()
    run_out(game.battle)
    return game


def test_the_organiser_sets_the_pace_of_its_battles(organiser, game, red):
    organiser.tap("organise/", name="Rust War", rounds=4, missions=["hold"], pace="3d")
    assert "3 days each" in red.reads(f"games/{game.pk}/")
    red.move(game, "battlefield")
    game.refresh_from_db()
    assert game.battle.pace == Pace.DAYS_3


def test_a_player_cannot_rule(late_game, blue):
    in_battle = Player(blue.player.user, late_game.battle)
    assert "the organiser decides" in in_battle.look()
    assert in_battle.send("claim").status_code == in_battle.send("play_for_late").status_code == 422
    assert blue.post(f"games/{late_game.pk}/move/", do="award_against_late:0").status_code == 403
    assert not in_battle.state.result


def test_the_organiser_awards_the_game(late_game, organiser):
    assert "Time is up" in organiser.reads("desk/")
    assert "Time has not run out" in organiser.move(late_game, "award_against_late:1")
    organiser.move(late_game, "award_against_late:0")
    late_game.refresh_from_db()
    assert (late_game.is_settled, late_game.winner, late_game.battle.is_sealed) == (True, 1, True)
    assert late_game.scorecard.conceded_early
    assert "out of time" in organiser.reads()
    assert "Time is up" not in organiser.reads("desk/")
    assert "already confirmed" in organiser.move(late_game, "award_against_late:0")


def test_the_organiser_lets_the_computer_play(late_game, organiser):
    assert "time has run out" not in organiser.move(late_game, "play_for_late:0")
    late_game.refresh_from_db()
    assert late_game.battle.delegated
    assert late_game.battle.computer_due
