"""Nothing is had for nothing: void challenges, the computer, lots and byes."""

from datetime import timedelta
from itertools import combinations
from random import Random

import pytest

from accounts.models import User
from campaigns.board import Board
from campaigns.models import Campaign, Game
from campaigns.services import rounds
from rules.campaign.reporting import Scorecard
from tests.campaigns.helpers import (
    Member,
    begin_round,
    enter,
    found,
    gather,
    members_of,
    play_round,
    settle,
    values,
)
from tests.combat.helpers import Player as Commander

VOID = "given up before turn 1"


@pytest.fixture
def club(owner):
    """Free challenges. Red and Blue each have their leader laid up."""
    campaign = gather(owner, 3, system="challenges")
    organiser, red, blue = members_of(campaign)
    for member in (red, blue):
        organiser.correct(member, "inflict:1:laid-up")
    begin_round(campaign)
    return organiser, red, blue


def challenge(member, rival):
    member.tap(f"{member.home}challenge/", rival=rival.pk)
    return Game.objects.get(is_settled=False)


def gains(*members):
    points = {row.player.pk: row.standing.points for row in Board(members[0].campaign).rows}
    return [(points[one.pk], one.warband, one.player.aftermath_due) for one in members]


@pytest.mark.parametrize("how", ["forfeits", "is called absent", "leaves", "concedes"])
def test_a_challenge_given_up_before_turn_1_is_void(club, how):
    organiser, red, blue = club
    before, game = gains(red, blue), challenge(red, blue)
    if how == "forfeits":
        assert VOID in blue.move(game, "forfeit:1")
    elif how == "is called absent":
        red.move(game, "table")
        assert VOID in organiser.move(game, "forfeit:1")
    elif how == "leaves":
        blue.post(f"{blue.home}leave/")
    else:
        red.move(game, "table")
        Commander(blue.player.user, Game.objects.get().battle).tap("concede:1")
        assert VOID in red.confirm(game)
        blue.confirm(game)
    assert (gains(red, blue), Game.objects.count()) == (before, 0)
    assert VOID in red.reads("chronicle/")


def test_a_challenge_forfeited_in_its_course_counts(club):
    organiser, red, blue = club
    game = challenge(red, blue)
    red.move(game, "table")
    battle = Game.objects.get().battle
    battle.turn = 1
    battle.save()
    organiser.move(game, "forfeit:1")
    assert gains(red)[0][0] == 3


def test_conceding_a_challenge_early_heals_nobody(club):
    _, red, blue = club
    settle(challenge(red, blue), Scorecard(0, conceded_early=True))
    red.roll_everything()
    assert [one.warband.find(1).is_laid_up for one in (red, blue)] == [False, True]


def test_a_warband_with_nobody_fit_is_not_stuck_among_free_challenges(club):
    organiser, red, blue = club
    for fighter in (2, 3, 4):
        organiser.correct(blue, f"inflict:{fighter}:laid-up")
    before, money = gains(red), blue.warband.treasury
    blue.move(challenge(red, blue), "forfeit:1")
    assert (gains(red), blue.warband.treasury, blue.warband.must_forfeit) == (before, money, False)


def with_a_computer(owner, **terms):
    """The founder is its first player."""
    campaign = gather(owner, 1, **terms)
    [me] = members_of(campaign)
    me.order("computer", level="easy")
    return campaign, me, campaign.players.last()


def lay_up(organiser, player):
    for fighter in player.warband.fighters:
        organiser.correct(Member(player, organiser.client), f"inflict:{fighter.id}:laid-up")


def test_challenging_a_computer_that_cannot_fight_pays_nothing(owner):
    campaign, me, computer = with_a_computer(owner, system="challenges")
    lay_up(me, computer)
    begin_round(campaign)
    before = gains(me)
    assert VOID in me.tap(f"{me.home}challenge/", rival=computer.pk)
    assert gains(me) == before


@pytest.fixture
def own_game(owner, stranger):
    """The organiser's, against the computer. Another player has joined since."""
    campaign, me, _ = with_a_computer(owner)
    [game] = begin_round(campaign)
    enter(campaign, stranger)
    return me, game


def test_an_organiser_gets_no_win_over_the_computer_by_his_office(own_game):
    me, game = own_game
    path = f"games/{game.pk}/"
    assert me.post(f"{path}report/", winner=0).status_code == 403
    for command in ("forfeit:1", "forfeit:01", "confirm_for_both"):
        assert me.post(f"{path}move/", do=command).status_code == 403
    assert "Finish your own game" in me.order(f"drop:{game.other_id}")

    me.move(game, "forfeit:0")
    assert "An organiser can correct it" in me.report(game, 0, reason="I won")
    assert me.post(f"{path}reopen/", reason="Again").status_code == 403
    assert Game.objects.get().winner == 1


