"""An organiser runs an event from the desk."""

import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import mean

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Game, Player
from campaigns.services import entering, rounds
from rules.campaign.entries import What
from tests.campaigns.helpers import (
    Member,
    begin_round,
    enter,
    field,
    found,
    gather,
    members_of,
    roll_for,
    settle,
    sides_of,
    values,
)
from tests.combat.helpers import Player as Commander
from tests.conftest import client_of
from tests.jobs import run_jobs
from tests.warbands.helpers import text_of


class Organiser(Member):
    """He need not play."""

    def __init__(self, campaign):
        self.client, self.base = client_of(campaign.founder), campaign.get_absolute_url()
        self.api = f"/api/v1/campaigns/{campaign.watch_key}"

    def press(self, verb, **data):
        [command] = [one for one in values(self.page("desk/"), "do") if one.startswith(verb)]
        return self.tap("desk/order/", do=command, **data)

    def fill(self, form, **data):
        return text_of(self.post("desk/", form=form, **data).text)

    @property
    def draft(self):
        return [int(one) for one in re.findall(r'"player" value="(\d+)"', self.page("desk/"))]

    @property
    def shared(self):
        return Client().get(self.api).json()


@pytest.fixture(autouse=True)
def seeded_lots(monkeypatch):
    source = Random(7)
    monkeypatch.setattr(rounds, "SystemRandom", lambda: source)


@pytest.fixture
def league(owner):
    return found(owner, is_league=True, system="swiss")


@pytest.fixture
def desk(league):
    return Organiser(league)


def expected_standings(sheet, bonuses):
    """From the paper: for each player, a line of rival, own and rival's score for each game."""

    def earned(name, among=None):
        games = [one for one in sheet[name] if among is None or one[0] in among]
        return sum(
            3 if not rival or ours > theirs else ours == theirs for rival, ours, theirs in games
        )

    def first_keys(name):
        fought = [one for one in sheet[name] if one[0]]
        scored = mean(Fraction(ours) for _, ours, _ in fought)
        strength = mean(Fraction(earned(rival), len(sheet[rival])) for rival, _, _ in fought)
        return earned(name) + bonuses.get(name, 0), scored, strength

    keys = {name: first_keys(name) for name in sheet}
    keys = {
        name: (*key, earned(name, [one for one in keys if keys[one] == key]))
        for name, key in keys.items()
    }
    return {
        name: (
            1 + sum(other > key for other in keys.values()),
            key[0],
            sum(ours for _, ours, _ in sheet[name]),
        )
        for name, key in keys.items()
    }


def test_sixteen_play_four_rounds_with_a_drop_out_a_late_joiner_and_a_swap(league, desk):
    names, dice = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOP"], Random(4)
    desk.fill("entrants", names="\r\n".join(f"{n}. {name}" for n, name in enumerate(names, 1)))
    desk.fill("ties", by1="victory_points", by2="opponents", by3="games_between")
    sheet = {name: [] for name in names}

    for number in range(1, 5):
        if number == 2:
            desk.order(f"drop:{league.players.get(name='Player C').pk}")
        desk.press("draw")
        if number == 3:
            assert "must be paired again" in desk.fill("entrants", names="Latecomer")
            sheet["Latecomer"] = []
            desk.press("draw")
        seats = desk.draft
        if number == 1:
            desk.press("swap", player=[seats[1], seats[14]])
            seats[1], seats[14] = seats[14], seats[1]
        assert {game["round"] for game in desk.shared["games"]} == set(range(1, number))
        desk.press("publish")

        games = list(league.games.filter(round=number))
        assert [one.pk for game in games for one in game.players] == seats
        assert [game.table for game in games] == [*range(1, 8), None if number == 2 else 8]
        for game in games:
            if not game.other:
                sheet[game.one.name].append((None, 0, 0))
                continue
            ours, theirs = dice.randrange(4), dice.randrange(4)
            winner = "draw" if ours == theirs else int(theirs > ours)
            result = {"winner": winner, "points0": ours, "points1": theirs}
            saved = desk.client.post(f"{desk.base}games/{game.pk}/report/?desk", result)
            assert saved.url == f"{desk.base}desk/"
            sheet[game.one.name].append((game.other.name, ours, theirs))
            sheet[game.other.name].append((game.one.name, theirs, ours))
    desk.fill("award", player=league.players.get(name="Player A").pk, points=-2, reason="Late")

    shared = desk.shared
    table = {
        row["player"]: (row["place"], row["points"], row["victory_points"])
        for row in shared["standings"]
    }
    assert table == expected_standings(sheet, {"Player A": -2})
    assert (len(sheet["Player C"]), len(sheet["Latecomer"]), shared["is_over"]) == (1, 2, True)
    assert len({frozenset(game["warbands"]) for game in shared["games"]}) == 32
    assert "Player A −2 Late" in desk.reads()


