"""Long jobs and their leases, with trials for an example."""

import subprocess
import time
from datetime import timedelta

import psutil
import pytest
from django.db import OperationalError
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from tests.jobs import run_jobs
from tests.server import new_site
from tests.trials.test_queue import trial_of
from trials.models import Trial
from web.jobs.job import BROKEN, LEASE, MAX_ATTEMPTS, Status, Stopped
from web.jobs.worker import has_tasks

pytestmark = pytest.mark.usefixtures("ruleset")


def claimed():
    """The trial, as a worker holds it that has taken its task."""
    assert has_tasks()
    DBTaskResult.objects.ready().get().claim("a worker")
    trial = Trial.objects.get()
    assert trial.claim()
    return trial


def let_lease_lapse():
    Trial.objects.update(seen_at=timezone.now() - LEASE - timedelta(seconds=1))


def test_jobs_are_done_once_each_in_the_order_asked(owner, stranger, monkeypatch):
    worked = []
    monkeypatch.setattr(Trial, "work", lambda trial: worked.append(trial) or {})
    trials = [trial_of(owner), trial_of(stranger)]
    trials[1].enqueue()
    assert run_jobs() == 2
    assert worked == trials
    assert {trial.status for trial in Trial.objects.all()} == {Status.DONE}


def test_a_job_is_taken_over_only_when_its_lease_has_lapsed(owner):
    trial_of(owner)
    abandoned = claimed()
    assert not has_tasks()
    let_lease_lapse()
    claimed().report(1, 100)
    with pytest.raises(Stopped):
        abandoned.report(50, 100)
    assert Trial.objects.get().percent_done == 1


def test_a_live_worker_keeps_the_lease_of_a_job_that_does_not_report(owner, monkeypatch):
    def work(trial):
        let_lease_lapse()
        assert not has_tasks()
        return {}

    monkeypatch.setattr(Trial, "work", work)
    trial_of(owner)
    run_jobs()
    assert Trial.objects.values_list("status", "attempt").get() == (Status.DONE, 1)


def test_a_job_that_keeps_killing_its_worker_is_given_up(owner):
    trial_of(owner)
    for _ in range(MAX_ATTEMPTS):
        claimed()
        let_lease_lapse()
    assert not has_tasks()
    assert Trial.objects.get().failure == BROKEN


def test_a_job_that_raises_is_marked_broken(owner, monkeypatch):
    monkeypatch.setattr(Trial, "work", lambda trial: 1 / 0)
    trial_of(owner)
    with pytest.raises(ZeroDivisionError):
        run_jobs()
    assert Trial.objects.values_list("status", "failure").get() == (Status.FAILED, BROKEN)


def test_a_job_that_loses_the_database_is_tried_again(owner, monkeypatch):
    def lose_the_database(trial):
        monkeypatch.setattr(Trial, "work", lambda trial: {})
        raise OperationalError("terminating connection due to administrator command")

    monkeypatch.setattr(Trial, "work", lose_the_database)
    trial_of(owner)
    with pytest.raises(OperationalError):
        run_jobs()
    let_lease_lapse()
    run_jobs()
    assert Trial.objects.values_list("status", "attempt").get() == (Status.DONE, 2)


def test_a_cancelled_job_stops_at_its_next_report(owner):
    blank = trial_of(owner).sums
    trial = claimed()
    Trial.objects.get().cancel()
    trial.run()
    assert Trial.objects.values_list("status", "sums").get() == (Status.CANCELLED, blank)
    assert not has_tasks()


@pytest.mark.slow
def test_the_worker_command_takes_a_job_and_its_process_ends_with_it(tmp_path):
    with new_site(tmp_path) as site:
        site.python(
            "from accounts.models import User\n"
            "from tests.trials.test_queue import trial_of\n"
            "trial_of(User.objects.create(username='keeper'), 9000)"
        )
        trial = "from trials.models import Trial; trial = Trial.objects.get(); "
        with subprocess.Popen([*site.command, "worker"], env=site.environment) as worker:
            try:
                deadline = time.monotonic() + 120
                while site.python(trial + "print(trial.findings.overall.games)") == "0":
                    assert time.monotonic() < deadline
                [child] = psutil.Process(worker.pid).children()
            finally:
                worker.kill()
        while child.is_running() and child.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert site.python(trial + "print(trial.is_pending)") == "True"  # It did not finish it.
