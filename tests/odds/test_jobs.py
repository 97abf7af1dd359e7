"""Long jobs, with the price lab for an example."""

import subprocess
import time
from datetime import timedelta

import psutil
import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from arsenal.revisions.house_rules import copy_ruleset
from odds.lab.findings import FORMAT
from odds.models import LabRun
from odds.runs import ask_for_run
from tests.jobs import run_jobs
from tests.server import new_site
from web.jobs.job import BROKEN, LEASE, MAX_ATTEMPTS, Status, Stopped
from web.jobs.worker import has_tasks


@pytest.fixture
def worked(monkeypatch):
    """The revisions that were worked on, in order, with no measuring done."""
    revisions = []
    monkeypatch.setattr(LabRun, "work", lambda run: revisions.append(run.revision_id) or {})
    return revisions


def claimed():
    """The run, as a worker holds it that has taken its task."""
    assert has_tasks()
    DBTaskResult.objects.ready().get().claim("a worker")
    run = LabRun.objects.get()
    assert run.claim()
    return run


def let_lease_lapse():
    LabRun.objects.update(seen_at=timezone.now() - LEASE - timedelta(seconds=1))


def test_jobs_are_done_once_each_in_the_order_asked(ruleset, owner, worked):
    club = copy_ruleset(ruleset, owner, "Rusty Nail")
    for asking in (club, ruleset, club):
        ask_for_run(asking)
    LabRun.objects.first().enqueue()
    run_jobs()
    assert worked == [club.newest_revision_id, ruleset.newest_revision_id]
    assert {run.status for run in LabRun.objects.all()} == {Status.DONE}


def test_a_job_is_taken_over_only_when_its_lease_has_lapsed(ruleset):
    ask_for_run(ruleset)
    abandoned = claimed()
    assert not has_tasks()
    let_lease_lapse()
    claimed().report(1, 100)
    with pytest.raises(Stopped):
        abandoned.report(50, 100)
    assert LabRun.objects.get().percent_done == 1


def test_a_job_that_keeps_killing_its_worker_is_given_up(ruleset):
    ask_for_run(ruleset)
    for _ in range(MAX_ATTEMPTS):
        claimed()
        let_lease_lapse()
    assert not has_tasks()
    assert LabRun.objects.get().failure == BROKEN


def test_a_job_that_raises_is_marked_broken(ruleset, monkeypatch):
    monkeypatch.setattr(LabRun, "work", lambda run: 1 / 0)
    ask_for_run(ruleset)
    with pytest.raises(ZeroDivisionError):
        run_jobs()
    assert LabRun.objects.values_list("status", "failure").get() == (Status.FAILED, BROKEN)


def test_a_cancelled_job_stops_at_its_next_report(ruleset):
    ask_for_run(ruleset)
    run = claimed()
    LabRun.objects.get().cancel()
    run.run()
    assert LabRun.objects.values_list("status", "findings").get() == (Status.CANCELLED, None)
    assert not has_tasks()


@pytest.mark.parametrize("status", [Status.WAITING, Status.RUNNING])
def test_a_run_that_the_first_release_left_unfinished_is_done(ruleset, worked, status):
    LabRun.objects.create(
        revision_id=ruleset.newest_revision_id, format_version=FORMAT.version, status=status
    )
    let_lease_lapse()
    run_jobs()
    assert worked == [ruleset.newest_revision_id]


@pytest.mark.slow
def test_the_worker_command_takes_a_job_and_its_process_ends_with_it(tmp_path):
    with new_site(tmp_path) as site:
        site.python(
            "from arsenal.revisions import default_ruleset\n"
            "from odds.runs import ask_for_run\n"
            "ask_for_run(default_ruleset())"
        )
        status = "from odds.models import LabRun; print(LabRun.objects.get().status)"
        with subprocess.Popen([*site.command, "worker"], env=site.environment) as worker:
            try:
                deadline = time.monotonic() + 120
                while site.python(status) != Status.RUNNING:
                    assert time.monotonic() < deadline
                [child] = psutil.Process(worker.pid).children()
            finally:
                worker.kill()
        while child.is_running() and child.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert site.python(status) == Status.RUNNING  # It did not stay to finish.
