"""Unpacking XLSX, DOCX and ODS files within the limits."""

import io
import re
import zipfile

from arsenal.importing.formats.limits import MAX_UNPACKED_BYTES, TOO_LARGE_OPENED, BadFile

MAX_PARTS = 200
# Office's Strict files differ from its usual ones only in namespaces, as far as tables go.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def unpack(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise BadFile(TOO_LARGE_OPENED)
        unpacked = {}
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # The other methods unpack without a bound.
            with archive.open(part) as stream:  # Asking for all of it would trust the stream.
                unpacked[part.filename] = _STRICT.sub(_USUAL, stream.read(part.file_size + 1))
        return unpacked


def packed(parts: dict[str, bytes]) -> io.BytesIO:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content
