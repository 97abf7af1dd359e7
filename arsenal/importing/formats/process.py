"""Reading a file in a process of its own, which ends at the limits of memory and time.

A few kilobytes can make any of these libraries fill the memory or loop, and no check of the
file beforehand finds every way.
"""

import warnings
from functools import partial
from importlib import import_module

from arsenal.importing.formats.archives import unpack
from arsenal.importing.formats.grid import Sheet
from arsenal.importing.formats.limits import (
    MAX_MEMORY,
    MAX_SECONDS,
    TOO_LARGE_OPENED,
    BadFile,
)
from arsenal.values.errors import gettext_noop
from web.pool import Crashed, Limits, Pool, Priority

_NOT_A_TABLE = gettext_noop(
    "This is not a table. Use XLSX, XLS, ODS, DOCX, HTML, Markdown, CSV or JSON."
)
_DAMAGED = gettext_noop(
    "The file is damaged, has a password, or is an old Word file (DOC). "
    "Open it and save it again as XLSX or DOCX."
)
# Not the site's pool, where the computer's moves would wait for a slow file.
_readers = Pool(2, niceness=0, limits=Limits(MAX_MEMORY, MAX_SECONDS))


def read_in_subprocess(kind: str, content: bytes | str, encoding: str = "") -> list[Sheet]:
    """The sheets, or BadFile. The kind is "zip", or the name of a module here."""
    job = _readers.submit([partial(read_here, kind, content, encoding)], Priority.PAGE)
    try:
        return job.result()[0]
    except Crashed:
        raise BadFile(TOO_LARGE_OPENED) from None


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
