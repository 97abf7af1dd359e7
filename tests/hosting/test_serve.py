"""`osechka serve`, as a real process."""

import asyncio
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import psycopg
import pytest
from django.core.management import CommandError, call_command

from osechka import network
from osechka.management.commands import serve
from tests.conftest import PASSWORD
from tests.server import Site, free_port, new_site, scratch_database

TOO_MUCH = 12 * 2**20 + 1


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A site served to the club, whose network is played by loopback."""
    with scratch_database() as database_url:
        site = Site(tmp_path_factory.mktemp("club"), database_url)
        site.start("--lan", "--host", "127.0.0.1")
        yield site
        site.stop()


def test_it_prints_its_address_and_a_qr_code(club):
    first, *code = club.log.read_text().splitlines()[:12]
    assert first == f"Osechka is at {club.url}/"
    assert all("█" in line for line in code)


def test_the_printed_link_makes_an_admin_and_is_never_logged(club):
    [link] = re.findall(r"http\S+first-admin\S+", club.log.read_text())
    with httpx.Client() as browser:
        token = browser.get(link).cookies["csrftoken"]
        fields = {"username": "keeper", "password1": PASSWORD, "password2": PASSWORD}
        assert browser.post(link, data=fields).status_code == 403
        browser.post(link, data=fields | {"csrfmiddlewaretoken": token})
        assert browser.get(f"{club.url}/admin/").status_code == 200
    assert httpx.get(link).status_code == 404
    assert httpx.get(f"{link}mistyped").status_code == 404

    log = club.log.read_text()
    assert "127.0.0.1 POST /accounts/first-admin/<slug:token>/ 302" in log
    assert log.count(link.split("/")[-2]) == 1


def test_only_a_trusted_proxy_may_name_the_client(club):
    for source, claimed in [("127.0.0.1", "127.0.0.8"), ("127.0.0.2", "127.0.0.9")]:
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as client:
            client.get(f"{club.url}/robots.txt", headers={"X-Forwarded-For": claimed})
    assert re.findall(r"(\S+) GET /robots", club.log.read_text()) == ["127.0.0.8", "127.0.0.2"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused(club, chunked):
    body = bytes(TOO_MUCH)
    response = httpx.post(f"{club.url}/api/v1/odds", content=iter([body]) if chunked else body)
    assert response.status_code == 413
    assert "12 MB" in response.json()["detail"]


def test_large_headers_are_refused(club):
    assert httpx.get(club.url, headers={"Cookie": "a" * 2**21}).status_code == 431


@pytest.mark.postgres
def test_it_answers_at_once_after_losing_every_database_connection(club):
    def health(_):
        return httpx.get(f"{club.url}/healthz").status_code

    with ThreadPoolExecutor(20) as threads:
        assert set(threads.map(health, range(40))) == {200}
    with psycopg.connect(club.environment["DATABASE_URL"]) as admin:
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    assert set(map(health, range(6))) == {200}


def test_a_port_in_use_is_one_clear_line(club):
    result = club.run("serve", "--port", club.port, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Port {club.port} is in use.")


@pytest.mark.sqlite
def test_a_second_server_on_one_sqlite_folder_is_refused(club):
    result = club.run("serve", "--port", 0, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Osechka is already running on {club.data}")


@pytest.mark.slow
def test_a_running_site_is_not_restored_over(club):
    saved = club.run("backup", "-", check=True).stdout
    with httpx.Client(base_url=club.url, follow_redirects=True) as guest:
        token = guest.get("/").cookies["csrftoken"]
        battle = guest.post("/battles/try/", headers={"X-CSRFToken": token}).url
        result = club.run("restore", "--replace", "-", input=saved)
        assert (result.returncode, result.stderr[:19]) == (1, b"The site is running")
        assert guest.get(battle).status_code == 200


@pytest.mark.slow
def test_listening_everywhere_includes_ipv4_and_its_proxy(tmp_path):
    with new_site(tmp_path) as site:
        site.start("--host", "::")
        try:
            [address] = re.findall(r"Osechka is at (\S+)", site.log.read_text())
            httpx.get(f"{address}robots.txt", headers={"X-Forwarded-For": "127.0.0.8"})
        finally:
            site.stop()
    assert "127.0.0.8 GET /robots.txt 200" in site.log.read_text()


def test_on_windows_the_loop_is_one_that_survives_a_failed_accept(monkeypatch):
    configs = []
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: configs.append(server.config))
    serve.run_server(None, workers=1)
    assert configs[0].get_loop_factory() is asyncio.SelectorEventLoop


def test_an_unreachable_database_is_one_clear_line(tmp_path):
    site = Site(tmp_path, f"postgres://osechka:hidden@127.0.0.1:{free_port()}/osechka")
    result = site.run("serve", text=True)
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.startswith("Cannot reach the database")) == (1, True)
    assert "hidden" not in line


def test_a_bad_database_url_is_one_clear_line(tmp_path):
    result = Site(tmp_path, "nonsense").run("serve", text=True)
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.startswith("DATABASE_URL must")) == (2, True)


@pytest.mark.sqlite
def test_several_workers_need_postgres(db):
    with pytest.raises(CommandError, match="SQLite serves one worker"):
        call_command("serve", workers=2)


@pytest.mark.slow
def test_processes_that_start_together_set_the_site_up_once(tmp_path):
    with scratch_database() as database_url, ThreadPoolExecutor() as threads:
        site = Site(tmp_path, database_url)
        results = list(threads.map(site.run, ["cleanup"] * 3))
        assert [(result.returncode, result.stderr) for result in results] == [(0, b"")] * 3
        count = "from warbands.models import Warband; print(Warband.objects.count())"
        assert site.python(count) == "8"  # the standard rules’ four, and the example’s


def test_the_club_network_is_told_from_other_interfaces(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.2",
        "wlan0": "10.1.0.2",
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in addresses}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    assert network.lan_addresses() == ["10.1.0.2", "172.17.0.1"]
