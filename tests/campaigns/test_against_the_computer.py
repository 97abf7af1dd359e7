"""Where other people share the standings, a win over the computer has to be played for."""

from random import Random

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from combat.models import Battle
from combat.play import actions
from tests.campaigns.helpers import Member, begin_round, enter, found, values
from tests.combat.helpers import Player as Commander
from tests.combat.helpers import snapshot
from tests.combat.test_computer import let_it_play

WHY = "Other people share these standings"


@pytest.fixture(autouse=True)
def seeded_battle(monkeypatch):
    monkeypatch.setattr(actions, "APP_DICE", Random(5))


def take_the_field(game):
    """Deployed, in the person's first activation."""
    Member(game.one).move(game, "battlefield")
    game.refresh_from_db()
    commander = Commander(game.one.user, game.battle)
    commander.tap("begin")
    let_it_play()
    commander.tap("deploy:0")
    let_it_play()
    return commander


def game_of(user, founder):
    campaign = found(founder, computers=1, level="easy")
    enter(campaign, user)
    return begin_round(campaign)[0]


@pytest.fixture
def ranked(owner, stranger):
    return take_the_field(game_of(stranger, founder=owner))


def test_the_computer_consents_to_nothing(ranked):
    ranked.tap("end")
    let_it_play()
    enemy = ranked.state.side(1)[0].id
    marker = ranked.state.ground.markers[0]
    stored = snapshot(ranked)
    for command, fields in {
        "settle:0": {},
        "settle:-1": {},
        f"correct:{enemy}": ranked.fields_of(enemy, wounds=0),
        "correct:2": ranked.fields_of(2, wounds=0),
        f"place:0:{marker.column},{marker.row}": {},
        f"record_shot:1:0:{enemy}": ranked.fields_of(enemy, wounds=0) | ranked.fields_of(1),
        "score": {"turns": 2},
        "undo": {},
        "redo": {},
        "real_dice:0:1": {},
        "real_dice:0:2": {},
        "delegate:1": {},
    }.items():
        response = ranked.send(command, **fields)
        assert (response.status_code, WHY in response.text) == (422, True), command
    for command in ("concede:1", "real_dice:1:1", "decide:1:0", "hand_over", "both_sides", "agree"):
        assert ranked.send(command).status_code in (403, 422), command
    assert snapshot(ranked) == stored
    ranked.tap("concede:0")
    assert ranked.send("undo").status_code == 422


def test_the_page_offers_none_of_it_and_says_why(ranked):
    page = ranked.look("?advice")
    for offer in ('class="advice', "?advice", 'value="undo"', "panel=correct", "panel=scenario"):
        assert offer not in page
    for panel, offered in {
        "finish": ["concede:0"],
        "preferences": ["decide:0:0"],
        "correct": [],
    }.items():
        page = ranked.look(f"?panel={panel}")
        assert (values(page, "do"), WHY in page) == (offered, True)


def test_a_campaign_played_alone_is_practice_until_somebody_joins(owner, stranger):
    game = game_of(owner, founder=owner)
    commander = take_the_field(game)
    assert 'class="advice' in commander.look("?advice")
    commander.tap("real_dice:0:1")
    commander.tap("test:0:0")
    commander.tap("undo")
    commander.tap("test:0:0")

    enter(game.campaign, stranger)
    assert values(commander.look(), "do") == ["back", "for_me"]
    assert [commander.send(one).status_code for one in ("face:1", "undo")] == [422, 422]
    commander.tap("for_me")
    commander.tap("test:0:1")
    assert commander.game.question is None


def test_an_organiser_does_not_referee_his_own_game_against_the_computer(owner, stranger):
    game = game_of(owner, founder=owner)
    take_the_field(game)
    organiser, path = Member(game.one), f"games/{game.pk}/"
    assert "start_over" in values(organiser.page(path), "do")

    enter(game.campaign, stranger)
    assert values(organiser.page(path), "do") == []
    assert organiser.post(f"{path}report/", winner=0).status_code == 403
    for command in ("start_over", "forfeit:1"):
        assert organiser.post(f"{path}move/", do=command).status_code == 403


def test_a_player_cannot_start_over_once_the_dice_are_rolled(owner, stranger):
    game = game_of(stranger, founder=owner)
    take_the_field(game)
    assert Member(game.one).post(f"games/{game.pk}/move/", do="start_over").status_code == 403


def test_an_upgrade_ranks_the_battles_of_shared_campaigns(owner, ranked):
    alone = take_the_field(game_of(owner, founder=owner))
    with_a_deleted_account = game_of(owner, founder=owner)
    take_the_field(with_a_deleted_account)
    enter(with_a_deleted_account.campaign, User.objects.create(username="gone")).user.delete()
    Battle.objects.update(is_ranked=False)

    loader, name = MigrationExecutor(connection).loader, ("campaigns", "0002_ranked_battles")
    [operation] = loader.get_migration(*name).operations
    operation.code(loader.project_state(name).apps, connection.schema_editor())

    assert list(Battle.objects.filter(is_ranked=False)) == [alone.battle]
    assert WHY in ranked.send("settle:0").text
