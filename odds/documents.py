"""A file of scenarios, as the command and the API both read and answer it."""

import json
from collections import Counter

from arsenal.revisions import default_ruleset, newest_tables
from rules.odds import InvalidScenarios, ScenarioProblem, answer_all
from rules.text import Text

MAX_BYTES = 2 * 2**20  # The fullest list, indented and in UTF-16, is a quarter of this.
MAX_PROBLEMS = 200

_TOO_LONG = Text("The file is larger than {} MB.", "Файл больше {} МБ.")
_EMPTY = Text(
    "The file is empty. Expected a JSON list of scenarios.",
    "Файл пуст. Нужен список сценариев в JSON.",
)
_NOT_TEXT = Text(
    "This is not Unicode text. Save the file as UTF-8.",
    "Это не текст в Юникоде. Сохраните файл в UTF-8.",
)
_BROKEN = Text(
    "The JSON is broken at line {}, character {}: {}.",
    "Ошибка в JSON, строка {}, знак {}: проверьте запятые, кавычки и скобки.",
)
_TOO_DEEP = Text("The JSON is nested too deeply.", "В JSON слишком глубокая вложенность.")
_TOO_MANY_DIGITS = Text("A number has too many digits.", "В одном из чисел слишком много цифр.")
_REPEATED = Text("The field {} is given twice in one object.", "Поле {} указано дважды.")


def answer_file(content: bytes) -> list[dict[str, object]]:
    """The answers on the default ruleset as it is now. Raises InvalidScenarios."""
    try:
        answers = answer_all(_parse(content), newest_tables(default_ruleset()))
    except InvalidScenarios as error:
        raise InvalidScenarios(error.problems[:MAX_PROBLEMS]) from error
    return [odds.as_json() for odds in answers]


def _parse(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise _unreadable(_TOO_LONG.format(MAX_BYTES // 2**20))
    try:
        # Editors leave a second byte order mark, and DOS tools an end-of-file character.
        text = content.decode(json.detect_encoding(content)).strip("\ufeff\x1a\0")
        if not text.strip():
            raise _unreadable(_EMPTY)
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_integer)
    except UnicodeDecodeError as error:
        raise _unreadable(_NOT_TEXT) from error
    except json.JSONDecodeError as error:
        raise _unreadable(_BROKEN.format(error.lineno, error.colno, error.msg)) from error
    except RecursionError as error:
        raise _unreadable(_TOO_DEEP) from error


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError as error:
        raise _unreadable(_TOO_MANY_DIGITS) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise _unreadable(_REPEATED.format(json.dumps(name[:60])))
    return fields


def _unreadable(cause: Text) -> InvalidScenarios:
    return InvalidScenarios([ScenarioProblem(None, "", cause)])