def test_a_draft_shows_nowhere_else_and_only_what_was_seen_is_published(owner):
    campaign = gather(owner, 4)
    desk, player = Organiser(campaign), members_of(campaign)[1]

    def public():
        return player.reads(), player.reads("projector/"), player.page("games.csv"), desk.shared

    before = public()
    desk.press("draw")
    [seen], seats = (
        [one for one in values(desk.page("desk/"), "do") if "publish" in one],
        desk.draft,
    )
    assert "Tick the two" in desk.press("swap", player=seats[0])
    desk.press("swap", player=seats[1:3])
    assert "changed meanwhile" in desk.tap("desk/order/", do=seen)
    assert public() == before


def test_a_round_robin_makes_up_the_meetings_that_a_swap_lost(owner):
    campaign = gather(owner, 6, rounds=5, is_league=True)
    desk = Organiser(campaign)
    for number in range(5):  # No game is ever finished.
        desk.press("draw")
        if not number:
            desk.press("swap", player=desk.draft[1:3])
        desk.press("publish")
    met = sorted(tuple(sorted((game.one_id, game.other_id))) for game in campaign.games.all())
    assert met == list(combinations(campaign.players.values_list("pk", flat=True), 2))
    assert [game.table for game in campaign.games.all()] == list(range(1, 16))
    assert "needs a confirmed result" in desk.order("round:5")


def test_a_swiss_round_waits_for_every_result(owner):
    campaign = gather(owner, 4, system="swiss")
    begin_round(campaign)
    assert "needs a confirmed result" in Organiser(campaign).order("draw:1:0")


def test_a_later_round_changes_no_warband_that_is_still_in_battle(owner):
    campaign = gather(owner, 3)
    [slow] = [game for game in begin_round(campaign) if game.other]
    sides_of(slow)[0].move(slow, "table")
    documents, desk = [one.document for one in slow.players], Organiser(campaign)
    desk.press("draw")
    desk.press("publish")
    later, bye = campaign.games.filter(round=2)
    busy, rested = Member(bye.one), Member(campaign.games.get(round=1, other=None).one)
    roll_for(rested.player)

    assert "not confirmed yet" in rested.move(later, "table")
    assert "Finish your battle" in busy.reads()
    busy.tap(f"{busy.home}after/", do="roll", ticket=f"{busy.player.aftermaths.get().pk}:0")
    assert [Player.objects.get(pk=one.pk).document for one in slow.players] == documents

    settle(slow)
    busy.roll_everything()
    rolled = busy.player.aftermaths.order_by("record_id")
    assert [(one.occasion, bool(one.record)) for one in rolled] == [("battle", True), ("bye", True)]
    assert [entry.what for entry in busy.warband.ledger].count(What.INCOME) == 2


