"""From a pairing to a sealed result, and what an organiser can mend."""

import pytest

from campaigns.board import Board
from campaigns.models import Aftermath
from combat.models import Battle
from combat.terms import terms_of
from rules.campaign.reporting import Casualty, Loss, Scorecard
from tests.campaigns.helpers import Member, field, play_round, settle, values
from tests.combat.helpers import Player as Commander
from tests.combat.helpers import snapshot
from tests.conftest import client_of


def points(campaign):
    return {row.player.pk: row.standing.points for row in Board(campaign).rows}


def rolled(campaign):
    warbands = [player.warband for player in campaign.players.all()]
    return [(one.ledger, [(he.sheet, he.experience) for he in one.fighters]) for one in warbands]


@pytest.fixture
def battle(game, red, blue):
    """At a table. Red's marksman has shot Blue's recruit, and Blue has conceded."""
    red.move(game, "table")
    game.refresh_from_db()
    game.battle.seats.update(real_dice=True)
    ours, theirs = (Commander(one.player.user, game.battle) for one in (red, blue))
    ours.tap("begin")
    ours.roll(6)
    theirs.roll(1)
    ours.tap("shoot:1:0:7", distance=12)
    while question := ours.game.question:
        commander, face = (theirs, 1) if question.side else (ours, question.dice.faces)
        commander.roll(*[face] * question.dice.count)
    assert ours.state.fighters[7].is_out
    theirs.tap("concede:1")
    return ours, theirs


def test_one_tap_starts_the_battle_and_the_opponents_tap_joins_it(game, red, blue):
    assert f"Play against {game.other}: Hold" in red.reads()
    assert values(red.page(), "do") == ["battlefield", "table"]
    first = red.post(f"games/{game.pk}/move/", do="battlefield")
    second = blue.post(f"games/{game.pk}/move/", do="table")
    game.refresh_from_db()
    assert first.redirect_chain == second.redirect_chain == [(game.battle.get_absolute_url(), 302)]
    assert (bool(game.battle.battlefield), terms_of(game.battle).scenario.slug) == (True, "hold")
    assert all(
        f"/battles/{key}/" in blue.page() for key in (game.battle.key, game.battle.watch_key)
    )
    assert "not confirmed yet" in red.trade("buy:1:axe")


def test_the_battle_knows_who_took_out_whom_and_two_confirmations_seal_it(game, red, blue, battle):
    ours, theirs = battle
    assert f"{red.base}games/{game.pk}/" in ours.look()
    assert "Fighter 4 Taken out by Fighter 2" in red.confirm(game)
    assert not ours.battle.is_sealed
    assert "Confirm the result of your game" in blue.reads()
    assert "Fighter 4 Fell" in blue.confirm(game)

    game.refresh_from_db()
    assert game.scorecard == Scorecard(0, (Casualty(1, 4, 2),), conceded_early=True)
    before = snapshot(ours)
    for commander, command in [(theirs, "undo"), (ours, "undo"), (ours, "score")]:
        assert "can no longer change" in commander.send(command, points0=0, points1=9).text
    assert snapshot(ours) == before
    assert points(red.campaign)[red.pk] == 3


def test_an_undo_voids_the_confirmation_that_came_before_it(game, red, blue, battle):
    ours, theirs = battle
    digest = field(blue.page(f"games/{game.pk}/"), "digest")
    red.confirm(game)
    theirs.tap("undo")
    ours.tap("agree")
    assert "The result has changed" in blue.move(game, "confirm", digest=digest)
    assert not Aftermath.objects.exists()


def test_a_short_form_that_the_opponent_changes_needs_confirming_again(game, red, blue):
    assert "Not confirmed yet" in red.report(game, 0, fate_1_3=1, lost_0_2_0="on")
    assert 'name="lost-0-2-0" id="id_lost-0-2-0" checked' in blue.page(f"games/{game.pk}/report/")
    blue.report(game, "draw", fate_1_3=0, lost_0_2_0="on")
    assert "waits for" in blue.reads()
    red.confirm(game)
    game.refresh_from_db()
    assert game.scorecard == Scorecard(None, (Casualty(1, 3),), (Loss(0, 2, "musket"),))
    assert points(red.campaign)[red.pk] == points(red.campaign)[blue.pk] == 1
    red.roll_everything()
    assert red.warband.find(2).sheet.items == ()


def test_a_form_that_contradicts_itself_is_refused_and_keeps_what_was_chosen(game, red):
    data = {"winner": "draw", "conceded_early": "on", "fate-1-3": "1"}
    response = red.post(f"games/{game.pk}/report/", **data)
    assert response.status_code == 422
    assert "A side that concedes loses" in response.text
    assert 'value="1" selected' in response.text
    game.refresh_from_db()
    assert not game.has_begun


