"""A few processes of low priority, for seconds of calculation. It knows nothing of Django.

A job is a list of calls, and the pool makes one call at a time. Between two calls a more urgent
job goes first, equals take turns, and a job that is no longer wanted is dropped.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import closing, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from math import inf
from multiprocessing.context import SpawnProcess
from time import monotonic
from typing import Any, TypeVar

import psutil

T = TypeVar("T")

CALL_SECONDS = 120  # A call that takes longer has hung.
WATCH_SECONDS = 0.02


class Priority(IntEnum):
    """The most urgent first."""

    BATTLE = 1  # A player waits for it in a battle.
    BACKGROUND = 2  # No request waits for it.
    PAGE = 3
    SEARCH = 4  # No request waits for it, and it is long enough to hold others up.
    LIST = 5  # A program waits for it.


QUEUE_LIMITS = {
    Priority.BATTLE: 24,
    Priority.BACKGROUND: 200,
    Priority.PAGE: 16,
    Priority.SEARCH: 200,
    Priority.LIST: 4,
}


class Busy(Exception):
    """The queue of this priority is full."""


class Crashed(Exception):
    """A call passed its limits, or it killed or hung its process and then another."""


@dataclass(frozen=True)
class Limits:
    """For calls on untrusted input. Each gets a new process, and one attempt."""

    memory_bytes: int
    processor_seconds: float

    def are_passed(self, child: SpawnProcess) -> bool:
        process = psutil.Process(child.pid)
        is_too_long = sum(process.cpu_times()[:2]) > self.processor_seconds
        return is_too_long or process.memory_info().rss > self.memory_bytes


@dataclass(eq=False)
class _Job:
    calls: deque[Callable[[], Any]]
    priority: Priority
    key: Hashable
    asked_at: float
    seconds_left: float
    turn: int
    is_running: bool = False
    results: list[Any] = field(default_factory=list)
    future: Future[list[Any]] = field(default_factory=Future)


class Pool:
    """A process starts when it is first needed. With none, `submit` does the work itself."""

    def __init__(self, processes: int, niceness: int, limits: Limits | None = None) -> None:
        self._lock, self._turns = threading.RLock(), count()
        self._jobs: list[_Job] = []
        self._idle = [_Process(niceness, limits) for _ in range(processes)]
        self._has_processes = bool(processes)

    def submit(
        self,
        calls: Iterable[Callable[[], T]],
        priority: Priority,
        key: Hashable = None,
        seconds: float = inf,
        asked_at: float | None = None,
    ) -> Future[list[T]]:
        """The results in order, or the first exception. Cancel the future to drop the job.

        Calls and results are pickled. Of two jobs with one key, that which was asked for earlier
        is cancelled. After `seconds` of work a job ends with the results so far. Raises Busy.
        """
        job = _Job(deque(calls), priority, key, asked_at or monotonic(), seconds, next(self._turns))
        with self._lock:
            for twin in [one for one in self._jobs if key is not None and one.key == key]:
                min(twin, job, key=lambda one: one.asked_at).future.cancel()
            if job.future.cancelled():
                return job.future
            if sum(one.priority == priority for one in self._jobs) >= QUEUE_LIMITS[priority]:
                raise Busy
            self._jobs.append(job)
            job.future.add_done_callback(lambda _: self._remove(job))
            if self._idle:  # The one that was used last, whose caches are warm.
                threading.Thread(
                    target=self._run_jobs, args=[self._idle.pop()], daemon=True
                ).start()
        while not (self._has_processes or job.future.done()):
            _advance(job, _outcome)
        return job.future

    def _remove(self, job: _Job) -> None:
        with self._lock:
            self._jobs.remove(job)

    def _run_jobs(self, process: "_Process") -> None:
        while True:
            with self._lock:
                waiting = (one for one in self._jobs if not one.is_running)
                job = min(waiting, key=lambda one: (one.priority, one.turn), default=None)
                if job is None:
                    self._idle.append(process)
                    return
                job.is_running = True
            _advance(job, process.outcome)
            job.turn, job.is_running = next(self._turns), False


def _advance(job: _Job, outcome: Callable[[bytes], bytes]) -> None:
    with suppress(InvalidStateError):  # It was cancelled meanwhile.
        try:
            if job.calls:
                result, seconds = _unpack(outcome(pickle.dumps(job.calls.popleft())))
                job.results.append(result)
                job.seconds_left -= seconds
        except Exception as error:
            job.future.set_exception(error)
        else:
            if not job.calls or job.seconds_left <= 0:
                job.future.set_result(job.results)


def _outcome(call: bytes) -> bytes:
    started = monotonic()
    try:
        return pickle.dumps((pickle.loads(call)(), monotonic() - started, None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        # In parts, since pickle cannot rebuild an exception that has arguments of its own.
        return pickle.dumps((None, 0, (type(error), error.args, vars(error))))


def _unpack(outcome: bytes) -> tuple[Any, float]:
    result, seconds, failure = pickle.loads(outcome)
    if failure:
        kind, args, attributes = failure
        error = kind.__new__(kind, *args)
        vars(error).update(attributes)
        raise error
    return result, seconds


class _Process:
    def __init__(self, niceness: int, limits: Limits | None) -> None:
        self._niceness, self._limits = niceness, limits
        self._child: SpawnProcess | None = None

    def outcome(self, call: bytes) -> bytes:
        if self._limits:
            with closing(self):
                return self._send(call)
        with suppress(Crashed):
            return self._send(call)
        return self._send(call)

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            child.join()

    def _send(self, call: bytes) -> bytes:
        child = self._child = self._child or self._start()
        deadline = monotonic() + CALL_SECONDS
        with suppress(EOFError, OSError, psutil.Error):
            self._pipe.send_bytes(call)
            while monotonic() < deadline and not (self._limits and self._limits.are_passed(child)):
                if self._pipe.poll(WATCH_SECONDS):
                    return self._pipe.recv_bytes()
        self.close()
        raise Crashed

    def _start(self) -> SpawnProcess:
        self._pipe, far_end = multiprocessing.Pipe()
        with far_end:  # A fork would copy locks and sockets.
            child = SpawnProcess(target=_serve, args=[far_end, self._niceness], daemon=True)
            child.start()
        return child


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    become_worker(os.getppid(), niceness)
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_outcome(pipe.recv_bytes()))


def become_worker(parent_id: int, niceness: int) -> None:
    """Lower this process's priority, and end it with its parent, even in the middle of a call."""
    parent = psutil.Process(parent_id)

    def exit_with_parent() -> None:
        parent.wait()
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
