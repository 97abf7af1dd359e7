"""A run in slices: what it finds, how workers share it, and its limits."""

import json
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from arsenal.revisions import newest_tables
from arsenal.revisions.house_rules import copy_ruleset, delete_ruleset
from combat.models import Battle
from computer.balance import FEWEST_GAMES, Study, findings_of
from osechka.cleanup import clean_up
from prices import models, services
from prices.findings import write_findings
from prices.models import PriceRun, Slice
from prices.services import start_run
from tests.jobs import run_jobs, take_turn
from tests.prices.conftest import finished
from tests.warbands.helpers import house_rules
from web.jobs import job
from web.jobs.job import LEASE, Status
from web.refusals import Refused


def found_alone(run, pins=None):
    """By the method itself, with no queue."""
    study, played = Study(newest_tables(run.revision.ruleset), run.games, run.seed), []
    for number in range(study.rounds):
        played += map(study.play, study.plan(number, played))
    return json.loads(json.dumps(write_findings(findings_of(study, played, pins), study.tables)))


def take_without_running():
    """As another worker would, whose games go on meanwhile."""
    task = DBTaskResult.objects.ready().get()
    held = Slice.objects.get(task_id=task.pk)
    task.delete()
    assert held.claim()
    return held, held.work()


def test_workers_share_a_round_and_one_that_dies_changes_no_finding(club, owner, monkeypatch):
    run = start_run(club, owner, FEWEST_GAMES)
    take_turn()  # It plans the first round.
    (dead, late), (slow, results) = take_without_running(), take_without_running()
    run_jobs()
    slow.finish(results)
    assert not run_jobs()
    assert PriceRun.objects.get().rounds_planned == 1

    Slice.objects.filter(pk=dead.pk).update(seen_at=timezone.now() - 2 * LEASE)
    monkeypatch.setattr(job, "monotonic", count(step=60).__next__)  # A fixture in each turn.
    run_jobs()
    with pytest.raises(job.Stopped):
        dead.finish(late)
    run.refresh_from_db()
    assert (run.status, run.played) == (Status.DONE, FEWEST_GAMES)
    assert run.findings == found_alone(run)


def test_results_fill_in_and_a_stopped_run_keeps_them(club, owner, as_owner, monkeypatch):
    monkeypatch.setattr(models, "FEWEST_GAMES_TO_FIT", 8)
    run = start_run(club, owner, 100)
    while not run.findings:
        take_turn()
        run.refresh_from_db()
    page = as_owner.get(run.get_absolute_url()).text
    assert f"Games played: {run.played} of 100" in page
    assert "Too early to say" in page
    assert "Worth against price" in page

    held, results = take_without_running()
    as_owner.post(run.get_absolute_url() + "stop/")
    with pytest.raises(job.Stopped):
        held.finish(results)
    assert run_jobs() == 1
    run.refresh_from_db()
    assert run.findings["games"] == run.played < 30
    assert "This run was stopped" in as_owner.get(run.get_absolute_url()).text


def test_a_run_whose_slice_fails_says_so_and_makes_way(club, owner, as_owner, monkeypatch):
    monkeypatch.setattr(Study, "play", lambda study, fixture: 1 / 0)
    run = start_run(club, owner, FEWEST_GAMES)
    take_turn()
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            take_turn()
    assert not run_jobs()
    assert "broke off" in as_owner.get(run.get_absolute_url()).text
    assert start_run(club, owner, FEWEST_GAMES) != run


def test_pins_need_no_games_and_pass_to_the_next_run(club, run):
    pins = {"items:sword": 40}
    services.pin(run, pins)
    assert run_jobs() == 1
    run.refresh_from_db()
    assert run.findings == found_alone(run, pins)
    assert start_run(club, club.owner, FEWEST_GAMES).pins == pins


def test_an_account_and_a_ruleset_have_one_run_at_a_time(club, owner, stranger):
    run, other = start_run(club, owner, 8000), copy_ruleset(club, owner, "Other")
    assert start_run(club, stranger, 8000) == run
    with pytest.raises(Refused, match=r"Cellar Club.* is still going"):
        start_run(other, owner, 8000)
    for _ in range(4):
        services.stop(run)
        run = start_run(other, owner, 8000)
    services.stop(run)
    with pytest.raises(Refused, match="too many games for one day"):
        start_run(other, owner, 8000)


def test_tables_that_allow_no_games_are_refused_at_once(owner, tables):
    poor = house_rules(replace(tables, limits=replace(tables.limits, budget=1)), owner)
    with pytest.raises(Refused, match="No legal warband"):
        start_run(poor, owner, 8000)


def test_old_runs_go_with_their_replays_and_block_no_deletion(club, run):
    clean_up()
    assert Battle.objects.count() == len(run.findings["warbands"]) > 0
    newer = [PriceRun.objects.create(revision=run.revision, games=40) for _ in range(3)]
    PriceRun.objects.create(revision=run.revision, games=40, focus="items:sword")
    PriceRun.objects.update(asked_at=timezone.now() - timedelta(days=2))
    clean_up()
    assert (set(PriceRun.objects.all()), Battle.objects.count()) == (set(newer), 0)
    finished(club)
    delete_ruleset(club)
    assert (PriceRun.objects.count(), Battle.objects.count()) == (0, 0)
