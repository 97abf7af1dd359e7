"""Reading a warband's file as people pass it on: saved by Notepad, or pasted from a chat."""

import re
import unicodedata
from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from pydantic import ValidationError as SchemaError

from rules.formats import Document, Unreadable
from rules.validation import Problem, problems_in
from warbands.exchange.schema import FORMAT, NAME, WarbandFile
from web.json_files import BadJson, load_json, quoted
from web.text_files import NotText, decode, encoding_of
from web.wording import local

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20
ERRORS_SHOWN = 10

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)


def read_file(content: bytes, encoding: str = "") -> WarbandFile:
    """The warband, or a ValidationError whose messages say what is wrong and where."""
    if len(content) > MAX_BYTES:
        raise ValidationError(gettext("A warband's file is at most %d MB.") % MAX_MEGABYTES)
    document = _parse(content, encoding or encoding_of(content))
    try:
        return WarbandFile.model_validate(_upgraded(document))
    except SchemaError as error:
        raise ValidationError(list(_messages(list(problems_in(error))))) from None


def _parse(content: bytes, encoding: str) -> object:
    if content.startswith(b"PK\x03\x04"):
        raise ValidationError(
            gettext("This is a spreadsheet or an archive. Export the warband as JSON instead.")
        )
    try:
        text = unicodedata.normalize("NFC", decode(content, encoding))
        fenced = _FENCED.fullmatch(text.strip())
        return load_json(fenced[1] if fenced else text)
    except NotText:
        message = gettext("The file is damaged or is not text. Save it as UTF-8.")
        raise ValidationError(message) from None
    except BadJson as error:
        raise ValidationError(str(error)) from None


def _upgraded(document: object) -> Document:
    if not isinstance(document, dict) or document.get("format") != NAME:
        raise ValidationError(
            gettext('This is not a warband\'s file: it lacks "format": "%s".') % NAME
        )
    version = document.get(FORMAT.key)
    is_quoted = isinstance(version, str) and re.fullmatch("[0-9]{1,6}", version)
    try:
        content = FORMAT.read(document | {FORMAT.key: int(str(version)) if is_quoted else version})
    except Unreadable:
        raise ValidationError(
            gettext(
                'The file\'s "format_version" is %(found)s, and this site reads version %(known)d. '
                "A file from a newer Osechka needs this site to be updated."
            )
            % {"found": quoted(version), "known": FORMAT.version}
        ) from None
    return FORMAT.write(content)


def _messages(errors: list[Problem]) -> Iterator[str]:
    for place, value, reason in errors[:ERRORS_SHOWN]:
        # Positions count from 1, as people count: fighters[1] is the first.
        path = "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in place)
        shown = "" if isinstance(value, dict | list) else f" = {quoted(value)}"
        yield f"{path.lstrip('.')}{shown}: {local(reason)}"
    if len(errors) > ERRORS_SHOWN:
        yield gettext("Further errors: %d.") % (len(errors) - ERRORS_SHOWN)