def test_computers_play_their_game_once_the_slow_one_is_over(owner):
    campaign = found(owner, budget=200, computers=3, level="easy", is_league=True)
    me, desk = (
        Member(enter(campaign, owner, loadouts=["leader", *["recruit"] * 3])),
        Organiser(campaign),
    )
    begin_round(campaign)
    slow = me.player.open_games.get()
    me.move(slow, "battlefield")
    run_jobs()
    desk.press("draw")
    desk.press("publish")
    theirs = slow.other.games.filter(round=2)
    assert not theirs.get().has_begun
    me.move(slow, "forfeit:0")
    assert theirs.get().has_begun


def test_a_place_is_handed_over_once_and_can_be_taken_back(league, desk):
    desk.fill("entrants", names="Vera\nGleb")
    [game] = begin_round(league)
    vera, phone = game.one, Client()

    def link():
        return re.search(r"/campaigns/place/[\w-]+/", desk.page(f"players/{vera.pk}/"))[0]

    first = link()
    assert phone.post(first).url == phone.get(first).url == desk.base
    assert "already taken" in Client().post(first).text
    me = Member(Player.objects.get(pk=vera.pk), phone)
    assert values(me.page(), "do") == []
    assert "enter the result instead" in me.move(game, "table")
    me.report(game, 0, points0=5, points1=2)
    assert "waits for an organiser" in me.reads()
    desk.report(game, 0, points0=5, points1=2)
    assert Game.objects.get().victory_points == [5, 2]

    me.tap(f"{me.home}bring/", warband="garrison")
    assert (me.player.person, me.player.has_warband) == ("Vera", True)
    desk.order(f"renew:{vera.pk}")
    assert [phone.get(url).status_code for url in (first, desk.base)] == [404, 404]
    assert link() != first


def test_in_a_campaign_the_organiser_keeps_the_warband_of_a_player_with_no_phone(owner):
    campaign = found(owner, budget=600)
    desk = Organiser(campaign)
    desk.fill("entrants", names="Vera\nGleb")
    vera = Member(campaign.players.first(), desk.client)
    vera.tap(f"{vera.home}bring/", warband="hunters")
    assert "Bought: Knife" in vera.trade("buy:-1:dagger")
    settle(begin_round(campaign)[0])
    assert vera.roll_everything()
    assert "cannot be replaced" in vera.post(f"{vera.home}bring/", warband="garrison").text


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("Вера\nГлеб\nВЕРА", "ВЕРА would be entered twice"),
        ("Vera\n" + "x" * 41, "longer than the 40 letters"),
        ("\n".join(f"Player {n}" for n in range(65)), "at most 64"),
    ],
    ids=["twice", "long", "many"],
)
def test_a_bad_list_enters_nobody_and_is_kept(league, desk, names, message):
    page = desk.post("desk/", form="entrants", names=names).text
    assert (message in page, names in page, league.players.count()) == (True, True, 0)


def test_a_league_takes_an_invited_player_with_no_warband(league, client):
    link = f"/campaigns/invitation/{league.invitation}/"
    assert "need your name" in client.post(link, {"warband": "on-paper"}).text
    client.post(link, {"warband": "on-paper", "nickname": "Vera"})
    assert "Wait for the organiser" in Member(league.players.get(name="Vera"), client).reads()


def test_the_standings_say_why_a_tie_fell_and_follow_the_organisers_order(league, desk):
    entering.enter_by_name(league, list("ABCD"))
    first, second = begin_round(league)
    desk.report(first, 0, points0=4, points1=3)
    desk.report(second, 0, points0=6, points1=0)
    page = desk.reads()
    assert f"1 {second.one} Victory points per game: 6 &gt; 4" in page
    assert f"2 {first.one} Victory points per game: 4 &lt; 6" in page
    desk.fill("ties", by2="opponents")
    assert [row["place"] for row in desk.shared["standings"]] == [1, 1, 3, 3]
    assert "changed the tie-breaks" in desk.reads()


