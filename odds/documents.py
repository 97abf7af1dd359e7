"""A file of scenarios, as the command and the API both read and answer it."""

from collections.abc import Callable
from functools import partial

from arsenal.revisions import default_ruleset, newest_tables
from rules.odds import InvalidScenarios, Odds, ScenarioProblem, read_scenarios
from rules.odds.scenario_json import answer_at
from rules.text import Text
from web.json_files import BadJson, load_json

MAX_BYTES = 2 * 2**20  # The fullest list, indented and in UTF-16, is a quarter of this.

_TOO_LONG = Text("The file is larger than {} MB.", "Файл больше {} МБ.")


def calculations(content: bytes) -> list[Callable[[], Odds]]:
    """A call for each scenario, on the default ruleset. It and they raise InvalidScenarios."""
    scenarios = read_scenarios(_parse(content), newest_tables(default_ruleset()))
    return [partial(answer_at, *numbered) for numbered in enumerate(scenarios)]


def _parse(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise _unreadable(_TOO_LONG.format(MAX_BYTES // 2**20))
    try:
        return load_json(content)
    except BadJson as error:
        raise _unreadable(Text(str(error), str(error))) from error


def _unreadable(cause: Text) -> InvalidScenarios:
    return InvalidScenarios([ScenarioProblem(None, "", cause)])
