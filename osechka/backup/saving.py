"""Writing a backup, row by row, from one snapshot of a site that may be running."""

import gzip
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from osechka.backup.format import FORMAT, NAME, encode_line, stored_fields, stored_models
from osechka.backup.sequences import last_id
from osechka.schema import applied_migrations, models_after
from web.disk import is_disk_full

WAL_INDEX_BYTES = 32_768


def allow_reading_on_full_disk() -> None:
    """SQLite shares a database through a file, which a stopped site lacks. Alone, it needs none."""
    if connection.vendor == "sqlite" and is_disk_full():
        file = Path(connection.settings_dict["NAME"])
        index = Path(f"{file}-shm")
        if not index.exists() or index.stat().st_size < WAL_INDEX_BYTES:
            connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA locking_mode=EXCLUSIVE"
            if os.name == "posix":  # A recent SQLite opens that file before the pragma is run.
                connection.settings_dict["NAME"] = f"{file.absolute().as_uri()}?vfs=unix-excl"


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees the same moment, and no writer waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")  # atomic() would take the write lock.
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield


def save_backup(target: IO[bytes]) -> int:
    """Save the schema that the database has, which may be older. Returns the number of rows."""
    count = 0
    with snapshot(), gzip.GzipFile("", "wb", 6, target) as packed:
        applied = applied_migrations()
        header = {
            "format": NAME,
            FORMAT.key: FORMAT.version,
            "osechka": version("osechka"),
            "made_at": timezone.now(),
            "migrations": sorted(applied),
            # Sessions are signed with it, and a guest has nothing but his session.
            "secret_key": settings.SECRET_KEY,
        }
        packed.write(encode_line(header))
        for label, model in sorted(stored_models(models_after(applied)).items()):
            fields = list(stored_fields(model))
            packed.write(encode_line({"model": label, "fields": fields, "last_id": last_id(model)}))
            for row in model._base_manager.order_by("pk").values_list(*fields).iterator(200):
                packed.write(encode_line(row))
                count += 1
        packed.write(encode_line({"rows": count}))
    return count


def save_backup_file(path: Path) -> int:
    """A backup that fails half-way leaves the last good one in its place."""
    if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
        with path.open("wb") as target:
            return save_backup(target)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as draft:
            rows = save_backup(draft)
            draft.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    return rows
