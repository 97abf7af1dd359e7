"""Telling a full disk from other failures, and knowing whether the site can save."""

import errno
import shutil
import time

from django.conf import settings

NO_SPACE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# The last two are how SQLite meets a quota, and no room for its index of the log.
SQLITE_NO_SPACE = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"}
POSTGRES_NO_SPACE = "53100"
LEAST_FREE_BYTES = 2**20
REMEMBERED_SECONDS = 60

_full_until = 0.0


def is_out_of_space(error: BaseException | None) -> bool:
    return error is not None and (
        getattr(error, "errno", None) in NO_SPACE
        or getattr(error, "sqlite_errorname", None) in SQLITE_NO_SPACE
        or getattr(error, "sqlstate", None) == POSTGRES_NO_SPACE
        or is_out_of_space(error.__context__)
    )


def note_failed_write() -> None:
    """Of a quota, or of the disk under Postgres, there is no other sign."""
    global _full_until
    _full_until = time.monotonic() + REMEMBERED_SECONDS


def is_disk_full() -> bool:
    free = shutil.disk_usage(settings.DATA_DIR).free
    return free < LEAST_FREE_BYTES or time.monotonic() < _full_until
