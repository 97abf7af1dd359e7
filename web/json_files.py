"""Reading JSON that a stranger wrote: within limits, and with a cause for each refusal."""

import json
import re
from typing import Any

from django.utils.translation import gettext

MAX_DEPTH = 12
MAX_VALUES = 100_000
_MAX_DIGITS = 1_000

# Unclosed strings match too, so that no input makes the scan start over.
_TOKEN = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}\xa0]', re.DOTALL)


class BadJson(Exception):
    """Its text gives the cause, in the reader's language."""


def load_json(source: str | bytes) -> Any:
    """The document, or BadJson. Bytes may be UTF-8, UTF-16 or UTF-32."""
    try:
        return json.loads(source, cls=_Decoder, object_pairs_hook=_object, parse_int=_integer)
    except UnicodeDecodeError as error:
        raise BadJson(gettext("This is not Unicode text. Save the file as UTF-8.")) from error
    except json.JSONDecodeError as error:
        fault = gettext("This is not valid JSON. Line %(lineno)d, column %(colno)d: %(msg)s.")
        cause = re.sub("( starting)? at$", "", error.msg)  # The parser's own place would follow.
        raise BadJson(fault % (vars(error) | {"msg": cause})) from error


def quoted(value: object) -> str:
    """A value from a file, short, and safe to put in a message."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
    return text if len(text) <= 40 else f"{text[:39]}…"


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *args: Any, **kwargs: Any) -> Any:
        # Editors leave a second byte order mark, and DOS tools an end-of-file character.
        return super().decode(_screened(s.strip("\ufeff\x1a\0")))


def _screened(text: str) -> str:
    """Check the limits before parsing, and undo the no-break spaces that chats indent with."""
    if not text.strip():
        raise BadJson(gettext("The file is empty."))
    if sum(map(text.count, "[{,")) > MAX_VALUES:
        raise BadJson(gettext("The JSON is too large: the limit is %d values.") % MAX_VALUES)
    depth = 0

    def screen(token: re.Match[str]) -> str:
        nonlocal depth
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > MAX_DEPTH:
            raise BadJson(gettext("The JSON is nested deeper than %d levels.") % MAX_DEPTH)
        return " " if token[0] == "\xa0" else token[0]

    return _TOKEN.sub(screen, text)


def _integer(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise BadJson(gettext("A number has too many digits."))
    return int(digits)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            fault = gettext("The field %s is given twice, with different values.")
            raise BadJson(fault % quoted(key))
        fields[key] = value
    return fields
