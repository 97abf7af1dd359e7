"""Reading a warband's file as people pass it on: saved by Notepad, or pasted from a chat."""

import re
import unicodedata
from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from pydantic import ValidationError as SchemaError
from pydantic_core import ErrorDetails

from warbands.exchange.schema import FORMAT, FORMAT_VERSION, WarbandFile
from web.json_files import BadJson, load_json, quoted
from web.text_files import NotText, decode, encoding_of

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20
ERRORS_SHOWN = 10

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)


def read_file(content: bytes, encoding: str = "") -> WarbandFile:
    """The warband, or a ValidationError whose messages say what is wrong and where."""
    if len(content) > MAX_BYTES:
        raise ValidationError(gettext("A warband's file is at most %d MB.") % MAX_MEGABYTES)
    document = _parse(_decode(content, encoding or encoding_of(content)))
    _check_format(document)
    try:
        return WarbandFile.model_validate(document)
    except SchemaError as error:
        raise ValidationError(list(_messages(error.errors()))) from None


def _decode(content: bytes, encoding: str) -> str:
    if content.startswith(b"PK\x03\x04"):
        raise ValidationError(
            gettext("This is a spreadsheet or an archive. Export the warband as JSON instead.")
        )
    try:
        return decode(content, encoding)
    except NotText:
        message = gettext("The file is damaged or is not text. Save it as UTF-8.")
        raise ValidationError(message) from None


def _parse(text: str) -> object:
    text = unicodedata.normalize("NFC", text)
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    try:
        return load_json(text)
    except BadJson as error:
        raise ValidationError(str(error)) from None


def _check_format(document: object) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValidationError(
            gettext('This is not a warband\'s file: it lacks "format": "%s".') % FORMAT
        )
    version = document.get("format_version")
    if isinstance(version, bool) or version not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise ValidationError(
            gettext(
                'The file\'s "format_version" is %(found)s, and this site reads version %(known)d. '
                "A file from a newer Osechka needs this site to be updated."
            )
            % {"found": quoted(version), "known": FORMAT_VERSION}
        )


def _messages(errors: list[ErrorDetails]) -> Iterator[str]:
    for error in errors[:ERRORS_SHOWN]:
        # Positions count from 1, as people count: fighters[1] is the first.
        path = "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in error["loc"])
        value = error["input"]
        shown = "" if isinstance(value, dict | list) else f" = {quoted(value)}"
        yield f"{path.lstrip('.')}{shown}: {_cause(error)}"
    if len(errors) > ERRORS_SHOWN:
        yield gettext("Further errors: %d.") % (len(errors) - ERRORS_SHOWN)


def _cause(error: ErrorDetails) -> str:
    bounds: dict[str, int] = error.get("ctx", {})
    match error["type"]:
        case "missing" | "string_too_short" | "too_short":
            return gettext("this field is missing or empty.")
        case "string_too_long" | "too_long":
            return gettext("too long; the limit is %d.") % bounds["max_length"]
        case "greater_than_equal":
            return gettext("it cannot be less than %d.") % bounds["ge"]
        case "less_than_equal":
            return gettext("it cannot be more than %d.") % bounds["le"]
        case "control_character" | "string_unicode":
            return gettext("it has a character that cannot be stored.")
        case "string_type":
            return gettext("text in quotes is expected.")
        case "list_type":
            return gettext("a list in square brackets is expected.")
        case "model_type":
            return gettext("an object in curly brackets is expected.")
    return gettext("a whole number is expected.")
