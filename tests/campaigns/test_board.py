"""What everybody reads, and that it stays whole whoever comes and goes."""

import csv
import json
from io import BytesIO

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from campaigns.api import describe
from campaigns.models import Campaign, Game
from osechka.backup.restoring import restore_backup
from osechka.cleanup import clean_up
from tests.accounts.test_my_data import download
from tests.campaigns.helpers import Member, begin_round, gather, members_of, play_round, settle
from tests.conftest import PASSWORD, client_of
from tests.hosting.test_backup import backup
from tests.warbands.helpers import text_of


def described(campaign):
    return describe(Campaign.objects.get(pk=campaign.pk))


def delete_account(member):
    user = member.player.user
    user.set_password(PASSWORD)
    user.save()
    client_of(user).post("/accounts/delete/", {"password": PASSWORD})
    assert member.player.user is None


def test_the_read_only_link_shows_it_all_and_changes_nothing(campaign, client):
    play_round(campaign)
    base, game = f"/campaigns/{campaign.watch_key}/", begin_round(campaign)[0]
    page = client.get(base).text
    parts = (
        "Standings",
        "Round 2: Hold",
        "Ratings by round",
        "The deadliest Fighter 1",
        "Chronicle",
    )
    assert [part for part in parts if part not in text_of(page)] == []
    assert campaign.key not in page
    owner = client_of(campaign.founder)
    assert owner.post(f"{base}games/{game.pk}/move/", {"do": "table"}).status_code == 403


def test_the_spreadsheets_and_the_api_give_the_standings_and_the_games(campaign, client):
    play_round(campaign)
    winner, loser = campaign.games.first().players

    def rows(table):
        content = client.get(f"/campaigns/{campaign.watch_key}/{table}.csv").content
        return list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";"))

    taken_out = campaign.games.first().line_ups[1].fighters[2].sheet.price
    expected = [1, winner.name, 3, 1, 0, 0, taken_out, *winner.ratings.values(), taken_out, ""]
    expected += ["", 0, 0]
    assert rows("standings")[1] == list(map(str, expected))
    assert rows("games")[1] == [
        "1",
        "Hold",
        winner.name,
        loser.name,
        winner.name,
        "",
        "1",
        "0",
        "0",
    ]
    shared = client.get(f"/api/v1/campaigns/{campaign.watch_key}").json()
    assert shared["standings"][0]["ratings"] == winner.ratings
    assert shared["deadliest"][0] == {"name": "Fighter 1", "warband": winner.name, "kills": 1}


def test_an_open_page_learns_that_it_is_behind(game, red, client):
    base = f"/campaigns/{red.campaign.watch_key}/"
    url = f"{base}?seen={client.get(base).context['viewer'].version}"
    assert client.get(url, headers={"HX-Request": "true"}).status_code == 204
    settle(game)
    assert client.get(url, headers={"HX-Request": "true"}).status_code == 200


def test_the_page_makes_as_many_queries_at_64_players_as_at_6(owner, as_owner):
    def queries(size):
        campaign = gather(owner, size)
        for game in begin_round(campaign)[1 : size // 4 + 1]:
            settle(game)
        counts = []
        for _ in ("after a change", "unchanged"):
            with CaptureQueriesContext(connection) as made:
                assert as_owner.get(campaign.get_absolute_url()).text.count('scope="row"') == size
            counts.append(len(made))
        return counts

    assert queries(6) == queries(64)


def test_a_deleted_account_leaves_the_standings_whole_and_its_game_can_be_claimed(campaign):
    play_round(campaign)
    game = next(one for one in begin_round(campaign) if campaign.players.first() not in one.players)
    leaver, rival = map(Member, game.players)
    before = described(campaign)
    spectator, watched = Client(), f"/campaigns/{campaign.watch_key}/"
    assert "deleted" not in rival.reads() + text_of(spectator.get(watched).text)
    delete_account(leaver)
    [row] = [one for one in before.standings if one.warband == leaver.player.name]
    row.is_account_deleted = True
    assert described(campaign) == before
    for page in (rival.page(), spectator.get(watched).text):
        assert f"{leaver.player} The account is deleted" in text_of(page)
    table = rival.client.get(f"{watched}standings.csv").content.decode().splitlines()
    assert [leaver.player.name in line for line in table if "is deleted" in line] == [True]
    assert "claim the game by forfeit" in rival.reads()
    rival.move(game, "forfeit:0")
    assert Game.objects.get(pk=game.pk).winner == 1


def test_when_the_founder_goes_a_player_organises_and_with_the_last_it_is_cleared_away(campaign):
    founder, heir, *_ = members_of(campaign)
    delete_account(founder)
    assert "Round 1 of 4" in heir.order("round:0")
    assert founder.pk not in {one.pk for game in campaign.games.all() for one in game.players}
    assert clean_up()["campaigns with nobody left"] == 0
    User.objects.all().delete()
    assert clean_up()["campaigns with nobody left"] == 1


@pytest.mark.parametrize("account", ["stranger", "owner"], ids=["a newcomer", "a rival"])
def test_a_guest_who_signs_in_keeps_his_place_and_his_office(campaign, stranger, account):
    founder, guest, *_ = members_of(campaign)
    User.objects.filter(pk=guest.player.user_id).update(is_guest=True)
    founder.order(f"promote:{guest.pk}")
    play_round(campaign)
    before = described(campaign)
    guest.client.post("/accounts/sign-in/", {"username": account, "password": PASSWORD})
    assert guest.player.user.username == account
    assert described(campaign) == before
    assert "Bought: Pistol" in guest.trade("buy:1:pistol")
    assert "Round 2 of 4" in guest.order("round:1")


def test_the_personal_data_has_his_campaigns_and_only_his_own_warband(campaign, stranger):
    play_round(campaign)
    member = members_of(campaign)[1]
    record = json.loads(download(member.client)["campaigns/1.json"])
    assert record["my_warbands"] == [
        {"name": member.player.name, "document": member.player.document}
    ]
    assert len(record["standings"]) == 4
    assert "campaigns/1.json" not in download(client_of(stranger))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_backup_brings_a_campaign_back_in_the_middle_of_its_rolls(game, blue):
    settle(game)
    blue.roll(1, 3)
    campaign, before, saved = blue.campaign, blue.reads(f"{blue.home}after/"), backup()
    standings = described(campaign)
    Campaign.objects.all().delete()
    restore_backup(BytesIO(saved))
    assert described(campaign) == standings
    assert Member(blue.player).reads(f"{blue.home}after/") == before
