"""Seconds of calculation, handed to the site's pool: for a request, or in the background.

A call is a `functools.partial` of a module's function, which needs no database and no language.
"""

import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from functools import cache
from math import inf
from typing import Any, TypeVar

from django.conf import settings
from django.db import close_old_connections, connection
from django.http import HttpRequest

from web.pool import QUEUE_LIMITS, Pool, Priority

T = TypeVar("T")
# `run_in_pool`, with its request and priority filled in by a view.
Calculate = Callable[[Iterable[Callable[[], Any]]], list[Any]]

# The server has a spare thread for each request that can be waiting.
MOST_WAITING = sum(QUEUE_LIMITS[one] for one in (Priority.BATTLE, Priority.PAGE, Priority.LIST))
# Keys of a request's environ.
REQUEST_SEMAPHORE = "osechka.semaphore"  # It is held while the request is served.
ARRIVED_AT = "osechka.arrived_at"  # A request may overtake an earlier one on its way to the pool.
GONE = "osechka.gone"  # In its ASGI scope: an event that is set when the client hangs up.
POLL_SECONDS = 0.1


class Dropped(Exception):
    """The request's sender has gone, or has asked again."""


@cache
def site_pool() -> Pool:
    return Pool(settings.POOL_PROCESSES, settings.NICENESS)


def run_in_pool(
    request: HttpRequest,
    calls: Iterable[Callable[[], T]],
    priority: Priority,
    *,
    replaces: Hashable = None,
    seconds: float = inf,
) -> list[T]:
    """Wait for the calls' results, outside any transaction. Raises Busy or Dropped, for a 429.

    The same browser's earlier request with this `replaces` is dropped.
    """
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    key = (browser, replaces) if browser and replaces else None
    job = site_pool().submit(calls, priority, key, seconds, request.META.get(ARRIVED_AT))
    if not job.done():
        _wait(request, job)
    if job.cancelled():
        raise Dropped
    return job.result()


def has_gone(request: HttpRequest) -> bool:
    gone = request.META.get("asgi.scope", {}).get(GONE)
    return gone is not None and gone.is_set()


def _wait(request: HttpRequest, job: Future[Any]) -> None:
    """It releases the request's semaphore and database connection meanwhile."""
    semaphore = request.META.get(REQUEST_SEMAPHORE) or threading.Semaphore(0)
    ended = threading.Event()
    job.add_done_callback(lambda _: ended.set())
    connection.close()
    semaphore.release()
    while not ended.wait(POLL_SECONDS):
        if has_gone(request):
            job.cancel()
    semaphore.acquire()


def run_in_background(call: Callable[[], T], priority: Priority = Priority.BACKGROUND) -> T:
    """Wait for the call's result, where no request does, with no database connection held."""
    job = site_pool().submit([call], priority)
    if not job.done():
        close_old_connections()
    return job.result()[0]
