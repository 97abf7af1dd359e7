"""A full disk, played by a limit on the size of the files that a process may write."""

import gzip
import resource
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest
from django.db import OperationalError

from tests.server import new_site, running_site
from web import disk

NO_ROOM = (1024, resource.RLIM_INFINITY)
# The limit is put on first, and the system is made to report no free space.
FULL = f"""
import resource, shutil, sys, types
from osechka.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, {NO_ROOM})
shutil.disk_usage = lambda path: types.SimpleNamespace(free=0)
sys.exit(main())
"""


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_running_site_is_still_read_and_says_why_it_cannot_save(tmp_path):
    with running_site(tmp_path) as site, httpx.Client(base_url=site.url) as guest:
        guest.headers["X-CSRFToken"] = guest.get("/").cookies["csrftoken"]
        battle = guest.post("/battles/try/").headers["Location"]
        server = psutil.Process(site.process.pid)
        server.rlimit(resource.RLIMIT_FSIZE, NO_ROOM)

        for page in (battle, f"{battle}log.txt", "/arsenal/default/export.csv"):
            assert guest.get(page).status_code == 200
        page = guest.post("/battles/try/")
        assert (page.status_code, "disk is full" in page.text) == (507, True)
        tap = guest.post("/battles/try/", headers={"HX-Request": "true", "Accept-Language": "ru"})
        assert (tap.status_code, tap.text[:24]) == (507, "На диске сайта нет места")
        health = guest.get("/healthz")
        assert (health.status_code, health.text) == (503, "disk full\n")

        server.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert guest.post("/battles/try/").status_code == 302


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_stopped_site_is_backed_up_and_other_commands_name_the_cause(tmp_path):
    with new_site(tmp_path) as site:
        site.command[1:] = ["-B", "-c", FULL]
        refused = site.run("cleanup", text=True)
        [line] = refused.stderr.splitlines()
        assert (refused.returncode, line.startswith("The disk is full")) == (1, True)
        assert b"demo-raiders" in gzip.decompress(site.run("backup", "-", check=True).stdout)


def test_health_fails_before_any_write_does_and_recovers(client, db, monkeypatch):
    for free, status in [(0, 503), (2**30, 200)]:
        monkeypatch.setattr("shutil.disk_usage", lambda _, free=free: SimpleNamespace(free=free))
        assert client.get("/healthz").status_code == status


def test_a_full_disk_under_postgres_is_told_from_other_failures():
    def wrapped(cause):
        error = OperationalError()
        error.__context__ = cause
        return error

    assert disk.is_out_of_space(wrapped(psycopg.errors.DiskFull()))
    assert not disk.is_out_of_space(wrapped(psycopg.errors.AdminShutdown()))
