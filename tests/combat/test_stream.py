"""The stream route of a real server, read as a browser reads it."""

from contextlib import contextmanager

import httpx
import psycopg
import pytest

IMPORTS = "from combat.models import Battle\nfrom web.stream import *\n"


def address_of(site, battle):
    return site.url + site.python(f"{IMPORTS}print(stream_url(Battle({battle})))")


def announce(site, *changes, roll_back=False):
    site.python(
        "from django.db import transaction\n"
        f"{IMPORTS}"
        "with transaction.atomic():\n"
        f"    for pk, version in {changes}: announce(Battle(pk) if pk else Battle, version)\n"
        f"    transaction.set_rollback({roll_back})"
    )


@contextmanager
def listening(address):
    """The stream's events as (name, data), once it has opened."""
    with httpx.stream("GET", address, timeout=60) as response:
        assert response.headers["content-type"] == "text/event-stream"
        lines = filter(None, response.iter_lines())
        pairs = zip(lines, lines, strict=True)
        events = ((name.removeprefix("event: "), data[5:].strip()) for name, data in pairs)
        assert next(events) == ("beat", "")
        yield events


def next_of(events, wanted):
    """Gives up after a minute of heartbeats."""
    return next(data for _, (name, data) in zip(range(6), events, strict=False) if name == wanted)


def test_a_stream_needs_an_address_that_the_site_signed(site):
    address = address_of(site, 41)
    assert httpx.get(address.replace("-41.", "-42.")).status_code == 404
    assert httpx.get(f"{site.url}/streams/41").status_code == 404
    assert httpx.get(f"{site.url}/streams/%00é").status_code == 404
    assert httpx.post(address).status_code == 405


@pytest.mark.postgres
def test_a_stream_hears_from_other_processes_of_its_own_battles_committed_changes(site):
    with listening(address_of(site, 900_001)) as events:
        announce(site, (900_001, 6), roll_back=True)
        announce(site, (900_002, 7))
        announce(site, (900_001, 8))
        assert next_of(events, "version") == "8"


def test_on_either_database_a_jobs_process_reaches_one_row_or_all_of_a_model(site):
    with listening(address_of(site, 900_003)) as events:
        for row in (900_003, None):
            announce(site, (row, None))
            assert next_of(events, "check") == ""


@pytest.mark.postgres
def test_after_losing_the_database_a_stream_asks_its_page_to_check(own_site):
    with listening(address_of(own_site, 1)) as events:
        announce(own_site, (1, 2))
        assert next_of(events, "version") == "2"
        with psycopg.connect(own_site.environment["DATABASE_URL"]) as database:
            database.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        assert next_of(events, "check") == ""
        announce(own_site, (1, 3))
        assert next_of(events, "version") == "3"


def test_stopping_the_server_ends_its_streams_cleanly(own_site):
    with listening(address_of(own_site, 1)) as events:
        own_site.stop()
        assert {name for name, _ in events} <= {"beat", "check"}
    assert "Traceback" not in own_site.log.read_text()
    own_site.start()
