"""Reading a file in a process of its own, which ends at the limits of memory and time.

A few kilobytes can make any of these libraries fill the memory or loop, and no check of the
file beforehand finds every way.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import warnings
from importlib import import_module

import psutil

from arsenal.importing.formats.archives import unpack
from arsenal.importing.formats.grid import Sheet
from arsenal.importing.formats.limits import (
    MAX_MEMORY,
    MAX_SECONDS,
    TOO_LARGE_OPENED,
    BadFile,
)
from arsenal.values.errors import gettext_noop

_NOT_A_TABLE = gettext_noop(
    "This is not a table. Use XLSX, XLS, ODS, DOCX, HTML, Markdown, CSV or JSON."
)
_DAMAGED = gettext_noop(
    "The file is damaged, has a password, or is an old Word file (DOC). "
    "Open it and save it again as XLSX or DOCX."
)
_PAST_A_LIMIT = 3  # an exit status
_readers = threading.BoundedSemaphore(2)


def read_in_subprocess(kind: str, content: bytes | str, encoding: str = "") -> list[Sheet]:
    """The sheets, or BadFile. The kind is "zip", or the name of a module here."""
    with _readers:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((kind, content, encoding)),
            stdout=subprocess.PIPE,
        )
    if done.returncode:
        raise BadFile(TOO_LARGE_OPENED)
    outcome: list[Sheet] | BadFile = pickle.loads(done.stdout)
    if isinstance(outcome, BadFile):
        raise outcome
    return outcome


def read_here(kind: str, content: bytes | str, encoding: str = "") -> list[Sheet]:
    try:
        source: object = content
        if kind == "zip" and isinstance(content, bytes):
            source = parts = unpack(content)
            kind = _kind_of(parts)
        options = {"encoding": encoding} if kind == "xls" else {}
        with warnings.catch_warnings(action="ignore"):  # about features that a library drops
            return list(import_module(f"{__package__}.{kind}").read(source, **options))
    except (BadFile, ImportError):
        raise
    except MemoryError as error:
        raise BadFile(TOO_LARGE_OPENED) from error
    except Exception as error:  # A damaged file can make a library raise anything.
        raise BadFile(_DAMAGED) from error


def _kind_of(parts: dict[str, bytes]) -> str:
    types = parts.get("[Content_Types].xml", b"")
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        return "ods"
    if b"wordprocessingml.document.main" in types:
        return "docx"
    if b"spreadsheetml" in types and "xl/workbook.bin" not in parts:
        return "xlsx"
    raise BadFile(_NOT_A_TABLE)


def _watch() -> None:
    while psutil.Process().memory_info().rss < MAX_MEMORY and time.process_time() < MAX_SECONDS:
        time.sleep(0.02)
    os._exit(_PAST_A_LIMIT)


def _main() -> None:
    threading.Thread(target=_watch, daemon=True).start()
    if sys.platform == "linux":  # Here the system also stops what is too quick for the watch.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (2 * MAX_MEMORY, 2 * MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (2 * MAX_SECONDS, 2 * MAX_SECONDS))
    try:
        pickle.dump(read_here(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except BadFile as refusal:
        pickle.dump(refusal, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
