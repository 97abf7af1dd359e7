"""Whole campaigns, played only by what the pages offer."""

import re
from random import Random

import pytest
from django.test import Client

from arsenal.shipped import example_tables
from campaigns.models import Campaign, Player
from combat.play import actions
from osechka.cleanup import clean_up
from rules.campaign.entries import What
from rules.campaign.limits import problems
from tests.campaigns.helpers import Member, begin_round, enter, found, sides_of, values
from tests.combat.helpers import Player as Commander
from tests.combat.test_computer import let_it_play
from tests.jobs import run_jobs
from tests.warbands.helpers import house_rules

TERMS = {"name": "Rust War", "rounds": 4, "missions": ["skirmish", "hold"], "ruleset": "default"}
TERMS |= {"is_league": "no", "system": "swiss", "computers": 0, "level": "easy"}


def joins(client, link, warband):
    client.post(link, {"warband": warband})
    return Member(Player.objects.latest("pk"), client)


def spend(member):
    """Hire as the page allows, for as long as deaths have left the warband short."""
    while problems(member.warband, member.campaign.tables):
        assert "Mend your warband" in member.reads()
        member.trade(values(member.page(member.home), "do")[-1])


def assert_the_books_balance(player):
    told = [entry for record in player.records.order_by("pk") for entry in record.entries]
    assert [entry for entry in told if entry.money] == list(player.warband.ledger)
    assert sum(entry.money for entry in told) == player.warband.treasury
    return told


@pytest.mark.slow
def test_six_guests_finish_four_rounds_with_nothing_kept_outside(ruleset):
    clients = [Client() for _ in range(6)]
    home = clients[0].post("/campaigns/new/", TERMS | {"budget": 250}).url
    page = clients[0].get(f"{home}organise/").text
    link = re.search(r"/campaigns/invitation/[\w-]+/", page)[0]
    starts = ["garrison", "raiders", "hunters"] * 2
    club = {one.pk: one for one in map(joins, clients, [link] * 6, starts)}
    organiser, campaign = next(iter(club.values())), Campaign.objects.get()
    assert len({(one.name, one.crest) for one in campaign.players.all()}) == 6

    for number in range(1, 5):
        assert f"Round {number} of 4" in organiser.order(f"round:{number - 1}")
        for game in campaign.games.filter(round=number):
            red, blue = club[game.one_id], club[game.other_id]
            ours, theirs = (line_up.fighters for line_up in game.line_ups)
            fates = {f"fate_1_{one.id}": ours[0].id for one in theirs[-2:]}
            red.report(game, 0, **fates, **{f"fate_0_{ours[-1].id}": theirs[0].id})
            assert "Roll all the rest" in blue.confirm(game)
            for member in (red, blue):
                assert member.roll_everything() <= 2 + len(member.warband.fighters)
                spend(member)
        if number == 2:
            assert "Hired:" in organiser.trade("hire:recruit")

    assert "Champion" in organiser.reads()
    shared = Client().get(f"/api/v1/campaigns/{campaign.watch_key}").json()
    assert shared["is_over"]
    assert len({frozenset(game["warbands"]) for game in shared["games"]}) == 12
    assert [game["mission"] for game in shared["games"][::3]] == ["skirmish", "hold"] * 2
    assert sum(row["points"] for row in shared["standings"]) == 12 * 3
    assert all(list(row["ratings"]) == list("01234") for row in shared["standings"])
    told = [entry for one in campaign.players.all() for entry in assert_the_books_balance(one)]
    assert {What.ADVANCED, What.INJURED, What.HIRED, What.WIN_BONUS} <= {one.what for one in told}


def test_a_guest_plays_alone_against_computer_warbands(ruleset, monkeypatch):
    monkeypatch.setattr(actions, "APP_DICE", Random(5))
    client, terms = Client(), TERMS | {"rounds": 2, "budget": 200, "computers": 3}
    me = joins(client, client.post("/campaigns/new/", terms).url + "join/", "garrison")
    campaign = me.campaign

    for number in (1, 2):
        me.order(f"round:{number - 1}")
        game = me.player.open_games.get()
        assert values(me.page(), "do") == ["battlefield"]
        me.move(game, "battlefield")
        game.refresh_from_db()
        battle = Commander(me.player.user, game.battle)
        battle.tap("begin")
        let_it_play()
        battle.tap("concede:0")
        assert "The loser conceded early" in me.confirm(game)
        assert "no experience and no income" in me.reads(f"{me.home}after/")
        assert "other games are still being played" in me.reads()
        run_jobs()

    assert "Champion" in me.reads()
    for rival in campaign.players.exclude(computer=""):
        told = {entry.what for entry in assert_the_books_balance(rival)}
        assert {What.EXPERIENCE, What.INCOME} <= told
        assert told & {What.HIRED, What.BOUGHT}
        assert rival.aftermath_due is None
    assert any(rival.killers for rival in campaign.players.all())

    clean_up()
    theirs = campaign.games.exclude(one__computer="").first()
    replay = f"/battles/{theirs.battle.watch_key}/replay/"
    assert replay in me.page(f"games/{theirs.pk}/")
    assert client.get(replay).status_code == 200
    assert theirs.battle.winner == theirs.winner


def test_tables_with_factions_offer_a_sample_of_each(owner, as_owner):
    tables = example_tables()
    campaign = found(owner, house_rules(tables, owner), computers=2, level="easy")
    me = joins(as_owner, f"{campaign.get_absolute_url()}join/", "night-watch")
    assert me.warband.faction == tables.factions[0]
    assert all(player.warband.faction for player in campaign.players.all())


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_a_league_keeps_a_table_and_changes_no_warband(owner, stranger, system):
    campaign = found(owner, is_league=True, rounds=1, system=system)
    before = [enter(campaign, user).document for user in (owner, stranger)]
    [game] = begin_round(campaign)
    red, blue = sides_of(game)
    assert "never change" in red.trade("buy:1:axe")
    red.report(game, 1, fate_0_1=2)
    blue.confirm(game)
    assert [player.document for player in campaign.players.all()] == before
    assert f"Champion {game.other}" in red.reads()
