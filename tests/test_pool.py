"""The pool, with a real process. A gate is a file that a call waits for."""

import os
import time
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path

import psutil
import pytest

from rules.odds import TooLarge
from rules.text import Text
from web.pool import QUEUE_LIMITS, Busy, Crashed, Limits, Pool, Priority

PATIENCE = 60


@pytest.fixture(scope="module")
def pool():
    return Pool(1, niceness=1)


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def stand_at(gate):
    gate.with_suffix(".reached").touch()
    wait_for(gate)


def refuse():
    raise TooLarge(Text("Too large", "Слишком много"))


@pytest.fixture
def gate(pool, tmp_path):
    """The process is busy until the test touches this."""
    gate = tmp_path / "gate"
    pool.submit([partial(stand_at, gate)], Priority.BACKGROUND)
    wait_for(gate.with_suffix(".reached"))
    yield gate
    gate.touch()


def process_of(pool):
    return psutil.Process(*pool.submit([os.getpid], Priority.PAGE).result(PATIENCE))


def test_calls_run_in_another_process_of_lower_priority(pool):
    assert process_of(pool).nice() == min(19, psutil.Process().nice() + 1)
    assert process_of(pool).pid != os.getpid()


def test_the_urgent_go_first_and_equals_take_turns(pool, gate):
    order = (Priority.LIST, Priority.LIST, Priority.PAGE, Priority.BATTLE)
    jobs = [pool.submit([time.monotonic_ns] * 2, priority) for priority in order]
    gate.touch()
    times = [(at, index) for index, job in enumerate(jobs) for at in job.result(PATIENCE)]
    assert [index for _, index in sorted(times)] == [3, 3, 2, 2, 0, 1, 0, 1]


def test_superseded_and_cancelled_work_is_never_done(pool, gate, tmp_path):
    old, unwanted, new = (
        pool.submit([partial(Path.touch, tmp_path / f"{name}.done")], Priority.PAGE, key)
        for name, key in (("old", "mine"), ("unwanted", None), ("new", "mine"))
    )
    unwanted.cancel()
    gate.touch()
    new.result(PATIENCE)
    assert [path.stem for path in tmp_path.glob("*.done")] == ["new"]
    with pytest.raises(CancelledError):
        old.result()


def test_a_job_that_was_overtaken_on_its_way_does_not_cancel_the_newer_one(pool, gate):
    newer, older = (pool.submit([int], Priority.PAGE, "mine", asked_at=at) for at in (2, 1))
    gate.touch()
    assert older.cancelled()
    assert newer.result(PATIENCE) == [0]


def test_a_full_priority_turns_work_away_and_leaves_room_for_the_others(pool, gate):
    lists = [pool.submit([int], Priority.LIST) for _ in range(QUEUE_LIMITS[Priority.LIST])]
    with pytest.raises(Busy):
        pool.submit([int], Priority.LIST)
    pool.submit([int], Priority.BATTLE)
    lists[0].cancel()
    last = pool.submit([int], Priority.LIST)
    gate.touch()
    assert last.result(PATIENCE) == [0]


def test_a_job_out_of_time_gives_what_it_has(pool):
    job = pool.submit([partial(time.sleep, 0.01)] * 3, Priority.PAGE, seconds=0.001)
    assert job.result(PATIENCE) == [None]


def test_an_exception_arrives_whole(pool):
    with pytest.raises(TooLarge) as caught:
        pool.submit([refuse], Priority.PAGE).result(PATIENCE)
    assert caught.value.reason.ru == "Слишком много"


def test_a_killed_processs_call_is_made_again(pool, tmp_path):
    process, gate = process_of(pool), tmp_path / "gate"
    job = pool.submit([partial(stand_at, gate), os.getpid], Priority.PAGE)
    wait_for(gate.with_suffix(".reached"))
    process.kill()
    gate.touch()
    assert job.result(PATIENCE)[1] != process.pid


def test_a_call_that_always_kills_its_process_fails_alone(pool):
    with pytest.raises(Crashed):
        pool.submit([partial(os._exit, 1)], Priority.PAGE).result(PATIENCE)
    assert pool.submit([int], Priority.PAGE).result(PATIENCE) == [0]


def fill_memory():
    chunks = []
    while len(chunks) < 1000:
        chunks.append(b"x" * 2**20)
        time.sleep(0.001)


def spin():
    while True:
        pass


@pytest.mark.parametrize(
    ("call", "limits"), [(fill_memory, Limits(300 * 2**20, 60)), (spin, Limits(2**40, 1))]
)
def test_a_call_is_stopped_at_its_limits(call, limits):
    limited = Pool(1, 0, limits)
    with pytest.raises(Crashed):
        limited.submit([call], Priority.PAGE).result(PATIENCE)


def test_each_limited_call_has_a_process_that_ends_with_it():
    ids = Pool(1, 0, Limits(2**40, 60)).submit([os.getpid] * 2, Priority.PAGE).result(PATIENCE)
    assert (len(set(ids)), any(map(psutil.pid_exists, ids))) == (2, False)