def test_a_battle_against_the_computer_starts_over_only_while_nothing_has_happened(own_game):
    me, game = own_game
    me.move(game, "battlefield")
    me.move(game, "start_over")
    me.move(game, "battlefield")
    Commander(me.player.user, Game.objects.get().battle).tap("begin")
    assert me.post(f"games/{game.pk}/move/", do="start_over").status_code == 403


def test_another_organiser_referees_that_game(own_game):
    me, game = own_game
    deputy = members_of(me.campaign)[1]
    me.order(f"promote:{deputy.pk}")
    deputy.report(game, 0)
    assert Game.objects.get().is_settled


def test_a_computer_that_cannot_take_the_field_can_be_called_absent(own_game):
    me, game = own_game
    lay_up(me, game.other)
    assert "forfeit:1" in values(me.page(f"games/{game.pk}/"), "do")


def test_alone_he_may_enter_a_result_and_whoever_joins_is_told(owner, stranger):
    campaign, me, _ = with_a_computer(owner)
    me.report(begin_round(campaign)[0], 0)
    assert Game.objects.get().is_settled
    assert "were practice" in Member(enter(campaign, stranger)).reads()


def test_the_chronicle_says_when_an_organiser_rules_on_his_own_game(games, red, organiser):
    red.report(games[1], 0)
    organiser.confirm(games[1], "confirm_for_both")
    assert "his own game" not in red.reads("chronicle/")
    organiser.report(games[0], 0)
    organiser.confirm(games[0], "confirm_for_both")
    assert "has ruled on his own game" in red.reads("chronicle/")


def test_the_chronicle_says_when_an_organiser_drops_his_own_opponent(games, red, organiser):
    organiser.order(f"drop:{red.pk}")
    assert "his own game" not in organiser.reads("chronicle/")
    organiser.order(f"drop:{games[0].other_id}")
    assert "has ruled on his own game" in organiser.reads("chronicle/")


@pytest.mark.parametrize("asked_before", [False, True])
def test_nobody_plays_both_sides_against_a_deleted_account(
    game, red, blue, monkeypatch, asked_before
):
    monkeypatch.setattr("combat.play.pending.SILENCE", timedelta())
    red.move(game, "table")
    game.refresh_from_db()
    commander = Commander(game.one.user, game.battle)
    if asked_before:
        commander.tap("both_sides")
    blue.player.user.delete()
    response = commander.send("agree" if asked_before else "both_sides")
    assert (response.status_code, "by forfeit" in response.text) == (422, True)
    assert commander.battle.shared_by is None
    assert "forfeit:1" in values(red.page(f"games/{game.pk}/"), "do")


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_the_first_bye_is_drawn_by_lot(owner, monkeypatch, system):
    campaign, source, rested = gather(owner, 3, system=system), Random(1), set()
    monkeypatch.setattr(rounds, "SystemRandom", lambda: source)
    for _ in range(8):
        rounds.next_round(Campaign.objects.get(), after=0)
        rested.add(campaign.games.get(other=None).one)
        Game.objects.all().delete()
        Campaign.objects.update(round=0, schedule=None)
    assert len(rested) == 3


def test_when_one_of_six_leaves_a_round_robin_the_rest_still_meet_once(owner):
    campaign = gather(owner, 6, rounds=5, is_league=True)
    play_round(campaign)
    *others, leaver = members_of(campaign)
    leaver.post(f"{leaver.home}leave/")
    for _ in range(4):
        play_round(campaign)
    met = [sorted(one.pk for one in game.players) for game in campaign.games.exclude(other=None)]
    among = sorted(tuple(pair) for pair in met if leaver.pk not in pair)
    assert among == list(combinations([one.pk for one in others], 2))
    assert [one.player.games.count() for one in others] == [5] * 5


def test_a_bye_costs_no_place_but_an_older_campaign_keeps_its_order(owner):
    campaign = found(owner, is_league=True)
    one, other, beaten = (enter(campaign, User.objects.create(username=name)) for name in "abc")
    for player, rival, price in ((one, beaten, 90), (one, None, 0), *[(other, beaten, 50)] * 2):
        result = {"is_settled": True, "winner": 0, "taken_out": [price, 0], "mission": "hold"}
        campaign.games.create(
            round=1, one=player, other=rival, scenario_revision=campaign.revision, **result
        )
    Campaign.objects.update(round=1)
    assert f"1 {one} Taken out per game: 90 &gt; 50 6 2–0–0 0 90" in Member(one).reads()
    Campaign.objects.update(tie_breaks=["games_between", "total_taken_out"], stamp="older")
    assert f"1 {other} Taken out in all: 100 &gt; 90 6 2–0–0 0 100" in Member(one).reads()
