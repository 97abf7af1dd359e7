"""What a person entered is never dropped in silence, and a correction reaches all it should."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.api import describe
from campaigns.models import Aftermath, Campaign, Game, Record
from rules.campaign.pairings import Schedule
from rules.campaign.reporting import Casualty, Scorecard
from rules.campaign.storage import FORMAT
from tests.campaigns.helpers import (
    Member,
    begin_round,
    field,
    gather,
    members_of,
    play_round,
    settle,
    sides_of,
    values,
)
from tests.combat.helpers import Player as Commander
from tests.warbands.helpers import text_of


def latest(game):
    return Game.objects.get(pk=game.pk)


def go(member, how):
    if how == "leaves":
        member.post(f"{member.home}leave/")
    else:
        member.player.user.delete()


GOING = pytest.mark.parametrize("how", ["leaves", "deletes his account"])


@GOING
def test_an_entered_result_stands_when_the_loser_goes(game, red, blue, how):
    red.report(game, 0, fate_1_3=1)
    go(blue, how)
    if how != "leaves":
        assert "confirm" in values(red.page(f"games/{game.pk}/"), "do")
        red.confirm(game)
    red.roll_everything()
    assert (latest(game).is_forfeit, latest(game).winner, red.warband.find(1).kills) == (
        False,
        0,
        1,
    )


@GOING
def test_the_loser_cannot_claim_a_forfeit_from_a_winner_who_goes(game, red, blue, how):
    red.report(game, 0)
    go(red, how)
    for _ in ("as it was entered", "once he has replaced it"):
        assert blue.post(f"games/{game.pk}/move/", do="forfeit:0").status_code == 403
        blue.report(game, 1)
    assert not latest(game).is_settled


def test_a_result_that_he_disputed_waits_for_an_organiser_when_he_leaves(game, red, blue):
    blue.report(game, 1)
    red.report(game, 0)
    go(blue, "leaves")
    red.confirm(game)
    assert not latest(game).is_settled


def test_a_second_report_is_shown_the_first_and_the_first_author_is_told(game, red, blue):
    path, entered = f"games/{game.pk}/report/", {"winner": 1, "fate-0-2": 4}
    blank = field(blue.page(path), "digest")
    red.report(game, 0, fate_1_3=1)
    first = f"Won by {game.one} Fighter 3 · {game.other} Taken out by Fighter 1"

    warned = blue.post(path, digest=blank, **entered)
    assert (warned.status_code, latest(game).scorecard.winner) == (422, 0)
    assert first in text_of(warned.text)
    assert 'value="4" selected' in warned.text

    blue.tap(path, digest=field(warned.text, "digest"), **entered)
    assert latest(game).scorecard == Scorecard(1, (Casualty(0, 2, 4),))
    assert "has replaced the result that you entered" in red.reads()
    assert first in red.reads(f"games/{game.pk}/")
    assert "replaced by another" in red.reads("chronicle/")


def test_two_reports_that_agree_settle_the_game(game, red, blue):
    red.report(game, 0, fate_1_3=1)
    blue.report(game, 0, fate_1_3=1, digest="")
    assert latest(game).is_settled


def test_he_can_go_back_to_what_his_opponent_entered(game, red, blue):
    for member, winner in ((red, 0), (blue, 1), (blue, 0)):
        member.report(game, winner)
    assert (latest(game).is_settled, latest(game).winner) == (True, 0)


def test_a_player_cannot_start_over_past_an_entered_result(game, red, blue):
    red.move(game, "table")
    red.report(game, 0)
    assert blue.post(f"games/{game.pk}/move/", do="start_over").status_code == 403


@pytest.mark.parametrize("has_rolled", [False, True])
def test_a_forfeit_is_taken_back_with_all_that_it_gave(game, red, blue, organiser, has_rolled):
    for member in (red, blue):
        organiser.correct(member, "inflict:1:laid-up")
    before = [(one.warband.treasury, one.warband.fighters) for one in (red, blue)]
    blue.move(game, "forfeit:1")
    if has_rolled:
        red.roll_everything()
    assert red.post(f"games/{game.pk}/reopen/", reason="Mine").status_code == 403
    assert "Take the forfeit back" in organiser.reads(f"games/{game.pk}/")
    organiser.tap(f"games/{game.pk}/reopen/", reason="A wrong button")

    assert [(one.warband.treasury, one.warband.fighters) for one in (red, blue)] == before
    assert {row.points for row in describe(red.campaign).standings} == {0}
    assert values(red.page(), "do") == ["battlefield", "table"]
    assert f"a forfeit in the game {game}. Corrected" in red.reads("chronicle/")


def test_taking_back_the_last_forfeit_opens_the_campaign_and_its_battle(owner):
    [game] = begin_round(gather(owner, 2, rounds=1))
    red, _ = sides_of(game)
    red.move(game, "table")
    red.move(game, "forfeit:1")
    assert red.campaign.is_over
    red.tap(f"games/{game.pk}/reopen/", reason="He is here")
    assert (red.campaign.is_over, latest(game).battle.awaited) == (False, 0)
    Commander(red.player.user, latest(game).battle).tap("begin")


def test_taking_back_a_forfeit_brings_back_the_result_that_was_entered(game, red, blue, organiser):
    red.report(game, 0, fate_1_3=1)
    organiser.move(game, "forfeit:0")
    organiser.tap(f"games/{game.pk}/reopen/", reason="A wrong button")
    assert "Fighter 3 Fell" in blue.confirm(game)


@pytest.fixture
def old_forfeit(games, game, red, blue):
    """Blue's, in the round before. Returns Red's treasury before its income."""
    treasury = red.warband.treasury
    blue.move(game, "forfeit:1")
    red.roll_everything()
    settle(games[0])
    begin_round(red.campaign)
    return treasury


def test_a_forfeit_corrected_to_a_result_blames_nobody_and_takes_casualties(
    game, red, blue, organiser, old_forfeit
):
    refused = organiser.post(f"games/{game.pk}/reopen/", reason="They played")
    assert (refused.status_code, "Its round is over" in refused.text) == (422, True)
    page = organiser.report(game, 1, fate_0_3=1, reason="They played")
    assert (latest(game).is_forfeit, latest(game).winner, "By forfeit" in page) == (False, 1, False)
    assert red.warband.treasury == old_forfeit
    assert "Fighter 3 Fell" in red.reads(f"{red.home}after/")
    blue.roll_everything()
    assert (blue.warband.find(1).kills, blue.player.records.first().round) == (1, 1)


def test_a_forfeit_of_the_wrong_side_is_turned_round(game, red, blue, organiser, old_forfeit):
    data = {"winner": 1, "is_forfeit": "on", "reason": "The other way round"}
    refused = organiser.post(f"games/{game.pk}/report/", **data, **{"fate-0-1": 1})
    assert "has no casualties" in refused.text
    assert f"{game.one}: a forfeit" in organiser.tap(f"games/{game.pk}/report/", **data)
    assert (latest(game).is_forfeit, red.warband.treasury) == (True, old_forfeit)
    assert "Roll your income" in blue.reads()


@pytest.mark.parametrize("rolled", ["nothing", "some", "all"])
def test_a_correction_of_who_fell_reaches_the_kills(game, red, blue, organiser, rolled):
    settle(game, Scorecard(0, (Casualty(1, 3, 1), Casualty(0, 4, 2))))
    if rolled == "some":
        red.roll(3, 4)
    elif rolled == "all":
        red.roll_everything()
    organiser.report(game, 0, fate_1_3=2, fate_1_4=2, reason="It was the marksman")
    red.roll_everything()
    assert [one.kills for one in red.warband.fighters[:2]] == [0, 2]
    assert [(one.name, one.kills) for one in describe(red.campaign).deadliest] == [("Fighter 2", 2)]
    assert "Fighter 4 Fell" in blue.reads(f"{blue.home}after/")  # He had not begun to roll.


def lines(campaign):
    records = describe(Campaign.objects.get(pk=campaign.pk)).chronicle
    return [(one.round, one.text.split()[0], one.is_corrected) for one in reversed(records)]


def test_a_correction_is_filed_with_its_game_and_reaches_a_finished_campaigns_page(owner):
    campaign = gather(owner, 2, rounds=2, is_league=True)
    for _ in range(2):
        play_round(campaign)
    organiser, game = members_of(campaign)[0], campaign.games.first()
    seen = organiser.page().partition('data-live-url="')[2].partition('"')[0]
    asking, htmx = campaign.get_absolute_url() + seen, {"HX-Request": "true"}
    assert organiser.client.get(asking, headers=htmx).status_code == 204
    organiser.report(game, 1, reason="The sides were swapped")

    assert organiser.client.get(asking, headers=htmx).status_code == 200
    in_first = [
        (word, is_corrected) for number, word, is_corrected in lines(campaign) if number == 1
    ]
    assert in_first == [("Round", False), ("Victory", True), ("The", False), ("Victory", False)]
    for path in ("", "chronicle/", f"games/{game.pk}/"):
        assert f"over {game.other}. Corrected" in organiser.reads(path)


def test_an_upgrade_keeps_the_order_and_the_schedule_and_links_old_lines(owner):
    campaign = gather(owner, 5)
    play_round(campaign)
    play_round(campaign, Scorecard(None))
    game = campaign.games.first()
    Member(campaign.players.first()).report(game, 1, reason="Swapped")
    links = [list(model.objects.order_by("pk").values()) for model in (Record, Aftermath)]
    Record.objects.filter(pk__gte=game.records.exclude(reason="").get().pk).update(round=2)
    Record.objects.update(game=None, is_corrected=False)
    Aftermath.objects.update(game=None)
    Campaign.objects.update(schedule=None)

    loader, name = MigrationExecutor(connection).loader, ("campaigns", "0004_earlier_campaigns")
    [operation] = loader.get_migration(*name).operations
    operation.code(loader.project_state(name).apps, connection.schema_editor())

    assert [list(model.objects.order_by("pk").values()) for model in (Record, Aftermath)] == links
    campaign.refresh_from_db()
    schedule = FORMAT.decode(Schedule, campaign.schedule)
    assert schedule.seats == (None, *campaign.players.values_list("pk", flat=True))
    assert len(schedule.pairings) == 6
    assert campaign.tie_breaks == ["games_between", "total_taken_out"]
