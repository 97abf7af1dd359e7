"""The scheduler, with its real threads. Battles stand for any rows that have a time."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from queue import SimpleQueue

import pytest
from django.db import connection
from django.utils import timezone

from combat.models import Battle
from tests.combat.helpers import bare_battle
from web import scheduler
from web.scheduler import LEASE, DueRows, Every, Scheduler

PATIENCE = 60


@pytest.fixture
def due_in(ruleset):
    def battle(seconds):
        due = None if seconds is None else timezone.now() + timedelta(seconds=seconds)
        return bare_battle(ruleset, computer_due=due).pk

    return battle


@pytest.fixture
def started():
    """A scheduler of the test's own, which is stopped afterwards."""
    running = Scheduler()
    yield running
    running.stop()


def battles(run=None, **options):
    return DueRows(Battle.objects.all(), "computer_due", run, **options)


def test_the_longest_due_rows_are_claimed_together(due_in, django_assert_max_num_queries):
    late, latest, later = map(due_in, (-1, -3, -2))
    due_in(None), due_in(8)
    rows = battles(at_once=2)
    with django_assert_max_num_queries(5):
        assert set(rows.claim()[0]) == {latest, later}
    ids, wait = rows.claim()
    assert (ids, 0 < wait <= 8) == ([late], True)


def test_a_row_is_claimed_again_after_its_lease_but_not_by_the_process_that_runs_it(
    due_in, monkeypatch
):
    battle, ours, theirs = due_in(0), battles(), battles()
    ours.running.update(ours.claim()[0])
    assert theirs.claim()[0] == []
    later = timezone.now() + LEASE
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert (ours.claim()[0], theirs.claim()[0]) == ([], [battle])


@pytest.mark.django_db(transaction=True)
def test_processes_that_claim_together_share_no_row(due_in):
    def claim(_):
        with closing(connection):
            return battles(at_once=20).claim()[0]

    ids = [due_in(0) for _ in range(20)]
    with ThreadPoolExecutor(4) as threads:
        assert sorted(one for claimed in threads.map(claim, range(4)) for one in claimed) == ids


@pytest.mark.django_db(transaction=True)
def test_a_due_row_waits_neither_for_a_long_job_nor_for_the_poll(due_in, started, monkeypatch):
    monkeypatch.setattr(scheduler, "POLL_SECONDS", 10 * PATIENCE)
    ran, job_ends = SimpleQueue(), threading.Event()
    started.start(Every(0, lambda: (ran.put("job"), job_ends.wait())), battles(ran.put))
    assert ran.get(timeout=PATIENCE) == "job"
    for seconds in (0, 0.1):
        battle = due_in(seconds)
        started.wake()
        assert ran.get(timeout=PATIENCE) == battle
    started.stop()
    job_ends.set()


def test_a_run_that_fails_is_logged_and_made_again(started, monkeypatch, caplog):
    monkeypatch.setattr(scheduler, "RETRY_SECONDS", 0)
    divisors, done = [0], threading.Event()
    started.start(Every(0.01, lambda: 1 / divisors.pop() if divisors else done.set()))
    assert done.wait(PATIENCE)
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
