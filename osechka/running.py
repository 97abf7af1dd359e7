"""Keeping a second server, a restore and an upgrade away from a site that is running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

STOP_FIRST = "The site is running, and nothing was changed. Stop it and its workers first."
# A lock would be lost when Postgres restarts, but each new connection is named for its process.
# Those of version 1.0.0 have no name.
OTHER_PROCESSES = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
    AND (starts_with(application_name, 'osechka ') OR application_name = '' AND usename = user)
    AND application_name <> current_setting('application_name')
"""


@contextmanager
def server_lock(refusal: str = STOP_FIRST) -> Iterator[None]:
    """Held by the one server that SQLite can have: it cannot tell one of another's battles."""
    if connection.vendor != "sqlite":
        yield
        return
    try:
        lock = FileLock(settings.DATA_DIR / "serve.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(refusal) from None
    with lock:
        yield


def require_no_other_process() -> None:
    """It sees what `server_lock` does not: workers, Postgres, and a server of version 1.0.0."""
    if connection.vendor == "sqlite":
        connection.close()
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=1)) as probe:
            try:
                probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise CommandError(STOP_FIRST) from None
        return
    with connection.cursor() as cursor:
        cursor.execute(OTHER_PROCESSES)
        if cursor.fetchone():
            raise CommandError(STOP_FIRST)