def test_the_organiser_confirms_for_a_player_who_is_away(game, red, blue, organiser):
    red.report(game, 0)
    assert blue.post(f"games/{game.pk}/move/", do="confirm_for_both").status_code == 403
    organiser.confirm(game, "confirm_for_both")
    assert blue.player.aftermath_due
    Member(blue.player, organiser.client).roll_everything()
    assert not blue.player.aftermath_due


def test_a_player_forfeits_only_for_himself_and_only_before_the_battle(games, game, red, blue):
    assert red.post(f"games/{game.pk}/move/", do="forfeit:1").status_code == 403
    assert "By forfeit" in blue.move(game, "forfeit:1")
    purses = [one.warband.treasury for one in (red, blue)]
    red.roll(1, 2, 3)
    income = red.campaign.tables.campaign.income + 6
    assert [red.warband.treasury, blue.warband.treasury] == [purses[0] + income, purses[1]]

    visitor = Member(games[0].other)
    visitor.move(games[0], "table")
    assert visitor.post(f"games/{games[0].pk}/move/", do="forfeit:1").status_code == 403


def test_a_hasty_start_can_be_taken_back_but_a_begun_battle_only_by_an_organiser(
    game, red, blue, organiser, request
):
    red.move(game, "battlefield")
    assert "Play at a table" in blue.move(game, "start_over")
    assert "Bought: Axe" in blue.trade("buy:1:axe")
    request.getfixturevalue("battle")
    assert blue.post(f"games/{game.pk}/move/", do="start_over").status_code == 403
    organiser.move(game, "start_over")
    assert not Battle.objects.exists()
    assert red.reads("chronicle/").count("starts over") == 2


def test_both_may_forfeit_and_nobody_scores(game, organiser):
    organiser.move(game, "forfeit:01")
    assert set(points(organiser.campaign).values()) == {0}


def test_correcting_an_old_result_mends_the_standings_and_says_what_stays(campaign, owner):
    play_round(campaign)
    play_round(campaign, Scorecard(None))
    old, organiser = campaign.games.all()[1], Member(campaign.players.first(), client_of(owner))
    before, kept = points(campaign), rolled(campaign)
    assert organiser.post(f"games/{old.pk}/report/", winner=1).status_code == 422
    organiser.report(old, 1, fate_0_3=1, reason="The sides were swapped")

    after = points(campaign)
    assert [after[one.pk] - before[one.pk] for one in old.players] == [-3, 3]
    assert rolled(campaign) == kept
    told = Member(old.one).reads("chronicle/")
    assert "and later pairings, are not undone. The sides were swapped" in told


def test_a_player_cannot_rewrite_a_confirmed_result(game, red, blue):
    settle(game)
    blue.report(game, 1, reason="I won")
    blue.move(game, "forfeit:0")
    game.refresh_from_db()
    assert (game.winner, game.is_forfeit, Aftermath.objects.count()) == (0, False, 2)


@pytest.mark.parametrize("how", ["leaves", "deletes his account"])
def test_a_loser_who_goes_does_not_rob_the_winner_of_his_experience(game, red, blue, battle, how):
    if how == "leaves":
        blue.post(f"{blue.home}leave/")
    else:
        blue.player.user.delete()
    assert "Your opponent has gone" in red.reads()
    red.confirm(game)
    red.roll_everything()
    assert red.warband.find(2).kills == 1


def test_one_who_is_gone_agrees_to_no_typed_result(game, red, blue):
    blue.player.user.delete()
    red.report(game, 0, fate_1_1=1)
    game.refresh_from_db()
    assert not game.is_settled


@pytest.mark.parametrize("where", ["table", "battlefield"])
def test_a_battle_that_is_sealed_unfinished_offers_no_moves(game, red, blue, organiser, where):
    red.move(game, where)
    game.refresh_from_db()
    ours = Commander(red.player.user, game.battle)
    ours.tap("begin")
    organiser.move(game, "forfeit:1")
    for member in (red, blue):
        for query in ("", "?fighter=0", "?fighter=4", "?panel=finish", "?panel=devices"):
            page = member.client.get(game.battle.get_absolute_url() + query).text
            assert values(page, "do") == []
            assert "Take my side back" not in page
    assert all(words in ours.look() for words in ("Left unfinished", game.get_absolute_url()))
    assert "Left unfinished" in red.client.get("/battles/").text


def test_a_form_that_overrules_the_battle_says_so_and_can_be_set_aside(game, red, blue, battle):
    blue.report(game, 1)
    assert "entered by hand" in red.reads(f"games/{game.pk}/")
    assert "Fighter 4 Taken out by Fighter 2" in red.move(game, "trust_battle")
    red.confirm(game)
    assert points(red.campaign)[red.pk] == 0
    blue.confirm(game)
    assert points(red.campaign)[red.pk] == 3
