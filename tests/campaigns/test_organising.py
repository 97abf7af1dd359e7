"""Invitations, pairings, comings and goings, and newer tables."""

from django.test import Client

from accounts.models import User
from arsenal.revisions import default_ruleset
from campaigns.models import Campaign, Player
from campaigns.rosters import ready_made
from osechka.cleanup import clean_up
from rules.campaign.reporting import Scorecard
from tests.campaigns.helpers import (
    BAND,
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
from tests.conftest import client_of
from tests.warbands.helpers import publish_items, text_of, warband_of

DRAW = Scorecard(None)


def invitation(campaign):
    return f"/campaigns/invitation/{Campaign.objects.get(pk=campaign.pk).invitation}/"


def test_a_revoked_invitation_stays_dead_and_a_new_one_works(campaign, client):
    organiser, old = members_of(campaign)[0], invitation(campaign)
    organiser.order("revoke")
    assert client.get(old).status_code == 404
    organiser.order("invite")
    assert client.post(old, {"warband": "raiders"}).status_code == 404
    assert client.post(invitation(campaign), {"warband": "raiders"}).status_code == 302
    assert campaign.players.last().user.is_guest


def test_a_warband_over_the_budget_is_shown_with_the_reason_and_refused(
    owner, stranger, as_stranger
):
    campaign = gather(owner, 1, budget=200)
    dear = warband_of(stranger, *BAND, *["veteran sword heavy-armour"] * 2)
    assert f'value="own-{dear.pk}" disabled' in as_stranger.get(invitation(campaign)).text
    response = as_stranger.post(invitation(campaign), {"warband": f"own-{dear.pk}"})
    assert (response.status_code, campaign.players.count()) == (422, 1)
    assert "budget" in text_of(response.text.partition('role="alert">')[2][:300])


def test_a_co_organiser_runs_the_campaign_until_he_is_demoted(campaign):
    founder, deputy, *_ = members_of(campaign)
    founder.order(f"promote:{deputy.pk}")
    assert "Round 1 of 4" in deputy.order("round:0")
    founder.order("round:0")  # His page was drawn before that.
    assert "needs a confirmed result first" in founder.order("round:1")
    assert campaign.games.count() == 2
    founder.order(f"demote:{deputy.player.user_id}")
    assert deputy.post("order/", do="delete").status_code == 403


def test_with_an_odd_number_each_has_one_bye_and_nobody_a_rematch(owner):
    campaign = gather(owner, 3, rounds=3, system="swiss")
    for _ in range(3):
        play_round(campaign, DRAW)
    met = [frozenset(game.players) for game in campaign.games.all()]
    assert len(set(met)) == len(met) == 6
    assert Campaign.objects.get().is_over


def test_a_computer_fills_the_odd_place_and_its_games_are_played_in_the_app(owner):
    campaign = gather(owner, 3)
    members_of(campaign)[0].order("computer", level="hard")
    games = begin_round(campaign)
    assert [bool(game.other.computer) for game in games].count(True) == 1
    play = next(game for game in games if game.other.computer)
    assert "only on screen" in Member(play.one).move(play, "table")


def test_a_drop_out_forfeits_and_a_late_joiner_takes_his_place(games, red, blue, organiser):
    blue.tap(f"{blue.home}leave/")
    settle(games[0], DRAW)
    late = enter(red.campaign, User.objects.create(username="late"))
    paired = {player.pk for game in begin_round(red.campaign) for player in game.players}
    assert (late.pk in paired, blue.pk in paired, len(paired)) == (True, False, 4)
    assert f"1 {red.player} 3 1–0–0" in red.reads()
    assert f"{blue.player} Left the campaign 0 0–0–1" in red.reads()
    organiser.order(f"restore:{blue.pk}")
    assert blue.player.is_active


def test_one_who_leaves_before_the_first_round_leaves_no_row(campaign):
    leaver = members_of(campaign)[1]
    leaver.tap(f"{leaver.home}leave/")
    assert campaign.players.count() == 3


def test_free_challenges_are_made_called_off_and_ended_by_the_organiser(owner):
    campaign = gather(owner, 3, system="challenges", rounds=1)
    organiser, red, blue = members_of(campaign)
    assert "takes no challenges now" in red.tap(f"{red.home}challenge/", rival=blue.pk)
    organiser.order("round:0")
    assert values(red.page(red.home), "rival") == [str(organiser.pk), str(blue.pk)]
    red.tap(f"{red.home}challenge/", rival=blue.pk)
    assert "not free" in organiser.tap(f"{organiser.home}challenge/", rival=blue.pk)
    blue.move(campaign.games.get(), "call_off")
    organiser.tap(f"{organiser.home}challenge/", rival=blue.pk)
    settle(campaign.games.get())
    assert not organiser.campaign.is_over
    assert f"Champion {organiser.player}" in organiser.order("round:1")


def test_more_rounds_open_a_finished_campaign_again(owner):
    campaign = gather(owner, 2, rounds=1)
    play_round(campaign, DRAW)
    page = members_of(campaign)[0].tap("organise/", name="Longer", rounds=2, missions="skirmish")
    assert "Begin round 2" in page


def test_it_stays_on_its_revision_until_the_organiser_moves_everybody_on(ruleset, campaign):
    organiser, red, *_ = members_of(campaign)
    rating, treasury = red.warband.rating, red.warband.treasury
    newer = publish_items(ruleset, sword={"price": campaign.tables.item("sword").price + 5})
    assert red.warband.rating == rating
    assert "newer tables" in organiser.reads("organise/")
    assert f"{red.player} {rating} → {rating + 5}" in organiser.reads("tables/")
    publish_items(default_ruleset(), sword={"price": 99})  # He has not seen this one.
    organiser.tap("tables/", revision=newer.number)
    assert (red.warband.rating, red.player.rating) == (rating + 5, rating + 5)
    assert red.warband.treasury == treasury


def test_nobody_moves_on_in_the_middle_of_a_battle(ruleset, game, red, organiser):
    red.move(game, "table")
    newer = publish_items(ruleset, sword={"price": 99})
    assert "not confirmed yet" in organiser.tap("tables/", revision=newer.number)
    assert red.campaign.revision != newer


def test_deleting_it_leaves_its_battles_to_their_players(game, red, organiser):
    red.move(game, "table")
    game.refresh_from_db()
    battle = game.battle
    organiser.order("delete")
    assert not Player.objects.exists()
    assert red.client.get(battle.get_absolute_url()).status_code == 200
    assert Client().get(red.base).status_code == 404


def test_an_organiser_who_does_not_play_names_another_who_does_not(owner, as_owner, stranger):
    campaign, deputy = found(owner), client_of(stranger)
    home = campaign.get_absolute_url()
    refused = as_owner.post(f"{home}organisers/", {"username": "nobody"})
    assert (refused.status_code, "Nobody has signed up" in refused.text) == (422, True)
    for _ in "twice":
        as_owner.post(f"{home}organisers/", {"username": stranger.username})
    assert campaign.co_organisers.count() == 1
    assert home in deputy.get("/campaigns/").text

    owner.delete()
    assert clean_up()["campaigns with nobody left"] == 0
    deputy.post(f"{home}order/", {"do": "computer", "level": "easy"})
    assert campaign.players.count() == 1
    deputy.post(f"{home}order/", {"do": f"demote:{stranger.pk}"})
    assert deputy.get(home).status_code == 404


def test_one_who_has_taken_over_stays_an_organiser_when_he_names_another(campaign, owner):
    _, heir, deputy, _ = members_of(campaign)
    owner.delete()
    heir.order(f"promote:{deputy.pk}")
    assert "Round 1 of 4" in heir.order("round:0")
    assert "Invitation link" in deputy.reads("organise/")


def test_a_campaign_that_all_but_one_have_left_can_still_be_ended(owner):
    campaign = gather(owner, 2)
    organiser, rival = members_of(campaign)
    play_round(campaign)
    rival.post(f"{rival.home}leave/")
    assert "Too few warbands are left" in organiser.reads()
    organiser.tap("organise/", name="Rust War", rounds=1, missions="hold")
    assert "Champion" in organiser.order("round:1")


def test_a_person_never_meets_his_own_ready_made_warband_under_its_name(owner):
    campaign = found(owner, computers=4, level="easy")
    rosters, rivals = ready_made(campaign).values(), campaign.players.all()
    assert not {one.name for one in rosters} & {one.name for one in rivals}
    names = {one.name for roster in rosters for one in roster.fighters}
    assert not names & {one.name for rival in rivals for one in rival.warband.fighters}
    assert len({one.colour for one in rivals}) == 4
