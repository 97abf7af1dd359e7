"""A real server on Postgres with two workers, and timing as ratios to the trivial view.

with bench_site() as site:
    client = signed_in(site, "player")
    report(measure({TRIVIAL: get(client, "/trivial/"), "rules": get(client, "/rules/")}))
"""

import os
import platform
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import httpx

from tests.server import Site, scratch_database

TRIVIAL = "trivial view"
HTMX = {"HX-Request": "true"}


@contextmanager
def bench_site():
    """A new site in a scratch database beside DATABASE_URL's."""
    if not os.environ.get("DATABASE_URL"):
        sys.exit("Set DATABASE_URL to a Postgres whose user may create databases.")
    with tempfile.TemporaryDirectory() as folder, scratch_database() as database_url:
        site = Site(Path(folder), database_url)
        site.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
        site.start()
        try:
            yield site
        finally:
            site.stop()


def signed_in(site, username, language="ru"):
    """A keep-alive client with a session of this user, who is made if he is new."""
    session = site.python(
        "from django.test import Client\n"
        "from accounts.models import User\n"
        "client = Client()\n"
        f"user, _ = User.objects.get_or_create(username={username!r})\n"
        "client.force_login(user, 'django.contrib.auth.backends.ModelBackend')\n"
        "print(client.cookies['sessionid'].value)"
    )
    client = httpx.Client(
        base_url=site.url,
        cookies={"sessionid": session},
        headers={"Accept-Language": language},
        timeout=60,
    )
    client.get("/trivial/").raise_for_status()
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    return client


def get(client, path, **options):
    return lambda: client.get(path, **options).raise_for_status()


def measure(cases, rounds=200, warm_up=20):
    """Each case's times in seconds. The cases take turns, so that noise falls on all alike."""
    times = {name: [] for name in cases}
    for _ in range(warm_up + rounds):
        for name, request in cases.items():
            started = time.perf_counter()
            request()
            times[name].append(time.perf_counter() - started)
    return {name: taken[warm_up:] for name, taken in times.items()}


def report(times, targets=None, baseline=TRIVIAL):
    """Print medians and their ratios to the baseline's. True if every target holds."""
    targets, base, holds = targets or {}, median(times[baseline]), True
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{'':<36}{'median ms':>10}{'p95 ms':>9}{'ratio':>7}")
    for name, taken in times.items():
        middle, p95 = median(taken), quantiles(taken, n=20)[-1]
        verdict = ""
        if name in targets:
            is_met = middle / base <= targets[name]
            holds &= is_met
            verdict = f"  {'within' if is_met else 'OVER'} {targets[name]}"
        print(f"{name:<36}{middle * 1000:>10.2f}{p95 * 1000:>9.2f}{middle / base:>7.2f}{verdict}")
    return holds
