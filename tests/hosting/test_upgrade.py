"""A site of another version is looked at, backed up and upgraded."""

import gzip
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from io import BytesIO, StringIO
from pathlib import Path

import httpx
import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from osechka import upgrading
from osechka.backup import restoring
from osechka.schema import Schema, applied_migrations, site_schema
from tests.hosting.test_backup import backup, contents, unpack
from tests.server import Site, scratch_database

RELEASES = Path(__file__).parent.parent / "releases"
FIRST = RELEASES / "1.0.0" / "backup.gz"
OLDER = sorted({*RELEASES.glob("*/backup.gz")} - {RELEASES / version("osechka") / "backup.gz"})
LOOKING = [
    ["odds", "-"],
    ["match", "demo-raiders", "demo-raiders"],
    ["arsenal", "import", RELEASES / "1.0.0" / "tables.csv", "--dry-run"],
    ["playtest"],
    ["password", "keeper"],
    ["cleanup"],
    ["worker"],
]
UNMIGRATED_RESTORE = f"""
from osechka.backup import restoring
restoring.drop_site = restoring.migrate_to_current = lambda: None
restoring.restore_backup(open({str(FIRST)!r}, "rb"))
"""

pytestmark = pytest.mark.django_db(transaction=True)


def run(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue()


def tables_in(data):
    """By model, each with its counter and its rows, whatever the order of the fields."""
    tables = {}
    for line in contents(data)[:-1]:
        if isinstance(line, dict):
            fields, rows = line["fields"], []
            tables[line["model"]] = (sorted(fields), line["last_id"], rows)
        else:
            rows.append(dict(zip(fields, line, strict=True)))
    return tables


@pytest.fixture
def old_site(monkeypatch, settings, tmp_path):
    """Gives the database a release's own schema and data, and this version's again afterwards."""
    settings.DATA_DIR = tmp_path
    current = backup()

    def become(release=FIRST):
        with monkeypatch.context() as patch, release.open("rb") as source:
            patch.setattr(restoring, "migrate_to_current", lambda: None)
            restoring.restore_backup(source)

    yield become
    restoring.restore_backup(BytesIO(current))


@pytest.mark.slow
@pytest.mark.parametrize("release", OLDER, ids=lambda path: path.parent.name)
def test_an_older_site_is_only_read_until_it_is_upgraded(old_site, release, client, tmp_path):
    old_site(release)
    for command in LOOKING:
        with pytest.raises(CommandError, match=r"older version.*`osechka upgrade`"):
            run(*command)
    health = client.get("/healthz")
    assert (health.status_code, health.text) == (503, "database older than code\n")

    run("backup", tmp_path / "club.gz")
    printed = run("upgrade")
    [automatic] = tmp_path.glob("before-upgrade-*.gz")
    assert (str(automatic) in printed, automatic.stat().st_mode & 0o777) == (True, 0o600)
    # What that release wrote itself, it can restore.
    released = release.read_bytes()
    for saved in map(Path.read_bytes, (tmp_path / "club.gz", automatic)):
        assert unpack(saved)[0]["migrations"] == unpack(released)[0]["migrations"]
        assert unpack(saved)[0]["version"] == unpack(released)[0]["version"]
        assert tables_in(saved) == tables_in(released)

    assert client.get("/healthz").status_code == 200
    assert run("upgrade") == "The database is up to date.\n"
    assert list(tmp_path.glob("before-upgrade-*")) == [automatic]


@pytest.mark.slow
def test_an_upgrade_that_cannot_finish_changes_nothing(old_site, monkeypatch, tmp_path):
    old_site()
    before, migrate = applied_migrations(), upgrading.migrate_to_current

    def no_room(path):
        raise OSError(28, "No space left on device")

    def migrate_and_fail():
        migrate()
        raise OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(upgrading, "migrate_to_current", migrate_and_fail)
        with pytest.raises(CommandError, match="nothing changed"):
            run("upgrade")
    monkeypatch.setattr(upgrading, "save_backup_file", no_room)
    with pytest.raises(CommandError, match=r"No space left.*--no-backup"):
        run("upgrade")
    with closing(connection_as_of_the_first_release()) as server:
        server.execute("SELECT 1 FROM accounts_user").fetchall()
        with pytest.raises(CommandError, match="The site is running"):
            run("upgrade", "--no-backup")
    assert applied_migrations() == before

    # As that release leaves it, when it has restored its backup over an upgraded site.
    connection.cursor().execute("CREATE TABLE campaigns_campaign (id bigint)")
    assert run("upgrade", "--no-backup") == "Upgraded the database.\n"
    assert (site_schema(), list(tmp_path.glob("*.gz"))) == (Schema.CURRENT, [])


def connection_as_of_the_first_release():
    """Its server took no lock, and gave its connections no name."""
    if connection.vendor == "sqlite":
        return sqlite3.connect(connection.settings_dict["NAME"])
    parameters = connection.get_connection_params() | {"application_name": ""}
    return psycopg.connect(**parameters, autocommit=True)


@pytest.mark.slow
def test_a_newer_site_is_refused_but_can_be_restored_over(ruleset, client, tmp_path):
    run("backup", tmp_path / "before.gz")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE maps_layer (id bigint REFERENCES accounts_user (id))")
        cursor.execute("CREATE TABLE somebody_elses (id bigint)")
    MigrationRecorder(connection).record_applied("maps", "0001_initial")
    try:
        for command in (*LOOKING, ["upgrade"], ["serve", "--port", 0], ["backup", "-"]):
            with pytest.raises(CommandError, match="newer version"):
                run(*command)
        health = client.get("/healthz")
        assert (health.status_code, health.text) == (503, "database newer than code\n")
    finally:
        run("restore", "--replace", tmp_path / "before.gz")
    connection.cursor().execute("DROP TABLE somebody_elses")
    assert "maps_layer" not in connection.introspection.table_names()
    assert site_schema() is Schema.CURRENT


@pytest.mark.slow
def test_serve_saves_a_backup_says_where_and_upgrades(tmp_path):
    with scratch_database() as database_url:
        site = Site(tmp_path, database_url)
        site.python(UNMIGRATED_RESTORE)
        site.start()
        try:
            assert httpx.get(f"{site.url}/warbands/shared-by-link/").status_code == 200
        finally:
            site.stop()
    [saved] = site.data.glob("before-upgrade-*.gz")
    assert str(saved) in site.log.read_text()
    assert b"shared-by-link" in gzip.decompress(saved.read_bytes())


def test_an_idle_worker_counts_as_a_running_site(tmp_path):
    saved = tmp_path / "club.gz"
    saved.write_bytes(backup())
    with scratch_database() as database_url:
        site = Site(tmp_path, database_url)
        command = [*site.command, "worker"]
        with subprocess.Popen(command, env=site.environment, stdout=subprocess.PIPE) as worker:
            try:
                assert b"Waiting for jobs" in worker.stdout.readline()
                refused = site.run("restore", saved)
            finally:
                worker.terminate()
    assert b"The site is running" in refused.stderr


@pytest.mark.slow
def test_a_first_start_that_was_cut_short_is_finished_by_any_command(tmp_path):
    with scratch_database() as database_url:
        site = Site(tmp_path, database_url)
        site.python("django.core.management.call_command('migrate', 'arsenal', verbosity=0)")
        assert site.run("odds", "-", input=b"[]").stdout == b"[]\n"
    assert not list(site.data.glob("*.gz"))
