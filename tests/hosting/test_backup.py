import gzip
import json
from io import BytesIO

import httpx
import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from osechka.backup import saving
from osechka.backup.restoring import BadBackup, restore_backup
from tests.combat.helpers import bare_battle
from tests.conftest import client_of
from tests.server import Site, scratch_database
from tests.warbands.helpers import warband_of

pytestmark = pytest.mark.django_db(transaction=True)


def unpack(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def pack(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


def backup():
    target = BytesIO()
    saving.save_backup(target)
    return target.getvalue()


def contents(data):
    """Every table's fields, counter and rows: all but the header, which has the time."""
    return unpack(data)[1:]


@pytest.fixture
def used_site(owner, stranger, ruleset):
    warband = warband_of(owner, "leader sword pistol", name="Ёж 🎲 <b>")
    ruleset.editors.add(stranger)
    battle = bare_battle(ruleset, state={"turn": 1})
    battle.seats.create(side=0, user=owner, warband=warband)
    LogEntry.objects.log_actions(owner.pk, [warband], action_flag=1)
    client_of(owner)


@pytest.mark.usefixtures("used_site")
def test_a_round_trip_changes_nothing_and_reuses_no_id():
    deleted_id = User.objects.create_user("gone").pk
    User.objects.filter(pk=deleted_id).delete()
    joined = list(User.objects.order_by("pk").values_list("date_joined"))
    saved = backup()
    User.objects.create_user("latecomer")

    restore_backup(BytesIO(saved))
    assert contents(backup()) == contents(saved)
    assert list(User.objects.order_by("pk").values_list("date_joined")) == joined
    assert User.objects.create_user("next").pk == deleted_id + 1


def test_a_backup_is_of_one_moment_and_holds_no_writer_up(owner, monkeypatch):
    last_id = saving.last_id

    def write_meanwhile(model):
        if model._meta.label == "accounts.User":
            other = connections.create_connection("default")
            other.cursor().execute("UPDATE accounts_user SET email = 'late@example.org'")
            other.close()
        return last_id(model)

    monkeypatch.setattr(saving, "last_id", write_meanwhile)
    assert b"late@example.org" not in gzip.decompress(backup())
    assert User.objects.get().email == "late@example.org"


@pytest.mark.slow
def test_a_backup_of_an_earlier_schema_is_migrated_forward(owner):
    header, *lines, footer = unpack(backup())
    header["migrations"] = [pair for pair in header["migrations"] if pair[0] != "sessions"]
    lines = [line for line in lines if "sessions.session" not in str(line)]
    restore_backup(BytesIO(pack([header, *lines, footer])))

    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes()) == []
    assert client_of(owner).get("/accounts/").status_code == 200


def without_the_owner(data):
    *lines, footer = unpack(data)
    kept = [line for line in lines if not (isinstance(line, list) and "owner" in line)]
    return pack([*kept, {"rows": footer["rows"] - 1}])


def with_header(**changes):
    return lambda data: pack([unpack(data)[0] | changes, *contents(data)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "not an Osechka backup"),
        (lambda data: b"plain text", "damaged"),
        (lambda data: data[:-20], "damaged"),
        (lambda data: pack(unpack(data)[:-1]), "incomplete"),
        (without_the_owner, "refused"),
        (with_header(version=2), "newer version"),
        (with_header(migrations=[["accounts", "9999_future"]]), "newer version"),
    ],
)
@pytest.mark.usefixtures("used_site")
def test_a_broken_file_changes_nothing(damage, message):
    broken = damage(backup())
    User.objects.create_user("latecomer")
    before = contents(backup())
    with pytest.raises(BadBackup, match=message):
        restore_backup(BytesIO(broken))
    assert contents(backup()) == before


@pytest.mark.slow
def test_a_used_site_is_replaced_only_when_asked(owner, tmp_path):
    path = tmp_path / "club.gz"
    call_command("backup", path)
    assert path.stat().st_mode & 0o777 == 0o600
    User.objects.create_user("latecomer")
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", path)
    call_command("restore", path, replace=True)
    assert list(User.objects.all()) == [owner]


def test_a_missing_file_or_folder_is_named(tmp_path):
    for command in ("backup", "restore"):
        with pytest.raises(CommandError, match="missing"):
            call_command(command, tmp_path / "missing" / "club.gz")


@pytest.mark.slow
def test_a_club_moves_from_sqlite_and_its_guests_are_still_known(tmp_path):
    old = Site(tmp_path / "old")
    old.run("cleanup", check=True)
    session = old.python("""
from accounts.models import User
from tests.conftest import client_of
from tests.warbands.helpers import warband_of
guest = User.objects.create_user("guest-abc", is_guest=True)
warband_of(guest, "leader sword", name="Переселенцы")
print(client_of(guest).session.session_key)
""")
    saved = old.run("backup", "-", check=True).stdout

    with scratch_database() as database_url:
        new = Site(tmp_path, database_url)
        new.run("restore", "-", input=saved, check=True)
        assert contents(new.run("backup", "-", check=True).stdout) == contents(saved)
        new.start()
        try:
            page = httpx.get(f"{new.url}/warbands/", cookies={"sessionid": session})
        finally:
            new.stop()
    assert "Переселенцы" in page.text
