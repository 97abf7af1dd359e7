"""Which scenario and battlefield a campaign's games get, and who attacks."""

from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import pytest

from arsenal.models import Ruleset
from arsenal.revisions import publish
from campaigns.models import Campaign, System
from campaigns.services import entering, results
from campaigns.services.scenarios import terms_of
from combat.lineup import lineup_of
from rules.battle import Ending, Result, new_battle
from rules.battlefield import read_battlefield
from rules.campaign.reporting import Scorecard, scorecard_of
from rules.scenario_tables import Objective, Role, Scenario
from rules.text import Text
from tests.campaigns.helpers import (
    begin_round,
    found,
    gather,
    members_of,
    play_round,
    roll_for,
    settle,
)
from tests.combat.helpers import SCENARIOS
from tests.jobs import run_jobs
from tests.scenarios.rows import SHIPPED, YARD, club

NEW = "/campaigns/new/"
LONG = "the-well-in-the-yard-behind-the-old-tannery"
WELL = Scenario(
    slug=LONG,
    name=Text("The well", "Колодец"),
    objectives=(Objective("hold"),),
    battlefields=("yard",),
)


def rules_of(owner, tables):
    ruleset = Ruleset.objects.create(name="Club", owner=owner)
    publish(ruleset, tables, base=None, author=None)
    return ruleset


def offered(response, field):
    return [slug for slug, _ in response.context["form"].fields[field].choices]


def test_it_offers_what_the_chosen_ruleset_has_and_it_can_play(owner, as_owner):
    tables = club()
    more = (WELL, replace(WELL, slug="gone", name=Text("Gone", "Нет"), retired=True))
    slug = rules_of(owner, replace(tables, scenarios=(*tables.scenarios, *more))).slug
    shipped = [one for one in SCENARIOS if one != "own"]
    assert offered(as_owner.get(NEW), "missions") == shipped
    assert offered(as_owner.get(NEW, {"ruleset": slug}), "missions") == [*shipped, LONG]

    sent = {"name": "War", "rounds": 2, "is_league": "no", "system": "swiss", "computers": 0}
    sent |= {"level": "easy", "missions": LONG, "battlefields": "yard"}
    assert as_owner.post(NEW, sent | {"ruleset": "default"}).status_code == 422
    assert as_owner.post(NEW, sent | {"ruleset": slug}).status_code == 302
    assert Campaign.objects.values_list("missions", "battlefields").get() == ([LONG], ["yard"])


def test_an_organiser_brings_in_a_new_scenario_mid_round_and_no_price_changes(owner):
    campaign = gather(owner, 2)
    (first,) = begin_round(campaign)
    results.start_battle(first, at_table=True)
    mine = rules_of(owner, club(WELL))
    organiser = members_of(campaign)[0]
    organiser.tap("organise/", name="War", rounds=4, ruleset=mine.slug, missions=LONG)
    assert organiser.campaign.revision_id == campaign.revision_id
    assert "Round 1: Hold" in organiser.reads()

    settle(first, Scorecard(None))
    for player in campaign.players.all():
        roll_for(player)
    (second,) = begin_round(campaign)
    assert all(words in organiser.reads(f"games/{second.pk}/") for words in ("The well", "Yard"))
    battle = lineup_of(results.start_battle(second, at_table=False))
    assert (battle.scenario, battle.battlefield) == (WELL, YARD.battlefield)

    # Retired, it can be kept. Dropped, its round keeps its name.
    publish(mine, club(replace(WELL, retired=True)), base=mine.head_id, author=None)
    organiser.tap("organise/", name="War", rounds=4, missions=LONG)
    organiser.tap("organise/", name="War", rounds=4, ruleset="default", missions="raid")
    assert "Round 2: The well" in organiser.reads()


def test_a_strangers_ruleset_is_not_on_offer(owner, stranger):
    organiser, theirs = members_of(gather(owner, 1))[0], rules_of(stranger, club(WELL))
    sent = {"name": "War", "rounds": 4, "ruleset": theirs.slug, "missions": LONG}
    assert organiser.post("organise/", **sent).status_code == 422


@pytest.mark.parametrize(
    ("picked", "expected"),
    [
        ([], ["ruined-street", "water-mill", "fords", "redoubt"]),
        (["ash-flats"], ["ash-flats", "water-mill", "ash-flats", "redoubt"]),
        (["yard", "redoubt"], ["yard", "redoubt", "yard", "yard"]),
    ],
)
def test_games_are_on_battlefields_that_suit_or_were_picked(owner, picked, expected):
    terms = {"missions": ["hold", "raid"], "battlefields": picked}
    campaign = gather(owner, 2, ruleset=rules_of(owner, club()), **terms)
    for _ in expected:
        play_round(campaign, Scorecard(None))
    assert [terms_of(game).origin.slug for game in campaign.games.all()] == expected


def test_a_warband_that_has_outgrown_the_zone_plays_elsewhere(owner):
    cramped = read_battlefield(". a a .\n" + ". . * .\n" * 4 + ". b b .")
    (game,) = begin_round(gather(owner, 2))
    tables = replace(
        SHIPPED, battlefields=(*SHIPPED.battlefields, replace(YARD, battlefield=cramped))
    )
    # The painter refuses a zone as small as this, so the row stands in for one that is outgrown.
    with patch("campaigns.services.scenarios.tables_at", return_value=tables):
        game.battlefield = "yard"
        assert terms_of(game).origin.slug == "ruined-street"


def test_everybody_attacks_as_often_as_he_defends(owner):
    campaign = gather(owner, 2, missions=["raid", "hold"], rounds=8)
    for _ in range(7):
        play_round(campaign, Scorecard(None))
    raids = campaign.games.filter(mission="raid")
    assert list(Counter(game.players[game.attacker] for game in raids).values()) == [2, 2]
    assert {game.attacker for game in campaign.games.filter(mission="hold")} == {None}
    for game in raids:
        terms = terms_of(game)
        ground = campaign.tables.battlefields_by_slug[game.battlefield].battlefield
        assert terms.scenario.role_of(game.attacker) is Role.ATTACKER
        assert terms.battlefield.zone(game.attacker) == ground.zone(0)


def test_two_computers_finish_a_scenario_without_a_turn_limit(owner):
    ruleset = rules_of(owner, club(WELL))
    campaign = found(owner, ruleset, missions=[LONG], system=System.SWISS)
    for _ in range(2):
        entering.add_computer(campaign, "easy")
    (game,) = begin_round(campaign)
    run_jobs()
    game.refresh_from_db()
    assert (game.is_settled, game.battle.turn_limit) == (True, 10)
    assert game.battle.origin["slug"] == "yard"


@pytest.mark.parametrize("ending", [Ending.BROKEN, Ending.OBJECTIVE, Ending.ALL_GONE])
def test_one_who_has_left_is_no_casualty_however_it_ends(owner, ending):
    (game,) = begin_round(gather(owner, 2))
    tables, line_ups = game.campaign.tables, game.line_ups
    end = new_battle(tables, [one.sheets for one in line_ups])
    gone, fallen = (one._replace(body=one.body._replace(wounds=0)) for one in end.side(0)[:2])
    end = replace(end.put(gone._replace(has_left=True)).put(fallen), result=Result(0, ending))
    settle(game, scorecard_of(end, [], line_ups, tables))
    assert [one.fighter for one in game.scorecard.casualties] == [2]
    assert (game.winner, game.taken_out) == (0, [0, fallen.sheet.price])
