"""Seconds of calculation, handed to the site's pool: for a request, or in the background.

A call is a `functools.partial` of a module's function, which needs no database and no language.
"""

import logging
import threading
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from contextlib import closing
from functools import cache
from math import inf
from time import monotonic
from typing import Any, TypeVar

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from web.clients import has_gone
from web.pool import QUEUE_LIMITS, Busy, Pool, Priority
from web.refusals import refusal

T = TypeVar("T")
# `run_in_pool`, with its request and priority filled in by a view.
Calculate = Callable[[Iterable[Callable[[], Any]]], list[Any]]

# The server has a spare thread for each request that can be waiting.
MOST_WAITING = sum(
    room for priority, room in QUEUE_LIMITS.items() if priority != Priority.BACKGROUND
)
REQUEST_SEMAPHORE = (
    "osechka.places"  # In a request's environ: the semaphore that it holds while it is served.
)
_ARRIVAL = "osechka.arrival"  # A request may overtake an earlier one on its way to the pool.
GLANCE_SECONDS = 0.1

log = logging.getLogger(__name__)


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
    """Wait for the calls' results, outside any transaction. The middleware answers a refusal.

    The same browser's earlier request with this `replaces` is dropped.
    """
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    key = (browser, replaces) if browser and replaces else None
    job = site_pool().submit(calls, priority, key, seconds, request.META.get(_ARRIVAL))
    if not job.done():
        _wait(request, job)
    if job.cancelled():
        raise Dropped
    return job.result()


def _wait(request: HttpRequest, job: Future[Any]) -> None:
    """Others have the request's place and its database connection meanwhile."""
    ended, places = threading.Event(), request.META.get(REQUEST_SEMAPHORE) or threading.Semaphore(0)
    job.add_done_callback(lambda _: ended.set())
    connection.close()
    places.release()
    while not ended.wait(GLANCE_SECONDS):
        if has_gone(request):
            job.cancel()
    places.acquire()


def in_background(call: Callable[[], T], key: Hashable, then: Callable[[T | None], object]) -> None:
    """`then` gets the result, or None if the call failed, in a thread that may use the database.

    It is not called if a later job of this key has taken this one's place. Raises Busy.
    """
    job = site_pool().submit([call], Priority.BACKGROUND, key)

    def finish() -> None:
        if error := job.exception():
            log.error("A calculation failed.", exc_info=error)
        then(None if error else job.result()[0])

    def finish_apart() -> None:
        with closing(connection):
            if not job.cancelled():
                finish()

    if settings.POOL_PROCESSES:
        job.add_done_callback(lambda _: threading.Thread(target=finish_apart, daemon=True).start())
    else:
        finish()


class HeavyWorkMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        request.META[_ARRIVAL] = monotonic()

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        title = gettext("Let the barrel cool")
        if isinstance(error, Busy):
            advice = gettext("The calculator is busy. Try again in a few seconds.")
            response = refusal(request, 429, title, advice)
            response["Retry-After"] = 5
            return response
        if isinstance(error, Dropped):
            return refusal(request, 429, title, gettext("A newer request took this one’s place."))
        return None
