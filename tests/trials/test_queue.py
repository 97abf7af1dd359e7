"""How the queue of long jobs is shared, with trials for an example."""

from itertools import count

import pytest
from django_tasks_db.models import DBTaskResult

from computer import Level
from scenarios.trying import services as trying
from tests.campaigns import helpers as campaigns
from tests.combat.helpers import RED
from tests.jobs import run_jobs, take_turn
from tests.warbands.helpers import warband_of
from trials.models import Games, Trial
from trials.services import start_trial
from web.jobs import job
from web.jobs.job import MAX_ATTEMPTS, Status


def trial_of(user, games=40):
    return start_trial(warband_of(user, *RED), games, "foundry", Level.EASY)


@pytest.fixture
def played(monkeypatch):
    """For whom each game was played. By the jobs' clock a game takes 0.6 s."""
    askers, play = [], Games.play
    monkeypatch.setattr(job, "monotonic", lambda: 0.6 * len(askers))
    monkeypatch.setattr(Games, "play", lambda one, *a: askers.append(one.asker) or play(one, *a))
    return askers


def test_people_get_equal_time_however_many_jobs_they_have(ruleset, owner, stranger, played):
    trial_of(owner)
    trying.start_trial(owner, ruleset, "raid", "", 40, Level.EASY)
    trial_of(stranger)
    for _ in range(6):
        take_turn()
    assert played == 2 * (4 * [owner.pk] + 4 * [stranger.pk])


def test_a_trial_in_many_turns_finds_what_it_would_in_one(ruleset, owner, monkeypatch):
    games = MAX_ATTEMPTS + 2
    blank = trial_of(owner, games).sums
    run_jobs()
    whole = Trial.objects.get()
    Trial.objects.update(status=Status.WAITING, sums=blank, attempt=0)
    monkeypatch.setattr(job, "monotonic", count(step=60).__next__)
    assert run_jobs() == games
    assert Trial.objects.values_list("status", "sums").get() == (Status.DONE, whole.sums)


def test_whoever_waits_is_told_where_he_stands(ruleset, as_owner, owner, stranger, played):
    first, second = trial_of(stranger), trial_of(owner)
    page = as_owner.get(second.get_absolute_url()).text
    assert "Jobs ahead of this one: 1." in page
    assert "with the work of 1 other person." in page
    first.cancel()
    assert DBTaskResult.objects.count() == 1
    assert "other person" not in as_owner.get(second.get_absolute_url()).text


def test_a_campaigns_computer_game_goes_before_long_jobs(ruleset, owner, stranger, played):
    trial_of(stranger)
    campaign = campaigns.found(owner, budget=200, computers=2, level="easy")
    (game,) = campaigns.begin_round(campaign)
    take_turn()
    game.refresh_from_db()
    assert game.is_settled
    assert played == []