def test_a_battle_gives_its_own_victory_points(game, red, blue):
    red.move(game, "table")
    game.refresh_from_db()
    game.battle.state["points"] = [1, 4]
    game.battle.save()
    Commander(game.one.user, game.battle).tap("concede:0")
    red.confirm(game)
    blue.confirm(game)
    assert "Victory points: 1:4" in red.reads(f"games/{game.pk}/")
    assert Organiser(red.campaign).shared["standings"][0]["victory_points"] == 4


def test_a_name_shows_once_it_is_given_and_a_sign_in_name_never(owner):
    campaign = found(owner)
    enter(campaign, User.objects.create(username="secret"), "Rust Band")
    enter(campaign, owner, "Soot Band")
    [game], desk = begin_round(campaign), Organiser(campaign)
    paths = ["", "projector/", "desk/", "organise/", "chronicle/", "standings.csv"]
    paths.append(f"games/{game.pk}/")
    assert "No longer a co-organiser" in desk.order(f"promote:{game.one_id}") + desk.page(
        "organise/"
    )
    assert [path for path in paths if "secret" in desk.page(path)] == []
    assert [row["player"] for row in desk.shared["standings"]] == [None, None]
    User.objects.filter(username="secret").update(nickname="Vera")
    assert [path for path in paths if "Vera" not in desk.page(path)] == []
    settle(game)
    assert "Victory for Rust Band over Soot Band. Vera" in desk.reads("chronicle/")
    User.objects.get(username="secret").delete()
    assert [path for path in paths if "Vera" in desk.page(path)] == []


def test_the_timer_deadlines_and_announcements_reach_everybody(league, desk):
    entering.enter_by_name(league, list("AB"))
    assert "No round is being played" in desk.fill("timer", minutes=45)
    begin_round(league)
    desk.fill("timer", minutes=45)
    left = Campaign.objects.get().deadline - timezone.now()
    assert timedelta(minutes=44) < left <= timedelta(minutes=45)
    year = timezone.now().year + 1
    desk.fill("deadline", round=3, ends=f"{year}-03-01T21:00", offset=-180)
    assert "next three years" in desk.fill("deadline", round=2, ends="9999-12-31T23:59", offset=900)
    desk.fill("announcement", text="Lunch <b>now</b>")
    shared, projector = desk.shared, desk.page("projector/")
    assert datetime.fromisoformat(shared["deadlines"]["3"]) == datetime(year, 3, 1, 18, tzinfo=UTC)
    assert ("Lunch &lt;b&gt;" in projector, 'role="timer"' in projector) == (True, True)
    desk.press("take_down")
    desk.tap("desk/order/", do="no_deadline:1")
    assert not re.search('Lunch|role="timer"', desk.page() + desk.page("projector/"))


def test_a_finished_campaigns_invitation_offers_no_form(owner, client):
    campaign = gather(owner, 2, rounds=1)
    settle(begin_round(campaign)[0])
    page = client.get(f"/campaigns/invitation/{campaign.invitation}/").text
    assert ("Nobody can join now" in page, 'name="warband"' in page) == (True, False)


def test_back_to_a_dismissed_fighter_leads_to_his_warband(red):
    red.trade("hire:recruit")
    red.trade("dismiss:5")
    for path in ("fighters/5/", "fighters/5/looks/"):
        assert (
            "no longer in the warband"
            in red.client.get(red.base + red.home + path, follow=True).text
        )
    assert red.client.get(f"{red.base}{red.home}fighters/6/").status_code == 404


def test_playing_alone_takes_one_form_and_speaks_of_no_other_people(ruleset, client):
    form = client.get("/campaigns/alone/").text
    chosen = {"warband": field(form, "warband"), "level": "easy"}
    page = client.post("/campaigns/alone/", chosen, follow=True).text
    assert values(page, "do") == ["battlefield"]
    assert not re.search("Invit|Swiss|organiser", text_of(form + page))
